import type { FoodSpec } from '../rules.ts';
import { createBox } from './fixtures.ts';
import type { Shape, Vec2Value } from './planck.ts';
import { Polygon, toPhysicsVector } from './planck.ts';

/** The size of the grab fixture, as a multiple of the collision fixture's. */
const GRAB_SCALE = 5;
/** The margin that planck adds around each polygon. */
const SKIN_UNITS = 0.24;
/** The ratio of a face that is exactly flat. The rest curves inward by the food's `curvature`. */
const FLAT_RATIO = 0.56;
const END_THICKNESS_RATIO = 0.4;

/** A capsule with blunt ends and two curved faces. It has twelve vertices, which is planck's limit. */
export function createCollisionShape({ length, thickness, flatBottomRatio, flatTopRatio, curvature }: FoodSpec): Shape {
  const [halfLength, halfThickness] = [length / 2, thickness / 2 - SKIN_UNITS];
  const listVertices = (signX: number, signY: number): Vec2Value[] => {
    const halfFace = halfLength * (signY > 0 ? flatTopRatio : flatBottomRatio);
    return [
      toPhysicsVector(signX * halfFace * FLAT_RATIO, signY * halfThickness),
      toPhysicsVector(signX * halfFace, signY * (halfThickness - curvature)),
      toPhysicsVector(signX * halfLength, signY * halfThickness * END_THICKNESS_RATIO),
    ];
  };
  return new Polygon([...listVertices(1, 1), ...listVertices(-1, 1), ...listVertices(-1, -1), ...listVertices(1, -1)]);
}

export function createGrabShape({ length, thickness }: FoodSpec): Shape {
  const [halfWidth, halfHeight] = [(GRAB_SCALE * length) / 2, (GRAB_SCALE * thickness) / 2];
  return createBox(-halfWidth, -halfHeight, halfWidth, halfHeight);
}
