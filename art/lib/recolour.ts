// Derives a character's alternative looks by replacing colours, so that people of one kind differ from each other.

import { createTones, hexToRgb, rgbToHex } from './colour.ts';

type Hsv = readonly [hue: number, saturation: number, value: number];

/** One material's colour in each look. `base` is the colour that the drawing uses. */
type Swatch = readonly [base: string, second: string, third: string];

export interface Looks {
  /** Mid tones. Every colour in `SKIN_RANGE` shifts with them, which covers creases, noses and blushes. */
  readonly skin: Swatch;
  /** Each swatch also replaces the light and shadow that `createTones` derives. An overridden tone needs its own. */
  readonly swatches: readonly Swatch[];
}

/** Modifies one pixel's red, green and blue bytes in place. */
export type PixelFilter = (rgb: Uint8Array) => void;

export const SKIN_COLOURS = { pale: '#f7cfae', olive: '#e3ab78', tan: '#d49a68', brown: '#a86f48', deep: '#8f5a3c' };

/** The colours treated as skin. The hue range wraps through 0 degrees. */
const SKIN_RANGE = { startHueDegrees: 352, endHueDegrees: 38, minSaturation: 0.13, maxSaturation: 0.67 };

function rgbToHsv(rgb: Uint8Array): Hsv {
  const [red = 0, green = 0, blue = 0] = rgb;
  const max = Math.max(red, green, blue);
  const chroma = max - Math.min(red, green, blue);
  const sector =
    max === red ? (green - blue) / chroma : max === green ? 2 + (blue - red) / chroma : 4 + (red - green) / chroma;
  return [chroma ? (60 * sector + 360) % 360 : 0, max ? chroma / max : 0, max / 255];
}

function hsvToRgb([hue, saturation, value]: Hsv): number[] {
  return [5, 3, 1].map((offset) => {
    const sector = (offset + hue / 60 + 12) % 6;
    const attenuation = Math.max(0, Math.min(sector, 4 - sector, 1));
    return Math.round(255 * Math.min(1, value) * (1 - Math.min(1, saturation) * attenuation));
  });
}

function isSkinColour([hue, saturation]: Hsv): boolean {
  const isSkinHue = hue >= SKIN_RANGE.startHueDegrees || hue <= SKIN_RANGE.endHueDegrees;
  return isSkinHue && saturation >= SKIN_RANGE.minSaturation && saturation <= SKIN_RANGE.maxSaturation;
}

function createLookFilter({ skin, swatches }: Looks, lookIndex: 1 | 2): PixelFilter {
  const [from, to] = [rgbToHsv(hexToRgb(skin[0])), rgbToHsv(hexToRgb(skin[lookIndex]))];
  // Mid tones come last, so that an explicit swatch overrides an equal derived tone.
  const replacements = new Map(
    (['light', 'shadow', 'mid'] as const).flatMap((tone) =>
      swatches.map((swatch) => [createTones(swatch[0])[tone], createTones(swatch[lookIndex])[tone]]),
    ),
  );
  return (rgb) => {
    const replacement = replacements.get(rgbToHex(rgb));
    const hsv = rgbToHsv(rgb);
    const [hue, saturation, value] = hsv;
    if (replacement) rgb.set(hexToRgb(replacement));
    else if (isSkinColour(hsv)) {
      const shiftedSaturation = Math.max(SKIN_RANGE.minSaturation, saturation + to[1] - from[1]);
      rgb.set(hsvToRgb([hue + to[0] - from[0], shiftedSaturation, (value * to[2]) / from[2]]));
    }
  };
}

/** Returns one entry for each look. The base look is first, and has no filter. */
export function createLookFilters(looks: Looks | undefined): (PixelFilter | undefined)[] {
  return looks ? [undefined, createLookFilter(looks, 1), createLookFilter(looks, 2)] : [undefined];
}
