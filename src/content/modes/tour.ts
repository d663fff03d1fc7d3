// World Tour, and the Daily Special, which is a World Tour run on a shared seed with two twists.

import type { Coroutine } from '../../core/coroutine.ts';
import { FIELD_WIDTH } from '../../sim/field.ts';
import type { Rules, WorldHandle } from '../../sim/rules.ts';
import { selectDailyTwists } from '../daily.ts';
import type { RunSettings } from '../run-settings.ts';
import { getPace, getSpawnRate } from '../spawning/difficulty-curve.ts';
import { spawnDogs } from '../spawning/dogs.ts';
import { spawnPeople } from '../spawning/people.ts';
import type { Mode } from './mode.ts';
import { createStreetRules, enableLives } from './street-rules.ts';

const LESSON_DOG = { x: FIELD_WIDTH / 2, y: 280, lane: 1, hangTicks: Infinity };

/** Keeps one dog in play, with timers disabled, until `isComplete`. */
function* runLesson(world: WorldHandle, { plainFood }: RunSettings, isComplete: () => boolean): Coroutine {
  world.updateStatus({ isLessonActive: true });
  world.setTimersEnabled(false);
  while (!isComplete()) {
    if (world.dogs.length === 0) world.addDog({ ...LESSON_DOG, food: plainFood });
    yield;
  }
  world.updateStatus({ isLessonActive: false });
  world.setTimersEnabled(true);
}

/** The run has lives, and the spawn rate rises with each dog that lands. */
function createTourRules(settings: RunSettings): Rules {
  return createStreetRules(settings, (world) => {
    let landingCount = 0;
    function* runDogSpawner(): Coroutine {
      if (settings.lesson) yield* runLesson(world, settings, () => landingCount > 0);
      yield* spawnDogs(world, settings, () => getSpawnRate(landingCount));
    }
    enableLives(world, settings.lives);
    world.addListener({
      landed: ({ isFirstLanding }) => {
        if (isFirstLanding) world.updateStatus({ pace: getPace(++landingCount) });
      },
    });
    world.startCoroutine(spawnPeople(world, settings, () => landingCount));
    world.startCoroutine(runDogSpawner());
  });
}

export const TOUR_MODE: Mode = {
  name: 'World Tour',
  description: 'Five lives. Bronze opens the next city.',
  scoreUnit: 'points',
  limit: 'lives',
  isDaily: false,
  isRecorded: true,
  hasLesson: true,
  hasCrowd: true,
  unlocksCities: true,
  stats: { longestSeconds: 'run-seconds' },
  getTrophyScores: (city) => city.tourTrophyScores,
  createRules: createTourRules,
};

export const DAILY_MODE: Mode = {
  ...TOUR_MODE,
  name: 'Daily Special',
  description: 'The same street for everyone. The first try counts.',
  isDaily: true,
  hasLesson: false,
  unlocksCities: false,
  stats: {},
  selectTwists: selectDailyTwists,
};
