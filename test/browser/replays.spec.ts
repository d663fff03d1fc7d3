import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { landDog } from './support/gameplay.ts';
import { SAMPLE_REPLAY_TEXT, SAMPLE_SAVE_TEXT } from './support/samples.ts';
import { downloadFile, dropFile, importFile } from './support/transfers.ts';

const getPositionSlider = (page) => page.getByRole('slider', { name: 'Position' });

/** Opens the sample replay in the viewer by drag and drop, and steps its first frame. */
async function openSampleReplay(game) {
  await game.open();
  await game.getButton('Reruns').waitFor();
  await dropFile(game, SAMPLE_REPLAY_TEXT);
  await game.getButton('Pause').waitFor();
  await game.stepFrames(1, 10);
}

test('a run played in Chromium is listed, exported, and verified in Node', async ({ game, page }) => {
  await game.startRun();
  await landDog(game);
  await game.finishRun();
  await game.getButton('Title').click();
  await game.getButton('Reruns').click();
  await game.getButton('Bests').click();
  await expect(page.getByRole('list', { name: 'Bests' }).getByRole('listitem')).toHaveCount(1);
  await expectAccessible(page);
  const { path } = await downloadFile(game, /^Export Philadelphia/);
  expect(JSON.parse(readFileSync(path, 'utf8')).result.score).toBe(25);
  const { status, stderr } = spawnSync(process.execPath, ['bin/heads-up-hot-dogs.js', 'verify', path], { env: {} });
  expect({ status, stderr: `${stderr}` }).toEqual({ status: 0, stderr: '' });
});

test('a replay stops at its last frame, and Resume restarts it', async ({ game, page }) => {
  await openSampleReplay(game);
  await game.getButton('Faster').click({ clickCount: 2 });
  // The sample has 3,507 ticks. At 4x, a 10 Hz frame plays 24, so it ends after 147 frames.
  await game.stepFrames(157, 10);
  await expect(getPositionSlider(page)).toHaveAttribute('aria-valuetext', '0:58 of 0:58');
  await expect(page.getByText('The last life')).toBeVisible();
  await game.getButton('Resume').click();
  await expect(getPositionSlider(page)).toHaveValue('0');
});

test('each playback speed advances the replay at its rate', async ({ game, page }) => {
  await openSampleReplay(game);
  await game.getButton('Slower').click({ clickCount: 3 });
  for (const [speed, expectedSecond] of Object.entries({ '1/4x': 21, '1/2x': 22, '1x': 24, '2x': 28, '4x': 36 })) {
    await expect(page.getByRole('status', { name: 'Speed' })).toHaveText(speed);
    await getPositionSlider(page).fill('20');
    await game.stepFrames(41, 10);
    await expect(getPositionSlider(page)).toHaveValue(`${expectedSecond}`);
    await game.getButton('Faster').click();
  }
});

test('a paused replay requests no frames, but redraws on each seek', async ({ game, page }) => {
  await openSampleReplay(game);
  await page.evaluate(() => window.dispatchEvent(new Event('pagehide')));
  await game.getButton('Resume').waitFor();
  await game.stepFrames(1);
  expect(await game.stepFrames(10)).toBe(0);
  const images = [];
  for (const second of ['30', '10', '30']) {
    await getPositionSlider(page).fill(second);
    images.push(await game.getCanvasDataUrl());
  }
  expect(images[1]).not.toBe(images[0]);
  expect(images[2]).toBe(images[0]);
});

test('the viewer jumps between marks, and its controls do not overlap the canvas', async ({ game, page }) => {
  await game.open();
  await game.getButton('Reruns').click();
  await importFile(game, SAMPLE_REPLAY_TEXT);
  await game.getButton('Pause').click();
  await getPositionSlider(page).fill('0');
  for (const [direction, expectedCaption] of [
    ['Next', 'A tower of 4'],
    ['Next', '4 delivered at once'],
    ['Previous', 'A tower of 4'],
  ]) {
    await game.getButton(`${direction} big moment`).click();
    await expect(page.getByText(expectedCaption)).toBeVisible();
  }
  const canvasBox = await page.locator('canvas').boundingBox();
  // The viewer's control bar has no role, so it is found as the parent of its heading.
  const controlBarBox = await page.getByRole('heading', { name: 'Replay' }).locator('..').boundingBox();
  expect(canvasBox.y + canvasBox.height).toBeLessThanOrEqual(controlBarBox.y + 1);
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await expect(game.getButton('Imported')).toHaveAttribute('aria-pressed', 'true');
  await game.getButton('Remove London, 20,260').click();
  await expect(page.getByText('drop it anywhere')).toBeVisible();
});

test('importing an invalid file shows the cause, and stores nothing', async ({ game, page }) => {
  await game.open();
  await game.getButton('Reruns').click();
  await game.getButton('Imported').click();
  const { checksum } = JSON.parse(SAMPLE_REPLAY_TEXT).chunks[0];
  for (const [text, expectedMessage] of [
    ['', 'is empty'],
    ['<html>', 'not a Heads Up! Hot Dogs replay'],
    [SAMPLE_SAVE_TEXT, 'a save, not a replay'],
    [SAMPLE_REPLAY_TEXT.slice(0, 5000), 'cut short'],
    [SAMPLE_REPLAY_TEXT.replace(checksum, '00000000'), 'fails its checksum'],
    [SAMPLE_REPLAY_TEXT.replace('"version":1', '"version":2'), 'newer release'],
  ]) {
    await importFile(game, text);
    await game.expectNotice(expectedMessage);
  }
  await page.reload();
  await game.getButton('Reruns').click();
  await game.getButton('Imported').click();
  await expect(page.getByText('drop it anywhere')).toBeVisible();
  await expectAccessible(page);
});

test('a file dropped during a run causes no navigation, and does not end the run', async ({ game }) => {
  await game.startRun();
  const isDefaultPrevented = await dropFile(game, SAMPLE_REPLAY_TEXT);
  expect(isDefaultPrevented).toBe(true);
  await game.expectNotice('Finish this run first');
  await game.stepTicks(10);
  expect((await game.getSnapshot()).phase).toBe('playing');
});
