// Spawns dogs. The nth dog of a seed is always the same: a blocked spawn is delayed, and never drawn again.

import type { Coroutine } from '../../core/coroutine.ts';
import { waitSeconds, waitUntil } from '../../core/coroutine.ts';
import { Random } from '../../core/random.ts';
import { secondsToTicks } from '../../core/time.ts';
import { FIELD_WIDTH, LANE_COUNT } from '../../sim/field.ts';
import type { DogSpawn, WorldHandle } from '../../sim/rules.ts';
import type { RunSettings } from '../run-settings.ts';
import type { SpawnRate } from './difficulty-curve.ts';

const SPAWN_Y = { min: 270, max: 320 };
const EDGE_MARGIN_UNITS = 60;
const FIRST_SPAWN_SECONDS = 0.4;
const INTERVAL_JITTER_RATIO = 0.25;
const PACK_SIZE = 3;
/** The batch with this index is always a pack, so that every run offers an early tower. */
const FORCED_PACK_INDEX = 3;
const PACK_GAP_SECONDS = 0.3;
const PACK_SPACING_UNITS = 64;
/** The minimum time after a spawn that was blocked. */
const BACKLOG_GAP_SECONDS = 0.7;
/** Once every dog is riding, the next spawns within this time, so good players don't wait and advance sooner. */
const ALL_RIDING_GAP_SECONDS = 0.4;
/** A dog held for longer than this doesn't count towards `maxDogCount`, so holding dogs can't slow spawning. */
const MAX_COUNTED_HOLD_TICKS = secondsToTicks(2);
/** Dogs before this index are always plain. */
const MIN_SPECIAL_INDEX = 5;

/** An infinite sequence, with exactly one special in each block of `specialPeriod` dogs. */
export function* generateDogSpawns(settings: RunSettings, random: Random): Generator<DogSpawn, never> {
  const { specialPeriod, specialFood, plainFood, hangSeconds } = settings;
  for (let minIndex = Math.min(MIN_SPECIAL_INDEX, specialPeriod - 1); ; minIndex = 0) {
    const specialIndex = minIndex + random.nextInt(specialPeriod - minIndex);
    for (let index = 0; index < specialPeriod; index++) {
      yield {
        food: index === specialIndex ? specialFood : plainFood,
        x: random.nextFloat(EDGE_MARGIN_UNITS, FIELD_WIDTH - EDGE_MARGIN_UNITS),
        y: random.nextFloat(SPAWN_Y.min, SPAWN_Y.max),
        lane: random.nextInt(LANE_COUNT),
        hangTicks: secondsToTicks(hangSeconds),
      };
    }
  }
}

/** False if the limit is reached, or if a tower occupies the spawn point. */
function canSpawn({ dogs }: WorldHandle, { x, y, food }: DogSpawn, { maxDogCount }: SpawnRate): boolean {
  let dogCount = 0;
  for (const dog of dogs) {
    if (dog.stateId !== 'riding') dogCount += dog.isBonus || dog.ticksHeld > MAX_COUNTED_HOLD_TICKS ? 0 : 1;
    else if (Math.abs(dog.x - x) < food.length && dog.top > y - food.thickness) return false;
  }
  return dogCount < maxDogCount;
}

function* waitForNextSpawn(world: WorldHandle, dueTick: number): Coroutine {
  for (let allRidingTicks = 0; world.tick < dueTick && allRidingTicks < secondsToTicks(ALL_RIDING_GAP_SECONDS);) {
    allRidingTicks = world.dogs.every(({ stateId }) => stateId === 'riding') ? allRidingTicks + 1 : 0;
    yield;
  }
}

/** Spawns batches of one dog or one pack. The interval after a batch is proportional to its size. */
export function* spawnDogs(world: WorldHandle, settings: RunSettings, getRate: () => SpawnRate): Coroutine {
  const random = new Random(settings.seed, 'dogs');
  const spawns = generateDogSpawns(settings, random);
  yield* waitSeconds(FIRST_SPAWN_SECONDS);
  for (let batchIndex = 0; ; batchIndex++) {
    const batchSize = random.nextBoolean(settings.packProbability) || batchIndex === FORCED_PACK_INDEX ? PACK_SIZE : 1;
    const jitter = random.nextJitter(INTERVAL_JITTER_RATIO);
    const startTick = world.tick;
    let firstX: number | undefined;
    for (let index = 0; index < batchSize; index++) {
      const base = spawns.next().value;
      firstX ??= base.x;
      // A pack spreads towards the centre, and its later dogs hang longer, so that one hand can take them in turn.
      const x = firstX + index * PACK_SPACING_UNITS * Math.sign(FIELD_WIDTH / 2 - firstX);
      const spawn = { ...base, x, hangTicks: base.hangTicks * (1 + index) };
      const wasBlocked = !canSpawn(world, spawn, getRate());
      yield* waitUntil(() => canSpawn(world, spawn, getRate()));
      world.addDog(spawn);
      yield* waitSeconds(wasBlocked ? BACKLOG_GAP_SECONDS : PACK_GAP_SECONDS);
    }
    const intervalSeconds = batchSize * jitter * getRate().intervalSeconds * settings.intervalScale;
    yield* waitForNextSpawn(world, startTick + secondsToTicks(intervalSeconds));
  }
}
