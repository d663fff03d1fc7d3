import { expect, test } from 'vitest';
import { MAX_THROW_SPEED } from '../../../src/sim/commands.ts';
import { createTestGame } from '../../support/test-game.ts';

test('a standing person is exactly still, also while dogs are thrown at their tower', () => {
  const game = createTestGame();
  const person = game.addWalkingPerson('businessman', { x: 300 });
  person.easeToSpeed(0, 0.25);
  game.runSeconds(0.25);
  const { x, y } = person;
  const { x: bodyX, y: bodyY } = person.body.getPosition();
  const expectStill = () => {
    expect(game.getPersonSnapshot(person)).toMatchObject({ x, y, vx: 0 });
    expect(person.body.getPosition().x).toBeCloseTo(bodyX, 10);
    expect(person.body.getPosition().y).toBeCloseTo(bodyY, 10);
  };
  game.runSeconds(1, expectStill);
  game.stackDogs(person, 5);
  game.runSeconds(1, expectStill);
  for (let index = 0; index < 10; index++) {
    game.throwDog({ x: x + game.sampleAimError(10), y: 300, vy: -900 });
    game.runSeconds(0.05, expectStill);
  }
});

test('several fast dogs that hit one shelf together do not displace the person', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const game = createTestGame({ seed, twists: ['rubber-dogs'] });
    const person = game.addStandingPerson();
    const { x, y } = person.body.getPosition();
    const offsets = Array.from({ length: 3 }, () => game.sampleAimError(20));
    for (const dog of game.addTower(person, offsets)) {
      dog.moveTo(dog.x, person.shelfY + game.random.nextFloat(0, 30));
      dog.setVelocity(game.sampleAimError(200), -game.random.nextFloat(300, MAX_THROW_SPEED));
    }
    game.runSeconds(0.3);
    expect(person.body.getPosition()).toMatchObject({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) });
  }
});

test.each([
  { lane: 0, y: 8 },
  { lane: 1, y: 20 },
  { lane: 2, y: 32 },
  { lane: 3, y: 44 },
])('people in lane $lane walk at exactly their speed, through each other', ({ lane, y }) => {
  const game = createTestGame();
  const jogger = game.addWalkingPerson('jogger', { lane, x: 60 });
  const tourist = game.addWalkingPerson('tourist', { lane, x: 300, facing: -1 });
  game.runSeconds(2);
  expect(jogger).toMatchObject({ x: expect.closeTo(60 + 2 * 190, 6), y });
  expect(tourist).toMatchObject({ x: expect.closeTo(300 - 2 * 70, 6), y });
});
