// The playing field is the same on every screen, so scores are comparable. Lengths are in field units, with y up.

import { clamp } from '../core/math.ts';
import type { Circle, Point } from '../core/point.ts';

export const FIELD_WIDTH = 640;
export const FIELD_HEIGHT = 360;
export const UNITS_PER_METRE = 32;

export const LANE_COUNT = 4;
const NEAREST_FLOOR_Y = 8;
const FLOOR_SPACING_UNITS = 12;

/** The size of a plain hot dog's sprite and collision fixture. */
export const DOG_LENGTH = 56;
export const DOG_THICKNESS_UNITS = 14;

/** Lane 0 is the nearest, and the lowest on screen. */
export function getFloorY(lane: number): number {
  return NEAREST_FLOOR_Y + lane * FLOOR_SPACING_UNITS;
}

/** Returns the point nearest to `target` at which a held dog fits between the walls, `floorY` and `ceilingY`. */
export function clampHeldDog(
  target: Point,
  halfWidth: number,
  halfHeight: number,
  ceilingY: number,
  floorY = getFloorY(0),
): Point {
  return {
    x: clamp(target.x, halfWidth, FIELD_WIDTH - halfWidth),
    y: clamp(target.y, floorY + halfHeight, ceilingY - halfHeight),
  };
}

/** Converts `belly`, which is given ahead of and above the soles, to field coordinates. */
export function getBellyArea({ x, y, facing }: Point & { readonly facing: 1 | -1 }, belly: Circle): Circle {
  return { x: x + facing * belly.x, y: y + belly.y, radius: belly.radius };
}
