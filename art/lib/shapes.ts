// SVG primitives and transforms, named as in SVG. One unit is one art pixel, y increases downwards, and the origin is
// the sprite's anchor.

import { hash } from 'node:crypto';

/** SVG markup. Arrays nest to any depth, later entries cover earlier ones, and `false` draws nothing. */
export type Drawing = string | false | readonly Drawing[];
export type Vector2 = readonly [x: number, y: number];
/** Draws fixed geometry in the colour `fill`, so that the geometry can be reused for shading and clipping. */
export type Shape = (fill: string) => Drawing;

/** Calls `createItem` with each index from 0 to `count` - 1. A fractional `count` is rounded down. */
export function mapRange<Item>(count: number, createItem: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => createItem(index));
}

/** Parses the syntax of SVG's `points` attribute, such as `0,1 2,3`. */
export function parsePoints(text: string): Vector2[] {
  return text
    .trim()
    .split(/\s+/)
    .map((pair) => {
      const [x = 0, y = 0] = pair.split(',').map(Number);
      return [x, y];
    });
}

/** Returns the point at `distance` from the origin. `turns` is the clockwise angle from straight up. */
export function polarToPoint(turns: number, distance: number): Vector2 {
  return [Math.sin(turns * 2 * Math.PI) * distance, -Math.cos(turns * 2 * Math.PI) * distance];
}

export function toSvg(drawing: Drawing): string {
  return typeof drawing === 'object' ? drawing.map(toSvg).join('') : drawing || '';
}

export function rect(x: number, y: number, width: number, height: number, fill: string, cornerRadius = 0): Drawing {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${cornerRadius}" fill="${fill}"/>`;
}

export function ellipse(x: number, y: number, radiusX: number, radiusY: number, fill: string): Drawing {
  return `<ellipse cx="${x}" cy="${y}" rx="${radiusX}" ry="${radiusY}" fill="${fill}"/>`;
}

/** Fills `pathData`, such as `M0 0 h8 q4 0 4 4 z`. */
export function path(pathData: string, fill: string): Drawing {
  return `<path d="${pathData}" fill="${fill}"/>`;
}

/** Strokes `pathData` with round caps. An odd `width` aligns with the pixel grid at half-pixel coordinates. */
export function strokePath(pathData: string, colour: string, width = 1): Drawing {
  return `<path d="${pathData}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

export function line(points: readonly Vector2[], colour: string, width = 1): Drawing {
  return strokePath(`M${points.join('L')}`, colour, width);
}

/** Draws a star polygon centred on the origin, with one spike pointing straight up. */
export function drawBurst(spikeCount: number, innerRadius: number, outerRadius: number, fill: string): Drawing {
  const vertices = mapRange(2 * spikeCount, (index) =>
    polarToPoint(index / spikeCount / 2, index % 2 ? innerRadius : outerRadius),
  );
  return path(`M${vertices.join('L')}z`, fill);
}

/** A string `shape` is SVG path data. */
export function fillShape(shape: Shape | string, fill: string): Drawing {
  return typeof shape === 'string' ? path(shape, fill) : shape(fill);
}

function applyTransform(transform: string, drawing: Drawing): Drawing {
  return `<g transform="${transform}">${toSvg(drawing)}</g>`;
}

export function translate(x: number, y: number, ...drawing: Drawing[]): Drawing {
  return applyTransform(`translate(${x} ${y})`, drawing);
}

/** Rotates clockwise about (x, y). */
export function rotate(degrees: number, [x, y]: Vector2, ...drawing: Drawing[]): Drawing {
  return applyTransform(`rotate(${degrees} ${x} ${y})`, drawing);
}

/** Scales about the origin. A negative factor reflects. */
export function scale(factorX: number, factorY: number, ...drawing: Drawing[]): Drawing {
  return applyTransform(`scale(${factorX} ${factorY})`, drawing);
}

/** Draws `drawing` and its reflection about x = 0. */
export function drawMirrored(...drawing: Drawing[]): Drawing {
  return [drawing, scale(-1, 1, drawing)];
}

/** `shape` must contain only filled primitives: an SVG clip path ignores groups and strokes. */
export function clip(shape: Shape | string, ...drawing: Drawing[]): Drawing {
  const geometry = toSvg(fillShape(shape, '#000'));
  // The id is a hash of the geometry, so clip paths that share an id are interchangeable.
  const id = `clip-${hash('sha1', geometry)}`;
  return `<clipPath id="${id}">${geometry}</clipPath><g clip-path="url(#${id})">${toSvg(drawing)}</g>`;
}
