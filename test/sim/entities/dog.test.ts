import { expect, test } from 'vitest';
import { createTestGame } from '../../support/test-game.ts';

test('a fresh dog starts to fall after hangTicks', () => {
  const game = createTestGame();
  const dog = game.addDog({ y: 300, hangTicks: 30 });
  game.runSeconds(0.5);
  expect(dog.y).toBe(300);
  game.step();
  expect(dog.y).toBeLessThan(300);
});

test("a dog released below its lane's floor moves to a lower lane", () => {
  const game = createTestGame();
  const dog = game.addDog({ lane: 3 });
  game.grabAt(dog);
  game.releaseAt({ x: 320, y: 30 });
  game.runSeconds(1);
  expect(dog.lane).toBe(1);
  expect(dog.bottom).toBeCloseTo(20, 0);
});

test('a dog that slips off outside the field is moved just inside, with no horizontal velocity', () => {
  const game = createTestGame();
  const person = game.addWalkingPerson('businessman', { x: 540 });
  const [dog] = game.stackDogs(person, 1);
  game.waitUntil(() => dog.x > 645);
  dog.setVelocity(700, 0);
  game.waitForEvent('slipped');
  expect(game.getDogSnapshot(dog)).toMatchObject({ state: 'loose', vx: 0 });
  expect(dog.x + dog.halfWidth).toBeCloseTo(640);
  expect(game.waitForEvent('lost')).toMatchObject({ dogId: dog.id, cause: 'expired' });
  expect(game.listEvents('delivered')).toEqual([]);
});
