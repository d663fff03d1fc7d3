// A timed run. Each delivery raises a multiplier and a lost dog resets it, until the downpour locks it.

import type { Coroutine } from '../../core/coroutine.ts';
import { waitSeconds } from '../../core/coroutine.ts';
import { lerp } from '../../core/math.ts';
import type { Point } from '../../core/point.ts';
import { Random } from '../../core/random.ts';
import { secondsToTicks, TICKS_PER_SECOND } from '../../core/time.ts';
import type { EventHandlers } from '../../sim/events.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../sim/field.ts';
import type { Rules, WorldHandle } from '../../sim/rules.ts';
import type { RunSettings } from '../run-settings.ts';
import { addScore } from '../scoring.ts';
import { generateDogSpawns, spawnDogs } from '../spawning/dogs.ts';
import { spawnPeople } from '../spawning/people.ts';
import type { Mode } from './mode.ts';
import { createStreetRules } from './street-rules.ts';

export const RUSH_HOUR_SECONDS = 90;
export const DOWNPOUR_SECONDS = 15;
const MAX_MULTIPLIER = 8;
const DOWNPOUR_START_TICK = secondsToTicks(RUSH_HOUR_SECONDS - DOWNPOUR_SECONDS);
const DOWNPOUR_DOG_COUNT = 30;
/** The last dog spawns this long before the end, so that it can still be placed. */
const LAST_DOG_SECONDS = 2;
const INTERVAL_SECONDS = { start: 1.9, end: 1.3 };
const MAX_DOG_COUNT = 5;
/** Each of these last seconds emits `clock-ticked`. */
const COUNTDOWN_SECONDS = 5;
const TOP_CENTRE: Point = { x: FIELD_WIDTH / 2, y: FIELD_HEIGHT };

function setMultiplier(world: WorldHandle, multiplier: number, { x, y }: Point): void {
  if (world.tick >= DOWNPOUR_START_TICK || multiplier === world.status.multiplier) return;
  world.updateStatus({ multiplier });
  world.emit({ type: 'multiplied', multiplier, x, y });
}

const MULTIPLIER_LISTENER: EventHandlers<WorldHandle> = {
  delivered: (event, world) => setMultiplier(world, Math.min(MAX_MULTIPLIER, world.status.multiplier + 1), event),
  lost: (event, world) => {
    if (!event.isBonus) setMultiplier(world, 1, event);
  },
};

function* runDogSpawner(world: WorldHandle, settings: RunSettings): Coroutine {
  const regularSpawner = spawnDogs(world, settings, () => ({
    intervalSeconds: lerp(INTERVAL_SECONDS.start, INTERVAL_SECONDS.end, world.status.pace),
    maxDogCount: MAX_DOG_COUNT,
  }));
  while (world.tick < DOWNPOUR_START_TICK) yield regularSpawner.next().value;

  world.emit({ type: 'downpour', dogCount: DOWNPOUR_DOG_COUNT, ...TOP_CENTRE });
  const spawns = generateDogSpawns(settings, new Random(settings.seed, 'downpour'));
  for (let index = 0; index < DOWNPOUR_DOG_COUNT; index++) {
    world.addDog({ ...spawns.next().value, isBonus: true });
    yield* waitSeconds((DOWNPOUR_SECONDS - LAST_DOG_SECONDS) / DOWNPOUR_DOG_COUNT);
  }
}

function* runClock(world: WorldHandle): Coroutine {
  for (let ticksLeft = secondsToTicks(RUSH_HOUR_SECONDS) - 1; ticksLeft > 0; ticksLeft--) {
    const secondsLeft = ticksLeft / TICKS_PER_SECOND;
    world.updateStatus({ secondsLeft, pace: Math.min(1, world.tick / DOWNPOUR_START_TICK) });
    if (Number.isInteger(secondsLeft) && secondsLeft <= COUNTDOWN_SECONDS) {
      world.emit({ type: 'clock-ticked', secondsLeft, ...TOP_CENTRE });
    }
    yield;
  }
  world.updateStatus({ secondsLeft: 0 });
  // Undelivered towers score too; otherwise dogs placed in the last seconds would earn nothing.
  for (const person of world.people.filter(({ riderCount }) => riderCount > 0)) {
    addScore(world, world.getTowerScore(person), 'delivery', { x: person.x, y: person.shelfY });
  }
  world.endRun('time');
}

function createRushHourRules(settings: RunSettings): Rules {
  return createStreetRules(settings, (world) => {
    // The muncher only restores lives, and this mode has none.
    const [first, ...rest] = settings.spawnWeights;
    const spawnWeights = [first, ...rest.filter(({ kind }) => kind !== 'muncher')] as const;
    world.updateStatus({ secondsLeft: RUSH_HOUR_SECONDS });
    world.addListener(MULTIPLIER_LISTENER);
    world.startCoroutine(spawnPeople(world, { ...settings, spawnWeights }, () => Infinity));
    world.startCoroutine(runDogSpawner(world, settings));
    world.startCoroutine(runClock(world));
  });
}

export const RUSH_HOUR_MODE: Mode = {
  name: 'Rush Hour',
  description: '90 seconds. Keep the multiplier alive.',
  hint: 'Deliveries raise the multiplier. A loss resets it.',
  scoreUnit: 'points',
  limit: 'time',
  isDaily: false,
  isRecorded: true,
  hasLesson: false,
  hasCrowd: true,
  unlocksCities: false,
  stats: { completions: 'rush-hours' },
  getTrophyScores: () => [3000, 12_000, 50_000, 180_000, 400_000],
  createRules: createRushHourRules,
};
