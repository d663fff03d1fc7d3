import { chromium } from '@playwright/test';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { getLaunchOptions } from '../../scripts/chromium.ts';
import { parseChallengeLink } from '../../src/formats/challenge-link.ts';
import { readLinkParameters } from '../../src/formats/link-parameters.ts';
import { parseReplay, serializeReplay } from '../../src/formats/replay/replay-file.ts';
import { verifyReplay } from '../../src/replay/verification.ts';
import { recordScriptedRun } from '../support/recording.ts';

const [{ output }] = await build({
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  build: { write: false, lib: { entry: 'test/storage/page-bundle.ts', formats: ['iife'], name: 'game' } },
});
const browser = await chromium.launch(getLaunchOptions());
afterAll(() => browser.close());
const text = serializeReplay(recordScriptedRun('london', 2).replay);

/** In the page, `createReplay(startedAt, score)` returns a variant of the recorded replay. */
async function openTab(profile) {
  const page = await (profile ?? (await browser.newContext())).newPage();
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
  await page.goto('http://localhost/');
  await page.addScriptTag({ content: output[0].code });
  await page.evaluate((file) => {
    const { value: replay } = game.parseReplay(file);
    globalThis.storePlayed = (played) => game.storeReplay(played, 'played', {});
    globalThis.createReplay = (startedAt, score, change = {}) => ({
      ...replay,
      startedAt,
      result: { ...replay.result, score },
      ...change,
    });
  }, text);
  return page;
}

test('a run recorded in Chromium verifies in Node, and its link opens', async () => {
  const [file, link] = await (await openTab()).evaluate(() => {
    const config = { ...game.createPlainConfig('chicago', 'tour', 5), assists: ['endless-lives'] };
    const [recorder, bot] = [new game.Recorder(config), game.createBot('regular', config)];
    game.runBot(config, { getCommands: (run) => (run.tick < 1500 ? bot.getCommands(run) : [{ type: 'finish' }]) }, [
      recorder.onTick,
    ]);
    return [
      game.serializeReplay(recorder.getReplay()),
      game.createChallengeLink(location.href, recorder.getReplay(), 'Zoë'),
    ];
  });
  const { value: replay } = parseReplay(file);
  expect(replay.result.score).toBeGreaterThan(0);
  expect(verifyReplay(replay).ok).toBe(true);
  expect(parseChallengeLink(readLinkParameters(link)).value).toMatchObject({ name: 'Zoë', score: replay.result.score });
});

test('the last ten and each best are kept; assisted, altered and imported runs displace no best', async () => {
  const { entries, loaded } = await (await openTab()).evaluate(async () => {
    const { config } = createReplay(0, 0);
    const runs = [
      createReplay(1, 400),
      createReplay(2, 500),
      createReplay(3, 500),
      createReplay(4, 50, { config: { ...config, city: 'beijing' } }),
      createReplay(5, 60, { config: { ...config, mode: 'rush-hour' } }),
      createReplay(6, 900, { isSlowed: true }),
      createReplay(7, 900, { isUncounted: true }),
      createReplay(8, 900, { config: { ...config, assists: ['long-timer'] } }),
      createReplay(9, 900, { config: { ...config, twists: ['dawdlers'] } }),
    ];
    const getNewestId = async () => (await game.listReplays({}))[0].id;
    await game.storeReplay(createReplay(0, 9000), 'imported', {});
    const ids = [await getNewestId()];
    for (let time = 10; time < 20; time++) runs.push(createReplay(time, 100));
    for (const replay of runs) ids.push(await storePlayed(replay).then(getNewestId));
    const bodies = await Promise.all(ids.map(game.loadReplay));
    return { entries: await game.listReplays({}), loaded: bodies.flatMap((body) => body?.startedAt ?? []) };
  });
  const expectedTimes = [19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 5, 4, 2, 0];
  expect(entries.map(({ startedAt }) => startedAt)).toEqual(expectedTimes);
  expect(loaded).toEqual(expectedTimes.toReversed());
  expect(entries.filter(({ isBest }) => isBest).map(({ startedAt }) => startedAt)).toEqual([5, 4, 2]);
  expect(entries[0]).not.toHaveProperty('chunks');
});

test("only the replay of the save's record is the record, and a higher uncounted one doesn't displace it", async () => {
  const entries = await (await openTab()).evaluate(async () => {
    const records = { 'tour/london': { score: 500 }, 'tour/beijing': { score: 800 } };
    const beijing = { ...createReplay(0, 0).config, city: 'beijing' };
    // Release 1 stored a run in a locked city, such as the second, with no flag.
    const runs = [createReplay(1, 500), createReplay(2, 900), createReplay(3, 700, { config: beijing })];
    for (let time = 10; time < 20; time++) runs.push(createReplay(time, 9000, { isUncounted: true }));
    for (const replay of runs) await game.storeReplay(replay, 'played', records);
    return game.listReplays(records);
  });
  const listTimes = (flag) => entries.filter((entry) => entry[flag]).map(({ startedAt }) => startedAt);
  expect([listTimes('isRecord'), listTimes('isBest')]).toEqual([[1], [3, 2, 1]]);
});

test('a replay from a save file is kept if it is a best, and pushes out no recent run', async () => {
  const times = await (await openTab()).evaluate(async () => {
    for (let time = 10; time < 20; time++) await storePlayed(createReplay(time, 100));
    for (const score of [50, 200, 200]) await game.storeReplay(createReplay(score, score), 'restored', {});
    return (await game.listReplays({})).map(({ startedAt }) => startedAt);
  });
  expect(times).toEqual([19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 200]);
});

test('storing a run again replaces it, and another tab loads it unchanged', async () => {
  const first = await openTab();
  const saved = await first.evaluate(async () => {
    for (const score of [10, 20]) await storePlayed(createReplay(1, score));
    return game.serializeReplay(createReplay(1, 20));
  });
  const found = await (await openTab(first.context())).evaluate(async () => {
    const entries = await game.listReplays({});
    return Promise.all(entries.map(async ({ id }) => game.serializeReplay(await game.loadReplay(id))));
  });
  expect(found).toEqual([saved]);
});

test('two tabs that store replays concurrently lose none, and either can remove or erase', async () => {
  const first = await openTab();
  const tabs = [first, await openTab(first.context())];
  const storeFiveReplays = (firstTime) =>
    Promise.all([0, 1, 2, 3, 4].map((step) => storePlayed(createReplay(firstTime + step, 10))));
  await Promise.all(tabs.map((tab, index) => tab.evaluate(storeFiveReplays, index * 10)));
  const listEntries = () => first.evaluate(() => game.listReplays({}));
  const [{ id }, other] = await listEntries();
  expect(new Set((await listEntries()).map(({ order }) => order)).size).toBe(10);

  expect(await tabs[1].evaluate((replayId) => game.removeReplay(replayId), id)).toBe(true);
  expect(await listEntries()).toHaveLength(9);
  expect(await tabs[1].evaluate(() => game.eraseReplays())).toBe(true);
  expect(await listEntries()).toEqual([]);
  expect(await first.evaluate((replayId) => game.loadReplay(replayId), other.id)).toBeNull();
});

test('full storage loses nothing, and blocked storage throws nothing', async () => {
  const tab = await openTab();
  const errors = [];
  tab.on('pageerror', (error) => errors.push(error));
  const { whenFull, whenBlocked } = await tab.evaluate(async () => {
    await storePlayed(createReplay(1, 10));
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...row) {
      const request = put.apply(this, row);
      if (this.name === 'entries') this.transaction.abort();
      return request;
    };
    const whenFull = [
      await storePlayed(createReplay(1, 20)),
      (await game.loadReplay((await game.listReplays({}))[0].id)).result.score,
    ];
    Object.defineProperty(globalThis, 'indexedDB', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
    const calls = [
      storePlayed(createReplay(2, 10)),
      game.listReplays({}),
      game.loadReplay('a'),
      game.removeReplay('a'),
      game.eraseReplays(),
    ];
    return { whenFull, whenBlocked: await Promise.all(calls) };
  });
  expect(whenFull).toEqual([false, 10]);
  expect(whenBlocked).toEqual([false, null, null, false, false]);
  expect(errors).toEqual([]);
});
