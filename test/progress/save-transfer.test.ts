import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { describeSaveError } from '../../src/formats/error-messages.ts';
import { getLifetimeStats } from '../../src/progress/lifetime-stats.ts';
import { getStanding } from '../../src/progress/records.ts';
import { exportSave, importSave } from '../../src/progress/save-transfer.ts';
import { DOCUMENT_VARIANTS } from '../support/document-variants.ts';
import { createBrowserProfile, createDelivery, createList, trackRun } from '../support/progress-builders.ts';
import { replaceJsonValue } from '../support/recording.ts';

const sampleText = readFileSync('test/fixtures/samples/save-v1.json', 'utf8');
const sample = JSON.parse(sampleText);
const editSample = (changes) => JSON.stringify({ ...sample, ...changes });
const reverseKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

const openEmptyStore = () => createBrowserProfile().openTab();
const importText = (store, contents) => importSave(store, new Blob([contents]));
const exportText = async (store) => (await exportSave(store)).text;
const createOutcome = (hasChanged) => ({ ok: true, value: { hasChanged, unstoredReplayCount: 0 } });

test.each([
  ['as it is', sampleText],
  ['on one line', JSON.stringify(sample)],
  ['with tabs, and its keys reversed', JSON.stringify(sample, reverseKeys, '\t')],
  ...Object.entries(DOCUMENT_VARIANTS).map(([name, alterText]) => [name, alterText(sampleText)]),
])('the version 1 sample imports %s', async (_, text) => {
  const store = openEmptyStore();
  expect(await importText(store, text)).toEqual(createOutcome(true));
  expect(JSON.parse(await exportText(store))).toEqual({ ...sample, version: 2, replays: [] });
  expect(getStanding(store.save.value, 'tour', 'philadelphia')).toMatchObject({ best: 18_450, trophy: 'silver' });
  expect(store.options.value).toMatchObject({ name: 'Señor Frank 🌭', musicVolume: 0.4 });
});

test('an export is ASCII, and any name survives any variant of it', async () => {
  const names = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 20 }),
    fc.constantFrom('> “a”  {b}', '👨‍👩‍👧 \u00a0', '\\"'),
  );
  const property = fc.asyncProperty(
    names,
    fc.constantFrom(...Object.keys(DOCUMENT_VARIANTS)),
    async (name, variant) => {
      const [source, target] = [openEmptyStore(), openEmptyStore()];
      source.setOptions({ name });
      const text = await exportText(source);
      expect(text).toMatch(/^[\n -~]+$/);
      await importText(target, DOCUMENT_VARIANTS[variant](text));
      expect(target.options.value.name).toBe(name);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('an import merges with the existing save, and is idempotent', async () => {
  const store = openEmptyStore();
  trackRun(store, { events: [createDelivery()], result: { score: 999_999 } });
  await importText(store, sampleText);
  expect(getLifetimeStats(store.save.value).delivered).toBe(1 + 180 + 42);
  expect(getStanding(store.save.value, 'tour', 'philadelphia').best).toBe(999_999);
  expect(await importText(store, sampleText)).toEqual(createOutcome(false));
  expect(await importText(store, await exportText(store))).toEqual(createOutcome(false));
});

test('an import cannot erase', async () => {
  const store = openEmptyStore();
  store.markHintSeen('shiba');
  await importText(store, editSample({ erasedAt: 9e15 }));
  expect(store.save.value.seenHints).toContain('shiba');
});

describe("an import leaves this browser's choices alone", () => {
  const at = Number.MAX_SAFE_INTEGER;
  const options = {
    name: { value: 'Other', at },
    keys: { value: { grab: ['KeyQ'] }, at },
    assists: { value: ['endless-lives'], at },
  };

  test("its name, bindings, default assists and today's first try", async () => {
    const profile = createBrowserProfile();
    const [store, day] = [profile.openTab(), profile.getToday()];
    store.setOptions({ name: 'Mine', keys: { grab: ['KeyM'] } });
    trackRun(store, { day, result: { score: 300 } });
    const earlierTry = { startedAt: 1, score: 5, trophy: null, delivered: 0, tallestTower: 0, assisted: false };
    await importText(store, editSample({ options, days: { [day]: earlierTry, '2027-01-01': earlierTry } }));
    const reloaded = profile.openTab();
    expect(reloaded.options.value).toMatchObject({ name: 'Mine', keys: { grab: ['KeyM'] }, assists: [] });
    expect(reloaded.save.value.dailyTries).toMatchObject({ [day]: { score: 300 }, '2027-01-01': { score: 5 } });
  });

  test('and those that it makes afterwards, whatever the clock of the file', async () => {
    const store = openEmptyStore();
    await importText(store, editSample({ options }));
    expect(store.options.value.assists).toEqual(['endless-lives']);
    store.setOptions({ assists: [] });
    expect(store.options.value.assists).toEqual([]);
  });
});

test('a save with 50 years of dailies exports and imports whole', async () => {
  const [source, target] = [openEmptyStore(), openEmptyStore()];
  const dailyTries = Object.fromEntries(
    createList(18_262, (index) => {
      const startedAt = Date.UTC(2027, 0, 1 + index);
      const dailyTry = {
        startedAt,
        score: 123_456,
        trophy: 'silver',
        deliveredCount: 120,
        tallestTower: 12,
        isAssisted: false,
      };
      return [new Date(startedAt).toISOString().slice(0, 10), dailyTry];
    }),
  );
  source.mergeChanges(() => ({ dailyTries }));
  expect(await importText(target, await exportText(source))).toEqual(createOutcome(true));
  expect(getLifetimeStats(target.save.value).streak).toBe(18_262);
});

test.each([
  ['', /empty/],
  [sampleText.slice(0, 400), /cut short/],
  [`${sampleText.slice(0, 400)}\n-- \nSent from my phone`, /cut short/],
  [sampleText.replace(',', ''), /JSON is broken/],
  [sampleText + editSample({ cues: [] }), /more than one save/],
  [editSample({ version: 3 }), /newer release \(version 3\)/],
  [editSample({ version: '1' }), /version should be a whole number/],
  [editSample({ peaks: { tower: -1 } }), /^This save is damaged: its field "peaks\.tower" is missing, or has a value/],
  [editSample({ bests: [] }), /field "bests"/],
  [editSample({ cities: ['atlantis'] }), /field "cities\.0"/],
  [editSample({ citys: [] }), /no field "citys"/],
  [editSample({ options: { speed: { value: 3, at: 1 } } }), /field "options\.speed\.value"/],
  [editSample({ version: 2, replays: {} }), /field "replays"/],
  [editSample({ version: 2, replays: [7] }), /replay number 1 can't be read/],
  [editSample({ version: 2, replays: Array(101).fill(7) }), /over 100 replays/],
  [editSample({ cues: createList(60_000, (index) => `${index}`.padEnd(80, 'x')) }), /over 4,000,000 characters/],
  ['{"format":"heads-up-hot-dogs-replay","version":1}', /is a replay/],
  ['{"name":"a-package"}', /not a Heads Up! Hot Dogs save/],
  [Buffer.from(`\uFEFF${sampleText}`, 'utf16le'), /not UTF-8.*encoding/],
  [Buffer.from(editSample({ options: {} }), 'utf16le'), /not UTF-8.*encoding/],
  [Buffer.from(sampleText, 'latin1'), /not UTF-8.*encoding/],
])('bad file %# is rejected with $1, and changes nothing', async (contents, message) => {
  const profile = createBrowserProfile();
  const store = profile.openTab();
  const previousSave = store.save.value;
  expect(describeSaveError((await importText(store, contents)).error)).toMatch(message);
  expect(store.save.value).toBe(previousSave);
  expect(profile.items.size).toBe(0);
});

test('a file over 32 MB is rejected without being read', async () => {
  const [maxSizeFile, oversizedFile] = [0, 1].map(
    (extraBytes) =>
      new Blob([Buffer.alloc(32 * 2 ** 20 + extraBytes, ' ').fill(sampleText, 0, Buffer.byteLength(sampleText))]),
  );
  const readSpy = vi.spyOn(oversizedFile, 'arrayBuffer');
  expect(describeSaveError((await importSave(openEmptyStore(), oversizedFile)).error)).toMatch(/32 MB/);
  expect(readSpy).not.toHaveBeenCalled();
  expect((await importSave(openEmptyStore(), maxSizeFile)).ok).toBe(true);
});

test('a mutated save is refused in a sentence, or imports and can then be played, stored and exported', async () => {
  const spliced = fc
    .tuple(fc.nat(sampleText.length), fc.nat(3), fc.string({ maxLength: 3 }))
    .map(
      ([index, removedCount, inserted]) =>
        sampleText.slice(0, index) + inserted + sampleText.slice(index + removedCount),
    );
  const replaced = fc
    .tuple(fc.nat(), fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.maxSafeNat(), fc.constant(Number.MAX_SAFE_INTEGER)))
    .map(([pathIndex, value]) => JSON.stringify(replaceJsonValue(structuredClone(sample), pathIndex, value)));
  const property = fc.asyncProperty(fc.oneof(spliced, replaced), async (text) => {
    const profile = createBrowserProfile();
    const store = profile.openTab();
    const result = await importText(store, text);
    if (!result.ok) {
      expect(describeSaveError(result.error)).toMatch(/^This .{5,170}\.$/s);
      return;
    }
    trackRun(store, { events: [createDelivery()], result: { score: 125 } });
    store.setOptions({ name: 'After', musicVolume: 0.1 });
    expect(profile.openTab().save.value).toEqual(store.save.value);
    expect(profile.notices).toEqual([]);
    expect((await importText(openEmptyStore(), await exportText(store))).ok).toBe(true);
  });
  await fc.assert(property, { seed: 2, numRuns: 600 });
});
