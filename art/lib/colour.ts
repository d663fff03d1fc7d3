// Colours are `#rrggbb` strings.

/** The dark plum of outlines, pupils and other line work. */
export const INK = '#2b1b2f';
export const WHITE = '#fff8ec';

/** The three shades of one material. */
export interface Tones {
  readonly light: string;
  readonly mid: string;
  readonly shadow: string;
}

export function hexToRgb(colour: string): Uint8Array {
  return Uint8Array.fromHex(colour.slice(1));
}

export function rgbToHex(rgb: Uint8Array): string {
  return `#${rgb.toHex()}`;
}

/** Interpolates linearly in RGB: a `ratio` of 0 gives `from`, and 1 gives `to`. */
export function mixColours(from: string, to: string, ratio: number): string {
  const target = hexToRgb(to);
  return rgbToHex(hexToRgb(from).map((value, channel) => Math.round(value + ((target[channel] ?? 0) - value) * ratio)));
}

/** Derives the light tone by mixing `mid` with pale yellow, and the shadow tone by mixing it with plum. */
export function createTones(mid: string, overrides: Partial<Tones> = {}): Tones {
  return { light: mixColours(mid, '#fff3c9', 0.35), mid, shadow: mixColours(mid, '#5a2255', 0.28), ...overrides };
}
