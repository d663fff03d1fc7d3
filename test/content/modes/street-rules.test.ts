import { expect, test } from 'vitest';
import { createTestGame } from '../../support/test-game.ts';

/** Loses one dog at each of `lossSeconds`, which are measured from the start of the run. */
function createGameWithLosses(lossSeconds) {
  const game = createTestGame();
  lossSeconds.forEach((seconds, index) => {
    game.runSeconds(seconds - (lossSeconds[index - 1] ?? 0));
    game.world.loseDog(game.addDog(), 'expired');
  });
  game.step();
  return game;
}

test('losses within 2 s of a lost life cost nothing, and do not extend that grace period', () => {
  expect(createGameWithLosses([0, 0, 1, 1.9]).snapshot.lives).toBe(4);
  expect(createGameWithLosses([0, 1.9, 2]).snapshot.lives).toBe(3);
});

test('the run ends when the fifth life is lost', () => {
  const game = createGameWithLosses([0, 3, 6, 9, 12]);
  expect(game.snapshot).toMatchObject({ phase: 'over', lives: 0 });
  expect(game.eventLog.slice(-2)).toMatchObject([
    { type: 'life-lost', cause: 'expired' },
    { type: 'ended', reason: 'lives' },
  ]);
});
