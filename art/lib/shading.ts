// Shading and inner outlines. Light comes from the upper right. The rasterizer outlines only a sprite's silhouette, so
// a part that overlaps another needs an outline from this module.

import { INK, type Tones } from './colour.ts';
import { clip, type Drawing, ellipse, fillShape, type Shape, strokePath, translate } from './shapes.ts';

const NEIGHBOUR_OFFSETS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

/** Fills `shape` in three tones, with a shadow `shadowDepth` pixels deep. */
export function drawShadedShape(shape: Shape | string, { light, mid, shadow }: Tones, shadowDepth = 2): Drawing {
  const fillLitArea: Shape = (fill) => translate(shadowDepth, -Math.ceil(shadowDepth / 2), fillShape(shape, fill));
  const midToneArea = clip(shape, translate(0, -1, fillLitArea(mid)));
  return [fillShape(shape, shadow), clip(shape, fillLitArea(light), translate(0, 1, midToneArea))];
}

export function drawShadedEllipse(
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  tones: Tones,
  shadowDepth?: number,
): Drawing {
  return drawShadedShape((fill) => ellipse(x, y, radiusX, radiusY, fill), tones, shadowDepth);
}

/** Fills `shape` dilated by one pixel. Drawing `shape` over the result leaves an outline. */
export function drawOutline(shape: Shape, colour = INK): Drawing {
  return NEIGHBOUR_OFFSETS.map(([x, y]) => translate(x, y, shape(colour)));
}

/** Draws a shaded `shape` with a one-pixel outline. */
export function drawOutlinedShape(shape: Shape, tones: Tones, shadowDepth?: number): Drawing {
  return [drawOutline(shape), drawShadedShape(shape, tones, shadowDepth)];
}

/** Draws an unshaded ellipse with a one-pixel rim outside its radii. */
export function drawRimmedEllipse(
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  fill: string,
  rimColour = INK,
): Drawing {
  return [ellipse(x, y, radiusX + 1, radiusY + 1, rimColour), ellipse(x, y, radiusX, radiusY, fill)];
}

/** Draws a shaded, outlined cylinder with round ends along `pathData`. */
export function drawTube(pathData: string, width: number, { light, mid, shadow }: Tones): Drawing {
  const highlightOffset = width / 4;
  return [
    drawOutline((fill) => strokePath(pathData, fill, width)),
    strokePath(pathData, shadow, width),
    translate(0.6, -0.7, strokePath(pathData, mid, width - 2)),
    translate(highlightOffset, -highlightOffset, strokePath(pathData, light, 1)),
  ];
}
