// Bitmaps written as text, with one character for each pixel.

import { INK, WHITE } from './colour.ts';
import { type Drawing, rect } from './shapes.ts';

/** An array of rows, or one string whose rows are separated by slashes or white space. */
type PixelMap = string | readonly string[];
/** Maps a character to a colour. A character with no entry is transparent. */
export type Palette = Readonly<Record<string, string>>;
type PixelDrawer = (x: number, y: number, pixelMap: PixelMap, extraPalette?: Palette) => Drawing;

export function splitRows(pixelMap: PixelMap): readonly string[] {
  return typeof pixelMap === 'string' ? pixelMap.trim().split(/\/|\s+/) : pixelMap;
}

export function getPixelMapWidth(pixelMap: PixelMap): number {
  return Math.max(...splitRows(pixelMap).map((row) => row.length));
}

/** Draws `pixelMap` with its top left corner at (x, y). */
export function drawPixelMap(x: number, y: number, pixelMap: PixelMap, palette: Palette): Drawing {
  return splitRows(pixelMap).map((row, rowIndex) =>
    [...row].map((character, columnIndex) => {
      const fill = palette[character];
      return fill !== undefined && rect(x + columnIndex, y + rowIndex, 1, 1, fill);
    }),
  );
}

/** Returns `drawPixelMap` bound to `palette`, in which `#` defaults to `INK` and `w` to `WHITE`. */
export function createPixelDrawer(palette: Palette): PixelDrawer {
  return (x, y, pixelMap, extraPalette) =>
    drawPixelMap(x, y, pixelMap, { '#': INK, w: WHITE, ...palette, ...extraPalette });
}
