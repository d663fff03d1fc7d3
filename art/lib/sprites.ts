// Sprites before rasterization, and helpers that name groups of them.

import type { PixelFilter } from './recolour.ts';
import type { Drawing } from './shapes.ts';

export interface SpriteArt {
  readonly drawing: Drawing;
  /** Width of the `INK` outline that the rasterizer adds. Defaults to 1; scenery and effects use 0. */
  readonly outlinePixels?: number;
  /** Applied to every pixel after rasterization. */
  readonly filterPixel?: PixelFilter;
}

/** Sprites by their names in the atlas. */
export type SpriteSet = Readonly<Record<string, SpriteArt>>;

/** Creates an outlined sprite named `prefix/KEY` for each entry of `table`. */
export function createSpriteGroup<Entry>(
  prefix: string,
  table: Readonly<Record<string, Entry>>,
  drawEntry: (entry: Entry) => Drawing,
): SpriteSet {
  return Object.fromEntries(
    Object.entries(table).map(([key, entry]) => [`${prefix}/${key}`, { drawing: drawEntry(entry) }]),
  );
}

/** Creates a sprite named `prefix/INDEX` for each of `drawings`. They have no outline by default. */
export function createSpriteSequence(prefix: string, drawings: readonly Drawing[], outlinePixels = 0): SpriteSet {
  return Object.fromEntries(drawings.map((drawing, index) => [`${prefix}/${index}`, { drawing, outlinePixels }]));
}
