import { expect, test } from 'vitest';
import { FIELD_HEIGHT, FIELD_WIDTH, getFloorY } from '../../../src/sim/field.ts';
import { FOOD_IDS } from '../../../src/sim/ids.ts';
import { createTestGame } from '../../support/test-game.ts';

const NEAREST_FLOOR_Y = 8;

function setDogAngle(dog, angle) {
  dog.body.setAngle(angle);
  // Refreshes the bounds that the dog caches from its body.
  dog.finishStep(Infinity);
}

test('none of 1,000 throws at maximum speed tunnels through a floor, wall or ceiling', () => {
  const game = createTestGame();
  const { random } = game;
  for (let index = 0; index < 1000; index++) {
    // A point outside the field is clamped, so many throws start against an edge or in a corner.
    const point = { x: random.nextFloat(-200, FIELD_WIDTH + 200), y: random.nextFloat(-100, FIELD_HEIGHT + 100) };
    const dog = game.addHeldDog(random.pickWeighted(FOOD_IDS));
    setDogAngle(dog, random.nextFloat(0, Math.PI));
    const direction = random.nextFloat(0, 2 * Math.PI);
    game.releaseAt({ ...point, vx: 2000 * Math.cos(direction), vy: 2000 * Math.sin(direction) });
    let isInside = true;
    game.runSeconds(0.6, () => {
      isInside &&= dog.x > 0 && dog.x < FIELD_WIDTH && dog.y > getFloorY(dog.lane) && dog.y < FIELD_HEIGHT;
    });
    expect(isInside, `throw ${index}`).toBe(true);
    game.world.removeDog(dog);
  }
});

test('a dog thrown into a wall or floor that it already touches does not penetrate it', () => {
  const dogAtWall = createTestGame().throwDog({ x: -50, y: 200, vx: -900 });
  const dogAtFloor = createTestGame().throwDog({ x: 100, y: -50, vy: -900 });
  expect(dogAtWall.x - dogAtWall.halfWidth).toBeGreaterThan(-2);
  expect(dogAtFloor.bottom - NEAREST_FLOOR_Y).toBeGreaterThan(-2);
});

test.each([
  ['the floor', { x: 320, y: -30, vx: 600, vy: -700 }],
  ['a wall', { x: -30, y: 200, vx: -800, vy: -400 }],
])('a tilted dog thrown from against %s does not penetrate it', (_, release) => {
  for (const angle of [0.2, 0.5, 0.9, 1.3]) {
    const game = createTestGame({ twists: ['cocktail-franks'] });
    const dog = game.addHeldDog();
    setDogAngle(dog, angle);
    game.releaseAt(release);
    expect(Math.min(dog.bottom - NEAREST_FLOOR_Y, dog.x - dog.halfWidth)).toBeGreaterThan(-1);
  }
});
