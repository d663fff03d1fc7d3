import { describe, expect, test } from 'vitest';
import { BADGE_SPRITES } from '../../art/menus/badges/index.ts';
import { rasterizeSprite } from '../../art/pipeline/raster.ts';
import { ACHIEVEMENTS } from '../../src/content/achievements.ts';
import { createDailyConfig } from '../../src/content/daily.ts';
import { listAchievementProgress } from '../../src/progress/achievement-progress.ts';
import { CITY_IDS, FOOD_IDS, PERSON_IDS } from '../../src/sim/ids.ts';
import {
  createBrowserProfile,
  createDelivery,
  createEvent,
  createLanding,
  createList,
  createLoss,
  getMinWinningResult,
  trackRun,
  unlockAllCities,
} from '../support/progress-builders.ts';

// A scenario is `(n, store, profile)`, and brings one statistic to `n`. Each `with…` function returns one.
const withRun = (createSetup) => (n, store) => {
  const setup = createSetup(n);
  if (setup.city) unlockAllCities(store);
  trackRun(store, setup);
};
const withRepeatedEvents = (createEvents, setup) =>
  withRun((n) => ({ events: createList(n, createEvents).flat(), ...setup }));
const withRuns = (createSetup) => (n, store) => createList(n, (index) => trackRun(store, createSetup(CITY_IDS[index])));
const withTower = (kind) => withRun((height) => ({ events: [createDelivery({ kind, height })] }));
const createGrab = (secondsLeft) => createEvent('grabbed', { dogId: 1, secondsLeft, heldCount: 1 });
const createPlainDelivery = () => createDelivery();
const withFoiledAction = (action) => withRepeatedEvents(() => createEvent('foiled', { action: action, personId: 1 }));
const withWeatheredAction = (action, personId, city) =>
  withRepeatedEvents(
    () => [createEvent('acted', { action: action, personId: personId }), createDelivery({ height: 2 })],
    {
      city,
      snapshot: { dogs: [{ id: 1, carrierId: 1 }] },
    },
  );
const withHazardRescues = (kind, city) =>
  withRepeatedEvents(() => [createGrab(null), { ...createGrab(null), x: 400 }], {
    city,
    snapshot: { hazards: [{ kind, phase: 'warning', x: 300, width: 60 }] },
  });
const reachMultiplier = withRun((n) => ({ mode: 'rush-hour', events: [createEvent('multiplied', { multiplier: n })] }));
const playPicnic = withRun((score) => ({ mode: 'picnic', result: { score } }));
const withChallenges = (score) => withRuns(() => ({ challenge: { score: 500 }, result: { score } }));
const findCodes = (n, store) => createList(n, (index) => store.markCodeFound(`code-${index}`));
const winBronzes = (n, store) =>
  withRuns((city) => ({ city, result: getMinWinningResult('bronze', city) }))(n - 1, store);
const withGolds = (mode) => (n, store) => {
  unlockAllCities(store);
  for (const [index, city] of CITY_IDS.entries())
    trackRun(store, { mode, city, result: getMinWinningResult('gold', city, mode, index < n ? 0 : 1) });
};
const withDailies = (daysApart) => (n, store, profile) =>
  createList(n, () => {
    trackRun(store, { day: profile.getToday() });
    createList(daysApart, profile.advanceDay);
  });
function winDailyGold(n, store, profile) {
  const day = profile.getToday();
  trackRun(store, { day, result: getMinWinningResult('gold', createDailyConfig(day).city, 'daily', 1 - n) });
}
const tickleMuncher = withRepeatedEvents(() => createEvent('tickled', { personId: 1 }));

/** For each achievement: its goal, and a scenario that reaches it. */
const SCENARIOS = {
  'first-delivery': [1, withRepeatedEvents(createPlainDelivery)],
  'regular-round': [250, withRepeatedEvents(createPlainDelivery)],
  wholesale: [5000, withRepeatedEvents(createPlainDelivery)],
  'busy-shift': [100, withRepeatedEvents(createPlainDelivery)],
  spotless: [
    50,
    withRun((n) => ({ events: [createPlainDelivery(), createLoss(), ...createList(n, createPlainDelivery)] })),
  ],
  'long-shift': [300, withRun((n) => ({ result: { tickCount: n * 60 } }))],
  millionaire: [1_000_000, (n, store) => [400_000, n - 400_000].map((score) => trackRun(store, { result: { score } }))],
  rescuer: [100, withRepeatedEvents(() => [createGrab(2), createGrab(null)])],
  'close-calls': [25, withRepeatedEvents(() => [createGrab(0.4), createGrab(0.6)])],
  'long-shots': [15, withRepeatedEvents(() => [createDelivery({ isLongShot: true }), createPlainDelivery()])],
  thrower: [
    500,
    withRepeatedEvents(() =>
      [true, false].map((isThrown) => createEvent('released', { dogId: 1, isThrown: isThrown })),
    ),
  ],
  'full-street': [
    5,
    withRun((n) => ({
      events: [createLanding()],
      snapshot: { people: createList(n + 1, (riderCount) => ({ riderCount: riderCount })) },
    })),
  ],
  litterbug: [100, withRepeatedEvents((index) => createLoss('expired', index % 2 === 0))],
  'empty-handed': [
    1,
    withRun((n) => ({ events: [createEvent('ended', { reason: 'lives' })], snapshot: { score: n ? 0 : 25 } })),
  ],
  'tower-four': [4, withTower('businessman')],
  'tower-six': [6, withTower('tourist')],
  'tower-eight': [8, withTower('businessman')],
  topples: [
    30,
    withRepeatedEvents(() => [4, 3].map((riderCount) => createEvent('slipped', { dogId: 1, riderCount: riderCount }))),
  ],
  'jogger-tower': [3, withTower('jogger')],
  'slick-tower': [5, withTower('young-professional')],
  everyone: [12, withRepeatedEvents((index) => createDelivery({ kind: PERSON_IDS[index], height: 2 }))],
  tourist: [100, withRepeatedEvents(() => [createDelivery({ kind: 'tourist' }), createPlainDelivery()])],
  cough: [
    2,
    withRepeatedEvents(() => ['cough', 'watch'].map((action) => createEvent('acted', { action: action, personId: 1 }))),
  ],
  pogo: [20, withWeatheredAction('pogo', 1, 'new-york')],
  professor: [20, withWeatheredAction('forget', 1, 'chicago')],
  guardsman: [3, withTower('guardsman')],
  lion: [20, withWeatheredAction('leap', 1, 'beijing')],
  'cop-foiled': [15, withFoiledAction('shoot')],
  'cop-carried': [30, withRepeatedEvents(() => createDelivery({ kind: 'cop' }))],
  'cop-shot': [10, withRepeatedEvents(() => [createLoss('shot'), createLoss()])],
  tickle: [1, tickleMuncher],
  tickler: [25, tickleMuncher],
  'shiba-fed': [5, withRepeatedEvents(() => createLoss('eaten'))],
  'shiba-foiled': [10, withFoiledAction('eat')],
  'second-city': [2, winBronzes],
  'all-cities': [7, winBronzes],
  cheesesteak: [10, withRepeatedEvents(() => [createDelivery({ food: 'cheesesteak' }), createPlainDelivery()])],
  steam: [25, withHazardRescues('steam', 'new-york')],
  lurch: [40, withWeatheredAction('lurch', null, 'london')],
  gust: [40, withWeatheredAction('gust', null, 'chicago')],
  firecracker: [15, withHazardRescues('firecracker', 'beijing')],
  gravity: [40, withRepeatedEvents(createLanding, { city: 'space-station', snapshot: { gravity: 200 } })],
  spring: [
    40,
    withRun((n) => ({
      city: 'yamanashi',
      events: [
        createPlainDelivery(),
        createLoss('sunk'),
        createPlainDelivery(),
        createLoss(),
        ...createList(n - 1, createPlainDelivery),
      ],
    })),
  ],
  soup: [20, withRepeatedEvents(() => createLoss('sunk'), { city: 'yamanashi' })],
  menu: [7, withRepeatedEvents((index) => [createDelivery({ food: FOOD_IDS[index + 1] }), createPlainDelivery()])],
  gold: [1, withGolds('tour')],
  'all-gold': [7, withGolds('tour')],
  'rush-regular': [10, withRuns(() => ({ mode: 'rush-hour', events: [createEvent('ended', { reason: 'time' })] }))],
  'multiplier-four': [4, reachMultiplier],
  'multiplier-eight': [8, reachMultiplier],
  downpour: [
    14,
    withRun((n) => ({
      mode: 'rush-hour',
      events: [createLanding(), createEvent('downpour'), ...createList(n, createLanding)],
    })),
  ],
  'rush-gold': [3, withGolds('rush-hour')],
  'daily-three': [3, withDailies(2)],
  'daily-week': [7, withDailies(1)],
  'daily-thirty': [30, withDailies(3)],
  'daily-gold': [1, winDailyGold],
  'picnic-six': [6, playPicnic],
  'picnic-twelve': [12, playPicnic],
  'picnic-gold': [1, withGolds('picnic')],
  'picnic-regular': [
    300,
    withRepeatedEvents(() => [createLanding(), { ...createLanding(), isFirstLanding: false }], { mode: 'picnic' }),
  ],
  'challenge-won': [1, withChallenges(501)],
  'challenge-ten': [10, withChallenges(501)],
  'challenge-lost': [3, withChallenges(499)],
  code: [1, findCodes],
  codes: [3, findCodes],
};

describe.each(Object.entries(SCENARIOS))('%s', (id, [goal, runScenario]) => {
  function getProgressAfter(n) {
    const profile = createBrowserProfile();
    runScenario(n, profile.openTab(), profile);
    return listAchievementProgress(profile.openTab().save.value).find((achievement) => achievement.id === id);
  }

  test('is earned at its goal', () =>
    expect(getProgressAfter(goal)).toMatchObject({ isEarned: true, progress: goal, goal: goal }));
  test('is not earned at one below its goal', () =>
    expect(getProgressAfter(goal - 1)).toMatchObject({ isEarned: false, progress: goal - 1 }));
});

test('every achievement has a scenario and a unique name', () => {
  expect(ACHIEVEMENTS.map(({ id }) => id)).toEqual(Object.keys(SCENARIOS));
  expect(new Set(ACHIEVEMENTS.map(({ name }) => name)).size).toBe(ACHIEVEMENTS.length);
});

test('every achievement has a unique 20 x 20 badge', () => {
  const rasters = ACHIEVEMENTS.map(({ icon }) => rasterizeSprite(BADGE_SPRITES[icon]));
  for (const raster of rasters) expect(raster).toMatchObject({ width: 20, height: 20 });
  expect(new Set(rasters.map(({ pixels }) => pixels.join())).size).toBe(ACHIEVEMENTS.length);
});

test('a typical first run earns at most three achievements, even as a challenge', () => {
  const kinds = ['businessman', 'tourist', 'young-professional', 'cop'];
  const events = [
    ...createList(35, createLanding),
    ...createList(8, (index) => createDelivery({ kind: kinds[index % 4], height: 3, isLongShot: index === 0 })),
    createDelivery({ kind: 'jogger', food: 'cheesesteak' }),
    ...createList(20, () => createGrab(0.3)),
    ...createList(4, () => createEvent('foiled', { action: 'shoot', personId: 1 })),
    createEvent('acted', { action: 'cough', personId: 1 }),
    ...createList(7, () => createLoss('shot')),
  ];
  const { achievements } = trackRun(createBrowserProfile().openTab(), {
    events,
    snapshot: { people: createList(4, () => ({ riderCount: 1 })) },
    challenge: { score: 1 },
    result: { ...getMinWinningResult('bronze'), tickCount: 120 * 60 },
  });
  expect(achievements.map(({ id }) => id)).toEqual(['first-delivery', 'second-city', 'challenge-won']);
});

test('a first run earns every achievement whose goal it meets', () => {
  const store = createBrowserProfile().openTab();
  const events = createList(20, () => createDelivery({ height: 6 }));
  const { achievements } = trackRun(store, { events, result: getMinWinningResult('gold') });
  const expectedIds = ['first-delivery', 'busy-shift', 'spotless', 'tower-four', 'tower-six', 'second-city', 'gold'];
  expect(achievements.map(({ id }) => id)).toEqual(expectedIds);
  expect(
    listAchievementProgress(store.save.value).filter(({ progress, goal, isEarned }) => progress === goal && !isEarned),
  ).toEqual([]);
});
