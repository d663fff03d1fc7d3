import { describe, expect, test } from 'vitest';
import { getDeliveryScore } from '../../src/content/scoring.ts';
import { createTestGame } from '../support/test-game.ts';

const sumPoints = (game, reason) =>
  game.listEvents('scored', { reason }).reduce((total, { points }) => total + points, 0);

test.each([
  { overrides: { towerLevel: 1 }, expected: 200 },
  { overrides: { towerLevel: 2 }, expected: 600 },
  { overrides: { towerLevel: 3 }, expected: 1200 },
  { overrides: { towerLevel: 3, distanceRidden: 159 }, expected: 100 },
  { overrides: { isSpecial: true }, expected: 600 },
  { overrides: { isLongShot: true }, expected: 400 },
  { overrides: { isSpecial: true, isLongShot: true, distanceRidden: 0 }, expected: 600 },
])('getDeliveryScore is $expected for $overrides and a deliveryMultiplier of 2', ({ overrides, expected }) => {
  const dog = { towerLevel: 1, distanceRidden: 160, isSpecial: false, isLongShot: false, ...overrides };
  expect(getDeliveryScore([dog], 2)).toBe(expected);
});

test.each([
  { kind: 'businessman', expected: 1000 },
  { kind: 'young-professional', expected: 1500 },
  { kind: 'jogger', expected: 5000 },
])('delivering a tower of three on the $kind scores $expected', ({ kind, expected }) => {
  const game = createTestGame();
  game.stackDogs(game.addWalkingPerson(kind), 3);
  game.waitForEvent('delivered');
  expect(sumPoints(game, 'delivery')).toBe(expected);
});

test('a short ride scores 100 per dog, regardless of towerLevel and deliveryMultiplier', () => {
  const game = createTestGame();
  game.stackDogs(game.addWalkingPerson('cop', { x: 560, speed: 40 }), 2);
  game.waitForEvent('delivered');
  expect(sumPoints(game, 'delivery')).toBe(200);
});

test('moving one dog from head to head scores one landing, and at most one field width of riding', () => {
  const game = createTestGame();
  const dog = game.addHeldDog();
  for (let index = 0; index < 4; index++) {
    game.setDownDog(game.addWalkingPerson('jogger'), { dog });
    game.runSeconds(2);
    game.grabAt(dog);
  }
  expect(game.listEvents('landed')).toHaveLength(4);
  expect(game.listEvents('scored', { reason: 'landing' })).toHaveLength(1);
  expect(game.listEvents('rode')).toHaveLength(10);
  expect(game.listEvents('scored', { reason: 'ride' })).toHaveLength(10);
});

test('a rider on a standing carrier scores only its landing', () => {
  const game = createTestGame();
  game.stackDogs(game.addStandingPerson(), 1);
  game.runSeconds(5);
  expect(game.snapshot.score).toBe(25);
});

describe('a long shot', () => {
  /** Throws a dog `distance` units sideways onto a person, and returns the points for its delivery. */
  function deliverThrownDog(distance, onLanded = () => {}) {
    const game = createTestGame();
    const person = game.addStandingPerson('tourist', { x: 400 });
    const vy = 330;
    const flightSeconds = (2 * vy) / game.world.gravity;
    const dog = game.throwDog({ x: person.x - distance, y: person.shelfY + 7, vx: distance / flightSeconds, vy });
    game.runSeconds(1.5);
    onLanded(game, person, dog);
    person.easeToSpeed(100, 1);
    game.waitForEvent('delivered');
    return sumPoints(game, 'delivery');
  }

  test('doubles the delivery score, and a shorter throw does not', () => {
    expect([deliverThrownDog(180), deliverThrownDog(130)]).toEqual([200, 100]);
  });

  test('is cancelled by grabbing the dog again', () => {
    const regrabDog = (game, person, dog) => {
      game.grabAt(dog);
      game.setDownDog(person, { dog });
    };
    expect(deliverThrownDog(180, regrabDog)).toBe(100);
  });
});

test('towerScore is constant during a ride, and equals the delivery score', () => {
  // The start positions lie on both sides of the boundary between a full ride and a short one.
  const scores = Array.from({ length: 40 }, (_, index) => {
    const game = createTestGame();
    const person = game.addWalkingPerson('jogger', { x: 460 + 1.3 * index });
    game.setDownDog(person, { food: index % 2 ? 'cheesesteak' : 'hot-dog' });
    game.waitForEvent('landed');
    const towerScores = new Set();
    while (person.riderCount > 0) {
      towerScores.add(game.getPersonSnapshot(person).towerScore);
      game.step();
    }
    expect([...towerScores]).toEqual([sumPoints(game, 'delivery')]);
    return sumPoints(game, 'delivery');
  });
  expect(new Set(scores)).toEqual(new Set([100, 300, 500, 1500]));
});
