import { expect, test } from 'vitest';
import { BELLY } from '../../../src/content/characters/muncher.ts';
import { secondsToTicks } from '../../../src/core/time.ts';
import { createTestGame } from '../../support/test-game.ts';

function createMuncherFixture(lives) {
  const game = createTestGame({ settings: { lives } });
  return { game, muncher: game.addPerson('muncher', { x: 100 }) };
}

/** Moves an empty hand up and down by `unitsPerTick`, at `height` above the muncher's soles. */
function rubMuncher(game, muncher, { seconds, unitsPerTick = 8, height = BELLY.y }) {
  const getHandPoint = () => ({ x: Math.round(muncher.x + BELLY.x), y: muncher.y + height });
  game.grabAt(getHandPoint(), 0);
  for (let tick = 0; tick < secondsToTicks(seconds); tick++) {
    const { x, y } = getHandPoint();
    game.step({ type: 'move', hand: 0, x, y: y + (tick % 2) * unitsPerTick });
  }
  game.releaseAt(getHandPoint(), 0);
}

test('about 1 s of rubbing restores one life, once per muncher', () => {
  const { game, muncher } = createMuncherFixture(2);
  rubMuncher(game, muncher, { seconds: 0.4 });
  expect(game.snapshot.lives).toBe(2);
  expect(game.listEvents('rubbed').length).toBeGreaterThan(0);
  rubMuncher(game, muncher, { seconds: 1.2 });
  expect(game.snapshot.lives).toBe(3);
  rubMuncher(game, muncher, { seconds: 4 });
  expect(game.snapshot.lives).toBe(3);
});

test('a tickle does not raise lives above 5', () => {
  const { game, muncher } = createMuncherFixture(5);
  rubMuncher(game, muncher, { seconds: 2 });
  expect(game.listEvents('tickled')).toHaveLength(1);
  expect(game.snapshot.lives).toBe(5);
});

test.each([
  { name: 'a hand that rests on the belly', seconds: 3, unitsPerTick: 0 },
  { name: 'rubbing the head', seconds: 3, height: 140 },
  { name: 'rubbing very fast for 0.3 s', seconds: 0.3, unitsPerTick: 40 },
])('$name restores no life', (options) => {
  const { game, muncher } = createMuncherFixture(2);
  rubMuncher(game, muncher, options);
  expect(game.snapshot.lives).toBe(2);
});

test('a grab on the belly does not take a dog whose grab area overlaps it', () => {
  const { game, muncher } = createMuncherFixture(2);
  const dog = game.addGroundedDog({ x: muncher.x + 80 });
  expect(game.simulation.findDogIdAt(muncher.x + BELLY.x, muncher.y + 30)).toBeUndefined();
  expect(game.simulation.findDogIdAt(muncher.x + 140, muncher.y + 30)).toBe(dog.id);
});
