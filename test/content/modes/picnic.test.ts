import { expect, test } from 'vitest';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../../src/sim/field.ts';
import { createTestGame } from '../../support/test-game.ts';

const findFreshDog = (game) => game.world.dogs.find(({ stateId }) => stateId === 'fresh');

test('the camera follows a tower that is taller than the field, and its height is the score', () => {
  const game = createTestGame({ mode: 'picnic' });
  const [carrier] = game.world.people;
  game.step();
  for (let index = 0; index < 15; index++) {
    const dog = findFreshDog(game);
    game.grabAt(dog);
    game.setDownDog(carrier, { dog });
    game.runSeconds(0.6);
  }
  game.runSeconds(1.5);
  expect(game.snapshot).toMatchObject({ score: 15, lives: null });
  expect(carrier.topY).toBeGreaterThan(FIELD_HEIGHT);
  for (const y of [carrier.topY, findFreshDog(game).y]) {
    expect(y - game.snapshot.cameraY).toSatisfy((viewY) => viewY > 0 && viewY < 336);
  }
});

test('a toppling tower of 40 stays within the walls', () => {
  const game = createTestGame({ mode: 'picnic' });
  const tower = game.addTower(game.world.people[0], Array(40).fill(0));
  game.runSeconds(0.2);
  for (const [index, dog] of tower.entries()) dog.setVelocity(12 * index, 0);
  let maxX = 0;
  game.runSeconds(3, () => {
    maxX = Math.max(maxX, ...tower.map(({ x }) => x));
  });
  expect(maxX).toBeGreaterThan(FIELD_WIDTH - 60);
  expect(maxX).toBeLessThan(FIELD_WIDTH);
});

test('a grounded dog is removed without a countdown, and the carrier never exits', () => {
  const game = createTestGame({ mode: 'picnic' });
  game.step();
  game.grabAt(findFreshDog(game));
  game.releaseAt({ x: 50, y: 100 });
  game.runSeconds(60);
  expect(game.listEvents('tidied')).toHaveLength(1);
  expect(game.listEvents('countdown')).toEqual([]);
  expect(game.snapshot).toMatchObject({ phase: 'playing', people: { length: 1 }, dogs: { length: 2 } });
});
