// Parts that badges share. A badge's picture fills a 16 x 16 square, with the origin at its top left corner.

import { WHITE } from '../../lib/colour.ts';
import { drawPicture } from '../../lib/palette.ts';
import { drawOutline } from '../../lib/shading.ts';
import { type Drawing, mapRange, toSvg } from '../../lib/shapes.ts';
import { drawSignText } from '../../lib/sign-font.ts';

const SKIN_PALETTE = { f: '#ffc9a0', F: '#e0946e', t: '#b8744c', T: '#8f5238' };

/** Outlines `drawing` to separate it from the tile. The rasterizer outlines only a sprite's silhouette. */
export function addOutline(...drawing: Drawing[]): Drawing {
  return [drawOutline((outlineColour) => toSvg(drawing).replaceAll(/#[\da-f]{6}/g, outlineColour)), drawing];
}

export function drawOutlinedPicture(x: number, y: number, pixelMap: string): Drawing {
  return addOutline(drawPicture(x, y, pixelMap, SKIN_PALETTE));
}

export function drawCaption(x: number, y: number, text: string, colour = WHITE): Drawing {
  return addOutline(drawSignText(x, y, text, colour));
}

export function drawBadgeHotDog(x: number, y: number): Drawing {
  return drawOutlinedPicture(x, y, '.bllllllllb. spypypypypps SssysysysysS .BbbbbbbbbB.');
}

export function drawTinyHotDog(x: number, y: number): Drawing {
  return drawOutlinedPicture(x, y, 'spypypys .bbbbbb.');
}

/** Stacks hot dogs upwards from (x, y), one for each entry of `offsetsX`. */
export function drawTower(x: number, y: number, offsetsX: readonly number[]): Drawing {
  return offsetsX.map((offsetX, level) => drawTinyHotDog(x + offsetX, y - 3 * level));
}

export function drawSparkle(x: number, y: number): Drawing {
  return drawPicture(x - 1, y - 1, '.#. ### .#.');
}

/** Draws `count` horizontal lines, two pixels apart. */
export function drawSpeedLines(x: number, y: number, count: number): Drawing {
  return mapRange(count, (row) => drawPicture(x + (row % 2), y + 2 * row, '###'));
}

export const TROPHY_CUP = `
  yyjjyyyYyy
  y.jyyyyY.y
  y.jyyyyY.y
  .yyyyyYYy.
  ...yyyY...
  ....yY....
  ....yY....
  ..jyyyYY..
  ..mmmmmm..`;
