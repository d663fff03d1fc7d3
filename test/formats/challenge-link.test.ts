import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createDailyConfig } from '../../src/content/daily.ts';
import { getRivalScore } from '../../src/formats/challenge.ts';
import { createChallengeLink, encodeLinkPayload, parseChallengeLink } from '../../src/formats/challenge-link.ts';
import { encodeChallengePayload } from '../../src/formats/challenge-payload.ts';
import { describeLinkError } from '../../src/formats/error-messages.ts';
import { readLinkParameters } from '../../src/formats/link-parameters.ts';
import { ASSIST_IDS, CITY_IDS, MODE_IDS, TWIST_IDS } from '../../src/sim/ids.ts';
import { formatDailyResult } from '../../src/ui/daily/daily-result-text.ts';
import { recordScriptedRun, replaceJsonValue } from '../support/recording.ts';
import { toRelease1Challenge } from '../support/release-1-names.ts';

const PAGE_URL = 'https://example.com/games/dogs/';
const DAY = '2027-01-05';
const parseLink = (url) => parseChallengeLink(readLinkParameters(url));
const { replay } = recordScriptedRun('new-york', 20.5);
const link = createChallengeLink(`${PAGE_URL}?city=london#top`, replay, 'Zoë 🌭');
const { value: challenge } = parseLink(link);
const storedChallenge = toRelease1Challenge(challenge);
const createLinkWithPayload = (payload) => `${PAGE_URL}?challenge=${encodeLinkPayload(payload)}`;

test('a link encodes the run in characters that chat apps do not alter', () => {
  expect(link).toMatch(/^https:\/\/example\.com\/games\/dogs\/#challenge=[\w-]+[0-9a-f]$/);
  const { config, result, rulesId } = replay;
  expect(parseLink(new URL(link).hash)).toMatchObject({
    ok: true,
    value: {
      config,
      score: result.score,
      tickCount: result.tickCount,
      name: 'Zoë 🌭',
      day: null,
      rulesId,
      isAssisted: false,
    },
  });
  const daily = { ...replay, config: createDailyConfig(DAY), day: DAY, isSlowed: true };
  const expected = { config: daily.config, day: DAY, name: null, isAssisted: true };
  expect(parseLink(createChallengeLink(PAGE_URL, daily)).value).toMatchObject(expected);
});

test("the rival's score follows the run, second by second", () => {
  expect(replay.scores.map((_, index) => getRivalScore(challenge, (index + 1) * 60))).toEqual(replay.scores);
  expect(getRivalScore(challenge, 0)).toBe(0);
  expect(getRivalScore(challenge, 1e9)).toBe(replay.result.score);
});

test('a run of any length fits in 300 characters, or 240 more than a long site address, and the rival score never decreases', async () => {
  const config = { ...replay.config, seed: 2 ** 32 - 1, twists: TWIST_IDS, assists: ASSIST_IDS };
  const property = fc.property(
    fc.nat(7200),
    fc.nat(1e9),
    fc.nat(100),
    fc.nat(1e7),
    (seconds, rate, pathLength, extraTicks) => {
      const scores = Array.from({ length: seconds }, (_, second) => second * rate);
      const result = { score: seconds * rate, tickCount: seconds * 60 + 1 + extraTicks, lessonTickCount: 0 };
      const long = createChallengeLink(
        PAGE_URL + 'a'.repeat(pathLength),
        { ...replay, config, scores, day: DAY, rulesId: 'ffffffff' },
        '🌭'.repeat(20),
        result,
      );
      expect(long.length).toBeLessThanOrEqual(Math.max(299, PAGE_URL.length + pathLength + 240));
      const rival = parseLink(long).value;
      const rivalScores = Array.from({ length: 51 }, (_, step) => getRivalScore(rival, (result.tickCount * step) / 50));
      expect(rivalScores).toEqual(rivalScores.toSorted((a, b) => a - b));
      expect(rivalScores.at(-1)).toBe(result.score);
    },
  );
  await fc.assert(property, { seed: 1 });
});

test.each([
  ['<b>Al</b> & "Bo"', '<b>Al</b> & "Bo"'],
  ['  two\nlines\u0000\u202e ', 'two lines'],
  ['🌭'.repeat(30), '🌭'.repeat(20)],
  ['   ', null],
])('the name %j decodes as %j, also from a hand-made link', (name, expected) => {
  expect(parseLink(createChallengeLink(PAGE_URL, replay, name)).value.name).toBe(expected);
  expect(parseLink(createLinkWithPayload([1, { ...storedChallenge, name }])).value.name).toBe(expected);
});

test.each(['.', ').', ']', '%29', '_', '...see', '&utm_source=chat', '?fbclid=abc', '#top', '/'])(
  'a link still opens with %j after it',
  (suffix) => expect(parseLink(link + suffix).value).toEqual(challenge),
);

test('a link still opens with a parameter before it', () => {
  expect(parseLink(link.replace('#', '?utm_source=chat#')).value).toEqual(challenge);
});

describe.each([
  ['a link', link],
  ['a version 1 link', createLinkWithPayload([1, storedChallenge])],
])('%s opens', (_, url) => {
  const insertEvery40 = (text) => url.replace(/(?<=challenge=.*).{40}/g, `$&${text}`);
  test.each([
    ['wrapped with spaces', insertEvery40(' ')],
    ['wrapped with escaped spaces', insertEvery40('%20')],
    ['wrapped and quoted by a mailer', insertEvery40('%0D%0A%3E%20')],
    ['with zero-width breaks', insertEvery40('\u200b')],
    ['with escaped zero-width breaks and soft hyphens', insertEvery40('%E2%80%8B%C2%AD')],
    ['with escaped punctuation', url.replace('=', '%3D').replaceAll('-', '%2D').replaceAll('_', '%5f')],
    ['escaped twice', url.replace('=', '%253D').replaceAll('-', '%252D')],
    ['with a dash for its hyphen', url.replace('-', '–')],
  ])('%s', (_, alteredUrl) => {
    expect(alteredUrl).not.toBe(url);
    expect(parseLink(alteredUrl).value).toEqual(challenge);
  });
});

test("a link's race starts where the lesson ends", () => {
  const result = { score: 525, tickCount: 780, lessonTickCount: 601 };
  const lessonReplay = {
    ...replay,
    config: { ...replay.config, lesson: true },
    scores: [...Array(10).fill(0), 25, 125, 525],
  };
  const rival = parseLink(createChallengeLink(PAGE_URL, lessonReplay, null, result)).value;
  expect(rival).toMatchObject({ config: { lesson: true }, tickCount: 179, scoreGains: [25, 100, 400] });
});

test('the version 2 sample opens, and each id keeps the index that links store', () => {
  const {
    link: sampleLink,
    challenge: expected,
    ids,
  } = JSON.parse(readFileSync('test/fixtures/samples/link-v2.json', 'utf8'));
  expect(toRelease1Challenge(parseLink(sampleLink).value)).toEqual(expected);
  for (const [index, currentIds] of [CITY_IDS, MODE_IDS, TWIST_IDS, ASSIST_IDS].entries()) {
    expect(currentIds.slice(0, ids[index].length)).toEqual(ids[index]);
  }
});

test('a link that states an excessive length is refused', () => {
  expect(parseLink(`?challenge=4001-${'A'.repeat(4001)}`).error.code).toBe('too-long');
});

test('a URL with no challenge parameter is not an error', () => {
  for (const url of [PAGE_URL, '?city=london', '?no-challenge=1', '?challenger=me'])
    expect(parseLink(url)).toBeUndefined();
});

test('a link truncated at any length is reported as truncated', () => {
  for (let end = link.indexOf('='); end < link.length; end++) {
    for (const suffix of ['', '.', '…', '%E2%80%A6', '&utm_source=chat']) {
      expect(parseLink(link.slice(0, end) + suffix)?.error.code, `${end} ${suffix}`).toBe('truncated');
    }
  }
});

test('a changed character is reported as corrupt', () => {
  for (let index = link.indexOf('-') + 1; index < link.length - 9; index++) {
    const changed = link.slice(0, index) + (link[index] === 'A' ? 'B' : 'A') + link.slice(index + 1);
    expect(parseLink(changed).error.code).toBe('corrupt');
  }
  expect(parseLink('?challenge=hello').error.code).toBe('corrupt');
});

test('a later version or city is reported as newer', () => {
  expect(parseLink(createLinkWithPayload([3, 'anything'])).error.code).toBe('newer-version');
  expect(
    parseLink(createLinkWithPayload([1, { ...storedChallenge, config: { city: 'lima', seed: 1 } }])).error.code,
  ).toBe('newer-version');
});

test('a link with another rules id opens, and keeps that id', () => {
  const parsed = parseLink(createChallengeLink(PAGE_URL, { ...replay, rulesId: '00000000' }));
  expect(parsed).toMatchObject({ ok: true, value: { rulesId: '00000000', config: replay.config } });
});

test('any mutated link is rejected, or gives rival scores within range', async () => {
  const spliced = fc
    .tuple(fc.integer({ min: link.indexOf('=') + 1, max: link.length }), fc.nat(5), fc.string({ maxLength: 5 }))
    .map(([index, removedCount, suffix]) => link.slice(0, index) + suffix + link.slice(index + removedCount));
  const forged = fc
    .tuple(
      fc.constantFrom([1, storedChallenge], encodeChallengePayload(challenge)),
      fc.nat(),
      fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(), fc.stringMatching(/^([<-[]{0,10}[\]-|]){9}$/)),
    )
    .map(([payload, pathIndex, value]) =>
      createLinkWithPayload(replaceJsonValue(structuredClone(payload), pathIndex, value)),
    );
  const property = fc.property(fc.oneof(spliced, forged), fc.nat(2000), (url, tick) => {
    const { ok, value: rival, error } = parseLink(url);
    if (!ok) expect(describeLinkError(error)).toMatch(/^This challenge link/);
    else expect(getRivalScore(rival, tick)).toSatisfy((score) => score >= 0 && score <= rival.score);
  });
  await fc.assert(property, { seed: 2, numRuns: 1000 });
});

test("the daily's text has the result, and no spoilers", () => {
  const result = { score: 1_234_500, trophy: 'gold', deliveredCount: 41, tallestTower: 3, isAssisted: false };
  expect(formatDailyResult(DAY, result)).toBe(
    'Heads Up! Hot Dogs: Daily Special 2027-01-05\n🥇 1,234,500\n🙂🌭🌭🌭 3 high, 41 delivered',
  );
  const emptyResult = { score: 0, trophy: null, deliveredCount: 0, tallestTower: 0, isAssisted: true };
  expect(formatDailyResult(DAY, emptyResult)).toContain('0 (assisted)\n😐 No tower, 0 delivered');
});
