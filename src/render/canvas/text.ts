// Draws text in the baked bitmap fonts. The sprite of a glyph is named `FONT/CHARACTER`.

import { clamp } from '../../core/math.ts';
import { FIELD_WIDTH } from '../../sim/field.ts';
import { UNITS_PER_ART_PIXEL } from '../atlas-format.ts';
import { COLOURS, type Colour } from './palette.ts';
import type { SpriteRenderer } from './sprite-renderer.ts';

/** The width of a space, which has no sprite, and of a missing glyph. */
const SPACE_PIXELS = 4;
/** Adjacent glyphs share their outline. */
const GLYPH_OVERLAP_PIXELS = 1;
const MARGIN_UNITS = 6;
const FONT_HEIGHT_PIXELS = { font: 7, big: 11 };

export interface TextStyle {
  /** The default, `font`, has capitals, digits and punctuation. `big` has only digits and `+x!:`. */
  readonly font?: keyof typeof FONT_HEIGHT_PIXELS;
  readonly colour?: Colour;
  /** The point of the line that lies at `x`, from 0 (left) to 1 (right). The default is 0.5. */
  readonly anchor?: number;
  readonly scale?: number;
  readonly alpha?: number;
  /** Draws a dark rectangle behind the text. */
  readonly hasBackground?: boolean;
}

/** Draws one line, vertically centred on `y`. `x` is clamped to keep the line on the canvas. */
export function drawText(renderer: SpriteRenderer, text: string, x: number, y: number, style: TextStyle = {}): void {
  const { font = 'font', colour = 'white', anchor = 0.5, scale = 1, alpha = 1, hasBackground } = style;
  const { frames } = renderer.assets.props;
  const pixelSize = UNITS_PER_ART_PIXEL * scale;
  const glyphs = Array.from(text, (character) => {
    const name = character === ' ' ? null : `${font}/${character}`;
    const widthPixels = name === null ? SPACE_PIXELS : (frames[name]?.[2] ?? SPACE_PIXELS);
    return { name, advance: (widthPixels - GLYPH_OVERLAP_PIXELS) * pixelSize };
  });
  const width = glyphs.reduce((total, { advance }) => total + advance, -pixelSize);
  const top = y + (FONT_HEIGHT_PIXELS[font] * pixelSize) / 2;
  const glyphStyle = { tint: colour, scaleX: scale, scaleY: scale, alpha };
  let left = clamp(x - width * anchor, MARGIN_UNITS, FIELD_WIDTH - MARGIN_UNITS - width);
  if (hasBackground) {
    // Two overlapping rectangles leave the corners rounded.
    const height = 2 * (top - y);
    const bottom = top - height;
    renderer.fillRect(left - 2 * pixelSize, bottom, width + 4 * pixelSize, height, COLOURS.ink, alpha);
    renderer.fillRect(
      left - pixelSize,
      bottom - pixelSize,
      width + 2 * pixelSize,
      height + 2 * pixelSize,
      COLOURS.ink,
      alpha,
    );
  }
  for (const { name, advance } of glyphs) {
    if (name !== null) renderer.drawSprite(name, left, top, glyphStyle);
    left += advance;
  }
}
