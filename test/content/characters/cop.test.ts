import { expect, test } from 'vitest';
import { createTestGame } from '../../support/test-game.ts';

/** A cop walks towards a standing person who carries `riderCount` dogs. */
function createCopFixture({ facing = 1, riderCount = 1 } = {}) {
  const game = createTestGame();
  const dogs = game.addTower(game.addStandingPerson('punk', { x: 320 + 140 * facing }), Array(riderCount).fill(0));
  const cop = game.addPerson('cop', { x: 320 - 380 * facing, facing });
  return { game, cop, dogs };
}

test.each([1, -1])('a cop facing %i finds a dog, stops, locks on, and fires once', (facing) => {
  const { game, cop, dogs } = createCopFixture({ facing, riderCount: 2 });
  const warning = game.waitForEvent('warned', { action: 'shoot' }, 10);
  game.runSeconds(0.9);
  const { vx, aim } = game.getPersonSnapshot(cop);
  expect(vx).toBe(0);
  expect(dogs.map(({ id }) => id)).toContain(aim.targetDogId);
  expect(aim.lockProgress).toBeCloseTo(0.45);
  expect(aim.angle).toBeGreaterThan(0);

  expect(game.waitForEvent('lost')).toMatchObject({ cause: 'shot', dogId: aim.targetDogId, tick: warning.tick + 120 });
  game.waitUntil(() => !game.getPersonSnapshot(cop));
  expect(game.listEvents('lost')).toHaveLength(1);
  expect(game.snapshot.lives).toBe(4);
});

test('the gun arm is a second body on a joint, and is destroyed when the cop exits', () => {
  const game = createTestGame();
  const { physics } = game.world;
  const initialBodyCount = physics.getBodyCount();
  const cop = game.addPerson('cop');
  const angles = [];
  game.runSeconds(3, () => angles.push(game.getPersonSnapshot(cop).aim.angle));
  expect([physics.getBodyCount(), physics.getJointCount()]).toEqual([initialBodyCount + 2, 1]);
  expect(Math.max(...angles) - Math.min(...angles)).toBeGreaterThan(1);
  game.waitUntil(() => !game.getPersonSnapshot(cop));
  expect([physics.getBodyCount(), physics.getJointCount()]).toEqual([initialBodyCount, 0]);
});

test.each([
  { name: 'grabbing the target', foilShot: ({ game, dogs }) => game.grabAt(dogs[0]) },
  { name: 'setting a dog down on the cop', foilShot: ({ game, cop }) => game.setDownDog(cop) },
  {
    name: 'grabbing and releasing the target in one tick',
    foilShot: ({ game, dogs: [{ x, y }] }) =>
      game.step(
        { type: 'grab', hand: 0, x: Math.round(x), y: Math.round(y) },
        { type: 'release', hand: 0, vx: 0, vy: 0 },
      ),
  },
])('$name foils the shot', ({ foilShot }) => {
  const fixture = createCopFixture();
  const { game, cop } = fixture;
  game.waitForEvent('warned', { action: 'shoot' }, 10);
  game.runSeconds(0.6);
  foilShot(fixture);
  game.runSeconds(0.3);
  expect(game.listEvents('foiled', { action: 'shoot' })).toHaveLength(1);
  expect(game.getPersonSnapshot(cop).aim.targetDogId).toBeNull();
  expect(game.listEvents('lost')).toEqual([]);
});

test('a cop who carries a dog never aims', () => {
  const { game, cop } = createCopFixture();
  game.addTower(cop, [0]);
  game.waitForEvent('delivered');
  expect(game.listEvents('warned')).toEqual([]);
});

test('a cop never targets fresh or held dogs', () => {
  const game = createTestGame();
  for (let y = 30; y < 240; y += 20) game.addDog({ x: 460, y, hangTicks: Infinity });
  game.grabAt({ x: 460, y: 90 });
  expect(game.listEvents('grabbed')).toHaveLength(1);
  const cop = game.addPerson('cop');
  game.waitUntil(() => !game.getPersonSnapshot(cop));
  expect(game.listEvents('warned')).toEqual([]);
});
