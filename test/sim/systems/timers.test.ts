import { expect, test } from 'vitest';
import { secondsToTicks } from '../../../src/core/time.ts';
import { getFloorY } from '../../../src/sim/field.ts';
import { createTestGame } from '../../support/test-game.ts';

function releaseOnFloor(game, dog) {
  game.releaseAt({ x: dog.x, y: getFloorY(dog.lane) + 9 });
  game.waitUntil(() => dog.isGrounded);
}

test('a dog expires exactly 3 s after it first touches the ground, with a countdown event each second', () => {
  const game = createTestGame();
  game.addDog();
  const loss = game.waitForEvent('lost');
  const { tick } = game.listEvents('bounced')[0];
  expect(loss).toMatchObject({ cause: 'expired', tick: tick + 180 });
  expect(game.listEvents('countdown')).toMatchObject([
    { count: 3, tick },
    { count: 2, tick: tick + 60 },
    { count: 1, tick: tick + 120 },
  ]);
});

test('the first rescue clears the timer, and later grabs only pause it', () => {
  const game = createTestGame();
  const dog = game.addGroundedDog();
  game.runSeconds(2);
  game.grabAt(dog);
  expect(game.listEvents('grabbed')[0].secondsLeft).toBeCloseTo(1);
  expect(game.getDogSnapshot(dog).timerSeconds).toBeNull();

  releaseOnFloor(game, dog);
  expect(game.getDogSnapshot(dog).timerSeconds).toBeCloseTo(3);
  game.runSeconds(2);
  game.grabAt(dog);
  game.runSeconds(2);
  expect(game.getDogSnapshot(dog).timerSeconds).toBeCloseTo(1);

  releaseOnFloor(game, dog);
  const { tick } = game.simulation;
  expect(game.waitForEvent('lost').tick - tick).toBeLessThan(60);
});

test('landing on a head clears a paused timer', () => {
  const game = createTestGame();
  const dog = game.addGroundedDog();
  game.grabAt(dog);
  releaseOnFloor(game, dog);
  game.grabAt(dog);
  expect(game.getDogSnapshot(dog).timerSeconds).toBeCloseTo(3);
  game.setDownDog(game.addStandingPerson(), { dog });
  game.runSeconds(15);
  expect(game.getDogSnapshot(dog).timerSeconds).toBeNull();
});

test("a held dog's timer starts after 10 s off a head, and the dog expires in the hand", () => {
  const game = createTestGame();
  const dog = game.addHeldDog();
  expect(game.waitForEvent('countdown').tick).toBe(600);
  expect(game.waitForEvent('lost')).toMatchObject({ dogId: dog.id, tick: 780 });
  game.releaseAt({ x: 100, y: 100, vx: 500 });
  expect(game.snapshot).toMatchObject({ dogs: [], hands: [] });
});

test('throwing and catching a dog does not reset its time off a head', () => {
  const game = createTestGame();
  const dog = game.addHeldDog();
  while (!dog.isRemoved && game.simulation.tick < secondsToTicks(60)) {
    game.releaseAt({ x: 320, y: 200, vy: 300 });
    game.runSeconds(0.5);
    game.grabAt(dog);
  }
  expect(game.listEvents('lost')).toMatchObject([{ tick: 780 }]);
});
