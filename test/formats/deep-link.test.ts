import { expect, test } from 'vitest';
import { parseDeepLink } from '../../src/formats/deep-link.ts';
import { readLinkParameters } from '../../src/formats/link-parameters.ts';

const parseQuery = (query) => parseDeepLink(readLinkParameters(`https://example.com/?${query}`));

test.each([
  ['city=london', { city: 'london', mode: 'tour' }],
  ['city=london&seed=0&mode=picnic', { city: 'london', mode: 'picnic', seed: 0 }],
  ['city=New+York&mode=Rush%20Hour', { city: 'new-york', mode: 'rush-hour' }],
  ['utm_source=chat&city=chicago&seed=4294967295).', { city: 'chicago', mode: 'tour', seed: 4294967295 }],
  ['city%3Dnew%2Dyork&amp;seed=7…', { city: 'new-york', mode: 'tour', seed: 7 }],
  ['city=space%E2%80%8B-sta%0Ation', { city: 'space-station', mode: 'tour' }],
  ['ref=chat#city=london&seed=2', { city: 'london', mode: 'tour', seed: 2 }],
])('%s is parsed', (query, value) => {
  expect(parseQuery(query)).toEqual({ ok: true, value });
});

test.each([
  ['seed=1', { code: 'missing-city' }],
  ['city=london&seed=', { code: 'truncated' }],
  ['city=lima', { code: 'unknown-city', value: 'lima' }],
  [`city=${'x'.repeat(500)}`, { code: 'unknown-city', value: 'x'.repeat(24) }],
  ['city=london&mode=brunch', { code: 'unknown-mode', value: 'brunch' }],
  ['city=london&seed=1e3', { code: 'invalid-seed', value: '1e3' }],
  ['city=london&seed=4294967296', { code: 'invalid-seed', value: '4294967296' }],
])('invalid link %# has the error %j', (query, error) => {
  expect(parseQuery(query)).toEqual({ ok: false, error });
});

test('a query with no link parameter is not an error', () => {
  expect(parseQuery('debug')).toBeUndefined();
});
