// The rules that every quirk follows, and the characters whose quirk doesn't react to the player.
import { describe, expect, test } from 'vitest';
import { CHARACTERS } from '../../../src/content/characters/index.ts';
import { PERSON_IDS } from '../../../src/sim/ids.ts';
import { createTestGame } from '../../support/test-game.ts';

const MIN_SIGNAL_TICKS = 30;
const SEEDS = [1, 2, 3, 4, 5, 6];
const MAX_SEARCHED_SEED = 500;

/** Returns one snapshot of the person for each tick, from an off-screen spawn to the exit. */
function recordWalk(kind, seed, { riderCount = 0, city } = {}) {
  const game = createTestGame({ seed, city });
  const person = game.addPerson(kind, { x: -90 });
  game.addTower(person, Array(riderCount).fill(0));
  const snapshots = [];
  game.waitUntil(() => {
    const snapshot = game.getPersonSnapshot(person);
    if (snapshot) snapshots.push({ ...snapshot, tick: game.simulation.tick });
    return !snapshot;
  });
  return { game, snapshots };
}

/** Returns the walk of the first seed in which `action` occurs. */
function findWalkWithAction(kind, action, options) {
  for (let seed = 1; seed <= MAX_SEARCHED_SEED; seed++) {
    const walk = recordWalk(kind, seed, options);
    if (walk.game.listEvents('acted', { action }).length > 0) return walk;
  }
  throw new Error(`findWalkWithAction: no seed up to ${MAX_SEARCHED_SEED} makes ${kind} perform ${action}`);
}

const countStops = (snapshots) => snapshots.filter(({ vx }, index) => vx === 0 && snapshots[index - 1].vx !== 0).length;
const countDeliveredDogs = (game) => game.listEvents('delivered').flatMap(({ dogs }) => dogs).length;

test.each(PERSON_IDS)('the %s signals 0.5 s before any change of speed, height or shelf, and exits', (kind) => {
  for (const seed of SEEDS) {
    const { game, snapshots } = recordWalk(kind, seed);
    const [initial] = snapshots;
    const isWalkingNormally = ({ vx, y, shelfWidth }) =>
      Math.abs(vx) === initial.vx && y === initial.y && shelfWidth === initial.shelfWidth;
    const warnings = game.listEvents('warned');
    snapshots.forEach((snapshot, index) => {
      if (isWalkingNormally(snapshot) || !isWalkingNormally(snapshots[index - 1])) return;
      const warning = warnings.findLast(({ tick }) => tick <= snapshot.tick);
      expect(snapshot.tick - warning.tick).toBeGreaterThanOrEqual(MIN_SIGNAL_TICKS);
      expect(snapshots[index - MIN_SIGNAL_TICKS].signal).toBe(warning.action);
    });
    expect(Math.abs(snapshots.at(-1).x - 320)).toBeGreaterThan(400);
  }
});

test.each([
  { kind: 'businessman', action: 'watch' },
  { kind: 'tourist', action: 'photo' },
  { kind: 'young-professional', action: 'preen' },
  { kind: 'guardsman', action: 'halt' },
])('the $kind stops once, in the pose $action, and keeps a rider', ({ kind, action }) => {
  const { game, snapshots } = findWalkWithAction(kind, action, { riderCount: 1 });
  expect(countStops(snapshots)).toBe(1);
  expect(snapshots.find(({ pose }) => pose === action).vx).toBe(0);
  expect(countDeliveredDogs(game)).toBe(1);
});

test('the businessman occasionally coughs up four bonus dogs, whose loss costs no life', () => {
  const { game } = findWalkWithAction('businessman', 'cough');
  game.runSeconds(5);
  expect(game.settings.seed).toBeGreaterThan(1);
  expect(game.listEvents('appeared')).toHaveLength(4);
  expect(game.listEvents('lost', { isBonus: true }).length + countDeliveredDogs(game)).toBe(4);
  expect(game.snapshot.lives).toBe(5);
});

describe('compared with the businessman', () => {
  test('a dog slides further on the young professional, and less far on the guardsman', () => {
    const measureSlideDistance = (kind) => {
      const game = createTestGame();
      const person = game.addStandingPerson(kind);
      const [dog] = game.stackDogs(person, 1, { gapSeconds: 0.5 });
      dog.setVelocity(80, 0);
      game.runSeconds(1);
      return dog.x - person.x;
    };
    expect(measureSlideDistance('young-professional')).toBeGreaterThan(2 * measureSlideDistance('businessman'));
    expect(measureSlideDistance('guardsman')).toBeLessThan(measureSlideDistance('businessman'));
  });

  test('the guardsman decelerates faster', () => {
    const measureMaxDeceleration = (kind) => {
      const { snapshots } = recordWalk(kind, 1);
      return Math.max(...snapshots.slice(1).map(({ vx }, index) => snapshots[index].vx - vx));
    };
    expect(measureMaxDeceleration('guardsman')).toBeGreaterThan(1.2 * measureMaxDeceleration('businessman'));
  });

  test('the jogger has a higher delivery multiplier', () => {
    expect(CHARACTERS.jogger.deliveryMultiplier).toBeGreaterThan(CHARACTERS.businessman.deliveryMultiplier);
  });
});

test('the jogger is the fastest character, and never slows down', () => {
  expect(Math.max(...PERSON_IDS.map((kind) => CHARACTERS[kind].speed))).toBe(190);
  expect(new Set(recordWalk('jogger', 1).snapshots.map(({ vx }) => vx))).toEqual(new Set([190]));
});

test("the punk's pogo lifts a rider off the shelf, and it lands there again", () => {
  const { game, snapshots } = recordWalk('punk', 1, { riderCount: 1 });
  const dogThickness = 14;
  expect(Math.max(...snapshots.map(({ topY, shelfY }) => topY - dogThickness - shelfY))).toBeGreaterThan(3);
  expect(countDeliveredDogs(game)).toBe(1);
});

test('the professor stops, turns, and delivers a tower at the edge where he entered', () => {
  const { game, snapshots } = recordWalk('professor', 1, { riderCount: 3 });
  expect(snapshots.find(({ facing }) => facing < 0).x).toBeGreaterThan(200);
  expect(countStops(snapshots)).toBe(1);
  expect(game.listEvents('delivered')).toMatchObject([{ x: 0, dogs: { length: 3 } }]);
});

test('the lion dancer leaps, and keeps two towers', () => {
  const game = createTestGame({ settings: { gravity: 704 } });
  const person = game.addPerson('lion-dancer', { x: -60 });
  game.addTower(person, [-31, -31]);
  game.addTower(person, [31, 31]);
  game.waitForEvent('acted', { action: 'leap' });
  const initialY = person.y;
  game.waitUntil(() => person.y > initialY + 20, 1);
  expect(game.waitForEvent('delivered').dogs.map(({ towerLevel }) => towerLevel)).toEqual([1, 1, 2, 2]);
});

test('the astronaut is airborne for over 40% of his walk, and keeps a tower as gravity changes', () => {
  for (const seed of SEEDS) {
    const { game, snapshots } = recordWalk('astronaut', seed, { riderCount: 2, city: 'space-station' });
    const heights = snapshots.map(({ y }) => y - snapshots[0].y);
    expect(heights.filter((height) => height > 0).length / heights.length).toBeGreaterThan(0.4);
    expect(Math.max(...heights)).toBeGreaterThan(20);
    expect(countDeliveredDogs(game)).toBe(2);
  }
});

test("the towel man's duck drops his tower, and disables his shelf for 1 s", () => {
  const game = createTestGame();
  const person = game.addPerson('towel-man');
  const dogs = game.addTower(person, [0, 0]);
  const { tick } = game.waitForEvent('acted', { action: 'duck' });
  expect(game.getPersonSnapshot(person).shelfWidth).toBe(0);
  game.waitUntil(() => person.shelfWidth > 0);
  expect((game.simulation.tick - tick) / 60).toBeCloseTo(1, 0);
  expect(dogs.map(({ stateId }) => stateId)).toEqual(['loose', 'loose']);
  game.stackDogs(person, 1);
  expect(game.waitForEvent('delivered').dogs).toHaveLength(1);
});
