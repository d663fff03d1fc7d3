import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createPlainConfig } from '../../src/content/run-config.ts';
import { getLifetimeStats } from '../../src/progress/lifetime-stats.ts';
import { getCurrentStreak, getLongestStreak, getStanding, isCityUnlocked } from '../../src/progress/records.ts';
import {
  createBrowserProfile,
  createDelivery,
  createEvent,
  createLanding,
  createLoss,
  getMinWinningResult,
  startTracker,
  trackRun,
} from '../support/progress-builders.ts';

test('bronze in World Tour unlocks the next city, once', () => {
  const store = createBrowserProfile().openTab();
  expect(trackRun(store, { result: getMinWinningResult('bronze', 'philadelphia', 'tour', 1) })).toMatchObject({
    trophy: 'wood',
    unlockedCity: null,
  });
  expect(
    trackRun(store, { mode: 'rush-hour', result: getMinWinningResult('gold', 'philadelphia', 'rush-hour') })
      .unlockedCity,
  ).toBeNull();
  expect(isCityUnlocked(store.save.value, 'new-york')).toBe(false);
  expect(trackRun(store, { result: getMinWinningResult('bronze') })).toMatchObject({
    trophy: 'bronze',
    unlockedCity: 'new-york',
  });
  expect(isCityUnlocked(store.save.value, 'new-york')).toBe(true);
  expect(trackRun(store, { result: getMinWinningResult('gold') }).unlockedCity).toBeNull();
});

test('a record is compared with the best before the run, not its own checkpoints', () => {
  const store = createBrowserProfile().openTab();
  expect(trackRun(store, { result: { score: 500 } })).toMatchObject({ isRecord: true, previousBest: null });
  expect(trackRun(store, { result: { score: 500 } })).toMatchObject({ isRecord: false, previousBest: 500 });
  const tracker = startTracker(store);
  tracker.saveCheckpoint({ score: 600, endReason: null });
  expect(tracker.finishRun({ score: 600 })).toMatchObject({ isRecord: true, previousBest: 500 });
});

test('a trophy is kept when a higher score earns a lower one after retuning', () => {
  const store = createBrowserProfile().openTab();
  store.mergeChanges(() => ({ bests: { 'tour/philadelphia': { score: 1, trophy: 'gold' } } }));
  trackRun(store, { result: { score: 2 } });
  expect(getStanding(store.save.value, 'tour', 'philadelphia')).toMatchObject({ best: 2, trophy: 'gold' });
});

test.each([{ isSlowed: true }, { assists: ['long-timer'] }])(
  '%o unlocks cities, and has a separate best score',
  (setup) => {
    const store = createBrowserProfile().openTab();
    const result = getMinWinningResult('bronze');
    trackRun(store, { result: { score: 1 } });
    expect(trackRun(store, { ...setup, result })).toMatchObject({
      isAssisted: true,
      previousBest: null,
      unlockedCity: 'new-york',
    });
    expect(getStanding(store.save.value, 'tour', 'philadelphia')).toEqual({
      best: 1,
      assistedBest: result.score,
      trophy: 'bronze',
      isTrophyAssisted: true,
    });
  },
);

test('slowing down part-way makes the rest of the run assisted', () => {
  const store = createBrowserProfile().openTab();
  const tracker = startTracker(store);
  tracker.saveCheckpoint({ score: 100, endReason: null });
  tracker.markAssisted();
  expect(tracker.finishRun({ score: 900 }).isAssisted).toBe(true);
  expect(getStanding(store.save.value, 'tour', 'philadelphia')).toMatchObject({ best: 100, assistedBest: 900 });
});

test.each([
  [{ twists: ['big-heads'] }, 'altered'],
  [{ twists: ['moon-gravity'] }, 'altered'],
  [{ mode: 'rush-hour', twists: ['rubber-dogs'] }, 'altered'],
  [{ mode: 'daily' }, 'not-daily'],
  [{ day: '2027-03-01', seed: 1, twists: createPlainConfig('london', 'daily', 1).twists }, 'not-daily'],
  [{ day: '2027-03-01', twists: [] }, 'altered'],
  [{ city: 'london' }, 'city-locked'],
  [{ city: 'london', mode: 'rush-hour' }, 'city-locked'],
  [{ city: 'london', mode: 'picnic' }, 'city-locked'],
])('%o earns nothing', (setup, uncountedReason) => {
  const profile = createBrowserProfile();
  const outcome = trackRun(profile.openTab(), {
    ...setup,
    events: [createDelivery()],
    result: { score: 9_999_999, tallestTower: 99 },
  });
  expect(outcome).toMatchObject({
    uncountedReason,
    isRecord: false,
    unlockedCity: null,
    achievements: [],
    isFirstTry: false,
  });
  expect(profile.items.size).toBe(0);
});

test.each([{ city: 'london' }, { twists: ['moon-gravity'] }])(
  'a challenge won with %o counts, and nothing else does',
  (setup) => {
    const store = createBrowserProfile().openTab();
    const outcome = trackRun(store, {
      ...setup,
      challenge: { score: 50 },
      events: [createDelivery()],
      result: { score: 51 },
    });
    expect(outcome.achievements.map(({ id }) => id)).toEqual(['challenge-won']);
    expect(Object.values(store.save.value.totals)).toEqual([{ 'challenges-won': 1 }]);
    expect(store.save.value.bests).toEqual({});
  },
);

test("release 1's picnic record counts as the tallest tower, and earns no delivery achievement", () => {
  const store = createBrowserProfile().openTab();
  store.mergeChanges(() => ({ peaks: { tower: 3, 'picnic-tower': 9 } }));
  expect(getLifetimeStats(store.save.value)['tallest-tower']).toBe(9);
  expect(store.save.value.achievements).toEqual(['picnic-six']);
});

test("a dog that slips off, or another person's quirk, doesn't count as weathered", () => {
  const store = createBrowserProfile().openTab();
  const createPogoEvent = (personId) => createEvent('acted', { action: 'pogo', personId });
  const events = [
    createPogoEvent(2),
    createDelivery(),
    createPogoEvent(1),
    createEvent('slipped', { dogId: 1, riderCount: 1 }),
    createDelivery(),
  ];
  trackRun(store, { events, snapshot: { dogs: [{ id: 1, carrierId: 1 }] } });
  expect(getLifetimeStats(store.save.value)['weathered/pogo']).toBeUndefined();
});

test('checkpoints at any moments count a run exactly once, whether or not it finishes', async () => {
  const tick = fc.record({
    event: fc.constantFrom(createDelivery(), createLanding(), createLoss()),
    checkpointCount: fc.nat(2),
  });
  await fc.assert(
    fc.property(fc.array(tick, { minLength: 1, maxLength: 25 }), fc.boolean(), (ticks, isFinished) => {
      const [profile, reference] = [createBrowserProfile(), createBrowserProfile().openTab()];
      const tracker = startTracker(profile.openTab(), { challenge: { score: 50 } });
      const createResultAt = (count) => ({ score: 100 * count, tickCount: 45 * count, endReason: null });
      for (const [index, { event, checkpointCount }] of ticks.entries()) {
        tracker.emitEvent(event);
        for (let checkpointIndex = 0; checkpointIndex < checkpointCount; checkpointIndex++)
          tracker.saveCheckpoint(createResultAt(index + 1));
      }
      if (isFinished) tracker.finishRun(createResultAt(ticks.length));
      tracker.saveCheckpoint(createResultAt(ticks.length));
      trackRun(reference, {
        challenge: { score: 50 },
        events: ticks.map(({ event }) => event),
        result: createResultAt(ticks.length),
      });
      expect(getLifetimeStats(profile.openTab().save.value)).toEqual(getLifetimeStats(reference.save.value));
      expect(getLifetimeStats(reference.save.value)).toMatchObject({
        runs: 1,
        points: 100 * ticks.length,
        'challenges-won': 1,
      });
    }),
    { seed: 1, numRuns: 40 },
  );
});

describe('the Daily Special', () => {
  const createDailySetup = (profile) => ({ day: profile.getToday() });

  test('counts in any city, unlocks none, and keeps the first try', () => {
    const profile = createBrowserProfile();
    const store = profile.openTab();
    expect(trackRun(store, { ...createDailySetup(profile), result: { score: 300 } })).toMatchObject({
      isFirstTry: true,
      uncountedReason: null,
    });
    const secondOutcome = trackRun(store, { ...createDailySetup(profile), result: { score: 9_999_999 } });
    expect(secondOutcome).toMatchObject({ isFirstTry: false, isRecord: true, unlockedCity: null });
    expect(store.save.value.dailyTries[profile.getToday()].score).toBe(300);
    expect(store.save.value.unlockedCities).toEqual([]);
  });

  test('records the first try at its first checkpoint, in every tab', () => {
    const profile = createBrowserProfile();
    const [first, second] = [profile.openTab(), profile.openTab()];
    startTracker(first, createDailySetup(profile)).saveCheckpoint({ tickCount: 1, endReason: null });
    expect(trackRun(second, { ...createDailySetup(profile), result: { score: 300 } }).isFirstTry).toBe(false);
    expect(second.save.value.dailyTries[profile.getToday()].score).toBe(0);
  });

  test('credits a try that crosses midnight to its own day, and gives no try at a past day', () => {
    const profile = createBrowserProfile();
    const store = profile.openTab();
    const tracker = startTracker(store, createDailySetup(profile));
    profile.advanceDay();
    tracker.finishRun({ score: 300 });
    expect(trackRun(store, { ...createDailySetup(profile), day: '2027-02-28' }).isFirstTry).toBe(false);
    expect(store.save.value.dailyTries).toEqual({ '2027-03-01': expect.objectContaining({ score: 300 }) });
  });

  test('continues a streak until a whole day is missed', () => {
    const profile = createBrowserProfile();
    const store = profile.openTab();
    for (const hasPlayed of [true, true, true, false, true, true]) {
      if (hasPlayed) trackRun(store, createDailySetup(profile));
      profile.advanceDay();
    }
    expect(['2027-03-06', '2027-03-07', '2027-03-08'].map((day) => getCurrentStreak(store.save.value, day))).toEqual([
      2, 2, 0,
    ]);
    expect(getLongestStreak(store.save.value)).toBe(3);
  });
});
