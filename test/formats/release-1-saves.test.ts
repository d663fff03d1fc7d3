// Saves that release 1 stored and exported are still read, and still written, with release 1's names and values.
import { openAsBlob } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { exportSave, importSave } from '../../src/progress/save-transfer.ts';
import { createProgressStore } from '../../src/progress/store.ts';
import { getFixturePath, readFixtureJson } from '../support/release-1-fixtures.ts';
import { toRelease1Options, toRelease1Save } from '../support/release-1-names.ts';

const RELEASE_1_STORAGE_KEY = 'heads-up-hot-dogs/save';
const EXPORT_FILE_NAME = 'exports/heads-up-hot-dogs-save.json';
const EXPECTED_OPTIONS = {
  musicVolume: 0.35,
  effectsVolume: 0.6,
  muted: true,
  motion: 'reduced',
  vibration: false,
  xray: true,
  bigHeads: true,
  tapToPlace: true,
  speed: 0.9,
  assists: ['grippy-heads'],
  name: 'Frank 🌭',
  keys: { throw: ['KeyQ'] },
  buttons: { throw: [4] },
};

const storedText = readFixtureJson('profile.json').localStorage[RELEASE_1_STORAGE_KEY];
const storedSave = JSON.parse(storedText);
const exportedSave = readFixtureJson(EXPORT_FILE_NAME);
const expectedExport = { ...exportedSave, version: 2, replays: [] };

/** Opens a store whose web storage is `items`. */
function openMemoryStore(items: Map<string, string>) {
  return createProgressStore({
    // Later than every choice in the fixtures.
    getTime: () => Date.parse('2027-03-01'),
    getStorage: () => ({
      getItem: (key: string) => items.get(key) ?? null,
      setItem: (key: string, value: string) => void items.set(key, value),
      removeItem: (key: string) => void items.delete(key),
    }),
  });
}

function parseItems(items: Map<string, string>) {
  return Object.fromEntries(Array.from(items, ([key, text]) => [key, JSON.parse(text)]));
}

describe('the stored save', () => {
  const createItems = () => new Map([[RELEASE_1_STORAGE_KEY, storedText]]);

  test('decodes every field', () => {
    const { format, version, ...expectedFields } = storedSave;
    expect(toRelease1Save(openMemoryStore(createItems()).save.value)).toEqual(expectedFields);
  });

  test('sets every option', () => {
    expect(toRelease1Options(openMemoryStore(createItems()).options.value)).toEqual(EXPECTED_OPTIONS);
  });

  test('is written back under the same key, with the same names and values', () => {
    const items = createItems();
    // A new hint id proves that the save was rewritten. It sorts last in `cues`.
    openMemoryStore(items).markHintSeen('zz-test');
    expect(parseItems(items)).toEqual({
      [RELEASE_1_STORAGE_KEY]: { ...storedSave, cues: [...storedSave.cues, 'zz-test'] },
    });
  });

  test("exports with release 1's names and values", async () => {
    expect(JSON.parse((await exportSave(openMemoryStore(createItems()))).text)).toEqual(expectedExport);
  });
});

describe('the exported save, imported into empty storage', () => {
  /** An export omits these fields, so the importing store supplies them. */
  const LOCAL_FIELDS = { erasedAt: 0, device: expect.stringMatching(/^\d+$/) };

  async function importFixture(items = new Map<string, string>()) {
    const store = openMemoryStore(items);
    const result = await importSave(store, await openAsBlob(getFixturePath(EXPORT_FILE_NAME)));
    expect(result.ok).toBe(true);
    return store;
  }

  test('decodes every field', async () => {
    const { format, version, ...expectedFields } = exportedSave;
    expect(toRelease1Save((await importFixture()).save.value)).toEqual({ ...expectedFields, ...LOCAL_FIELDS });
  });

  test('sets every option', async () => {
    expect(toRelease1Options((await importFixture()).options.value)).toEqual(EXPECTED_OPTIONS);
  });

  test('is stored with the same names and values', async () => {
    const items = new Map<string, string>();
    await importFixture(items);
    expect(parseItems(items)).toEqual({ [RELEASE_1_STORAGE_KEY]: { ...exportedSave, ...LOCAL_FIELDS } });
  });

  test('exports again with the same names and values', async () => {
    expect(JSON.parse((await exportSave(await importFixture())).text)).toEqual(expectedExport);
  });
});
