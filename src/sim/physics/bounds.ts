import { FIELD_WIDTH, getFloorY, LANE_COUNT } from '../field.ts';
import { attachFixture, createBox } from './fixtures.ts';
import type { World } from './planck.ts';

/** Thicker than a held dog can move in a tick. */
const SLAB_THICKNESS_UNITS = 80;
/** The floors extend this far past each wall, where people spawn and exit. */
const OFFSCREEN_MARGIN_UNITS = 240;
/** Low enough that a gust or a lurch slides a dog along the ground. */
const FLOOR_FRICTION = 0.12;
const FLOOR_RESTITUTION = 0.3;
const WALL_RESTITUTION = 0.4;

/** Four floors, two walls, a ceiling, and a bottom slab that stops held dogs. */
export function createBounds(physics: World, ceilingY: number): void {
  const createSlab = (bottom: number, top: number) =>
    createBox(-OFFSCREEN_MARGIN_UNITS, bottom, FIELD_WIDTH + OFFSCREEN_MARGIN_UNITS, top);
  // One body each, because planck searches a body's whole contact list for every new pair.
  for (let lane = 0; lane < LANE_COUNT; lane++) {
    const material = { friction: FLOOR_FRICTION, restitution: FLOOR_RESTITUTION };
    attachFixture(
      physics.createBody(),
      { role: 'floor', lane },
      createSlab(getFloorY(lane) - SLAB_THICKNESS_UNITS, getFloorY(lane)),
      material,
    );
  }
  const frictionless = { friction: 0, restitution: WALL_RESTITUTION };
  attachFixture(
    physics.createBody(),
    { role: 'bottom' },
    createSlab(-SLAB_THICKNESS_UNITS, getFloorY(0)),
    frictionless,
  );
  attachFixture(
    physics.createBody(),
    { role: 'ceiling' },
    createSlab(ceilingY, ceilingY + SLAB_THICKNESS_UNITS),
    frictionless,
  );
  for (const left of [-SLAB_THICKNESS_UNITS, FIELD_WIDTH]) {
    const wall = createBox(left, -SLAB_THICKNESS_UNITS, left + SLAB_THICKNESS_UNITS, ceilingY + SLAB_THICKNESS_UNITS);
    attachFixture(physics.createBody(), { role: 'wall' }, wall, frictionless);
  }
}
