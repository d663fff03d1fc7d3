import type { Coroutine } from '../../core/coroutine.ts';
import { tweenEnvelope, waitSeconds } from '../../core/coroutine.ts';
import { lerp } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import type { Hazard } from '../../sim/entities/hazard.ts';
import type { WorldHandle } from '../../sim/rules.ts';
import type { City } from './city.ts';
import { activateHazard, warnOfHazard } from './hazard-steps.ts';

export const STEAM_VENT_XS = [168, 472] as const;
export const STEAM_VENT_WIDTH_UNITS = 96;
export const STEAM_SECONDS = 4;
const EASE_SECONDS = 0.4;
/** Lift equals weight at this height, which is above every head, so that a dog comes down on whoever passes. */
const HOVER_Y = 250;
/** The lift at ground level, as a multiple of gravity. It decreases with height. */
const GROUND_LIFT_RATIO = 2;
/** A head shields its riders, so they only lose part of their weight. */
const RIDER_LIFT_RATIO = 0.55;
const DRAG_PER_SECOND = 3;

function applySteam(vent: Hazard, world: WorldHandle, strength: number): void {
  vent.update({ level: strength });
  for (const dog of world.dogs) {
    if (dog.stateId === 'held' || Math.abs(dog.x - vent.x) > vent.width / 2) continue;
    const isRiding = dog.stateId === 'riding';
    const liftRatio = isRiding ? RIDER_LIFT_RATIO : lerp(GROUND_LIFT_RATIO, 1, dog.y / HOVER_Y);
    const drag = isRiding ? 0 : DRAG_PER_SECOND;
    const lift = liftRatio * world.gravity * dog.food.gravityScale;
    dog.applyAcceleration(-strength * drag * dog.vx, strength * (lift - drag * dog.vy));
    if (strength === 1) dog.resetExpiry();
  }
}

function* runSteamVent(vent: Hazard, world: WorldHandle, random: Random): Coroutine {
  const holdSeconds = STEAM_SECONDS - 2 * EASE_SECONDS;
  yield* waitSeconds(random.nextFloat(2, 9));
  for (;;) {
    yield* warnOfHazard(vent, world, 1);
    const burst = tweenEnvelope(EASE_SECONDS, holdSeconds, (strength) => applySteam(vent, world, strength));
    yield* activateHazard(vent, world, burst);
    yield* waitSeconds(random.nextFloat(6, 11));
  }
}

export const NEW_YORK: City = {
  name: 'New York',
  description: 'The steam is free. Nothing else is.',
  colours: ['#261f45', '#f0b93c'],
  mapPin: { x: 100, y: 34 },
  routeControlPoint: { x: 140, y: 66 },
  gravity: 800,
  specialFood: 'bagel',
  spawnWeights: [
    { kind: 'young-professional', weight: 5 },
    { kind: 'punk', weight: 5 },
    { kind: 'jogger', weight: 2.5 },
    { kind: 'muncher', weight: 1 },
  ],
  hazard: {
    kind: 'steam',
    behaviour: runSteamVent,
    sites: STEAM_VENT_XS.map((x) => ({ x, y: 0, width: STEAM_VENT_WIDTH_UNITS })),
    hint: 'Steam lifts dogs and clears their timers.',
  },
  tourTrophyScores: [1000, 4000, 10_000, 55_000, 180_000],
  picnicTrophyScores: [4, 8, 13, 20, 25],
};
