import { describe, expect, test } from 'vitest';
import { CITIES } from '../../src/content/cities/index.ts';
import { FOOD_IDS } from '../../src/sim/ids.ts';
import { createTestGame } from '../support/test-game.ts';

const SPECIAL_IDS = ['bagel', 'baozi', 'cheesesteak', 'chicago-dog', 'chips', 'pasty', 'yakisoba-roll'];
const EXPECTED_THICKNESSES = {
  'hot-dog': 14,
  cheesesteak: 18,
  bagel: 20,
  pasty: 22,
  'chicago-dog': 20,
  baozi: 26,
  chips: 28,
  'yakisoba-roll': 16,
};

describe.each(FOOD_IDS)('%s', (food) => {
  const expectedTimerSeconds = food === 'hot-dog' ? 3 : 1.5;

  test(`rests at half its thickness above the floor, and expires after ${expectedTimerSeconds} s`, () => {
    const game = createTestGame();
    const dog = game.addGroundedDog({ food });
    const groundedTick = game.simulation.tick - 1;
    expect(game.snapshot.dogs[0].timerSeconds).toBeCloseTo(expectedTimerSeconds);
    game.runSeconds(1);
    expect(dog.y - 20).toBeCloseTo(EXPECTED_THICKNESSES[food] / 2, 0);
    expect(game.waitForEvent('lost').tick - groundedTick).toBe(60 * expectedTimerSeconds);
  });

  test.each([1, 2])('stays at level %i of a tower of two during a stop and start', (towerLevel) => {
    const game = createTestGame();
    const person = game.addPerson('businessman', { x: 30 });
    for (const foodId of ['hot-dog', 'hot-dog'].with(towerLevel - 1, food)) {
      game.stackDogs(person, 1, { food: foodId, gapSeconds: 0.5 });
    }
    expect(game.waitForEvent('delivered').dogs.map((dog) => dog.towerLevel)).toEqual([1, 2]);
  });
});

test.each(SPECIAL_IDS)('%s scores three times as much as a hot dog', (food) => {
  const measureScore = (foodId) => {
    const game = createTestGame();
    game.stackDogs(game.addWalkingPerson('businessman', { x: 300 }), 1, { food: foodId });
    game.waitForEvent('delivered');
    return game.snapshot.score;
  };
  // One landing, five ride intervals and one delivery.
  expect(['hot-dog', food].map(measureScore)).toEqual([175, 525]);
});

test('each special belongs to exactly one city', () => {
  expect(
    Object.values(CITIES)
      .map(({ specialFood }) => specialFood)
      .toSorted(),
  ).toEqual(SPECIAL_IDS);
  expect(FOOD_IDS.filter((food) => food !== 'hot-dog').toSorted()).toEqual(SPECIAL_IDS);
});

test('compared with a hot dog, a bagel bounces more, a cheesesteak no more, and chips fall more slowly', () => {
  const measureDrop = (food) => {
    const game = createTestGame();
    const dog = game.setDownDog(game.addStandingPerson(), { food, dropHeight: 80 });
    const landingTick = game.waitForEvent('landed').tick;
    let reboundSpeed = dog.vy;
    game.runSeconds(0.1, () => {
      reboundSpeed = Math.max(reboundSpeed, dog.vy);
    });
    return { landingTick, reboundSpeed };
  };
  const baseline = measureDrop('hot-dog');
  expect(measureDrop('bagel').reboundSpeed).toBeGreaterThan(2 * baseline.reboundSpeed);
  expect(measureDrop('cheesesteak').reboundSpeed).toBeLessThanOrEqual(baseline.reboundSpeed);
  expect(measureDrop('chips').landingTick).toBeGreaterThan(1.15 * baseline.landingTick);
});

test.each([
  { food: 'cheesesteak', offset: 15, expectedHeight: 2 },
  { food: 'chicago-dog', offset: 15, expectedHeight: 2 },
  { food: 'yakisoba-roll', offset: 15, expectedHeight: 2 },
  { food: 'baozi', offset: 15, expectedHeight: 1 },
  { food: 'cheesesteak', offset: 21, expectedHeight: 2 },
  { food: 'pasty', offset: 21, expectedHeight: 1 },
])(
  'a hot dog $offset units off centre on $food leaves a tower of $expectedHeight',
  ({ food, offset, expectedHeight }) => {
    const game = createTestGame();
    const person = game.addStandingPerson();
    game.stackDogs(person, 1, { food, gapSeconds: 0.5 });
    game.stackDogs(person, [offset], { gapSeconds: 1.5 });
    expect(person.towerLevelCount).toBe(expectedHeight);
  },
);

test('a dog slides further on a yakisoba roll than on a hot dog', () => {
  const measureSlideDistance = (food) => {
    const game = createTestGame();
    const person = game.addStandingPerson();
    game.stackDogs(person, 1, { food });
    const [dog] = game.stackDogs(person, 1, { gapSeconds: 0.5 });
    dog.setVelocity(90, 0);
    game.runSeconds(0.5);
    return dog.x - person.x;
  };
  expect(measureSlideDistance('yakisoba-roll')).toBeGreaterThan(1.2 * measureSlideDistance('hot-dog'));
});
