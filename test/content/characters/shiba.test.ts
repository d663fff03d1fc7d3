import { expect, test } from 'vitest';
import { createTestGame } from '../../support/test-game.ts';

/** Steps until a shiba starts to sniff the first of two grounded dogs. */
function createShibaFixture() {
  const game = createTestGame({ assists: ['long-timer'] });
  const dogs = [game.addGroundedDog({ x: 200 }), game.addGroundedDog({ x: 290 })];
  game.addPerson('shiba', { x: 110 });
  return { game, dogs, warning: game.waitForEvent('warned', { action: 'eat' }) };
}

test('a shiba sniffs for 1.4 s, and then eats one grounded dog and no more', () => {
  const { game, dogs, warning } = createShibaFixture();
  expect(game.waitForEvent('lost')).toMatchObject({ dogId: dogs[0].id, cause: 'eaten', tick: warning.tick + 84 });
  expect(game.waitForEvent('lost').cause).toBe('expired');
  expect(game.listEvents('warned')).toHaveLength(1);
});

test('grabbing the target foils a shiba', () => {
  const { game, dogs } = createShibaFixture();
  game.grabAt(dogs[0]);
  expect(game.listEvents('foiled', { action: 'eat' })).toHaveLength(1);
  expect(game.listEvents('lost')).toEqual([]);
});

test('a dog cannot land on a shiba', () => {
  const game = createTestGame();
  const dog = game.setDownDog(game.addStandingPerson('shiba'));
  game.runSeconds(1);
  expect(dog.isGrounded).toBe(true);
  expect(dog.rideHistory.hasLanded).toBe(false);
});
