import { expectAccessible, getScrollOverflow } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { CITY_IDS } from './support/samples.ts';
import { readStoredSave, seedSave } from './support/saves.ts';

const GOLD_BESTS = Object.fromEntries(CITY_IDS.map((city) => [`tour/${city}`, { score: 234_567, trophy: 'gold' }]));

test('options persist across a reload', async ({ game, page }) => {
  await game.openMenuTab('Options', 'Sound');
  await page.getByRole('slider', { name: 'Music' }).press('ArrowLeft');
  await page.getByRole('switch', { name: 'Mute' }).click();
  await game.getTab('Progress').click();
  await page.getByRole('textbox').fill('<b>Frank</b>');
  await game.openMenuTab('Options', 'Sound');
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('65');
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();
  await game.getTab('Progress').click();
  await expect(page.getByRole('textbox')).toHaveValue('<b>Frank</b>');
});

test('reduced motion follows the system preference until the option overrides it', async ({ game, page }) => {
  await game.openMenuTab('Options', 'Game');
  const panel = page.getByRole('dialog').locator('.panel');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(panel).toHaveCSS('animation-name', 'none');
  await game.getButton('Full').click();
  await expect(panel).toHaveCSS('animation-name', 'drop-in');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.getButton('Reduced').click();
  await expect(panel).toHaveCSS('animation-name', 'none');
});

test('Big heads is locked until every city has a gold trophy', async ({ game, page }) => {
  await game.openMenuTab('Options', 'Game');
  await expect(page.getByText('Win World Tour gold in every city.')).toBeVisible();
  await expect(page.getByRole('switch', { name: 'Big heads' })).toHaveCount(0);
  await seedSave(page, { bests: GOLD_BESTS });
  await game.openMenuTab('Options', 'Game');
  await page.getByRole('switch', { name: 'Big heads' }).click();
  expect((await readStoredSave(page)).options.bigHeads.value).toBe(true);
});

test('50% game speed halves the ticks per frame', async ({ game, page }) => {
  async function countTicksIn60Frames() {
    // The first frame only records the start time.
    await game.stepFrames(1);
    const { tick: startTick } = await game.getSnapshot();
    await game.stepFrames(60);
    return (await game.getSnapshot()).tick - startTick;
  }
  await game.loadRun();
  expect(Math.abs((await countTicksIn60Frames()) - 60)).toBeLessThanOrEqual(1);
  await game.getButton('Pause').click();
  await game.getButton('Options').click();
  await game.getTab('Assists').click();
  await page.getByRole('slider', { name: 'Game speed' }).fill('50');
  await game.getButton('Back').click();
  await expect(page.getByText('Assists: 50% speed')).toBeVisible();
  await game.getButton('Resume').click();
  expect(Math.abs((await countTicksIn60Frames()) - 30)).toBeLessThanOrEqual(1);
});

test('arrow keys move between achievements, and the focused one shows its progress', async ({ game, page }) => {
  await seedSave(page, { achievements: ['first-delivery'], totals: { here: { delivered: 40 } } });
  await game.open();
  await game.getButton('Trophy room').click();
  await game.getButton(/Wear It Home.*Earned/).press('ArrowRight');
  await expect(page.getByText('40 of 250')).toBeVisible();
  await game.getButton('Previous group').press('Enter');
  await expect(page.getByRole('heading', { name: 'On the side: 0 of 5' })).toBeVisible();
});

for (const [width, height] of [
  [844, 390],
  [390, 844],
  [568, 320],
]) {
  test.describe(`at ${width} x ${height}`, () => {
    test.use({ viewport: { width, height } });

    for (const menuName of ['Options', 'Trophy room']) {
      test(`every tab of ${menuName} is accessible, and fits without scrolling`, async ({ game, page }) => {
        await seedSave(page, {
          bests: GOLD_BESTS,
          assistedBests: { 'tour/london': { score: 345_678, trophy: 'gold' } },
        });
        await game.open();
        await game.getButton(menuName).click();
        const tabPanel = page.getByRole('tabpanel');
        await expect(tabPanel).toBeVisible();
        for (const tab of await page.getByRole('tab').all()) {
          await tab.click();
          await expectAccessible(page);
          expect((await getScrollOverflow(tabPanel)).y).toBeLessThanOrEqual(1);
        }
      });
    }

    test('the pause menu and the erase confirmation are accessible', async ({ game, page }) => {
      await game.startRun();
      await game.getButton('Pause').click();
      await expectAccessible(page);
      await page.getByRole('switch', { name: 'X-ray' }).click();
      await expectAccessible(page);
      await game.getButton('Options').click();
      await game.getTab('Progress').click();
      await game.getButton('Erase').click();
      await expectAccessible(page);
    });
  });
}
