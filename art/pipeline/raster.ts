// Converts drawings to bitmaps without anti-aliasing.

import { Resvg } from '@resvg/resvg-js';
import { ART_HEIGHT, ART_WIDTH } from '../../src/render/atlas-format.ts';
import { INK } from '../lib/colour.ts';
import type { PixelFilter } from '../lib/recolour.ts';
import type { CityArt } from '../lib/scenery.ts';
import { type Drawing, mapRange, toSvg } from '../lib/shapes.ts';
import type { SpriteArt, SpriteSet } from '../lib/sprites.ts';
import { type Bitmap, blitBitmap, blitRaster, createBitmap, hexToPixel, type Raster } from './bitmap.ts';

const OPAQUE_ALPHA = 0xff000000;
/** A pixel with at least this alpha becomes opaque; any other becomes transparent. */
const ALPHA_THRESHOLD = 0x80000000;
/** Added to each side of a drawing's bounding box, so that rounding never crops it. */
const MARGIN_PIXELS = 2;
const EMPTY_RASTER: Raster = { width: 1, height: 1, left: 0, top: 0, pixels: new Uint32Array(1) };

function parseSvg(markup: string, left: number, top: number, width: number, height: number): Resvg {
  const viewport = `width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${viewport} shape-rendering="crispEdges">${markup}</svg>`;
  return new Resvg(svg, { font: { loadSystemFonts: false } });
}

/** Crops `raster` to the bounding box of its opaque pixels. */
function trimRaster(raster: Raster): Raster {
  let [left, right, top, bottom] = [raster.width, -1, raster.height, -1];
  for (let index = 0; index < raster.pixels.length; index++) {
    if (!raster.pixels[index]) continue;
    left = Math.min(left, index % raster.width);
    right = Math.max(right, index % raster.width);
    bottom = Math.floor(index / raster.width);
    top = Math.min(top, bottom);
  }
  if (right < 0) return EMPTY_RASTER;
  const trimmed = createBitmap(right - left + 1, bottom - top + 1);
  blitBitmap(trimmed, raster, -left, -top);
  return { ...trimmed, left: raster.left + left, top: raster.top + top };
}

function renderDrawing(drawing: Drawing): Raster {
  const markup = toSvg(drawing);
  const box = parseSvg(markup, 0, 0, 1, 1).getBBox();
  if (!box) return EMPTY_RASTER;
  const [left, top] = [Math.floor(box.x) - MARGIN_PIXELS, Math.floor(box.y) - MARGIN_PIXELS];
  const [width, height] = [Math.ceil(box.width) + 2 * MARGIN_PIXELS + 1, Math.ceil(box.height) + 2 * MARGIN_PIXELS + 1];
  const rgba = new Uint32Array(Uint8Array.from(parseSvg(markup, left, top, width, height).render().pixels).buffer);
  const pixels = rgba.map((pixel) => (pixel >= ALPHA_THRESHOLD ? pixel | OPAQUE_ALPHA : 0));
  return trimRaster({ width, height, left, top, pixels });
}

/** Sets each transparent pixel that has an opaque 4-neighbour to `INK`. The raster grows by one pixel on each side. */
function outlineRaster(raster: Raster): Raster {
  const inkPixel = hexToPixel(INK);
  const padded = createBitmap(raster.width + 2, raster.height + 2);
  blitBitmap(padded, raster, 1, 1);
  const { width, pixels } = padded;
  const hasOpaqueNeighbour = (index: number): boolean =>
    Boolean(pixels[index - 1] || pixels[index + 1] || pixels[index - width] || pixels[index + width]);
  const outlined = pixels.map((pixel, index) => pixel || (hasOpaqueNeighbour(index) ? inkPixel : 0));
  return { ...padded, left: raster.left - 1, top: raster.top - 1, pixels: outlined };
}

/** Calls `filterPixel` once for each distinct colour in `raster`. */
function filterRaster(raster: Raster, filterPixel: PixelFilter): Raster {
  const cache = new Map<number, number>();
  const convertPixel = (pixel: number): number => {
    const rgba = Uint32Array.of(pixel);
    filterPixel(new Uint8Array(rgba.buffer, 0, 3));
    return rgba[0] ?? pixel;
  };
  return { ...raster, pixels: raster.pixels.map((pixel) => cache.getOrInsertComputed(pixel, convertPixel)) };
}

function postprocessRaster(rendered: Raster, { outlinePixels = 1, filterPixel }: SpriteArt): Raster {
  let raster = rendered;
  if (rendered !== EMPTY_RASTER) for (let pass = 0; pass < outlinePixels; pass++) raster = outlineRaster(raster);
  return filterPixel ? filterRaster(raster, filterPixel) : raster;
}

export function rasterizeSprite(sprite: SpriteArt): Raster {
  return postprocessRaster(renderDrawing(sprite.drawing), sprite);
}

/** Renders each distinct drawing once, since a character's looks share their drawings. */
export function rasterizeSprites(sprites: SpriteSet): [name: string, raster: Raster][] {
  const cache = new Map<Drawing, Raster>();
  return Object.entries(sprites).map(([name, sprite]) => [
    name,
    postprocessRaster(cache.getOrInsertComputed(sprite.drawing, renderDrawing), sprite),
  ]);
}

/** Composites a city's scenery, with each prop at its first frame for hazard level 0. */
export function rasterizeBackdrop({ scenery }: CityArt): Bitmap {
  const backdrop = createBitmap(ART_WIDTH, ART_HEIGHT);
  for (const { frames, x, y, tiled, wrap = ART_WIDTH, hazardGroups = 1 } of scenery) {
    const raster = renderDrawing(frames[Math.floor(hazardGroups / 2) * (frames.length / hazardGroups)] ?? false);
    const tileXs = tiled ? mapRange(Math.ceil(ART_WIDTH / wrap) + 2, (tile) => (x % wrap) + (tile - 1) * wrap) : [x];
    for (const tileX of tileXs) blitRaster(backdrop, raster, tileX, y);
  }
  return backdrop;
}
