import { beforeAll, describe, expect, test } from 'vitest';
import { CITY_IDS } from '../../../src/sim/ids.ts';
import { isInReach } from '../../../src/sim/landing-prediction.ts';
import { createTestGame } from '../../support/test-game.ts';

/** The characters that spawn before any landing. Philadelphia's cop needs 10 landings. */
const EXPECTED_KINDS_BY_CITY = {
  philadelphia: ['businessman', 'tourist', 'young-professional', 'jogger'],
  'new-york': ['young-professional', 'punk', 'jogger', 'muncher'],
  london: ['guardsman', 'punk', 'cop', 'muncher'],
  chicago: ['businessman', 'professor', 'jogger', 'cop', 'muncher', 'shiba'],
  beijing: ['tourist', 'lion-dancer', 'professor', 'cop', 'muncher'],
  'space-station': ['young-professional', 'astronaut', 'cop', 'muncher', 'shiba'],
  yamanashi: ['businessman', 'towel-man', 'tourist', 'jogger'],
};

/** Runs 150 s with no input and almost no dogs, and samples the people in each tick. */
function recordCrowd(city, seed) {
  const game = createTestGame({ city, seed, mode: 'tour', settings: { lives: null, intervalScale: 1000 } });
  const samples = [];
  game.runSeconds(150, () => samples.push(game.snapshot.people));
  return { game, samples };
}

function expectSpacedSpawns(runs, kind, minGapSeconds) {
  const gapTicks = runs.flatMap(({ game }) => {
    const ticks = game.listEvents('arrived', { kind }).map(({ tick }) => tick);
    return ticks.slice(1).map((tick, index) => tick - ticks[index]);
  });
  expect(gapTicks).not.toEqual([]);
  expect(Math.min(...gapTicks)).toBeGreaterThanOrEqual(60 * minGapSeconds);
  const counts = runs.flatMap(({ samples }) =>
    samples.map((people) => people.filter((person) => person.kind === kind).length),
  );
  expect(Math.max(...counts)).toBe(1);
}

describe.each(CITY_IDS)('in %s', (city) => {
  const expectedKinds = EXPECTED_KINDS_BY_CITY[city];
  const runs = [];
  beforeAll(() => {
    runs.push(recordCrowd(city, 1), recordCrowd(city, 2));
  });

  test('two people start in the field, and a head is in reach in every tick', () => {
    for (const { game, samples } of runs) {
      expect(samples.every((people) => people.some((person) => isInReach(person)))).toBe(true);
      expect(game.listEvents('arrived', { tick: 0 }).filter(({ x }) => x > 0 && x < 640)).toHaveLength(2);
    }
  });

  test("exactly the city's characters spawn", () => {
    const kinds = runs.flatMap(({ game }) => game.listEvents('arrived').map(({ kind }) => kind));
    expect(new Set(kinds)).toEqual(new Set(expectedKinds));
  });

  test.each(
    [
      { kind: 'cop', minGapSeconds: 14 },
      { kind: 'shiba', minGapSeconds: 18 },
      { kind: 'muncher', minGapSeconds: 40 },
    ].filter(({ kind }) => expectedKinds.includes(kind)),
  )('one $kind is present at a time, and they spawn at least $minGapSeconds s apart', ({ kind, minGapSeconds }) => {
    expectSpacedSpawns(runs, kind, minGapSeconds);
  });
});

test('cops whose spawns were delayed by minLandingsByKind still spawn one at a time, 14 s apart', () => {
  const game = createTestGame({ city: 'philadelphia', mode: 'tour', settings: { lives: null, intervalScale: 1000 } });
  const person = game.addStandingPerson();
  const landDog = () => game.world.removeDog(game.stackDogs(person, 1)[0]);
  for (let index = 0; index < 9; index++) landDog();
  game.runSeconds(90);
  expect(game.listEvents('arrived', { kind: 'cop' })).toEqual([]);
  landDog();
  expect(game.listEvents('arrived', { kind: 'cop' })).toHaveLength(1);
  const samples = [];
  game.runSeconds(60, () => samples.push(game.snapshot.people));
  expectSpacedSpawns([{ game, samples }], 'cop', 14);
});
