import { expect, test } from 'vitest';
import { createPlainConfig } from '../../src/content/run-config.ts';
import { secondsToTicks } from '../../src/core/time.ts';
import { getLifetimeStats } from '../../src/progress/lifetime-stats.ts';
import { createRunBaseline } from '../../src/progress/run-baseline.ts';
import { ProgressTracker } from '../../src/progress/tracker.ts';
import { Session } from '../../src/session/session.ts';
import { isInReach } from '../../src/sim/landing-prediction.ts';
import { createBrowserProfile, unlockAllCities } from '../support/progress-builders.ts';

const MOVE_TICKS = 45;

/** Grabs a fresh or expiring dog, moves it over the first head in reach, and releases it. */
function getScriptedCommands({ tick, dogs, people }) {
  const createCommand = (type, x, y) => [{ type, hand: 0, x: Math.round(x), y: Math.round(y) }];
  const dog = dogs.find(({ state, timerSeconds }) => state === 'fresh' || timerSeconds !== null);
  const head = people.find((person) => isInReach(person, 1));
  if (tick % MOVE_TICKS === MOVE_TICKS - 1) return [{ type: 'release', hand: 0, vx: 0, vy: 0 }];
  if (tick % MOVE_TICKS === 0) return dog ? createCommand('grab', dog.x, dog.y) : [];
  return head ? createCommand('move', head.topX + head.vx / 8, head.topY + 20) : [];
}

function trackSimulatedRun(city, mode, getCommands) {
  const store = createBrowserProfile().openTab();
  unlockAllCities(store);
  const config = createPlainConfig(city, mode, 1);
  const tracker = new ProgressTracker(store, {
    config,
    baseline: createRunBaseline(store.save.value, config, undefined, 0),
  });
  const session = new Session(config, [tracker.onTick]);
  while (!session.isOver && session.tick < secondsToTicks(45)) {
    session.step(getCommands(session.snapshot));
    if (session.tick % secondsToTicks(5) === 0) tracker.saveCheckpoint(session.getResult());
  }
  return {
    outcome: tracker.finishRun(session.getResult()),
    result: session.getResult(),
    stats: getLifetimeStats(store.save.value),
  };
}

test.each([
  ['london', 'tour', 'weathered/lurch'],
  ['chicago', 'tour', 'weathered/gust'],
  ['space-station', 'tour', 'light-landings'],
  ['yamanashi', 'tour', 'dry-streak'],
  ['philadelphia', 'rush-hour', 'multiplier'],
  ['philadelphia', 'picnic', 'picnic-tower'],
])('a real run in %s (%s) is saved as it was played, and increases %s', (city, mode, statId) => {
  const { outcome, result, stats } = trackSimulatedRun(city, mode, getScriptedCommands);
  expect(outcome).toMatchObject({ score: result.score, isRecord: true });
  expect([stats.runs, stats.landed, stats.delivered ?? 0]).toEqual([1, result.landedCount, result.deliveredCount]);
  expect(stats[statId]).toBeGreaterThan(0);
});

test('an idle run earns only the achievement for doing nothing', () => {
  const { outcome } = trackSimulatedRun('philadelphia', 'tour', () => []);
  expect(outcome).toMatchObject({ trophy: null, isRecord: false, achievements: [{ id: 'empty-handed' }] });
});
