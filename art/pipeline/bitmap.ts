// In-memory images: creation, copying and conversion for encoding.

import sharp, { type Sharp } from 'sharp';
import { hexToRgb } from '../lib/colour.ts';

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** One little-endian RGBA value for each pixel, in row-major order. A pixel is either fully opaque or 0. */
  readonly pixels: Uint32Array;
}

/** A bitmap with an anchor. `left` and `top` are the offset of its top left corner from the anchor. */
export interface Raster extends Bitmap {
  readonly left: number;
  readonly top: number;
}

export function hexToPixel(colour: string): number {
  return new DataView(Uint8Array.of(...hexToRgb(colour), 0xff).buffer).getUint32(0, true);
}

export function createBitmap(width: number, height: number, fillPixel = 0): Bitmap {
  return { width, height, pixels: new Uint32Array(width * height).fill(fillPixel) };
}

/** Copies the opaque pixels of `source` to `target`, with the top left corner of `source` at (x, y). */
export function blitBitmap(target: Bitmap, source: Bitmap, x: number, y: number): void {
  for (let row = Math.max(0, -y); row < Math.min(source.height, target.height - y); row++) {
    for (let column = Math.max(0, -x); column < Math.min(source.width, target.width - x); column++) {
      const pixel = source.pixels[row * source.width + column];
      if (pixel) target.pixels[(y + row) * target.width + x + column] = pixel;
    }
  }
}

/** Copies the opaque pixels of `raster` to `target`, with the anchor of `raster` at (x, y). */
export function blitRaster(target: Bitmap, raster: Raster, x: number, y: number): void {
  blitBitmap(target, raster, x + raster.left, y + raster.top);
}

/** Enlarges the bitmap by the integer `scaleFactor`, with nearest-neighbour sampling. */
export function toSharpImage({ width, height, pixels }: Bitmap, scaleFactor = 1): Sharp {
  const image = sharp(new Uint8Array(pixels.buffer), { raw: { width, height, channels: 4 } });
  return image.resize(width * scaleFactor, height * scaleFactor, { kernel: 'nearest' });
}
