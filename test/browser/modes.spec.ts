import { expectAccessible } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { readStoredSave, seedSave } from './support/saves.ts';
import { grantClipboardAccess } from './support/transfers.ts';

const LANDSCAPE_VIEWPORT = { width: 844, height: 390 };
const PORTRAIT_VIEWPORT = { width: 390, height: 844 };
const DAILY_RECORD = { startedAt: 1, score: 4321, trophy: 'wood', delivered: 9, tallestTower: 3, assisted: false };

/** Returns the snapshot of the run's first tick. */
async function startFromTitle(game, modeName) {
  await game.open();
  await game.getButton(new RegExp(modeName)).click();
  await game.getButton('Play').click();
  return game.stepToFirstTick();
}

async function expectDailyMenu(page, cityName, twistNames) {
  await expect(page.getByRole('heading', { name: cityName })).toBeVisible();
  await expect(page.getByRole('term')).toContainText(twistNames);
}

for (const [modeName, expectedFields] of Object.entries({
  'World Tour': { teaching: true, lives: 5, secondsLeft: null },
  'Rush Hour': { teaching: false, lives: null, secondsLeft: expect.any(Number) },
  'Daily Special': { teaching: false, lives: expect.any(Number), secondsLeft: null },
  Picnic: { teaching: false, lives: null, secondsLeft: null },
})) {
  test(`${modeName} starts from the title screen`, async ({ game }) => {
    expect(await startFromTitle(game, modeName)).toMatchObject(expectedFields);
  });
}

test('the logo and Play do not shift when the script replaces the static title screen', async ({ game, page }) => {
  const scriptGate = Promise.withResolvers();
  await page.route('**/assets/*.js', (route) => scriptGate.promise.then(() => route.continue()));
  await page.goto('index.html', { waitUntil: 'commit' });
  const logo = page.getByRole('img', { name: 'Heads Up! Hot Dogs' });
  const getBoundingBoxes = () => Promise.all([logo.boundingBox(), game.getButton(/play/i).boundingBox()]);
  await expect(logo).toHaveJSProperty('complete', true);
  const initialBoxes = await getBoundingBoxes();
  scriptGate.resolve();
  await expect(game.getButton('Picnic')).toBeVisible();
  expect(await getBoundingBoxes()).toEqual(initialBoxes);
});

test('the Daily Special is the same run in every time zone', async ({ createIsolatedGame }) => {
  const snapshots = [];
  // At the fixed time, the local dates are 9 March and 11 March.
  for (const timezoneId of ['Pacific/Pago_Pago', 'Pacific/Kiritimati']) {
    const game = await createIsolatedGame({ timezoneId });
    const { page } = game;
    await page.clock.setFixedTime('2027-03-10T10:30Z');
    await game.open();
    await game.getButton(/Daily Special/).click();
    await expectDailyMenu(page, 'New York', ['Cocktail franks', 'Family packs']);
    await expect(page.getByRole('dialog')).toContainText('Wednesday 10 March');
    await expect(page.getByRole('dialog')).toContainText('Next in 13 h 30 min');
    await game.getButton('Play').click();
    await game.waitForRun();
    await game.stepFrames(30, 10);
    snapshots.push(await game.getSnapshot());
    expect(Object.keys((await readStoredSave(page)).days)).toEqual(['2027-03-10']);
  }
  expect(snapshots[0].dogs.length).toBeGreaterThan(0);
  expect(snapshots[1]).toEqual(snapshots[0]);
});

test('an open daily menu changes day at midnight UTC, and keeps the streak', async ({ game, page }) => {
  await page.clock.setFixedTime('2027-12-31T23:59:30Z');
  await seedSave(page, { days: { '2027-12-30': DAILY_RECORD, '2027-12-31': DAILY_RECORD } });
  await game.open();
  await game.getButton(/Daily Special.*tried today.*2/).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Your first try scored 4,321');
  await expect(dialog).toContainText('Next in 0 h 1 min');

  await game.flushEffects();
  await page.clock.setFixedTime('2028-01-01T00:00:01Z');
  // The menu polls the date once a second.
  await page.clock.runFor(1000);
  await expect(dialog).toContainText('first try counts');
  await expect(dialog).toContainText('2-day streak');
  await expectDailyMenu(page, 'Philadelphia', ['Rubber dogs', 'Family packs']);
  await game.getButton('Play').click();
  await game.stepToFirstTick();
  expect((await readStoredSave(page)).days).toHaveProperty(['2028-01-01']);
});

test("restarting the day's first try asks first, and a later try doesn't", async ({ game, page }) => {
  await startFromTitle(game, 'Daily Special');
  await game.getButton('Pause').click();
  await expect(page.getByText("Leaving now makes this today's result")).toBeVisible();
  await game.getButton('Restart').click();
  await expect(page.getByRole('dialog')).toHaveAccessibleDescription(/today's first try/);
  await game.getButton('Restart anyway').click();
  await game.getButton('Pause').click();
  await game.getButton('Restart').click();
  await game.expectState('playing');
});

test("a finished daily's result can be shared from the daily menu", async ({ game, page }) => {
  await grantClipboardAccess(page);
  await page.clock.setFixedTime('2027-03-10T10:30Z');
  await startFromTitle(game, 'Daily Special');
  await game.finishRun();
  await game.getButton('Title').click();
  await game.getButton(/Daily Special/).click();
  await game.getButton('Share').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('Daily Special 2027-03-10');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: PORTRAIT_VIEWPORT, reducedMotion: 'reduce' });

  test('the rotation hint shows only in portrait, and does not block input', async ({ game, page }) => {
    const hint = page.getByText('Turn your phone');
    await game.open();
    await expect(hint).toBeVisible();
    await game.getButton('Play').tap();
    await game.stepToFirstTick();
    await expect(hint).toBeVisible();
    await page.setViewportSize(LANDSCAPE_VIEWPORT);
    await expect(hint).toBeHidden();
  });

  for (const viewport of [LANDSCAPE_VIEWPORT, PORTRAIT_VIEWPORT]) {
    test(`the title, daily and map screens are accessible at ${viewport.width} x ${viewport.height}`, async ({
      game,
      page,
    }) => {
      await page.setViewportSize(viewport);
      await page.clock.setFixedTime('2027-03-10T10:30Z');
      await seedSave(page, {
        cities: ['new-york'],
        bests: { 'tour/philadelphia': { score: 9000, trophy: 'bronze' } },
        days: { '2027-03-09': DAILY_RECORD },
      });
      await game.open();
      await expect(game.getButton('Picnic')).toBeVisible();
      await expectAccessible(page);
      await game.getButton(/Daily Special/).click();
      await expectAccessible(page);
      await game.getButton('Back').click();
      await game.getButton('World Tour').click();
      await expectAccessible(page);
      await game.getButton('Space Station, locked').click();
      await game.flushEffects();
      const secretCode = ['Left', 'Right', 'Left', 'Right', 'Left', 'Right'];
      for (const direction of secretCode) await page.keyboard.press(`Arrow${direction}`);
      await game.getButton('Turn on').click();
      await expect(game.getButton('Turn off')).toBeVisible();
      await expectAccessible(page);
    });
  }
});
