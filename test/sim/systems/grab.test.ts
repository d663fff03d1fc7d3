import { describe, expect, test } from 'vitest';
import { createTestGame, getSuccessRatio } from '../../support/test-game.ts';

const addHangingDog = (game, x, y) => game.addDog({ x, y, hangTicks: Infinity });

describe('holding', () => {
  test('a held dog trails a hand moving at 600 units per second by at most 10 units', () => {
    const game = createTestGame();
    const dog = addHangingDog(game, 40, 200);
    game.grabAt(dog, 0);
    for (let x = 50; x <= 600; x += 10) {
      game.step({ type: 'move', hand: 0, x, y: 200 });
      expect(Math.hypot(x - dog.x, 200 - dog.y)).toBeLessThanOrEqual(10);
    }
  });

  test('a held dog rotates to horizontal', () => {
    const game = createTestGame();
    const dog = addHangingDog(game, 320, 200);
    dog.body.setAngle(1.2);
    game.grabAt(dog);
    game.runSeconds(0.2);
    expect(Math.abs(dog.angle)).toBeLessThan(0.01);
  });

  test('ten hands hold ten dogs independently, and an eleventh is ignored', () => {
    const game = createTestGame();
    const dogs = Array.from({ length: 11 }, (_, index) => addHangingDog(game, 40 + 55 * index, 300));
    game.step(...dogs.map(({ x, y }, hand) => ({ type: 'grab', hand, x, y })));
    game.step(...dogs.map((_, hand) => ({ type: 'move', hand, x: 600 - 50 * hand, y: 60 + 20 * hand })));
    game.runSeconds(0.5);
    expect(dogs.pop().stateId).toBe('fresh');
    dogs.forEach((dog, hand) => {
      expect(dog.state.handId).toBe(hand);
      expect(Math.hypot(600 - 50 * hand - dog.x, 60 + 20 * hand - dog.y)).toBeLessThan(1);
    });
    game.step({ type: 'release', hand: 3, vx: 0, vy: 0 });
    expect(dogs.filter(({ stateId }) => stateId !== 'held')).toEqual([dogs[3]]);
  });

  test('when two hands grab one dog, the first holds it', () => {
    const game = createTestGame();
    const dog = addHangingDog(game, 320, 200);
    game.step({ type: 'grab', hand: 0, x: 320, y: 200 }, { type: 'grab', hand: 1, x: 320, y: 200 });
    game.releaseAt({ x: 100, y: 100, vx: 900 }, 1);
    game.runSeconds(0.2);
    expect(game.getDogSnapshot(dog)).toMatchObject({ state: 'held', handId: 0, x: expect.closeTo(320) });
    expect(game.listEvents('grabbed')).toHaveLength(1);
  });

  test('a second grab without a release drops the first dog', () => {
    const game = createTestGame();
    const [firstDog, secondDog] = [addHangingDog(game, 100, 200), addHangingDog(game, 500, 200)];
    game.grabAt(firstDog, 0);
    game.grabAt(secondDog, 0);
    expect([firstDog.stateId, secondDog.stateId]).toEqual(['loose', 'held']);
  });
});

describe('limits', () => {
  const createTeleport = ({ x, y }, toX) => [
    { type: 'grab', hand: 0, x: Math.round(x), y: Math.round(y) },
    { type: 'move', hand: 0, x: toX, y: 200 },
    { type: 'release', hand: 0, vx: 0, vy: 0 },
  ];

  test('a dog that is released across the field travels there at 64 units a tick, and is released where the hand was', () => {
    const game = createTestGame();
    const dog = addHangingDog(game, 40, 200);
    const positions = [dog.x];
    game.step(...createTeleport(dog, 600));
    for (; dog.stateId === 'held'; game.step()) positions.push(dog.x);
    expect(positions).toHaveLength(9);
    for (const [index, x] of positions.entries()) expect(x).toBeCloseTo(40 + 64 * index, 0);
    expect(game.listEvents('released')).toMatchObject([{ x: 600, y: 200, tick: 8 }]);
  });

  test('a chain of short moves in one tick moves a dog only once', () => {
    const game = createTestGame();
    const dog = addHangingDog(game, 40, 200);
    game.step(...[40, 100, 160, 220].flatMap((x) => createTeleport({ x, y: 200 }, x + 60)));
    expect(dog.x).toBeCloseTo(100);
  });

  test('a hand can grab another dog while its last is still on the way', () => {
    const game = createTestGame();
    const [firstDog, secondDog] = [addHangingDog(game, 40, 200), addHangingDog(game, 600, 300)];
    game.step(...createTeleport(firstDog, 500), { type: 'grab', hand: 0, x: 600, y: 300 });
    game.runSeconds(0.2);
    expect([firstDog.stateId, Math.round(firstDog.x), secondDog.state]).toEqual([
      'loose',
      500,
      { type: 'held', handId: 0 },
    ]);
  });

  test('after a burst of ten, dogs can be grabbed 15 times a second', () => {
    const game = createTestGame();
    const dog = addHangingDog(game, 320, 200);
    for (let tick = 0; tick < 120; tick++) game.step(...createTeleport(dog, 320));
    expect(game.listEvents('grabbed')).toHaveLength(10 + 29);
  });

  test('a step ignores the commands after its 32nd', () => {
    const game = createTestGame();
    const moves = Array.from({ length: 40 }, (_, index) => ({ type: 'move', hand: 0, x: index + 2, y: 0 }));
    game.step({ type: 'grab', hand: 0, x: 1, y: 0 }, ...moves);
    expect(game.snapshot.hands).toEqual([{ id: 0, x: 32, y: 0 }]);
  });
});

describe('target selection', () => {
  test('the grab area is larger than the sprite, and the nearest dog is selected', () => {
    const game = createTestGame();
    const [leftDog, rightDog] = [addHangingDog(game, 200, 200), addHangingDog(game, 300, 200)];
    expect(game.simulation.findDogIdAt(90, 228)).toBe(leftDog.id);
    expect(game.simulation.findDogIdAt(260, 200)).toBe(rightDog.id);
    expect(game.simulation.findDogIdAt(200, 250)).toBeUndefined();
  });

  test('a grounded dog is preferred to a slightly nearer one', () => {
    const game = createTestGame();
    const { id, y } = game.addGroundedDog({ x: 300 });
    addHangingDog(game, 200, y);
    expect(game.simulation.findDogIdAt(240, y)).toBe(id);
  });
});

test('a throw is clamped to 900 units per second, and keeps its direction', () => {
  const game = createTestGame({ settings: { gravity: 1 } });
  const dog = game.throwDog({ x: 100, y: 100, vx: 4000, vy: 3000 });
  expect(game.listEvents('released')).toMatchObject([{ isThrown: true, speed: 900 }]);
  expect(dog.vx).toBeCloseTo(720, 1);
  expect(dog.vy).toBeCloseTo(540, 1);
});

describe('setting down', () => {
  test("adjusts vx towards the head's by at most 70, and not at all without a head", () => {
    const measureReleaseVx = (speed) => {
      const game = createTestGame();
      return game.setDownDog(game.addWalkingPerson('businessman', { speed }), { dropHeight: 20, vx: 0 }).vx;
    };
    expect([50, 190].map(measureReleaseVx)).toEqual([50, 70]);
    expect(createTestGame().throwDog({ x: 320, y: 200, vx: 30 }).vx).toBe(30);
  });

  test.each([0, 3])('below the top of a head with %i riders glides the dog to 16 units above it', (riderCount) => {
    const game = createTestGame();
    const person = game.addWalkingPerson();
    const tower = game.stackDogs(person, riderCount);
    const { topY } = person;
    const dog = game.addHeldDog();
    game.releaseAt({ x: person.x, y: topY - 30 });
    // The glide lasts 6 ticks, including that of the release.
    game.runSeconds(5 / 60);
    expect(dog.bottom - topY).toBeCloseTo(16, 0);
    game.runSeconds(1);
    expect(person.tower).toEqual([...tower, dog]);
    expect(dog.towerLevel).toBe(riderCount + 1);
  });

  test('beside a tower on a wide shelf starts a second tower, without a glide', () => {
    const game = createTestGame();
    const person = game.addStandingPerson('lion-dancer');
    for (let index = 0; index < 4; index++) {
      game.throwDog({ x: person.x - 32, y: person.topY + 12 });
      game.runSeconds(0.4);
    }
    const dog = game.throwDog({ x: person.x + 32, y: person.shelfY + 14 });
    expect(dog.vy).toBeLessThan(0);
    game.runSeconds(0.5);
    expect(person.tower.map(({ towerLevel }) => towerLevel)).toEqual([1, 1, 2, 3, 4]);
  });

  /** A still hand releases 20 units above the head's current position, with an aim error of 10. */
  const measureStayRatio = (kind) =>
    getSuccessRatio(100, (seed) => {
      const game = createTestGame({ seed });
      const person = game.addWalkingPerson(kind, { x: 100 });
      const dog = game.addHeldDog();
      game.releaseAt({ x: person.x + game.sampleAimError(10), y: person.topY + 27 });
      game.runSeconds(1.2);
      return dog.carrier === person;
    });

  test('from 20 units stays on a businessman in at least 95% of trials', () => {
    expect(measureStayRatio('businessman')).toBeGreaterThanOrEqual(0.95);
  });

  test('from 20 units stays on a jogger in 50% to 85% of trials', () => {
    expect(measureStayRatio('jogger')).toSatisfy((ratio) => ratio > 0.5 && ratio < 0.85);
  });
});
