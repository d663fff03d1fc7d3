import { expect, test } from 'vitest';
import { secondsToTicks } from '../../src/core/time.ts';
import { TapToPlaceController } from '../../src/input/assist/tap-to-place.ts';
import { createTestGame } from '../support/test-game.ts';
import { createInputContext } from './drivers.ts';

function createTapDriver(game) {
  const [context, controller] = [createInputContext(game), new TapToPlaceController()];
  return {
    tapPoint: ({ x, y }) =>
      context.step(() => {
        if (!controller.startPlacement({ x, y }, context.snapshot))
          controller.adoptHand(context.commandBuffer.pressHand({ x, y }), { x, y }, context.snapshot);
      }),
    waitSeconds(seconds) {
      for (let tick = 0; tick < secondsToTicks(seconds); tick++) context.step(() => controller.update(context));
    },
  };
}

test.each(['businessman', 'tourist', 'jogger', 'guardsman'])('a tapped dog is placed on a tapped %s', (kind) => {
  const game = createTestGame();
  const dog = game.addGroundedDog({ x: 560 });
  const driver = createTapDriver(game);
  driver.tapPoint(dog);
  driver.waitSeconds(1);
  const person = game.addWalkingPerson(kind);
  driver.tapPoint({ x: person.x, y: person.shelfY - 30 });
  driver.waitSeconds(0.25);
  expect(dog.stateId).toBe('held');
  driver.waitSeconds(1.5);
  expect(dog.carrier).toBe(person);
});

test('a tap away from any person releases the dog at that point', () => {
  const game = createTestGame();
  const driver = createTapDriver(game);
  driver.tapPoint(game.addGroundedDog({ x: 560 }));
  driver.tapPoint({ x: 100, y: 200 });
  driver.waitSeconds(1.5);
  const [{ x, y, isThrown }] = game.listEvents('released');
  expect(isThrown).toBe(false);
  expect(Math.hypot(x - 100, y - 200)).toBeLessThan(5);
});

test('a dog whose target exits first waits for another tap', () => {
  const game = createTestGame();
  const dog = game.addGroundedDog({ x: 40 });
  const driver = createTapDriver(game);
  driver.tapPoint(dog);
  const exitingPerson = game.addWalkingPerson('businessman', { x: 595 });
  driver.tapPoint({ x: exitingPerson.x, y: exitingPerson.shelfY });
  driver.waitSeconds(2);
  expect(dog.stateId).toBe('held');
  const standingPerson = game.addStandingPerson();
  driver.tapPoint({ x: standingPerson.x, y: standingPerson.shelfY });
  driver.waitSeconds(1.5);
  expect(dog.carrier).toBe(standingPerson);
});

test("one tap on the muncher's belly restores a life", () => {
  const game = createTestGame();
  game.world.status.lives = 2;
  const muncher = game.addPerson('muncher', { x: 100 });
  const driver = createTapDriver(game);
  driver.tapPoint({ x: muncher.x, y: muncher.y + 50 });
  driver.waitSeconds(2);
  expect(game.snapshot).toMatchObject({ lives: 3, hands: [] });
});
