import { expect, test } from 'vitest';
import { getSpawnRate } from '../../../src/content/spawning/difficulty-curve.ts';
import { createTestGame } from '../../support/test-game.ts';

test('intervalSeconds always decreases, and maxDogCount never does', () => {
  for (let landingCount = 1; landingCount < 1000; landingCount++) {
    const [previous, current] = [getSpawnRate(landingCount - 1), getSpawnRate(landingCount)];
    expect(current.intervalSeconds).toBeLessThan(previous.intervalSeconds);
    expect(current.maxDogCount).toBeGreaterThanOrEqual(previous.maxDogCount);
  }
  expect(getSpawnRate(1000).maxDogCount).toBeGreaterThan(getSpawnRate(500).maxDogCount);
});

/** Lands `landingCount` dogs, and then observes 30 s without input. */
function measureDifficulty(landingCount) {
  const game = createTestGame({ mode: 'tour', assists: ['endless-lives'] });
  const person = game.addStandingPerson();
  for (let index = 0; index < landingCount; index++) {
    const dog = game.addDog({ y: person.shelfY + 8 });
    dog.launch(0, 0);
    game.waitUntil(() => dog.rideHistory.hasLanded);
    game.world.removeDog(dog);
  }
  const initialSpawnCount = game.listEvents('appeared').length;
  let peakDogCount = 0;
  game.runSeconds(30, () => {
    peakDogCount = Math.max(peakDogCount, game.world.dogs.filter(({ isBonus }) => !isBonus).length);
  });
  return { spawnCount: game.listEvents('appeared').length - initialSpawnCount, peakDogCount, pace: game.snapshot.pace };
}

test('difficulty depends on landings and not on time, and the dog count stays within its limit', () => {
  const [early, late] = [measureDifficulty(0), measureDifficulty(120)];
  expect(early.pace).toBe(0);
  expect(late.pace).toBeGreaterThan(0.5);
  expect(early.peakDogCount).toBeLessThanOrEqual(3);
  expect(late.peakDogCount).toBeLessThanOrEqual(7);
  expect(late.spawnCount).toBeGreaterThan(1.5 * early.spawnCount);
});
