// The built game uses a browser profile that release 1 wrote, and keeps release 1's storage shapes and debug hook.
import { readFileSync } from 'node:fs';
import { flattenFields, readFixtureJson, readFixtureText } from '../support/release-1-fixtures.ts';
import { dumpProfile, restoreProfile } from '../support/release-1-profile.ts';
import { expect, test } from './support/fixtures.ts';
import { landDog } from './support/gameplay.ts';
import { createMouse } from './support/pointers.ts';
import { STORAGE_KEY } from './support/saves.ts';
import { downloadFile, importFile } from './support/transfers.ts';

const DATABASE_NAME = 'heads-up-hot-dogs-replays';
const PROFILE = readFixtureJson('profile.json');
const PROFILE_STORES = PROFILE.indexedDB[DATABASE_NAME].stores;

/** Export file names by replay label, newest first. */
const PLAYED_REPLAYS = {
  'Philadelphia, 0': 'hot-dogs-tour-philadelphia-0.replay.json',
  'Yamanashi, 11,335': 'hot-dogs-daily-yamanashi-11335.replay.json',
  'New York, 6,090': 'hot-dogs-tour-new-york-6090.replay.json',
  'New York, 2,310': 'hot-dogs-tour-new-york-2310.replay.json',
  'Philadelphia, 10,575': 'hot-dogs-tour-philadelphia-10575.replay.json',
};

// biome-ignore format: one row for each object
const RELEASE_1_SNAPSHOT_KEYS = {
  snapshot: ['phase', 'tick', 'score', 'lives', 'multiplier', 'secondsLeft', 'pace', 'teaching', 'gravity', 'cameraY',
    'dogs', 'people', 'hazards', 'hands'],
  dog: ['id', 'food', 'state', 'x', 'y', 'vx', 'vy', 'angle', 'lane', 'scale', 'carrier', 'place', 'hand', 'timer',
    'timerLength', 'bonus'],
  person: ['id', 'kind', 'x', 'y', 'vx', 'facing', 'lane', 'shelfY', 'shelfWidth', 'pose', 'poseTicks', 'walked',
    'signal', 'riders', 'topY', 'topX', 'worth', 'aim'],
  aim: ['angle', 'target', 'lock'],
  hazard: ['kind', 'phase', 'x', 'y', 'width', 'level', 'next'],
  hand: ['id', 'x', 'y'],
};

async function downloadText(game, buttonName) {
  const { fileName, path } = await downloadFile(game, buttonName);
  return { fileName, text: readFileSync(path, 'utf8') };
}

/** The sorted, distinct key paths of `value`, each with its primitive's type. */
function listKeyPaths(value) {
  return [...new Set(flattenFields('', value).map(([path, primitive]) => `${path}: ${typeof primitive}`))].sort();
}

/** The key in `records` that matches `pattern`. Fails unless there is exactly one. */
function findRecordKey(records, pattern) {
  const keys = Object.keys(records).filter((key) => pattern.test(key));
  expect(keys).toHaveLength(1);
  return keys[0];
}

test.describe("with release 1's profile", () => {
  test.beforeEach(async ({ game, page }) => {
    await restoreProfile(page, PROFILE);
    await game.open();
  });

  test('the map shows the unlocked cities and their records', async ({ game, page }) => {
    await game.getButton('World Tour').click();
    for (const name of ['Philadelphia, bronze trophy', 'New York, wood trophy, assisted', 'London, locked']) {
      await expect(game.getButton(name)).toBeVisible();
    }
    await expect(page.getByRole('region', { name: 'Chosen city' })).toContainText('Best 2,310 · 6,090 assisted');
  });

  test('the trophy room shows the achievements, trophies and statistics', async ({ game, page }) => {
    await game.getButton('Trophy room').click();
    await expect(game.getButton('Wear It Home. Deliver a dog. Earned.')).toBeVisible();
    await expect(page.getByText(/^6 of \d+ in all$/)).toBeVisible();
    const items = page.getByRole('tabpanel').getByRole('listitem');
    await game.getTab('Trophies').click();
    await expect(items).toContainText([/Philadelphia\s*Bronze\s*10,575/, /New York\s*Wood\s*2,310\s*6,090 assisted/]);
    await game.getTab('Figures').click();
    await expect(items).toContainText([
      'Dogs delivered 23',
      'Dogs lost 3',
      'Points 30,310',
      'Tallest tower 6',
      'Most in a row 10',
      'Runs 6',
      'Time on the job 1 min',
      'Best daily streak 1',
    ]);
  });

  test("the Daily Special shows that day's first try", async ({ game, page }) => {
    await page.clock.setFixedTime('2027-01-08T20:00:00Z');
    await page.reload();
    await game.getButton(/Daily Special/).click();
    await expect(page.getByText('Your first try scored 11,335 Assisted.')).toBeVisible();
    await expect(page.getByRole('img', { name: '11,335 points, wood' })).toBeVisible();
  });

  test('the menus show every option and the name', async ({ game, page }) => {
    const getSwitch = (name) => page.getByRole('switch', { name });
    const getSlider = (name) => page.getByRole('slider', { name });
    await game.getButton('Options').click();
    await expect(getSlider('Music')).toHaveValue('35');
    await expect(getSlider('Effects')).toHaveValue('60');
    await expect(getSwitch('Mute')).toBeChecked();
    await expect(getSwitch('Vibration')).not.toBeChecked();
    await game.getTab('Assists').click();
    await expect(getSlider('Game speed')).toHaveValue('90');
    await expect(getSwitch('Grippy heads')).toBeChecked();
    await game.getTab('Progress').click();
    await expect(page.getByRole('textbox', { name: 'Your name' })).toHaveValue('Frank 🌭');
    await game.getTab('Game').click();
    await expect(game.getButton('Reduced')).toHaveAttribute('aria-pressed', 'true');
    await expect(getSwitch('Tap the dog')).toBeChecked();
    await expect(getSwitch('Big heads')).toBeChecked();
    await game.getButton('Controls').click();
    await expect(game.getButton('Throw key: Q')).toBeVisible();
    await expect(game.getButton('Throw pad button: LB')).toBeVisible();
    await game.loadRun();
    await game.getButton('Pause').click();
    await expect(getSwitch('X-ray')).toBeChecked();
  });

  test('Reruns lists every replay', async ({ game, page }) => {
    const expectedLists = {
      Latest: [
        /^Philadelphia Assisted\s*World Tour · 0:07 · .*M0$/,
        /^Yamanashi Assisted\s*Daily Special · 0:21 · .*11,335$/,
        /^New York Assisted\s*World Tour · 0:09 · .*6,090$/,
        /^New York Best\s*World Tour · 0:05 · .*2,310$/,
        /^Philadelphia Best\s*World Tour · 0:18 · .*10,575$/,
      ],
      Bests: [/^New York Best.*2,310$/, /^Philadelphia Best.*10,575$/],
      Imported: [/^Space Station Assisted\s*World Tour · 0:29 · .*12,415/],
    };
    await game.getButton('Reruns').click();
    for (const [name, expectedItems] of Object.entries(expectedLists)) {
      await game.getButton(name).click();
      await expect(page.getByRole('list', { name }).getByRole('listitem')).toHaveText(expectedItems);
    }
  });

  test('a stored replay plays to its end', async ({ game, page }) => {
    await game.getButton('Reruns').click();
    await game.getButton('Watch New York, 2,310').click();
    await game.getButton('Pause').waitFor();
    await game.stepFrames(70, 10);
    await expect(page.getByRole('slider', { name: 'Position' })).toHaveAttribute('aria-valuetext', '0:05 of 0:05');
    await expect(game.getButton('Resume')).toBeVisible();
  });

  test("each played replay exports as release 1's file, byte for byte", async ({ game }) => {
    await game.getButton('Reruns').click();
    for (const [label, fileName] of Object.entries(PLAYED_REPLAYS)) {
      const text = readFixtureText(`exports/${fileName}`);
      expect(await downloadText(game, `Export ${label}`)).toEqual({ fileName, text });
    }
  });

  // Compared as JSON: an imported replay's key order comes from the reader, and is not part of the format.
  test("the imported replay exports with release 1's names and values", async ({ game }) => {
    await game.getButton('Reruns').click();
    await game.getButton('Imported').click();
    const { fileName, text } = await downloadText(game, 'Export Space Station, 12,415');
    expect(fileName).toBe('hot-dogs-tour-space-station-12415.replay.json');
    expect(JSON.parse(text)).toEqual(readFixtureJson(`exports/${fileName}`));
  });

  test("the save exports with release 1's names and values, and its two best replays", async ({ game }) => {
    await game.getButton('Options').click();
    await game.getTab('Progress').click();
    const { fileName, text } = await downloadText(game, 'Export');
    expect(fileName).toBe('heads-up-hot-dogs-save.json');
    const replays = ['New York, 2,310', 'Philadelphia, 10,575'].map((label) =>
      readFixtureJson(`exports/${PLAYED_REPLAYS[label]}`),
    );
    expect(JSON.parse(text)).toEqual({ ...readFixtureJson(`exports/${fileName}`), version: 2, replays });
  });

  test("a new run is stored in release 1's shape, and leaves its records as they were", async ({ game, page }) => {
    await game.getButton('Options').click();
    await game.getTab('Game').click();
    await page.getByRole('switch', { name: 'Tap the dog' }).click();
    await game.startRun();
    await landDog(game);
    // A lost life gives the replay a mark.
    await game.stepUntil(({ lives }) => lives < 5);
    await game.finishRun();
    const profile = await dumpProfile(page);

    expect(Object.keys(profile.localStorage)).toEqual([STORAGE_KEY]);
    const save = JSON.parse(profile.localStorage[STORAGE_KEY]);
    expect([save.version, save.totals[save.device].runs]).toEqual([1, 7]);
    expect(Object.keys(save)).toEqual(Object.keys(JSON.parse(PROFILE.localStorage[STORAGE_KEY])));

    const keyPattern = /^played-\d+-tour-philadelphia-1$/;
    const expectedKey = findRecordKey(PROFILE_STORES.entries.records, keyPattern);
    const expectedDatabases = structuredClone(PROFILE.indexedDB);
    for (const storeName of ['entries', 'bodies']) {
      const { records } = profile.indexedDB[DATABASE_NAME].stores[storeName];
      const expectedRecords = expectedDatabases[DATABASE_NAME].stores[storeName].records;
      const { [expectedKey]: _, ...otherRecords } = records;
      const newKey = findRecordKey(otherRecords, keyPattern);
      // Release 1's reader ignores the field that it lacks.
      const expectedPaths = [...listKeyPaths(expectedRecords[expectedKey]), '.result.livesLost: number'];
      expect(listKeyPaths(records[newKey])).toEqual(expectedPaths.sort());
      expectedRecords[newKey] = expect.anything();
    }
    expect(profile.indexedDB).toEqual(expectedDatabases);
  });
});

test("importing a replay into an empty profile creates release 1's database and records", async ({ game, page }) => {
  await game.open();
  await game.getButton('Reruns').click();
  await importFile(game, readFixtureText('lesson-space-station.json'));

  const { entries, bodies } = PROFILE_STORES;
  const key = findRecordKey(entries.records, /^imported-/);
  const stores = {
    entries: { ...entries, records: { [key]: { ...entries.records[key], order: 1 } } },
    bodies: { ...bodies, records: { [key]: bodies.records[key] } },
  };
  await expect
    .poll(async () => (await dumpProfile(page)).indexedDB)
    .toEqual({ [DATABASE_NAME]: { version: 1, stores } });
});

test("hotdogs.snapshot() has all of release 1's keys", async ({ game, page }) => {
  // This run has a hazard, and a cop who aims from tick 614. The held mouse button adds a hand.
  await game.startRun({ city: 'chicago', seed: 5, mode: 'rush-hour' });
  await createMouse(page).press(await game.toClient({ x: 320, y: 180 }));
  const objects = await game.stepUntil((snapshot) => {
    const person = snapshot.people.find((candidate) => candidate.aim);
    const [dog, hazard, hand] = [snapshot.dogs[0], snapshot.hazards[0], snapshot.hands[0]];
    return person && dog && { snapshot, dog, person, aim: person.aim, hazard, hand };
  });
  for (const [name, expectedKeys] of Object.entries(RELEASE_1_SNAPSHOT_KEYS)) {
    const missingKeys = expectedKeys.filter((key) => objects[name]?.[key] === undefined);
    expect(missingKeys, `keys missing from ${name}`).toEqual([]);
  }
});
