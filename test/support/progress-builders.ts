// Test data builders for progress: a fake browser profile, events, results and tracked runs.

import { createDailyConfig } from '../../src/content/daily.ts';
import { createPlainConfig } from '../../src/content/run-config.ts';
import { getTrophyScores } from '../../src/content/trophies.ts';
import { toUtcDay } from '../../src/core/time.ts';
import { createRunBaseline } from '../../src/progress/run-baseline.ts';
import { createProgressStore } from '../../src/progress/store.ts';
import { ProgressTracker } from '../../src/progress/tracker.ts';
import { dispatchGameEvent } from '../../src/sim/events.ts';
import { CITY_IDS, TROPHY_IDS } from '../../src/sim/ids.ts';
import { RunStats } from '../../src/sim/systems/run-stats.ts';

export const createList = (count, createItem) => Array.from({ length: count }, (_, index) => createItem(index));

/** One browser profile, whose tabs share storage and a clock. */
export function createBrowserProfile(stored = {}) {
  const items = new Map(Object.entries(stored));
  const profile = {
    items,
    notices: [],
    time: Date.parse('2027-03-01T12:00:00Z'),
    isFull: false,
    isBlocked: false,
    getToday: () => toUtcDay(new Date(profile.time)),
    advanceDay() {
      profile.time += 86_400_000;
    },
    getStorage,
    openTab: () =>
      createProgressStore({
        getStorage,
        getTime: () => profile.time++,
        onNotice: (notice) => profile.notices.push(notice),
      }),
  };
  function getStorage() {
    if (profile.isBlocked) throw new DOMException('Access is denied.', 'SecurityError');
    const methods = {
      getItem: (key) => items.get(key) ?? null,
      removeItem: (key) => items.delete(key),
      setItem(key, text) {
        if (profile.isFull) throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
        items.set(key, text);
      },
    };
    // As on the real thing, the items are the enumerable properties.
    return Object.assign(Object.create(methods), Object.fromEntries(items));
  }
  return profile;
}

export const createEvent = (type, details = {}) => ({ type, x: 320, y: 100, ...details });
export const createLanding = () =>
  createEvent('landed', { dogId: 1, personId: 1, kind: 'businessman', towerLevel: 1, isFirstLanding: true });
export const createLoss = (cause = 'expired', isBonus = false) =>
  createEvent('lost', { dogId: 1, food: 'hot-dog', cause, isBonus });

export function createDelivery({ kind = 'businessman', height = 1, food = 'hot-dog', isLongShot = false } = {}) {
  const dogs = createList(height, (level) => ({
    dogId: level + 1,
    food,
    towerLevel: level + 1,
    distanceRidden: 300,
    isLongShot,
  }));
  return createEvent('delivered', { personId: 1, kind, deliveryMultiplier: 1, dogs });
}

const createSnapshot = (overrides = {}) => ({
  score: 0,
  gravity: 960,
  dogs: [],
  people: [],
  hazards: [],
  ...overrides,
});

/** Returns the lowest result that wins `trophy`, minus `deficit`. */
export function getMinWinningResult(trophy, city = 'philadelphia', mode = 'tour', deficit = 0) {
  const score = getTrophyScores(city, mode)[TROPHY_IDS.indexOf(trophy)] - deficit;
  return { score };
}

/** Starts to track a run whose events the test supplies. The simulation's own counters turn them into its result. */
export function startTracker(store, { isSlowed = false, day, challenge, ...overrides } = {}) {
  const { city = 'philadelphia', mode = 'tour' } = overrides;
  const config = { ...(day ? createDailyConfig(day) : createPlainConfig(city, mode, 1)), ...overrides };
  store.reloadSave();
  const baseline = createRunBaseline(store.save.peek(), config, day, store.getTime());
  const tracker = new ProgressTracker(store, { config, baseline, challenge });
  if (isSlowed) tracker.markAssisted();
  const stats = new RunStats();
  const createResult = (result) => ({
    ...{ score: 0, tickCount: 60, endReason: 'lives', tallestTower: 0 },
    ...stats.counts,
    lossCounts: stats.lossCounts,
    ...result,
  });
  return {
    emitEvent(event, snapshot) {
      dispatchGameEvent(stats.handlers, event, { status: {} });
      const run = {
        snapshot: createSnapshot(snapshot),
        getResult: () => createResult({ tickCount: 1, endReason: null }),
      };
      tracker.onTick({ commands: [], events: [event], run });
    },
    markAssisted: () => tracker.markAssisted(),
    saveCheckpoint: (result) => tracker.saveCheckpoint(createResult(result)),
    finishRun: (result) => tracker.finishRun(createResult(result)),
  };
}

/** Tracks a whole run, with one of `events` per tick, and returns its outcome. */
export function trackRun(store, { events = [], snapshot, result, ...setup } = {}) {
  const tracker = startTracker(store, setup);
  for (const event of events) tracker.emitEvent(event, snapshot);
  return tracker.finishRun(result);
}

export function unlockAllCities(store) {
  store.mergeChanges(() => ({ unlockedCities: [...CITY_IDS] }));
}
