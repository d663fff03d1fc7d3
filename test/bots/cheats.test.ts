import { expect, test } from 'vitest';
import { hoardDogs, stallDogs } from '../../scripts/balance/strategies.ts';
import { runTrial } from '../../scripts/balance/trial.ts';
import { createBotWithStrategy } from '../../src/bots/bot.ts';
import { BOT_PROFILES } from '../../src/bots/profiles.ts';
import { runBot } from '../../src/bots/run-bot.ts';
import { createDailyConfig } from '../../src/content/daily.ts';
import { createPlainConfig } from '../../src/content/run-config.ts';
import { areCompatible } from '../../src/content/twists.ts';
import { MAX_THROW_SPEED } from '../../src/sim/commands.ts';
import { createTestGame } from '../support/test-game.ts';

const CONFIG = createPlainConfig('philadelphia', 'tour', 1);
const SILVER_SCORE = 50_000;
const UNLIMITED_BATCH = { dogCount: Infinity, seconds: Infinity };

test.each([
  ['hoarding', (actions) => hoardDogs(actions, UNLIMITED_BATCH, 0)],
  ['regrabbing', (actions) => stallDogs(actions, 0, UNLIMITED_BATCH)],
  ['juggling', (actions) => stallDogs(actions, MAX_THROW_SPEED, UNLIMITED_BATCH)],
])('%s alone loses every life and scores below silver', (_name, strategy) => {
  const result = runBot(CONFIG, createBotWithStrategy(BOT_PROFILES.expert, 1, strategy)).getResult();
  expect(result.endReason).toBe('lives');
  // The score can exceed 0, because a thrown dog sometimes lands on a head.
  expect(result.score).toBeLessThan(SILVER_SCORE);
});

test.each(['pass', 'dump', 'load at exit'])('%s scores less than honest play, and loses every life', (strategy) => {
  const [honest, cheat] = [undefined, strategy].map((id) =>
    runTrial({ config: CONFIG, botId: 'novice', strategy: id }),
  );
  expect(cheat.endReason).toBe('lives');
  expect(cheat.score).toBeLessThan(honest.score);
});

test('two held dogs have no timers, and a third starts all three', () => {
  const game = createTestGame();
  const dogs = [80, 320, 560].map((x) => game.addDog({ x, hangTicks: Infinity }));
  const countRunningTimers = () => game.snapshot.dogs.filter(({ timerSeconds }) => timerSeconds !== null).length;
  game.grabAt(dogs[0], 0);
  game.grabAt(dogs[1], 1);
  game.runSeconds(4);
  expect(countRunningTimers()).toBe(0);
  game.grabAt(dogs[2], 2);
  game.step();
  expect(countRunningTimers()).toBe(3);
});

test('no daily in a year has a twist that conflicts with its other twist or its city', () => {
  const conflicts = [
    ['all-joggers', 'dawdlers'],
    ['all-joggers', 'gourmet'],
    ['rubber-dogs', 'buttered-heads'],
    ['rubber-dogs', 'yamanashi'],
    ['buttered-heads', 'new-york'],
    ['buttered-heads', 'yamanashi'],
    ['sudden-death', 'yamanashi'],
  ];
  const hasConflict = ({ twists, city }) =>
    conflicts.some((ids) => new Set(ids).isSubsetOf(new Set([...twists, city])));
  const days = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10));
  expect(areCompatible(['sudden-death'], 'yamanashi')).toBe(false);
  expect(days.map(createDailyConfig).filter(hasConflict)).toEqual([]);
});
