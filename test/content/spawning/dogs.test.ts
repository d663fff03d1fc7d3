import { expect, test } from 'vitest';
import { createRandomPlayer } from '../../../scripts/soak/random-player.ts';
import { generateDogSpawns } from '../../../src/content/spawning/dogs.ts';
import { secondsToTicks } from '../../../src/core/time.ts';
import { createTestGame } from '../../support/test-game.ts';

test("exactly one dog in each block of 20 is the city's special", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { settings, random } = createTestGame({ city: 'philadelphia', seed });
    const spawns = generateDogSpawns(settings, random).take(200).toArray();
    for (let startIndex = 0; startIndex < 200; startIndex += 20) {
      const specials = spawns.slice(startIndex, startIndex + 20).filter(({ food }) => food.isSpecial);
      expect(specials).toMatchObject([{ food: { id: 'cheesesteak' } }]);
    }
  }
});

/** Returns each dog and person as they first appear in one minute of play. */
function recordSpawns(city, getCommands) {
  const game = createTestGame({ city, seed: 5, mode: 'tour', assists: ['endless-lives'] });
  const [dogsById, peopleById] = [new Map(), new Map()];
  while (game.simulation.tick < secondsToTicks(60)) {
    game.step(...getCommands(game.snapshot));
    for (const { id, food, x, y, lane, isBonus } of game.world.dogs) {
      if (!isBonus) dogsById.getOrInsert(id, { food: food.id, x, y, lane });
    }
    for (const { id, spec, facing, lane } of game.world.people) {
      peopleById.getOrInsert(id, { kind: spec.kind, facing, lane });
    }
  }
  return { dogs: [...dogsById.values()], peopleById, landedCount: game.simulation.getResult().landedCount };
}

test.each(['philadelphia', 'chicago'])('in %s, the nth dog and the nth person do not depend on input', (city) => {
  const [idleRun, playedRun] = [recordSpawns(city, () => []), recordSpawns(city, createRandomPlayer(1))];
  expect(playedRun.landedCount).toBeGreaterThan(10);
  expect(idleRun.dogs.length).toBeGreaterThan(15);
  expect(playedRun.dogs.slice(0, 15)).toEqual(idleRun.dogs.slice(0, 15));
  // A cop's spawn waits for the previous cop's exit, which input can delay past the end of the run.
  const people = [...idleRun.peopleById].filter(([, { kind }]) => kind !== 'cop');
  expect(people.length).toBeGreaterThan(15);
  for (const [id, person] of people) expect(playedRun.peopleById.get(id)).toEqual(person);
});
