// The collision filter: which fixtures interact in each state of a dog.
import { describe, expect, test } from 'vitest';
import { FIELD_WIDTH, getFloorY, LANE_COUNT } from '../../../src/sim/field.ts';
import { createTestGame } from '../../support/test-game.ts';

const MAX_DISPLACEMENT_UNITS = 0.05;

/** Adds people who walk through `carrier` from both sides, with shelves from just below his to 70 units above. */
function addCrowd(game, carrier, count) {
  return Array.from({ length: count }, (_, index) => {
    const facing = index % 2 ? 1 : -1;
    const lane = index % LANE_COUNT;
    const height = carrier.shelfY - getFloorY(lane) + game.random.nextFloat(-4, 70);
    const x = carrier.x - facing * game.random.nextFloat(70, 130);
    return game.addWalkingPerson('businessman', { x, lane, facing, height, speed: 200 });
  });
}

/** Creates a game in which `exitCount` people have already spawned and exited. */
function createGameAfterExits(exitCount) {
  const game = createTestGame();
  for (let count = 0; count < exitCount; count += 10) {
    for (let index = 0; index < 10; index++) game.addWalkingPerson('jogger', { x: FIELD_WIDTH + 128 });
    game.waitUntil(() => game.world.people.length === 0);
  }
  expect(game.listEvents('arrived')).toHaveLength(exitCount);
  return game;
}

/** Returns one sample per tick of a rider that is launched straight up while a crowd walks through its carrier. */
function recordBounce(crowdCount, exitCount) {
  const game = createGameAfterExits(exitCount);
  const carrier = game.addStandingPerson();
  const [dog] = game.stackDogs(carrier, 1, { gapSeconds: 1 });
  const crowd = addCrowd(game, carrier, crowdCount);
  game.runSeconds(0.25);
  dog.setVelocity(0, 330);
  const samples = [];
  game.runSeconds(0.8, () => {
    const isCrossed = crowd.some(({ x, shelfY }) => Math.abs(x - dog.x) < 20 && shelfY > dog.bottom);
    samples.push({ x: dog.x, y: dog.y, isRiding: dog.carrier === carrier, isCrossed });
  });
  return samples;
}

function getMaxDistance(points, expectedPoints) {
  return Math.max(
    ...points.map(({ x, y }, index) => Math.hypot(x - expectedPoints[index].x, y - expectedPoints[index].y)),
  );
}

describe.each([
  { name: 'among 8 people', crowdCount: 7, exitCount: 0 },
  { name: 'among 100 people', crowdCount: 99, exitCount: 0 },
  { name: 'after 1,000 people have exited', crowdCount: 7, exitCount: 1000 },
])('$name', ({ crowdCount, exitCount }) => {
  test('other people and their towers do not move a tower', () => {
    const game = createGameAfterExits(exitCount);
    const carrier = game.addStandingPerson();
    const dogs = game.stackDogs(carrier, 3);
    game.runSeconds(1);
    const initialPositions = dogs.map(({ x, y }) => ({ x, y }));
    const secondCarrier = game.addWalkingPerson('businessman', { x: 170 });
    game.stackDogs(secondCarrier, 2);
    addCrowd(game, carrier, crowdCount - 1);
    expect(game.snapshot.people).toHaveLength(crowdCount + 1);
    game.runSeconds(1.6);
    expect(secondCarrier.x).toBeGreaterThan(carrier.x + 56);
    expect(carrier.tower).toEqual(dogs);
    expect(secondCarrier.tower).toHaveLength(2);
    expect(getMaxDistance(dogs, initialPositions)).toBeLessThan(MAX_DISPLACEMENT_UNITS);
  });

  test('a rider can slide, rise, tilt and slip off', () => {
    const game = createGameAfterExits(exitCount);
    const carrier = game.addStandingPerson();
    const [dog] = game.stackDogs(carrier, 1, { gapSeconds: 1 });
    addCrowd(game, carrier, crowdCount);
    const { x: initialX, y: initialY } = dog;
    dog.setVelocity(130, 0);
    game.runSeconds(0.3);
    expect(dog.x - initialX, 'slides').toBeGreaterThan(4);
    dog.setVelocity(0, 200);
    dog.body.setAngularVelocity(3);
    game.runSeconds(0.2);
    expect(dog.y - initialY, 'rises').toBeGreaterThan(12);
    expect(dog.angle, 'tilts').toBeGreaterThan(0.3);
    expect(dog.carrier).toBe(carrier);
    dog.setVelocity(300, 0);
    expect(game.waitForEvent('slipped', {}, 1)).toMatchObject({ dogId: dog.id, personId: carrier.id });
  });

  test('other people do not deflect a rider that bounces above its carrier', () => {
    const [samples, baseline] = [recordBounce(crowdCount, exitCount), recordBounce(0, 0)];
    expect(Math.max(...samples.map(({ y }) => y)) - samples.at(-1).y).toBeGreaterThan(40);
    expect(samples.some(({ isCrossed }) => isCrossed)).toBe(true);
    expect(samples.every(({ isRiding }) => isRiding)).toBe(true);
    expect(getMaxDistance(samples, baseline)).toBeLessThan(MAX_DISPLACEMENT_UNITS);
  });
});

test.each([
  { lane: 0, floorY: 8 },
  { lane: 1, floorY: 20 },
  { lane: 2, floorY: 32 },
  { lane: 3, floorY: 44 },
])('a fresh dog in lane $lane falls through heads and towers to y = $floorY', ({ lane, floorY }) => {
  const game = createTestGame();
  const person = game.addStandingPerson();
  game.stackDogs(person, 2);
  const dog = game.addDog({ x: person.x, lane });
  game.runSeconds(2.5);
  expect(dog.stateId).toBe('loose');
  expect(dog.rideHistory.hasLanded).toBe(false);
  expect(dog.bottom).toBeCloseTo(floorY, 0);
  expect(person.tower).toHaveLength(2);
});

test('a held dog passes through heads and towers', () => {
  const game = createTestGame();
  const person = game.addStandingPerson();
  const [rider] = game.stackDogs(person, 1, { gapSeconds: 1 });
  const initialX = rider.x;
  const dog = game.addHeldDog();
  for (let y = 300; y > 40; y -= 5) game.step({ type: 'move', hand: dog.state.handId, x: person.x + 10, y });
  expect(dog.y).toBeLessThan(60);
  expect(Math.abs(rider.x - initialX)).toBeLessThan(MAX_DISPLACEMENT_UNITS);
});
