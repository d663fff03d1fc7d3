import { playWithBot } from './support/bot.ts';
import { expect, test } from './support/fixtures.ts';
import { landDog } from './support/gameplay.ts';
import { createTouchscreen } from './support/pointers.ts';
import { readStoredSave, seedSave } from './support/saves.ts';

const PHILADELPHIA_BRONZE_SCORE = 6000;
const RUBBER_DOGS_CODE = ['Down', 'Up', 'Down', 'Up', 'Down', 'Up'];
/** Up, right, down and left, as `[dx, dy]` in pixels. */
const CLOCKWISE_SWIPES = [
  [0, -80],
  [80, 0],
  [0, 80],
  [-80, 0],
];

const getActiveCodeLabel = (page) => page.getByRole('dialog').getByText('Code on:');

async function openMap(game) {
  await game.open();
  await game.getButton('World Tour').click();
  await expect(game.page.getByRole('dialog', { name: 'World Tour' })).toBeVisible();
  await game.flushEffects();
}

async function pressArrowKeys(page, directions) {
  for (const direction of directions) await page.keyboard.press(`Arrow${direction}`);
}

/** Clicks Play, and finishes the run with a score above 0, which can set a record. */
async function playScoringRun(game) {
  await game.getButton('Play').click();
  await landDog(game);
  expect((await game.getSnapshot()).score).toBeGreaterThan(0);
  await game.finishRun();
}

test('the city card shows every trophy score, and marks won and assisted trophies', async ({ game, page }) => {
  await seedSave(page, {
    bests: { 'tour/philadelphia': { score: 1234, trophy: 'cardboard' } },
    assistedBests: { 'tour/philadelphia': { score: 5678, trophy: 'wood' } },
  });
  await openMap(game);
  const trophies = page.getByRole('list', { name: 'Trophies' }).getByRole('listitem');
  await expect(trophies).toContainText(['500', '2,500', '6,000', '50,000', '200,000']);
  await expect(trophies.getByRole('img', { name: 'won' })).toHaveCount(2);
  await expect(page.getByText('Best 1,234 · 5,678 assisted')).toBeVisible();
  await expect(game.getButton('Philadelphia, wood trophy, assisted')).toBeVisible();
});

test('a locked city shows its unlock condition, cannot be played, and fetches no atlas', async ({ game, page }) => {
  const requestedUrls = [];
  page.on('request', (request) => requestedUrls.push(request.url()));
  await openMap(game);
  await game.getButton('London, locked').dblclick();
  await page.keyboard.press('Enter');
  await game.flushEffects();
  await expect(page.getByText('Win World Tour bronze in New York')).toBeVisible();
  await expect(game.getButton('Play')).toHaveCount(0);
  expect(await game.getSnapshot()).toBeUndefined();
  expect(requestedUrls.filter((url) => /london.*\.webp/.test(url))).toEqual([]);
});

test('selecting an unlocked city fetches its atlas, and Play starts a run there', async ({ game, page }) => {
  await seedSave(page, { cities: ['new-york', 'london'] });
  await openMap(game);
  await Promise.all([page.waitForRequest(/new-york.*\.webp/), game.getButton('New York').click()]);
  await game.getButton('Play').click();
  await game.stepToFirstTick();
  await expect(page.getByRole('heading', { name: 'New York' })).toBeAttached();
});

test('a bronze trophy unlocks only the next city', async ({ game, page }) => {
  await seedSave(page, { lessonDone: true });
  await openMap(game);
  await expect(game.getButton('New York, locked')).toBeVisible();
  await game.getButton('Play').click();
  await playWithBot(game, PHILADELPHIA_BRONZE_SCORE);
  await game.finishRun();
  await openMap(game);
  await expect(game.getButton('Philadelphia, bronze trophy')).toBeVisible();
  await expect(game.getButton('New York')).toHaveAttribute('aria-pressed', 'true');
  await expect(game.getButton(/locked/)).toHaveCount(5);
});

test('a secret code entered with arrow keys disables records until it is turned off', async ({ game, page }) => {
  await seedSave(page, { lessonDone: true });
  await openMap(game);
  await pressArrowKeys(page, ['Left', 'Left', 'Down', ...RUBBER_DOGS_CODE]);
  await game.getButton('Turn on').click();
  await expect(getActiveCodeLabel(page)).toHaveText('Code on: Rubber dogs');
  await expect(page.getByRole('dialog').getByText('Altered runs set no records')).toBeVisible();
  await playScoringRun(game);
  const { codes, bests } = await readStoredSave(page);
  expect({ codes, bests }).toEqual({ codes: ['rubber-dogs'], bests: {} });

  await game.getButton('Title').click();
  await game.getButton('Turn off').click();
  await playScoringRun(game);
  expect(Object.keys((await readStoredSave(page)).bests)).toEqual(['tour/philadelphia']);
});

test('arrow keys that happen to spell a code change nothing', async ({ game, page }) => {
  await seedSave(page, { lessonDone: true });
  await openMap(game);
  await pressArrowKeys(page, [...RUBBER_DOGS_CODE, ...RUBBER_DOGS_CODE]);
  await expect(page.getByText('Secret found: Rubber dogs')).toBeVisible();
  await playScoringRun(game);
  const { codes, bests } = await readStoredSave(page);
  expect({ codes, bests: Object.keys(bests) }).toEqual({ codes: [], bests: ['tour/philadelphia'] });
});

test('entering an active secret code turns it off', async ({ game, page }) => {
  await openMap(game);
  await pressArrowKeys(page, RUBBER_DOGS_CODE);
  await game.getButton('Turn on').click();
  await expect(getActiveCodeLabel(page)).toBeVisible();
  await pressArrowKeys(page, RUBBER_DOGS_CODE);
  await expect(getActiveCodeLabel(page)).toHaveCount(0);
});

test.describe('on a touchscreen', () => {
  test.use({ hasTouch: true, viewport: { width: 844, height: 390 } });

  test('a secret code entered with swipes applies its twist and disables records', async ({ game, page }) => {
    await seedSave(page, { lessonDone: true });
    await openMap(game);
    const finger = (await createTouchscreen(page)).getFinger(1);
    for (const [dx, dy] of [...CLOCKWISE_SWIPES, ...CLOCKWISE_SWIPES]) {
      await finger.press({ x: 440, y: 170 });
      await finger.move({ x: 440 + dx, y: 170 + dy });
      await finger.release();
    }
    await game.getButton('Turn on').click();
    await expect(getActiveCodeLabel(page)).toHaveText('Code on: Cocktail franks');
    await playScoringRun(game);
    expect((await game.getSnapshot()).dogs[0].scale).toBeLessThan(1);
    const { codes, bests } = await readStoredSave(page);
    expect({ codes, bests }).toEqual({ codes: ['cocktail-franks'], bests: {} });
  });
});
