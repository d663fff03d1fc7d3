import { readFileSync } from 'node:fs';
import { dumpProfile } from '../support/release-1-profile.ts';
import { expectAccessible } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { GamePage } from './support/game-page.ts';
import { landDog } from './support/gameplay.ts';
import { SAMPLE_SAVE_TEXT } from './support/samples.ts';
import { readStoredSave, STORAGE_KEY, seedSave } from './support/saves.ts';
import { downloadFile, importFile } from './support/transfers.ts';

const SAMPLE_SAVE = JSON.parse(SAMPLE_SAVE_TEXT);

const INVALID_SAVES = [
  { description: 'truncated', text: SAMPLE_SAVE_TEXT.slice(0, SAMPLE_SAVE_TEXT.length / 2), message: 'cut short' },
  { description: 'malformed', text: JSON.stringify({ ...SAMPLE_SAVE, peaks: 'many' }), message: 'field "peaks"' },
  { description: 'newer', text: JSON.stringify({ ...SAMPLE_SAVE, version: 99 }), message: 'newer release' },
  { description: 'zero-length', text: '', message: 'empty' },
];

const getTabStatus = (page) => page.getByRole('tabpanel').getByRole('status');
const getPhiladelphiaTrophy = (page) => page.getByRole('listitem').filter({ hasText: 'Philadelphia' });

/** Starts a run in `city` and lands one dog, which gives a score above 0. */
async function startScoringRun(game, city = 'philadelphia') {
  await game.startRun({ city });
  await landDog(game);
}

async function countStoredReplays(page) {
  const { indexedDB } = await dumpProfile(page);
  return Object.keys(indexedDB['heads-up-hot-dogs-replays'].stores.bodies.records).length;
}

for (const [description, buttonName] of [['Title', 'Title'], ['Restart', 'Restart'], ['closing the tab']]) {
  test(`a run abandoned by ${description} saves its score`, async ({ game, page, context }) => {
    await startScoringRun(game);
    if (buttonName) {
      await game.getButton('Pause').click();
      await game.getButton(buttonName).click();
    }
    await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
    const newTab = new GamePage(await context.newPage());
    await newTab.openMenuTab('Trophy room', 'Trophies');
    await expect(getPhiladelphiaTrophy(newTab.page).getByText('25', { exact: true })).toBeVisible();
  });
}

test('an assisted score is stored separately, and labelled', async ({ game, page }) => {
  await game.openMenuTab('Options', 'Assists');
  await page.getByRole('switch', { name: 'Grippy heads' }).click();
  await startScoringRun(game);
  await game.finishRun();
  expect((await readStoredSave(page)).bests).toEqual({});
  await game.openMenuTab('Trophy room', 'Trophies');
  await expect(getPhiladelphiaTrophy(page)).toContainText(/\d assisted/);
});

test('records from two tabs are merged', async ({ game, page, context }) => {
  await seedSave(page, { cities: ['new-york'] });
  await startScoringRun(game);
  await game.getButton('Pause').click();
  const secondTab = new GamePage(await context.newPage());
  await startScoringRun(secondTab, 'new-york');
  await secondTab.finishRun();
  await game.getButton('Finish').click();
  await expect
    .poll(async () => Object.keys((await readStoredSave(page)).bests).sort())
    .toEqual(['tour/new-york', 'tour/philadelphia']);
});

test('an exported save imports into an empty profile, idempotently', async ({ game, page, createIsolatedGame }) => {
  await seedSave(page, SAMPLE_SAVE);
  await game.openMenuTab('Options', 'Progress');
  const text = readFileSync((await downloadFile(game, 'Export')).path, 'utf8');
  const target = await createIsolatedGame();
  await target.openMenuTab('Options', 'Progress');
  await importFile(target, text);
  await expect(getTabStatus(target.page)).toContainText('Imported');
  const importedSave = await readStoredSave(target.page);
  const { bests, totals, options } = SAMPLE_SAVE;
  expect(importedSave).toMatchObject({ bests, totals, options });
  await importFile(target, text);
  await expect(getTabStatus(target.page)).toContainText('already have');
  expect(await readStoredSave(target.page)).toEqual(importedSave);
});

for (const [description, text] of Object.entries({
  'a byte order mark': `\uFEFF${SAMPLE_SAVE_TEXT}`,
  'CRLF line endings and tabs': JSON.stringify(SAMPLE_SAVE, null, '\t').replaceAll('\n', '\r\n'),
  'its keys reversed, on one line': JSON.stringify(Object.fromEntries(Object.entries(SAMPLE_SAVE).reverse())),
})) {
  test(`the sample save imports with ${description}`, async ({ game, page }) => {
    await game.openMenuTab('Options', 'Progress');
    await importFile(game, text);
    await expect(getTabStatus(page)).toContainText('Imported');
    const { bests, days, options } = SAMPLE_SAVE;
    expect(await readStoredSave(page)).toMatchObject({ bests, days, options });
  });
}

test('importing an invalid file shows the cause, and does not change the save', async ({ game, page }) => {
  await seedSave(page, { peaks: { tower: 2 } });
  await game.openMenuTab('Options', 'Progress');
  const initialSave = await readStoredSave(page);
  for (const { text, message } of [
    ...INVALID_SAVES,
    { text: 'buns', message: 'not a Heads Up' },
    { text: SAMPLE_SAVE_TEXT.padEnd(32 * 1024 * 1024 + 1), message: 'over 32 MB' },
  ]) {
    await importFile(game, text);
    await expect(getTabStatus(page)).toContainText(message);
    expect(await readStoredSave(page)).toEqual(initialSave);
  }
});

for (const { description, text } of INVALID_SAVES) {
  test(`a ${description} save in storage loses no data, and saving continues`, async ({ game, page }) => {
    await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [STORAGE_KEY, text]);
    await game.openMenuTab('Trophy room', 'Trophies');
    await expect(page.getByText('18,450')).toHaveCount(text ? 1 : 0);
    await game.getButton('Back').click();
    await game.getButton('Mute').click();
    const storage = await page.evaluate(() => ({ ...localStorage }));
    // Unreadable text stays under its key, and the game saves under the next one.
    if (text) expect(storage[STORAGE_KEY]).toBe(text);
    expect(JSON.parse(storage[text ? `${STORAGE_KEY}.1` : STORAGE_KEY]).options.muted.value).toBe(true);
  });
}

test('Erase asks for confirmation, then deletes the save and the replays', async ({ game, page }) => {
  await seedSave(page, SAMPLE_SAVE);
  await startScoringRun(game);
  await game.finishRun();
  await game.openMenuTab('Options', 'Progress');
  await game.getButton('Erase').click();
  await expect(game.getButton('Keep it')).toBeFocused();
  await page.keyboard.press('Enter');
  expect((await readStoredSave(page)).bests).toEqual(SAMPLE_SAVE.bests);
  expect(await countStoredReplays(page)).toBe(1);
  await game.getButton('Erase').click();
  await game.getButton('Erase everything').click();
  await expect(getTabStatus(page)).toContainText('Erased');
  expect((await readStoredSave(page)).bests).toEqual({});
  expect(await countStoredReplays(page)).toBe(0);
});

async function eraseFromOptions(game) {
  await game.getButton('Options').click();
  await game.getTab('Progress').click();
  await game.getButton('Erase').click();
  await game.getButton('Erase everything').click();
  await expect(getTabStatus(game.page)).toContainText('Erased');
  await game.getButton('Back').click();
}

for (const tabName of ['its own', 'another']) {
  test(`a paused run brings nothing back after an erasure in ${tabName} tab`, async ({ game, page, context }) => {
    await seedSave(page, SAMPLE_SAVE);
    await startScoringRun(game);
    await game.getButton('Pause').click();
    const erasingTab = tabName === 'another' ? new GamePage(await context.newPage()) : game;
    if (erasingTab !== game) await erasingTab.open();
    await eraseFromOptions(erasingTab);
    await game.getButton('Resume').click();
    await game.stepTicks(300);
    await game.finishRun();
    await expect(page.getByRole('dialog')).toContainText('progress was erased');
    await expect(page.getByRole('dialog')).not.toContainText(/Best|record/);
    expect(await readStoredSave(page)).toMatchObject({ bests: {}, achievements: [] });
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([STORAGE_KEY]);
    expect(await countStoredReplays(page)).toBe(0);
  });
}

test('the best replays travel with an exported save', async ({ game, page, createIsolatedGame }) => {
  await startScoringRun(game);
  await game.finishRun();
  await game.openMenuTab('Options', 'Progress');
  const text = readFileSync((await downloadFile(game, 'Export')).path, 'utf8');
  const target = await createIsolatedGame();
  await target.openMenuTab('Options', 'Progress');
  for (const expectedStatus of ['Imported', 'already have']) {
    await importFile(target, text);
    await expect(getTabStatus(target.page)).toContainText(expectedStatus);
  }
  await target.getButton('Back').click();
  await target.getButton('Reruns').click();
  await target.getButton('Bests').click();
  await expect(target.page.getByRole('listitem')).toHaveText([/^Philadelphia Best.*25$/]);
  await target.getButton('Watch Philadelphia, 25').click();
  await target.expectState('watching');
  expect(await countStoredReplays(page)).toBe(1);
});

test('eleven restarts push no run out of Reruns', async ({ game, page }) => {
  await startScoringRun(game);
  for (let restartCount = 0; restartCount < 12; restartCount++) {
    await page.keyboard.press('Escape');
    await game.getButton('Restart').press('Enter');
    await game.expectState('playing');
    await game.stepFrames(5);
  }
  await game.finishRun();
  await game.getButton('Title').click();
  await game.getButton('Reruns').click();
  await expect(page.getByRole('listitem')).toHaveText([/^Philadelphia Best.*25$/]);
});

test('two tabs add to separate rows, and a count that one overwrites is written back', async ({
  game,
  page,
  context,
}) => {
  await game.open();
  await game.getButton('Mute').click();
  const textBefore = await page.evaluate((key) => localStorage.getItem(key), STORAGE_KEY);
  const secondTab = new GamePage(await context.newPage());
  await secondTab.startRun();
  await game.getButton('Play').click();
  await game.stepToFirstTick();
  const listRunCounts = async () => Object.values((await readStoredSave(page)).totals).map(({ runs }) => runs);
  await expect.poll(listRunCounts).toEqual([1, 1]);
  // This is the write of a tab that has seen neither run.
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [STORAGE_KEY, textBefore]);
  await expect.poll(listRunCounts).toEqual([1, 1]);
});

for (const [isGranted, expectedStatus] of [
  [true, 'has agreed to keep your progress'],
  [false, 'A browser can clear progress'],
]) {
  test(`a first record asks for persistent storage, and the answer ${isGranted} is reported`, async ({
    game,
    page,
  }) => {
    await seedSave(page, { cities: ['new-york'] });
    await page.addInitScript((isGranted) => {
      window.requestCount = 0;
      navigator.storage.persist = async () => ++window.requestCount > 0 && isGranted;
    }, isGranted);
    await startScoringRun(game);
    expect(await page.evaluate(() => window.requestCount)).toBe(0);
    await game.finishRun();
    expect(await page.evaluate(() => window.requestCount)).toBe(1);
    await game.getButton('Title').click();
    await expect(page.getByText('Options can export it')).toHaveCount(isGranted ? 0 : 1);
    await game.getButton('Options').click();
    await game.getTab('Progress').click();
    await expect(getTabStatus(page)).toContainText(expectedStatus);
  });
}

test('Install is offered only when the browser can install the game', async ({ game, page }) => {
  await game.openMenuTab('Options', 'Progress');
  await expect(game.getButton('Install')).toHaveCount(0);
  await page.evaluate(() => {
    const prompt = async () => Object.assign(window, { wasPrompted: true });
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await expectAccessible(page);
  await game.getButton('Install').click();
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
});

test('in a frame, Options says that progress may not outlast the browser', async ({ page }) => {
  await page.goto('licences.txt');
  await page.setContent('<iframe src="index.html" width="900" height="500"></iframe>');
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Options' }).click();
  await frame.getByRole('tab', { name: 'Progress' }).click();
  await expect(frame.getByText('Inside another site')).toBeVisible();
});

test('when localStorage throws, the game is playable and shows one notice', async ({ game, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await game.startRun();
  const notice = page.getByText(
    "This browser's storage is blocked or full, so progress won't be kept. You can still export it to a file.",
  );
  await expect(notice).toHaveCount(1);
  await game.getButton('Pause').click();
  // A notice is dismissed after nine seconds.
  await page.clock.fastForward(9000);
  await expect(notice).toHaveCount(0);
  await game.getButton('Finish').click();
  await expect(game.getButton('Retry')).toBeVisible();
  // This does not retry, because a repeated notice would also be dismissed within the assertion's timeout.
  expect(await notice.count()).toBe(0);
});
