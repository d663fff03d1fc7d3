import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { createDailyConfig } from '../../src/content/daily.ts';
import { toUtcDay } from '../../src/core/time.ts';
import { CITY_IDS } from '../../src/sim/ids.ts';
import { createTestGame } from '../support/test-game.ts';

// The literals in these two tests come from release 1. If they change, two releases select different dailies.
test.each([
  ['2027-01-01', { city: 'beijing', seed: 2768245196, twists: ['family-packs', 'cocktail-franks'] }],
  ['2027-01-08', { city: 'yamanashi', seed: 3471656471, twists: ['family-packs', 'dawdlers'] }],
  ['2036-12-31', { city: 'london', seed: 4294486395, twists: ['moon-gravity', 'sudden-death'] }],
])('the daily of %s is unchanged', (day, expected) => {
  expect(createDailyConfig(day)).toEqual({ ...expected, mode: 'daily', assists: [], lesson: false });
});

test('every daily from 2027 to 2036 is unchanged', () => {
  const lines = Array.from({ length: 3653 }, (_, index) => {
    const day = new Date(Date.UTC(2027, 0, 1 + index)).toISOString().slice(0, 10);
    const { city, seed, twists } = createDailyConfig(day);
    return [city, seed, ...twists].join(' ');
  });
  expect(hash('sha256', lines.join('\n'))).toBe('af412d5acf842695f135274c3979f51f6dd15381eca57ac1fd3ad1c966db4d05');
});

test('100 consecutive days have distinct seeds and two distinct twists each, and cover every city', () => {
  const days = Array.from({ length: 100 }, (_, index) => toUtcDay(new Date(Date.UTC(2027, 0, index))));
  const configs = days.map(createDailyConfig);
  expect(new Set(configs.map(({ seed }) => seed)).size).toBe(100);
  expect(new Set(configs.map(({ city }) => city))).toEqual(new Set(CITY_IDS));
  expect(configs.filter(({ twists }) => new Set(twists).size !== 2)).toEqual([]);
});

test('one day always gives the same run, which depends on its twists', () => {
  const getRunHash = (overrides) => {
    const game = createTestGame({ ...createDailyConfig('2027-03-02'), ...overrides });
    game.runSeconds(15);
    return game.simulation.getHash();
  };
  const firstHash = getRunHash({});
  expect(getRunHash({})).toBe(firstHash);
  expect(getRunHash({ twists: [] })).not.toBe(firstHash);
});
