import { describe, expect, test } from 'vitest';
import { CITIES } from '../../../src/content/cities/index.ts';
import { SPRING } from '../../../src/content/cities/yamanashi.ts';
import { TICK_SECONDS } from '../../../src/core/time.ts';
import { createTestGame } from '../../support/test-game.ts';

/** Timers outlast every test, so only a hazard can cause a loss. */
const createLongTimerGame = (city) => createTestGame({ city, settings: { timerScale: 100 } });
const waitUntilIdle = (game) => game.waitUntil(() => game.snapshot.hazards[0].phase === 'idle');

describe.each([
  { city: 'new-york', action: 'steam' },
  { city: 'london', action: 'lurch' },
  { city: 'chicago', action: 'gust' },
  { city: 'beijing', action: 'firecracker' },
  { city: 'space-station', action: 'gravity' },
])('the hazard of $city', ({ city, action }) => {
  /** Returns the first hazard's snapshot for each tick of one minute. */
  function recordHazard() {
    const game = createTestGame({ city });
    const snapshots = [];
    game.runSeconds(60, () => snapshots.push(game.snapshot.hazards[0]));
    return { game, snapshots };
  }

  test('warns for at least 1 s before each active phase', () => {
    const { game, snapshots } = recordHazard();
    const isActiveAt = (tick) => snapshots[tick].phase === 'active';
    const startTicks = [...snapshots.keys()].filter((tick) => isActiveAt(tick) && !isActiveAt(tick - 1));
    expect(startTicks.length).toBeGreaterThan(2);
    for (const tick of startTicks) {
      expect(snapshots.slice(tick - 60, tick).map(({ phase }) => phase)).toEqual(Array(60).fill('warning'));
      expect(game.listEvents('acted', { action, tick })).not.toEqual([]);
    }
  });

  test('changes its level by less than 0.15 per tick while it is active', () => {
    const { snapshots } = recordHazard();
    const levelChanges = snapshots.slice(1).map(({ phase, level }, index) => {
      const previous = snapshots[index];
      return phase === 'active' || previous.phase === 'active' ? Math.abs(level - previous.level) : 0;
    });
    expect(Math.max(...levelChanges)).toBeLessThan(0.15);
  });
});

describe("New York's steam", () => {
  function createWarningFixture() {
    const game = createTestGame({ city: 'new-york' });
    return { game, ventX: game.waitForEvent('warned').x };
  }

  test('lifts a grounded dog above head height and clears its timer', () => {
    const { game, ventX } = createWarningFixture();
    const [dogOverVent, distantDog] = [game.addGroundedDog({ x: ventX }), game.addGroundedDog({ x: 320 })];
    game.waitForEvent('acted', { x: ventX });
    game.runSeconds(2.5);
    expect(game.getDogSnapshot(dogOverVent)).toMatchObject({ timerSeconds: null });
    expect(dogOverVent.y).toBeGreaterThan(190);
    expect(distantDog.isRemoved).toBe(true);
  });

  test('stops the timer of a dog that has exceeded its time off a head, also after the dog leaves the steam', () => {
    const { game, ventX } = createWarningFixture();
    const dog = game.addGroundedDog({ x: ventX });
    dog.startExpiry();
    game.waitForEvent('acted', { x: ventX });
    game.runSeconds(1);
    const countdownCount = game.listEvents('countdown').length;
    game.runSeconds(2);
    game.grabAt(dog);
    game.runSeconds(1);
    expect(game.getDogSnapshot(dog)).toMatchObject({ state: 'held', timerSeconds: null });
    expect(game.listEvents('countdown')).toHaveLength(countdownCount);
  });
});

describe.each(['london', 'chicago'])('the sideways push in %s', (city) => {
  test('slides a grounded dog in the direction of targetLevel, and does not move a held dog', () => {
    const game = createLongTimerGame(city);
    const [groundedDog, heldDog] = [game.addGroundedDog(), game.addHeldDog()];
    game.waitForEvent('warned');
    const initialX = groundedDog.x;
    const [{ targetLevel }] = game.snapshot.hazards;
    game.waitForEvent('acted');
    waitUntilIdle(game);
    expect((groundedDog.x - initialX) * Math.sign(targetLevel)).toBeGreaterThan(3);
    expect(heldDog.x).toBeCloseTo(320);
  });

  test('leaves a tower of two standing, and sways a tower of seven', () => {
    const game = createLongTimerGame(city);
    const [shortCarrier, tallCarrier] = [160, 480].map((x) => game.addStandingPerson('businessman', { x }));
    game.addTower(shortCarrier, [0, 0]);
    game.addTower(tallCarrier, Array(7).fill(0));
    game.waitForEvent('acted');
    let maxSway = 0;
    game.runSeconds(3, () => {
      maxSway = Math.max(maxSway, Math.abs(tallCarrier.topX - tallCarrier.x));
    });
    expect(shortCarrier.towerLevelCount).toBe(2);
    expect(maxSway).toBeGreaterThan(3);
  });
});

describe("Beijing's firecracker", () => {
  function createWarningFixture() {
    const game = createLongTimerGame('beijing');
    return { game, x: game.waitForEvent('warned').x };
  }

  test('destroys one grounded dog in range, and none out of range', () => {
    const { game, x } = createWarningFixture();
    for (const offset of [0, 10, x < 320 ? 150 : -150]) game.addGroundedDog({ x: x + offset });
    game.waitForEvent('acted');
    game.runSeconds(1);
    expect(game.listEvents('lost')).toMatchObject([{ cause: 'blown-up', x: expect.closeTo(x, -1.5) }]);
  });

  test('does not destroy fresh or held dogs', () => {
    const { game, x } = createWarningFixture();
    game.grabAt(game.addGroundedDog({ x }));
    game.addDog({ x, y: 100, hangTicks: Infinity });
    game.waitForEvent('acted');
    expect(game.listEvents('lost')).toEqual([]);
  });

  test('throws a rider upward', () => {
    const { game, x } = createWarningFixture();
    const [dog] = game.addTower(game.addStandingPerson('businessman', { x }), [0]);
    game.waitForEvent('acted');
    expect(dog.vy).toBeGreaterThan(50);
  });
});

test("the Space Station's gravity reaches each targetLevel, varies over threefold, and accelerates dogs", () => {
  const game = createLongTimerGame('space-station');
  const gravities = Array.from({ length: 12 }, () => {
    game.waitForEvent('warned');
    const [{ targetLevel }] = game.snapshot.hazards;
    waitUntilIdle(game);
    const dog = game.addDog();
    game.step();
    const { hazards, gravity } = game.snapshot;
    expect(hazards[0].level).toBeCloseTo(targetLevel);
    expect(dog.vy * 60).toBeCloseTo(-gravity);
    game.world.removeDog(dog);
    return gravity;
  });
  expect(Math.max(...gravities) / Math.min(...gravities)).toBeGreaterThan(3);
});

describe("Yamanashi's spring", () => {
  test('warns of a dog above it, and sinks the dog when it touches the water', () => {
    const game = createTestGame({ city: 'yamanashi' });
    game.addDog({ x: SPRING.left + 10 });
    const loss = game.waitForEvent('lost');
    expect(loss.cause).toBe('sunk');
    expect(loss.y).toBeLessThan(40);
    expect(loss.tick - game.listEvents('warned')[0].tick).toBeGreaterThan(30);
  });

  test('does not sink a held dog, or a dog on the bank until it slides in', () => {
    const game = createLongTimerGame('yamanashi');
    const dog = game.addGroundedDog({ x: SPRING.left - 10 });
    game.step({ type: 'move', hand: game.addHeldDog().state.handId, x: 320, y: 0 });
    game.runSeconds(2);
    expect(game.listEvents('lost')).toEqual([]);
    dog.setVelocity(200, 0);
    expect(game.waitForEvent('lost', {}, 1)).toMatchObject({ dogId: dog.id, cause: 'sunk' });
  });
});

test('a dog that is blown up, sinks and expires in the same tick is lost once, for one life', () => {
  const explosion = createLongTimerGame('beijing').waitForEvent('acted');
  const game = createLongTimerGame('beijing');
  const { world } = game;
  const dog = game.addGroundedDog({ x: explosion.x });
  game.waitUntil(() => game.simulation.tick === explosion.tick);
  const spring = world.addHazard('spring', { x: explosion.x, y: 0, width: 200 });
  world.startCoroutine(CITIES.yamanashi.hazard.behaviour(spring, world));
  // Restarts the timer with a duration of one tick.
  dog.expiry.clearTimer();
  dog.expiry.updateOffHead(false, true, TICK_SECONDS, 1);
  expect(dog.expiry.ticksLeft).toBe(1);
  game.runSeconds(5);
  expect(game.listEvents('lost')).toMatchObject([{ dogId: dog.id, tick: explosion.tick }]);
  expect(game.snapshot.lives).toBe(4);
});
