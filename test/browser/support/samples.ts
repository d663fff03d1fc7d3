// Test data in release 1's wire formats.
import { readFileSync } from 'node:fs';
import { computeChecksum } from '../../../src/core/hash.ts';

export const SAMPLE_REPLAY_TEXT = readFileSync('test/fixtures/samples/replay-v1.json', 'utf8');
export const SAMPLE_SAVE_TEXT = readFileSync('test/fixtures/samples/save-v1.json', 'utf8');

export const CITY_IDS = ['philadelphia', 'new-york', 'london', 'chicago', 'beijing', 'space-station', 'yamanashi'];

/** The Daily Special of one UTC day. */
export const SAMPLE_DAILY = {
  day: '2027-03-04',
  config: {
    city: 'beijing',
    mode: 'daily',
    seed: 2669765025,
    twists: ['dawdlers', 'moon-gravity'],
    assists: [],
    lesson: false,
  },
};

export const SAMPLE_CHALLENGE = {
  config: { city: 'london', mode: 'tour', seed: 3, twists: [], assists: [], lesson: false },
  score: 20_260,
  ticks: 3507,
  name: 'Sam',
  day: null,
  rulesId: '1e34d336',
  assisted: false,
  gains: [2815, 6160, 1010, 9595, 680],
  strideTicks: 600,
};

/** Returns a version 1 challenge link for `SAMPLE_CHALLENGE` with `overrides`, relative to the base URL. */
export function createChallengeUrl(overrides = {}) {
  const bytes = Buffer.from(JSON.stringify([1, { ...SAMPLE_CHALLENGE, ...overrides }]));
  const payload = bytes.toString('base64url') + computeChecksum(bytes);
  return `index.html?challenge=${payload.length}-${payload}`;
}
