import type { Coroutine } from '../../core/coroutine.ts';
import { tween, waitSeconds } from '../../core/coroutine.ts';
import { clamp, lerp, smoothstep } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import type { Hazard } from '../../sim/entities/hazard.ts';
import type { WorldHandle } from '../../sim/rules.ts';
import type { City } from './city.ts';
import { activateHazard, warnOfHazard } from './hazard-steps.ts';

/** The centre of the wall gauge. */
export const GRAVITY_GAUGE = { x: 320, y: 284 } as const;
/** The gravity at level -1, in units per second squared. */
const MIN_GRAVITY = 100;
/** The gravity at level 1, as a multiple of the run's initial gravity. */
const MAX_GRAVITY_RATIO = 3.125;
const CHANGE_SECONDS = 1.5;
/** Out of the level's range of 2. */
const MIN_LEVEL_CHANGE = 0.6;

function* runGravityChanges(gauge: Hazard, world: WorldHandle, random: Random): Coroutine {
  const maxGravity = MAX_GRAVITY_RATIO * world.gravity;
  const initialLevel = 2 * Math.sqrt(clamp((world.gravity - MIN_GRAVITY) / (maxGravity - MIN_GRAVITY), 0, 1)) - 1;
  gauge.update({ level: initialLevel, targetLevel: initialLevel });
  for (;;) {
    yield* waitSeconds(random.nextFloat(2, 4));
    const fromLevel = gauge.level;
    // Wrapping around the range makes every level reachable, and keeps each one away from the previous one.
    const toLevel = ((fromLevel + 1 + random.nextFloat(MIN_LEVEL_CHANGE, 2 - MIN_LEVEL_CHANGE)) % 2) - 1;
    yield* warnOfHazard(gauge, world, toLevel, 1.5);
    const change = tween(CHANGE_SECONDS, (progress) => {
      gauge.update({ level: lerp(fromLevel, toLevel, smoothstep(progress)) });
      // The scale is quadratic, so that half of the dial is low gravity. A linear one would mostly be near Earth's.
      const ratio = (gauge.level + 1) / 2;
      world.setGravity(lerp(MIN_GRAVITY, maxGravity, ratio * ratio));
    });
    yield* activateHazard(gauge, world, change);
  }
}

export const SPACE_STATION: City = {
  name: 'Space Station',
  description: 'Gravity is a setting, and it is loose.',
  colours: ['#141631', '#6fd8cf'],
  mapPin: { x: 299, y: 20 },
  routeControlPoint: { x: 256, y: 20 },
  gravity: 400,
  specialFood: 'chips',
  spawnWeights: [
    { kind: 'young-professional', weight: 4 },
    { kind: 'astronaut', weight: 6 },
    { kind: 'cop', weight: 1.5 },
    { kind: 'muncher', weight: 1 },
    { kind: 'shiba', weight: 1 },
  ],
  hazard: {
    kind: 'gravity',
    behaviour: runGravityChanges,
    sites: [{ ...GRAVITY_GAUGE, width: 0 }],
    hint: 'The gauge shows the next gravity.',
  },
  tourTrophyScores: [1000, 7000, 22_000, 75_000, 200_000],
  picnicTrophyScores: [4, 8, 13, 22, 28],
};
