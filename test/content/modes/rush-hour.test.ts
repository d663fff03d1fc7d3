import { expect, test } from 'vitest';
import { createTestGame } from '../../support/test-game.ts';

const DOWNPOUR_TICK = 75 * 60;
const END_TICK = 90 * 60;

/** Long timers and a crowd of joggers prevent every loss but those that a test causes. */
const createRushHourGame = () =>
  createTestGame({ mode: 'rush-hour', settings: { timerScale: 100, spawnWeights: [{ kind: 'jogger', weight: 1 }] } });

/** Returns the points for the delivery, whose ride is short. */
function deliverDog(game) {
  game.addTower(game.addWalkingPerson('jogger', { x: 640 }), [0]);
  game.waitForEvent('delivered');
  return game.listEvents('scored', { reason: 'delivery' }).at(-1).points;
}

function loseDog(game) {
  game.world.loseDog(game.addDog(), 'expired');
  game.step();
}

test('each delivery raises the multiplier, up to 8, and a lost dog resets it', () => {
  const game = createRushHourGame();
  expect(Array.from({ length: 9 }, () => deliverDog(game))).toEqual([100, 200, 300, 400, 500, 600, 700, 800, 800]);
  loseDog(game);
  expect(game.snapshot).toMatchObject({ multiplier: 1, lives: null });
});

test('a downpour of 30 dogs locks the multiplier at 75 s, and the run ends at 90 s', () => {
  const game = createRushHourGame();
  deliverDog(game);
  expect(game.waitForEvent('downpour', {}, 90)).toMatchObject({ tick: DOWNPOUR_TICK, dogCount: 30 });
  deliverDog(game);
  loseDog(game);
  game.waitForEvent('ended');
  expect(game.snapshot).toMatchObject({ multiplier: 2, secondsLeft: 0, tick: END_TICK });
  // deliverDog and loseDog each added one dog.
  expect(game.listEvents('appeared').filter(({ tick }) => tick >= DOWNPOUR_TICK)).toHaveLength(30 + 2);
});

test('at the end, each tower scores its towerScore once, even if it would be delivered in that tick', () => {
  const game = createRushHourGame();
  game.runSeconds(89.8);
  // At this spacing, one jogger reaches the delivery point in each tick.
  for (let x = 560; x < 676; x += 3) game.addTower(game.addWalkingPerson('jogger', { x }), [0]);
  game.waitUntil(() => game.simulation.tick === END_TICK - 1);
  const { score, people } = game.snapshot;
  game.step();
  const totalTowerScore = people.reduce((total, { towerScore }) => total + towerScore, 0);
  expect(totalTowerScore).toBeGreaterThan(0);
  expect(game.snapshot).toMatchObject({ phase: 'over', score: score + totalTowerScore });
});
