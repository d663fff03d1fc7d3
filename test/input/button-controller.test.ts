import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { INPUT_ACTIONS } from '../../src/input/buttons/bindings.ts';
import { createTestGame, getSuccessRatio } from '../support/test-game.ts';
import { createButtonDriver } from './drivers.ts';
import { runKeyboardBot } from './keyboard-bot.ts';

/** Creates an empty game in which the button driver holds a dog at (`x`, `y`). */
function createGameWithHeldDog(x, y = 300, seed = 1) {
  const game = createTestGame({ seed });
  const driver = createButtonDriver(game);
  const dog = game.addDog({ x, y, hangTicks: 60 });
  driver.tapAction('grab');
  return { game, driver, dog };
}

test('the most urgent dog is selected, hop cycles through the others and then the riders, and directions select by position', () => {
  const game = createTestGame();
  const [bottom, top] = game.addTower(game.addStandingPerson(), [0, 0]);
  const grounded = game.addGroundedDog({ x: 550 });
  game.runSeconds(0.5);
  const fresh = game.addDog({ x: 80, hangTicks: 600 });
  const driver = createButtonDriver(game);
  const selectedIds = [[], ['hop'], ['hop'], ['hop'], ['hop'], ['left'], ['up']].map((pressed) => {
    driver.step(pressed);
    return driver.controller.selectedDogId;
  });
  expect(selectedIds).toEqual([grounded, fresh, top, bottom, grounded, bottom, top].map(({ id }) => id));
});

test('a rider is selected automatically only while the cop aims at it', () => {
  const game = createTestGame();
  const [rider] = game.addTower(game.addStandingPerson('businessman', { x: 400 }), [0]);
  const driver = createButtonDriver(game);
  driver.tapAction('grab');
  expect(rider.stateId).toBe('riding');
  game.addPerson('cop', { x: 20 });
  game.waitUntil(() => game.snapshot.people.some(({ aim }) => aim?.targetDogId === rider.id), 6);
  driver.tapAction('grab');
  expect(rider.stateId).toBe('held');
});

test('a dog steered near a walking head follows it, and lands on it when dropped', () => {
  const { game, driver, dog } = createGameWithHeldDog(320, 30);
  const person = game.addWalkingPerson();
  driver.holdActions(['left'], 0.45);
  driver.waitSeconds(2);
  expect(Math.abs(dog.x - person.x)).toBeLessThan(10);
  driver.tapAction('grab');
  driver.waitSeconds(1);
  expect(dog.carrier).toBe(person);
});

test('a short press moves the dog slightly, a long press moves it far, and a drop at speed misses', () => {
  const { game, driver, dog } = createGameWithHeldDog(60);
  driver.holdActions(['right'], 0.08);
  driver.waitSeconds(0.3);
  expect(dog.x - 60).toSatisfy((distance) => distance > 2 && distance < 15);
  game.addStandingPerson('businessman', { x: 440 });
  driver.holdActions(['right'], 0.8);
  expect(dog.x).toBeGreaterThan(440);
  driver.step(['grab'], ['right']);
  driver.waitSeconds(1);
  expect(dog.stateId).toBe('loose');
});

test('hop targets the nearest head, and then each in turn', () => {
  const { game, driver, dog } = createGameWithHeldDog(220);
  for (const x of [100, 290, 440]) game.addStandingPerson('businessman', { x });
  for (const x of [290, 440, 100]) {
    driver.tapAction('hop');
    driver.waitSeconds(1.2);
    expect(Math.abs(dog.x - x)).toBeLessThan(10);
  }
});

test('a grab key that is held while steering drops its dog on release', () => {
  const { driver, dog } = createGameWithHeldDog(100);
  driver.tapAction('grab');
  driver.tapAction('hop');
  driver.holdActions(['grab', 'right'], 0.5);
  expect(dog.stateId).toBe('held');
  driver.step();
  expect(dog.stateId).toBe('loose');
});

test('a lob lands on a head 240 units away, and not on one 480 units away', () => {
  const getLandingRatio = (range) =>
    getSuccessRatio(10, (seed) => {
      const { game, driver, dog } = createGameWithHeldDog(60, 120 + 20 * seed, seed);
      game.addStandingPerson('businessman', { x: 60 + range + game.sampleAimError(20) });
      driver.tapAction('throw');
      driver.waitSeconds(2);
      return dog.stateId === 'riding';
    });
  expect(getLandingRatio(240)).toBeGreaterThanOrEqual(0.7);
  expect(getLandingRatio(480)).toBe(0);
});

test('holding the tickle key restores a life from the muncher, and leaves no hand down', () => {
  const game = createTestGame();
  game.world.status.lives = 2;
  game.addPerson('muncher', { x: 100 });
  const driver = createButtonDriver(game);
  driver.holdActions(['tickle'], 1.5);
  driver.waitSeconds(0.5);
  expect(game.snapshot).toMatchObject({ lives: 3, hands: [] });
});

test('after any input sequence, releaseDog leaves no hand down', async () => {
  const actions = fc.subarray([...INPUT_ACTIONS]);
  const property = fc.property(fc.array(fc.tuple(actions, actions), { maxLength: 30, size: 'max' }), (inputs) => {
    const game = createTestGame({ mode: 'tour' });
    const driver = createButtonDriver(game);
    driver.waitSeconds(2);
    for (const [pressed, held] of inputs) {
      driver.step(pressed, held);
      for (let tick = 0; tick < 6; tick++) driver.step([], held);
    }
    driver.controller.releaseDog();
    driver.waitSeconds(0.4);
    expect(game.snapshot.hands).toEqual([]);
    expect(game.snapshot.dogs.every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test.each([
  ['tour', 6000],
  ['picnic', 13],
])('the keyboard bot earns bronze in %s', { timeout: 60_000 }, (mode, bronzeScore) => {
  expect(runKeyboardBot('philadelphia', mode, 1, 90).score).toBeGreaterThanOrEqual(bronzeScore);
});
