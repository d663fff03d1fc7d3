import { expect, test } from './support/fixtures.ts';
import { deliverDog, grabDog, landDog, stepUntilDogState } from './support/gameplay.ts';
import { createMouse, createTouchscreen } from './support/pointers.ts';
import { CITY_IDS } from './support/samples.ts';

test('Play in an empty profile starts the lesson, which lasts until a dog lands', async ({ game, page }) => {
  await game.open();
  expect(await game.getSnapshot()).toBeUndefined();
  await game.getButton('Play').click();
  await game.stepUntil(({ tick }) => tick > 400);
  expect(await game.getSnapshot()).toMatchObject({ lives: 5, teaching: true, dogs: [{ state: 'fresh' }] });
  await expect(page.getByText('Drag the dog onto a head')).toBeVisible();

  await landDog(game);
  await game.stepUntil(({ teaching, dogs }) => !teaching && dogs.length > 1);
  await page.keyboard.press('Escape');
  await game.getButton('Restart').click();
  await game.stepUntil(({ phase, tick }) => phase === 'playing' && tick > 5);
  expect((await game.getSnapshot()).teaching).toBe(false);
});

test('a mouse delivers a dog and scores', async ({ game }) => {
  await game.startRun();
  expect(await deliverDog(game)).toBeGreaterThanOrEqual(100);
});

test('releasing a moving mouse throws the dog', async ({ game, page }) => {
  const mouse = createMouse(page);
  await game.startRun();
  await grabDog(game, mouse);
  await mouse.move(await game.toClient({ x: 100, y: 200 }));
  await game.stepTicks(10);
  // 5 units right and 3 up every 10 ms: 500 units a second horizontally.
  for (let step = 1; step <= 11; step++) {
    await game.stepFrames(1, 100);
    await mouse.move(await game.toClient({ x: 100 + 5 * step, y: 200 + 3 * step }));
  }
  await mouse.release();
  const { vx } = await stepUntilDogState(game, 'loose');
  expect(vx).toBeGreaterThan(350);
  expect(vx).toBeLessThan(550);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

  test('one finger delivers a dog while another holds a second dog 30 units above it', async ({ game, page }) => {
    await game.startRun({ mode: 'rush-hour' });
    const { getFinger } = await createTouchscreen(page);
    const [holdingFinger, deliveringFinger] = [getFinger(0), getFinger(1)];
    const heldDogId = await grabDog(game, holdingFinger);
    await holdingFinger.move(await game.toClient({ x: 60, y: 270 }));
    await game.stepTicks(10);
    expect(await game.getDog(heldDogId)).toMatchObject({ x: expect.closeTo(60, -0.5), y: expect.closeTo(300, -0.5) });
    expect(await deliverDog(game, deliveringFinger)).toBeGreaterThanOrEqual(100);
  });
});

test('a run without input ends, and Retry starts a new run', async ({ game, page }) => {
  await game.startRun();
  await game.stepUntilVisible(page.getByRole('dialog', { name: 'Out of lives' }));
  expect(await game.getSnapshot()).toMatchObject({ phase: 'over', lives: 0, score: 0 });
  await game.getButton('Retry').click();
  expect(await game.stepToFirstTick()).toMatchObject({ phase: 'playing', lives: 5, score: 0 });
});

for (const city of CITY_IDS) {
  test(`${city} fetches only its own atlas, and is playable`, async ({ game, page }) => {
    const fetchedCityIds = new Set();
    // Service worker requests do not raise this event. Philadelphia is exempt because the page preloads it.
    page.on('request', (request) => {
      const cityId = CITY_IDS.find((id) => new RegExp(`/${id}-.*\\.webp`).test(request.url()));
      if (cityId && cityId !== 'philadelphia') fetchedCityIds.add(cityId);
    });
    await game.startRun({ city, seed: 2 });
    await landDog(game);
    expect((await game.getSnapshot()).score).toBeGreaterThan(0);
    expect([...fetchedCityIds]).toEqual(city === 'philadelphia' ? [] : [city]);
  });
}

test('toggling X-ray redraws the paused canvas, and toggling it again restores the image', async ({ game, page }) => {
  await game.startRun();
  await page.keyboard.press('Escape');
  const initialImage = await game.getCanvasDataUrl();
  await page.getByRole('switch', { name: 'X-ray' }).click();
  expect(await game.getCanvasDataUrl()).not.toBe(initialImage);
  await page.getByRole('switch', { name: 'X-ray' }).click();
  expect(await game.getCanvasDataUrl()).toBe(initialImage);
});

test("a character's hint is shown on the first encounter only", async ({ game, page }) => {
  const businessmanHint = page.getByText('Steady, until he checks his watch.');
  await game.startRun();
  await game.stepTicks(40);
  await expect(businessmanHint).toBeVisible();
  await game.finishRun();
  await game.startRun();
  await game.stepTicks(40);
  await expect(page.getByText('Slick hair: dogs slide.')).toBeVisible();
  await expect(businessmanHint).toHaveCount(0);
});

test('the debug hook requires ?debug, and cannot modify the run', async ({ game, page }) => {
  await page.goto('index.html?city=london&seed=1');
  await expect(game.getButton('Pause')).toBeVisible();
  expect(await page.evaluate(() => 'hotdogs' in window)).toBe(false);

  await game.startRun();
  await page.keyboard.press('Escape');
  const initialSnapshot = await game.getSnapshot();
  await page.evaluate(() => {
    window.hotdogs.snapshot().people[0].x = -1;
    window.hotdogs.simulate({ city: 'london', seed: 9 }, []);
  });
  expect(await game.getSnapshot()).toEqual(initialSnapshot);
});

for (const [query, expectedMessage] of [
  ['city=atlantis&seed=1', 'unknown city: "atlantis"'],
  ['city=london&seed=1.5', 'not a whole number'],
  ['city=london&seed=1&mode=<b>x</b>y', 'unknown mode: "<b>x</b>y"'],
  ['city=london&seed=', 'cut short'],
  ['seed=4', 'names no city'],
]) {
  test(`the invalid deep link ?${query} shows the title screen and an error`, async ({ game, page }) => {
    await game.open(query);
    await expect(page.getByText(expectedMessage)).toBeVisible();
    await expect(game.getButton('Play')).toBeVisible();
    expect(await game.getSnapshot()).toBeUndefined();
  });
}

test('a deep link ignores letter case, trailing punctuation and tracking parameters', async ({ game }) => {
  const states = [];
  for (const query of ['city=london&seed=77', 'city=London&seed=77.', 'city=london&seed=77&utm_source=chat&fbclid=x']) {
    await game.open(query);
    const { people, hazards } = await game.stepToFirstTick();
    states.push({ people, hazards });
  }
  expect(states[0].hazards[0].kind).toBe('lurch');
  expect(states[0].people.length).toBeGreaterThan(0);
  expect(states).toEqual([states[0], states[0], states[0]]);
});
