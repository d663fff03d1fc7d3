// Compares a game with each modifier against the same game without it.
import { expect, test } from 'vitest';
import { ASSIST_IDS, TWIST_IDS } from '../../src/sim/ids.ts';
import { createTestGame } from '../support/test-game.ts';

function runTour(config, seconds) {
  const game = createTestGame({ mode: 'tour', ...config });
  game.runSeconds(seconds);
  return game;
}

const runEndlessTour = (config, seconds) => runTour({ ...config, settings: { lives: null } }, seconds);

function measureFallTicks(config) {
  const game = createTestGame(config);
  game.addDog();
  return game.waitForEvent('bounced').tick;
}

function measureReboundSpeed(config) {
  const game = createTestGame(config);
  const dog = game.setDownDog(game.addStandingPerson(), { dropHeight: 60 });
  game.waitForEvent('landed');
  return dog.vy;
}

function measureSlideDistance(config) {
  const game = createTestGame(config);
  const person = game.addStandingPerson('tourist');
  const [dog] = game.stackDogs(person, 1, { gapSeconds: 0.5 });
  dog.setVelocity(120, 0);
  game.runSeconds(0.5);
  return dog.x - person.x;
}

function measureTowerUnits(config) {
  const game = createTestGame(config);
  const person = game.addStandingPerson();
  game.stackDogs(person, 3);
  expect(person.towerLevelCount).toBe(3);
  return person.topY - person.shelfY;
}

function measureTimerTicks(config) {
  const game = createTestGame(config);
  game.addGroundedDog();
  const { tick } = game.simulation;
  return game.waitForEvent('lost').tick - tick;
}

/** Returns the ratio of dogs that spawn within 45 ticks of the previous one. */
function measurePackRatio(config) {
  const game = runEndlessTour(config, 0);
  // Removing dogs keeps maxDogCount from delaying a spawn.
  game.runSeconds(60, () => {
    for (const dog of game.world.dogs.slice(0, -1)) game.world.removeDog(dog);
  });
  const spawnTicks = game.listEvents('appeared').map(({ tick }) => tick);
  return spawnTicks.slice(1).filter((tick, index) => tick - spawnTicks[index] < 45).length / spawnTicks.length;
}

/** Sets a dog down 3 units past the end of the businessman's unmodified shelf, which is 68 units wide. */
function canLandPastShelfEnd(config) {
  const game = runTour(config, 0.1);
  const [person] = game.world.people;
  expect(person.spec.kind).toBe('businessman');
  const dog = game.setDownDog(person, { offset: 37 });
  game.runSeconds(0.3);
  return dog.rideHistory.hasLanded;
}

const countSpecials = (config) => runEndlessTour(config, 45).listEvents('appeared', { isSpecial: true }).length;
const measureWalkSpeed = (config) => Math.abs(runTour(config, 0.1).snapshot.people[0].vx);
const collectArrivalValues = (config, getValue) =>
  new Set(runEndlessTour(config, 30).listEvents('arrived').map(getValue));
const getRatioToBaseline = (measureValue, config) => measureValue(config) / measureValue({});

const ASSERTIONS_BY_ID = {
  'moon-gravity': (config) => expect(getRatioToBaseline(measureFallTicks, config)).toBeGreaterThan(1.5),
  'all-joggers': (config) => expect(collectArrivalValues(config, ({ kind }) => kind)).toEqual(new Set(['jogger'])),
  'rubber-dogs': (config) =>
    expect(measureReboundSpeed(config)).toBeGreaterThan(Math.max(50, 2 * measureReboundSpeed({}))),
  'buttered-heads': (config) => expect(getRatioToBaseline(measureSlideDistance, config)).toBeGreaterThan(1.3),
  gourmet: (config) => expect(countSpecials(config)).toBeGreaterThan(countSpecials({}) + 2),
  'cocktail-franks': (config) => expect(getRatioToBaseline(measureTowerUnits, config)).toBeLessThan(0.9),
  'family-packs': (config) => expect(measurePackRatio(config)).toBeCloseTo(2 / 3, 1),
  'one-way-street': (config) => expect(collectArrivalValues(config, ({ x }) => x < 320)).toEqual(new Set([true])),
  dawdlers: (config) => expect(getRatioToBaseline(measureWalkSpeed, config)).toBeLessThan(0.9),
  'sudden-death': (config) => {
    expect(runTour(config, 60).listEvents('life-lost')).toHaveLength(2);
    expect(getRatioToBaseline(measureTimerTicks, config)).toBeGreaterThan(1.4);
  },
  'big-heads': (config) => expect([config, {}].map(canLandPastShelfEnd)).toEqual([true, false]),
  'long-timer': (config) => expect(getRatioToBaseline(measureTimerTicks, config)).toBeGreaterThan(1.4),
  'grippy-heads': (config) => expect(getRatioToBaseline(measureSlideDistance, config)).toBeLessThan(0.7),
  'endless-lives': (config) => {
    const game = runTour(config, 60);
    expect(game.listEvents('lost').length).toBeGreaterThan(10);
    expect(game.snapshot).toMatchObject({ phase: 'playing', lives: null });
  },
};

test.each(TWIST_IDS)('the twist %s has its described effect', (id) => ASSERTIONS_BY_ID[id]({ twists: [id] }));
test.each(ASSIST_IDS)('the assist %s has its described effect', (id) => ASSERTIONS_BY_ID[id]({ assists: [id] }));
