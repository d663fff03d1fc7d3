import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/bot.ts';
import { runBot } from '../../src/bots/run-bot.ts';
import { createPlainConfig } from '../../src/content/run-config.ts';
import { secondsToTicks } from '../../src/core/time.ts';
import { createTestGame } from '../support/test-game.ts';

const CONFIG = createPlainConfig('philadelphia', 'tour', 1);

/** Runs a bot in `game` for `seconds`, and returns its commands, each with its tick. */
function driveBot(game, botId, seconds, onBeforeTick = () => {}) {
  const bot = createBot(botId, CONFIG);
  const commands = [];
  for (let tick = 0; tick < secondsToTicks(seconds) && !game.simulation.isOver; tick++) {
    onBeforeTick();
    const tickCommands = bot.getCommands(game);
    commands.push(...tickCommands.map((command) => ({ ...command, tick })));
    game.step(...tickCommands);
  }
  return commands;
}

describe.each([
  { botId: 'novice', moveSeconds: 2, lagTicks: 18 },
  { botId: 'regular', moveSeconds: 1.3, lagTicks: 15 },
  { botId: 'expert', moveSeconds: 0.8, lagTicks: 11 },
])('$botId', ({ botId, moveSeconds, lagTicks }) => {
  test('is deterministic, sends integer commands, and delivers dogs', () => {
    const [gameA, gameB] = [createTestGame({ mode: 'tour' }), createTestGame({ mode: 'tour' })];
    const commands = driveBot(gameA, botId, 15);
    expect(driveBot(gameB, botId, 15)).toEqual(commands);
    expect(commands.flatMap(({ type, ...numbers }) => Object.values(numbers)).every(Number.isInteger)).toBe(true);
    expect(gameA.simulation.getResult().deliveredCount).toBeGreaterThan(0);
  });

  test('averages moveSeconds per move when a dog is always available', () => {
    const game = createTestGame({ settings: { lives: null } });
    const head = game.addStandingPerson('tourist');
    const commands = driveBot(game, botId, 40 * moveSeconds, () => {
      for (const rider of [...head.tower]) game.world.removeDog(rider);
      for (const x of [80, 560]) {
        if (!game.world.dogs.some((dog) => dog.stateId === 'fresh' && Math.abs(dog.x - x) < 1)) {
          game.addDog({ x, hangTicks: Infinity });
        }
      }
      game.world.areTimersEnabled = false;
    });
    const releaseCount = commands.filter(({ type }) => type === 'release').length;
    expect(releaseCount).toBeGreaterThanOrEqual(37);
    expect(releaseCount).toBeLessThanOrEqual(43);
  });

  test('reacts to a new dog only after its lag', () => {
    const game = createTestGame();
    const commands = driveBot(
      game,
      botId,
      2,
      () => game.simulation.tick === 30 && game.addDog({ x: 80, hangTicks: Infinity }),
    );
    expect(commands[0].tick).toBeGreaterThan(30 + lagTicks);
  });

  test('grabs a grounded dog before a fresh one', () => {
    const game = createTestGame();
    game.addDog({ x: 300, hangTicks: Infinity });
    const grounded = game.addGroundedDog({ x: 560 });
    driveBot(game, botId, 2);
    expect(game.listEvents('grabbed')[0].dogId).toBe(grounded.id);
  });

  test('tickles the muncher to restore a life', () => {
    const game = createTestGame({ settings: { lives: 3 } });
    game.addPerson('muncher', { x: 100 });
    driveBot(game, botId, 6);
    expect(game.snapshot.lives).toBe(4);
  });
});

test('the hand moves less than 100 units per command', () => {
  const moves = driveBot(createTestGame({ mode: 'tour' }), 'regular', 15).filter(({ type }) => type === 'move');
  const distances = moves.slice(1).map(({ x, y }, index) => Math.hypot(x - moves[index].x, y - moves[index].y));
  expect(Math.max(...distances)).toBeLessThan(100);
});

test('the expert bot builds on a tower when an empty head is equally near', () => {
  const game = createTestGame();
  const [empty, loaded] = [
    game.addWalkingPerson('tourist', { x: 60 }),
    game.addWalkingPerson('tourist', { x: 580, facing: -1 }),
  ];
  game.stackDogs(loaded, 2);
  game.addDog({ hangTicks: Infinity });
  driveBot(game, 'expert', 1.5);
  expect([empty.tower.length, loaded.tower.length]).toEqual([0, 3]);
});

test('the expert bot prefers a jogger to a businessman', () => {
  const game = createTestGame();
  game.addWalkingPerson('businessman', { x: 580, facing: -1 });
  game.addWalkingPerson('jogger', { x: 0 });
  game.addDog({ hangTicks: Infinity });
  driveBot(game, 'expert', 1.5);
  expect(game.listEvents('landed').map(({ kind }) => kind)).toEqual(['jogger']);
});

test("the regular bot rescues the cop's target", () => {
  const game = createTestGame();
  game.stackDogs(game.addStandingPerson('businessman', { x: 330 }), 1);
  game.addPerson('cop', { x: 60 });
  game.waitForEvent('warned', { action: 'shoot' });
  driveBot(game, 'regular', 2.5);
  expect(game.listEvents('foiled', { action: 'shoot' })).not.toEqual([]);
  expect(game.listEvents('lost')).toEqual([]);
});

test('the idle bot loses every life and scores 0', () => {
  expect(runBot(CONFIG, createBot('idle', CONFIG)).getResult()).toMatchObject({ endReason: 'lives', score: 0 });
});

test('runBot finishes a picnic after three minutes', () => {
  const config = createPlainConfig('philadelphia', 'picnic', 1);
  const result = runBot(config, createBot('idle', config)).getResult();
  expect(result).toMatchObject({ endReason: 'finished', tickCount: 10_800 });
});
