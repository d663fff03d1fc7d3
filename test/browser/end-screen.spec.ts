import sharp from 'sharp';
import { expectAccessible, getScrollOverflow } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { landDog } from './support/gameplay.ts';
import { createChallengeUrl, SAMPLE_DAILY } from './support/samples.ts';
import { seedSave } from './support/saves.ts';
import { copyText, downloadFile, grantClipboardAccess } from './support/transfers.ts';

/** Steps a run of `mode`, without input, until the end screen appears. */
async function idleToEndScreen(game, mode) {
  await game.loadRun({ mode });
  await game.stepUntilVisible(game.getButton('Retry'));
}

async function openShareMenu(game) {
  await game.startRun();
  await game.finishRun();
  await game.getButton('Share').click();
}

/** Stubs `navigator.share` to record its argument in `window.sharedData` and reject with `errorName`. */
function stubRejectedShare(page, errorName) {
  return page.addInitScript((errorName) => {
    navigator.canShare = () => true;
    navigator.share = async (data) => {
      window.sharedData = data;
      throw new DOMException('', errorName);
    };
  }, errorName);
}

test('a run without input shows its end reason and how the dogs were lost', async ({ game, page }) => {
  await idleToEndScreen(game, 'tour');
  const dialog = page.getByRole('dialog', { name: 'Out of lives' });
  await expect(dialog).toHaveAccessibleDescription(/No trophy\. 0 points 500 more for cardboard/);
  await expect(dialog).toContainText(/Left on the ground\d/);
  await expect(game.getButton(/retry|play/i)).toHaveText(['Retry']);
  await expect(game.getButton('Retry')).toBeFocused();
});

test('Rush Hour ends at its time limit, and shows the order count', async ({ game, page }) => {
  await idleToEndScreen(game, 'rush-hour');
  await expect(page.getByRole('dialog', { name: "Time's up" })).toContainText(/Rush HourOrders in[1-9]/);
});

test('the first score is a record, and the next run shows it as the best', async ({ game, page }) => {
  await game.startRun();
  await landDog(game);
  await game.finishRun();
  await expect(page.getByRole('dialog')).toHaveAccessibleDescription(/\b25 points New record!/i);
  await expectAccessible(page);
  await game.getButton('Retry').click();
  await game.stepUntil(({ phase }) => phase === 'playing');
  await game.finishRun();
  await expect(page.getByRole('dialog')).toContainText('Best: 25');
});

test('Back returns from Watch and from Map to the end screen', async ({ game, page }) => {
  await game.startRun();
  await game.finishRun();
  const initialText = await page.getByRole('dialog').textContent();
  for (const name of ['Watch', 'Map']) {
    await game.getButton(name).click();
    await game.getButton('Back').click();
    await expect(page.getByRole('dialog')).toHaveText(initialText);
  }
});

test('a Picnic is scored in dogs, and its picture can be downloaded and copied', async ({ game, page }) => {
  await game.startRun({ mode: 'picnic' });
  await landDog(game);
  await game.stepUntil(({ score }) => score > 0);
  await game.finishRun();
  await expect(page.getByRole('dialog', { name: 'Picnic over' })).toContainText('1 dog');
  await expect(game.getButton('Watch')).toHaveCount(0);
  await game.getButton('Share').click();
  await expect(page.getByRole('img', { name: 'Your tallest tower' })).toBeVisible();
  await expectAccessible(page);
  const { fileName, path } = await downloadFile(game, 'Save picture');
  expect(fileName).toBe('hot-dogs-philadelphia-1.png');
  const image = sharp(path);
  expect(await image.metadata()).toMatchObject({ format: 'png', width: 1968, height: 1128 });
  expect((await image.stats()).entropy).toBeGreaterThan(4);

  await grantClipboardAccess(page);
  await game.getButton('Copy picture').click();
  await game.expectNotice('Picture copied');
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(['image/png']);
});

test('an assisted daily challenge fits without scrolling, and its result can be copied', async ({ game, page }) => {
  await page.clock.setFixedTime('2027-03-04T12:00:00Z');
  await seedSave(page, { options: { assists: { value: ['long-timer', 'grippy-heads', 'endless-lives'], at: 1 } } });
  await page.goto(`${createChallengeUrl({ ...SAMPLE_DAILY, rulesId: '00000000', name: 'W'.repeat(20) })}&debug`);
  await game.getButton('Play').click();
  await landDog(game);
  await game.finishRun();
  const dialog = page.getByRole('dialog');
  for (const expectedText of [
    'Dawdlers',
    'Moon gravity',
    'This one!',
    'Streak1 day',
    'Assisted record!',
    'Assisted: longer timer',
  ]) {
    await expect(dialog).toContainText(expectedText);
  }
  await expectAccessible(page);
  for (const [width, height] of [
    [844, 390],
    [800, 450],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await getScrollOverflow(dialog)).toEqual({ x: 0, y: 0 });
  }
  await game.getButton('Share').click();
  const text = await copyText(game, 'Daily result');
  expect(text).toContain('Daily Special 2027-03-04');
  expect(text).not.toContain('Not my first try');
});

test('a blocked clipboard shows the link as selected text, and no success notice', async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await openShareMenu(game);
  await expectAccessible(page);
  await game.getButton('Copy link').click();
  const field = page.getByLabel('Text to copy');
  await expect(field).toBeFocused();
  const selection = await field.evaluate(({ value, selectionStart, selectionEnd }) =>
    value.slice(selectionStart, selectionEnd),
  );
  expect(selection).toMatch(/^http.*index\.html#challenge=[\w-]+$/);
  await game.expectNoNotice();
  await expectAccessible(page);
});

test('a cancelled share shows no error, and copies nothing', async ({ game, page }) => {
  await stubRejectedShare(page, 'AbortError');
  await page.addInitScript(() => {
    window.copyCount = 0;
    navigator.clipboard.writeText = async () => window.copyCount++;
  });
  await openShareMenu(game);
  await game.getButton('Send link').click();
  expect(await page.evaluate(() => window.sharedData.text)).toContain('#challenge=');
  expect(await page.evaluate(() => window.copyCount)).toBe(0);
  await expect(page.getByRole('dialog', { name: 'Share' })).toBeVisible();
  await game.expectNoNotice();
});

test('a denied share falls back to the clipboard', async ({ game, page }) => {
  await stubRejectedShare(page, 'NotAllowedError');
  await openShareMenu(game);
  expect(await copyText(game, 'Send link')).toContain('#challenge=');
});
