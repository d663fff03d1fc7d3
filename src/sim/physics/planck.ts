// The only module that imports planck, which captures Math.sin, cos and atan2 as it loads.
// While it loads, they are replaced with versions that give the same result in every engine.
import { restoreNativeTrig } from './trig-patch.ts';
// This comment keeps the import sorter from moving planck ahead of the patch.

import { Rot, type Vec2Value } from 'planck';
import { sin } from '../../core/math.ts';
import { UNITS_PER_METRE } from '../field.ts';

restoreNativeTrig();
if (new Rot(1).s !== sin(1))
  throw new Error('planck was imported before trig-patch.ts, so runs would diverge between engines');

export type { Body, Contact, Fixture, Shape, Vec2Value } from 'planck';
export { Box, MouseJoint, Polygon, RevoluteJoint, World } from 'planck';

export function toMetres(units: number): number {
  return units / UNITS_PER_METRE;
}

export function toUnits(metres: number): number {
  return metres * UNITS_PER_METRE;
}

/** Converts a point or velocity from field units to planck's metres. */
export function toPhysicsVector(x: number, y: number): Vec2Value {
  return { x: toMetres(x), y: toMetres(y) };
}
