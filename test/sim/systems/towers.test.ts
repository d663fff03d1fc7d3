import { describe, expect, test } from 'vitest';
import { FIELD_WIDTH } from '../../../src/sim/field.ts';
import { createTestGame, getSuccessRatio } from '../../support/test-game.ts';

const sampleOffsets = (game, count, aimError) => Array.from({ length: count }, () => game.sampleAimError(aimError));

test('a rider is carried by friction, without a joint', () => {
  const accelerateCarrier = (friction) => {
    const game = createTestGame();
    const person = game.addStandingPerson('businessman', { friction });
    const [dog] = game.stackDogs(person, 1, { gapSeconds: 0.5 });
    person.easeToSpeed(96, 0.35);
    game.runSeconds(1);
    expect(game.world.physics.getJointCount()).toBe(0);
    return { dog, person };
  };
  const { dog, person } = accelerateCarrier(0.9);
  expect(dog.carrier).toBe(person);
  expect(Math.abs(dog.x - person.x)).toBeLessThan(2);
  expect(accelerateCarrier(0).dog.carrier).toBeNull();
});

describe("during the businessman's stop and start", () => {
  /** Returns the tower's height before and after the quirk, and the maximum horizontal displacement of its top. */
  function carryTower(seed, getOffsets) {
    const game = createTestGame({ seed });
    const person = game.addPerson('businessman', { x: -60 });
    game.addTower(person, getOffsets(game));
    game.waitUntil(() => person.signal !== null);
    const [initialHeight, initialTopOffset] = [person.towerLevelCount, person.topX - person.x];
    let maxSway = 0;
    game.waitUntil(() => {
      maxSway = Math.max(maxSway, Math.abs(person.topX - person.x - initialTopOffset));
      return person.progress > 0.9;
    });
    return { initialHeight, finalHeight: person.towerLevelCount, maxSway };
  }

  test.each([1, 2, 3])('a centred tower of five stands, with seed %i', (seed) => {
    expect(carryTower(seed, () => [0, 1, -1, 1, 0]).finalHeight).toBe(5);
  });

  test('a leaning tower of five, which is stable at constant speed, falls', () => {
    const { initialHeight, finalHeight } = carryTower(1, () => [0, 4, 8, 12, 16]);
    expect(initialHeight).toBe(5);
    expect(finalHeight).toBeLessThan(5);
  });

  test('a tower of six with aim error 2 stands in 8 of 10 trials, with a median sway above 3 units', () => {
    const trials = Array.from({ length: 10 }, (_, seed) => carryTower(seed, (game) => sampleOffsets(game, 6, 2)));
    const sways = trials.filter(({ finalHeight }) => finalHeight === 6).map(({ maxSway }) => maxSway);
    expect(sways.length).toBeGreaterThanOrEqual(8);
    expect(sways.toSorted((a, b) => a - b)[Math.floor(sways.length / 2)]).toBeGreaterThan(3);
  });
});

describe('stacking from a still hand', () => {
  const measureSuccessRatio = (kind, { dogCount, aimError, gapSeconds }) =>
    getSuccessRatio(30, (seed) => {
      const game = createTestGame({ seed });
      const person = game.addWalkingPerson(kind, { x: 30 });
      game.stackDogs(person, sampleOffsets(game, dogCount, aimError), { gapSeconds, dropHeight: 16, vx: 0 });
      return person.towerLevelCount === dogCount;
    });

  test('six dogs usually stand on a businessman with aim error 3, but not with 12', () => {
    expect(measureSuccessRatio('businessman', { dogCount: 6, aimError: 3, gapSeconds: 0.7 })).toBeGreaterThan(0.8);
    expect(measureSuccessRatio('businessman', { dogCount: 6, aimError: 12, gapSeconds: 0.7 })).toBeLessThan(0.4);
  });

  test('three dogs usually stand on a jogger with aim error 4, but not with 14', () => {
    expect(measureSuccessRatio('jogger', { dogCount: 3, aimError: 4, gapSeconds: 0.8 })).toBeGreaterThan(0.8);
    expect(measureSuccessRatio('jogger', { dogCount: 3, aimError: 14, gapSeconds: 0.8 })).toBeLessThan(0.6);
  });
});

test('when the bottom dog is grabbed, the others drop one level', () => {
  const game = createTestGame();
  const person = game.addStandingPerson();
  const [bottomDog, ...upperDogs] = game.stackDogs(person, 3);
  game.grabAt(bottomDog);
  game.runSeconds(1);
  expect(person.tower).toEqual(upperDogs);
  expect(upperDogs.map(({ towerLevel }) => towerLevel)).toEqual([1, 2]);
});

test.each([1, -1])('the riders of a carrier facing %i are delivered once they are off screen', (facing) => {
  const game = createTestGame();
  const person = game.addWalkingPerson('businessman', { x: 320, facing });
  const dogs = game.stackDogs(person, 2);
  let minDistanceFromCentre = 0;
  game.waitUntil(() => {
    if (person.riderCount === 0) return true;
    minDistanceFromCentre = Math.min(...dogs.map(({ x, halfWidth }) => Math.abs(x - FIELD_WIDTH / 2) - halfWidth));
    return false;
  });
  expect(minDistanceFromCentre).toBeGreaterThan(320);
  expect(game.listEvents('delivered')).toMatchObject([
    { dogs: dogs.map(({ id }, index) => ({ dogId: id, towerLevel: index + 1 })) },
  ]);
  game.runSeconds(2);
  expect(game.snapshot).toMatchObject({ dogs: [], people: [] });
});

test('a level counts towards tallestTower once its dog has ridden for 1 s, even while dogs are being added', () => {
  const game = createTestGame();
  game.stackDogs(game.addStandingPerson(), 6, { gapSeconds: 0.4 });
  expect(game.simulation.getResult().tallestTower).toBe(4);
});
