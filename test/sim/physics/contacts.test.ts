// Heads and towers are solid from above only.
import { expect, test } from 'vitest';
import { MAX_THROW_SPEED } from '../../../src/sim/commands.ts';
import { createTestGame, getSuccessRatio } from '../../support/test-game.ts';

test('a loose dog passes up through a head, and then lands on it', () => {
  const game = createTestGame();
  const person = game.addStandingPerson();
  const dog = game.throwDog({ x: person.x, y: 60, vy: 600 });
  game.runSeconds(1.5);
  expect(dog.carrier).toBe(person);
});

test('a passing tower does not collect or move loose dogs below its top', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const game = createTestGame({ seed });
    const person = game.addWalkingPerson('businessman', { speed: game.random.nextFloat(70, 190), x: 30 });
    const tower = game.stackDogs(person, 4);
    // Weightless dogs stay in the tower's path, as dogs over a steam vent do.
    const food = { ...game.settings.plainFood, gravityScale: 0 };
    const x = person.x + 90;
    const dogs = Array.from({ length: 5 }, () => {
      const y = game.random.nextFloat(person.shelfY - 10, person.topY - 2);
      const dog = game.world.addDog({ food, x, y, lane: 1, hangTicks: 0 });
      dog.launch(0, 0);
      return dog;
    });
    game.waitUntil(() => person.x > x + 70);
    for (const dog of dogs) expect(game.getDogSnapshot(dog)).toMatchObject({ state: 'loose', x });
    expect(person.tower).toEqual(tower);
  }
});

test('none of 1,000 throws at maximum speed tunnels through a shelf', () => {
  const game = createTestGame();
  const { random } = game;
  for (let index = 0; index < 1000; index++) {
    const person = game.addStandingPerson('businessman', { speed: random.nextFloat(0, 190), lane: random.nextInt(4) });
    const [angle, height] = [-Math.PI / 2 + random.nextFloat(-1, 1), random.nextFloat(16, 110)];
    const flightSeconds = (height - 7) / (MAX_THROW_SPEED * -Math.sin(angle));
    const x = person.x + (person.vx - MAX_THROW_SPEED * Math.cos(angle)) * flightSeconds + random.nextFloat(-12, 12);
    const dog = game.throwDog({ x, y: person.shelfY + height, vx: 2000 * Math.cos(angle), vy: 2000 * Math.sin(angle) });
    game.waitUntil(() => dog.rideHistory.hasLanded || dog.y < person.shelfY);
    expect(dog.rideHistory.hasLanded && dog.y > person.shelfY, `throw ${index}`).toBe(true);
    game.world.removeDog(dog);
    game.world.removePerson(person);
  }
});

test('a jumping head catches every dog that falls on it', () => {
  const catchRatio = getSuccessRatio(100, (seed) => {
    const game = createTestGame({ seed });
    const person = game.addStandingPerson();
    const dog = game.setDownDog(person, { dropHeight: game.random.nextFloat(30, 50) });
    game.runSeconds(game.random.nextFloat(0.1, 0.2));
    person.jump(30, 0.4);
    game.runSeconds(0.3);
    return dog.carrier === person;
  });
  expect(catchRatio).toBe(1);
});

test.each([
  { vx: 300, vy: 100, facing: 1 },
  { vx: 300, vy: 300, facing: -1 },
  { vx: 450, vy: 200, facing: 1 },
  { vx: 100, vy: -400, facing: -1 },
])('over 70% of throws at ($vx, $vy) that hit a head facing $facing stay on it', ({ vx, vy, facing }) => {
  const landedDogs = [];
  for (let x = 30; x < 480; x += 6) {
    const game = createTestGame();
    game.addWalkingPerson('businessman', { x: 390 - 60 * facing, facing });
    const dog = game.throwDog({ x, y: 230, vx, vy });
    game.runSeconds(1.5);
    if (dog.rideHistory.hasLanded) landedDogs.push(dog);
  }
  expect(landedDogs.length).toBeGreaterThan(8);
  expect(landedDogs.filter(({ carrier }) => carrier).length / landedDogs.length).toBeGreaterThan(0.7);
});
