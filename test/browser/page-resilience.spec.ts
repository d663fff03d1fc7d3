// The game under unusual page conditions: refresh rates, interruptions, failed requests, errors and iframes.
import sharp from 'sharp';
import { expect, test } from './support/fixtures.ts';
import { GamePage } from './support/game-page.ts';
import { landDog, stepUntilDogState } from './support/gameplay.ts';
import { createMouse } from './support/pointers.ts';
import { startRestrictiveServer } from './support/restrictive-server.ts';
import { readStoredSave } from './support/saves.ts';

/** In canvas pixels. */
const SCORE_REGION = { left: 38, top: 0, width: 60, height: 26 };

test.use({ serviceWorkers: 'block' });

// Every other run is stepped, so this is the only test of the game loop on native frames.
test("a run advances on the browser's own animation frames", async ({ browser }) => {
  await using page = await browser.newPage();
  const game = new GamePage(page);
  await game.loadRun();
  await expect.poll(async () => (await game.getSnapshot()).tick).toBeGreaterThan(10);
});

for (const hertz of [30, 60, 120, 144, 165]) {
  test(`at ${hertz} Hz the game runs 60 ticks a second, and every frame differs`, async ({ game }) => {
    await game.loadRun();
    // The first frame only records the start time.
    await game.stepFrames(1 + 2 * hertz, hertz);
    expect([119, 120]).toContain((await game.getSnapshot()).tick);
    const images = new Set();
    for (let frame = 0; frame < 6; frame++) {
      await game.stepFrames(1, hertz);
      images.add(await game.getCanvasDataUrl());
    }
    expect(images.size).toBe(6);
  });
}

const INTERRUPTIONS = {
  'the tab is hidden': ({ page }) =>
    page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
    }),
  'the window loses focus': ({ page }) => page.evaluate(() => dispatchEvent(new Event('blur'))),
  'full screen ends': async ({ page }) => {
    await page.evaluate(() => document.documentElement.requestFullscreen());
    await page.evaluate(() => document.exitFullscreen());
  },
  'P is pressed': ({ page }) => page.keyboard.press('p'),
  "the browser's Back is pressed": ({ page }) => page.goBack(),
  'the clock jumps ten minutes': (game) => game.stepFrames(1, 1 / 600),
  'the canvas loses its context': ({ page }) =>
    page.evaluate(() => document.querySelector('canvas').dispatchEvent(new Event('contextlost'))),
};

for (const [description, interruptGame] of Object.entries(INTERRUPTIONS)) {
  test(`when ${description}, the game pauses, requests no frames and does not catch up`, async ({ game, page }) => {
    await game.loadRun();
    await game.stepFrames(50);
    const before = await game.getSnapshot();
    await interruptGame(game);
    await expect(game.getButton('Resume')).toBeVisible();
    // Run the pause menu's one-off callbacks before counting.
    await game.stepFrames(5);
    expect(await game.stepFrames(600, 1)).toBe(0);

    const mouse = createMouse(page);
    await mouse.press(await game.toClient(before.dogs[0]));
    await mouse.release();
    expect(await game.getSnapshot()).toEqual({ ...before, phase: 'paused' });
    await game.getButton('Resume').click();
    await game.stepFrames(10);
    const after = await game.getSnapshot();
    expect(after).toMatchObject({ phase: 'playing', lives: 5, hands: [] });
    expect(after.dogs[0].state).toBe('fresh');
    expect(after.tick - before.tick).toBeGreaterThan(0);
    expect(after.tick - before.tick).toBeLessThanOrEqual(10);
  });
}

test('the canvas is redrawn identically after its context is restored', async ({ game, page }) => {
  await game.startRun();
  await page.keyboard.press('Escape');
  const initialImage = await game.getCanvasDataUrl();
  await page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    canvas.dispatchEvent(new Event('contextlost'));
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
  });
  expect(await game.getCanvasDataUrl()).toBe(initialImage);
});

test('the game is playable without WebGL, and retries audio that stays suspended', async ({ game, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (contextType, ...rest) {
      return contextType === '2d' ? getContext.call(this, contextType, ...rest) : null;
    };
    window.resumeCount = 0;
    Object.defineProperty(BaseAudioContext.prototype, 'state', { get: () => 'suspended' });
    AudioContext.prototype.resume = () => new Promise(() => window.resumeCount++);
  });
  await game.startRun();
  await landDog(game);
  const resumeCount = await page.evaluate(() => window.resumeCount);
  await page.mouse.click(5, 5);
  expect(await page.evaluate(() => window.resumeCount)).toBeGreaterThan(resumeCount);
});

for (const filePattern of ['london-*.webp', 'london-*.json', 'props-*.webp']) {
  test(`a failed request for ${filePattern} shows an error, and Retry recovers`, async ({ game, page }) => {
    await page.route(`**/${filePattern}`, (route) => route.fulfill({ status: 503 }));
    await game.open('city=london&seed=1');
    await expect(page.getByText('The city could not be loaded')).toBeVisible();
    await page.unrouteAll();
    await game.getButton('Retry').click();
    expect((await game.stepToFirstTick()).hazards[0].kind).toBe('lurch');
  });
}

test('a failed request for the main script shows an error, and Retry recovers', async ({ game, page }) => {
  await page.route('**/index-*.js', (route) => route.abort());
  await game.open('city=london&seed=1');
  await expect(page.getByText('The game could not be loaded')).toBeVisible();
  await page.unrouteAll();
  await game.getButton('Retry').click();
  expect((await game.stepToFirstTick()).phase).toBe('playing');
});

test('a click on Play before the main script loads starts a run once it does', async ({ game, page }) => {
  const scriptGate = Promise.withResolvers();
  await page.route('**/index-*.js', (route) => scriptGate.promise.then(() => route.continue()));
  await page.goto('index.html?debug', { waitUntil: 'commit' });
  await game.getButton('Play').click();
  scriptGate.resolve();
  expect((await game.stepToFirstTick()).phase).toBe('playing');
});

test("the game's own error saves the score, and offers a return to the title screen", async ({ page }) => {
  // The `game` fixture would fail the test on the uncaught error.
  const game = new GamePage(page);
  await game.startRun();
  await landDog(game);
  await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = () => {
      CanvasRenderingContext2D.prototype.drawImage = drawImage;
      throw new Error('Injected drawImage failure');
    };
  });
  await game.stepFrames(1);
  await game.getButton('Back to the title').click();
  expect(Object.values((await readStoredSave(page)).bests)).toMatchObject([{ score: 25 }]);
  await game.getButton('Play').click();
  expect((await game.stepToFirstTick()).phase).toBe('playing');
});

test('in a cross-origin iframe on a restrictive server, a drag works and takes keyboard focus', async ({ page }) => {
  using server = await startRestrictiveServer('dist');
  await page.goto('licences.txt');
  await page.evaluate((src) => {
    document.body.innerHTML = `<input autofocus><iframe src="${src}" width="640" height="360"></iframe>`;
  }, `${server.indexUrl}?debug&city=philadelphia&seed=1&mode=picnic`);
  await expect(page.frameLocator('iframe').getByRole('button', { name: 'Pause' })).toBeVisible();
  const game = new GamePage(page, page.frames()[1]);
  const { x, y } = await page.locator('iframe').boundingBox();
  const dog = await game.stepUntil(({ dogs }) => dogs[0]);

  const mouse = createMouse(page);
  await mouse.press({ x: x + dog.x, y: y + 360 - dog.y });
  await stepUntilDogState(game, 'held');
  await mouse.move({ x: x + 900, y: y + 500 });
  await mouse.release();
  await game.stepUntil(({ dogs }) => dogs.every(({ state }) => state !== 'held'));
  await page.keyboard.press('Escape');
  await expect(game.getButton('Resume')).toBeVisible();
});

test.describe('on a touchscreen', () => {
  test.use({ hasTouch: true });

  test('in an iframe, a tap takes keyboard focus', async ({ page }) => {
    await page.goto('licences.txt');
    await page.evaluate(() => {
      document.body.innerHTML = '<iframe src="index.html?city=london&seed=1" width="640" height="360"></iframe>';
    });
    const frame = page.frameLocator('iframe');
    await expect(frame.getByRole('button', { name: 'Pause' })).toBeVisible();
    await page.touchscreen.tap(300, 200);
    await page.keyboard.press('Escape');
    await expect(frame.getByRole('button', { name: 'Resume' })).toBeVisible();
  });
});

test('the share menu stays open when the window loses focus', async ({ game, page }) => {
  await game.startRun();
  await game.finishRun();
  await game.getButton('Share').click();
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await game.getButton('Back').click();
  await expect(game.getButton('Retry')).toBeVisible();
});

test("another script's errors do not end the run, or cover it", async ({ page }) => {
  const game = new GamePage(page);
  await game.startRun();
  const errorCount = await page.evaluate(async () => {
    let errorCount = 0;
    for (const type of ['error', 'unhandledrejection']) addEventListener(type, () => errorCount++, true);
    const scripts = [
      { text: 'throw new Error("inline")' },
      { text: 'Promise.reject(new Error("rejected"))' },
      { text: 'not valid syntax' },
      { type: 'module', text: 'window.bridge.missing()' },
      { type: 'module', src: 'missing.js' },
    ];
    for (const fields of scripts) document.head.prepend(Object.assign(document.createElement('script'), fields));
    while (errorCount < scripts.length) await new Promise(window.requestNativeFrame);
    return errorCount;
  });
  expect(errorCount).toBe(5);
  await game.stepTicks(5);
  await game.getButton('Pause').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a run whose city loads after the focus has gone starts paused', async ({ game, page }) => {
  const cityGate = Promise.withResolvers();
  await page.route('**/london-*.webp', (route) => cityGate.promise.then(() => route.continue()));
  await game.open('city=london&seed=1');
  await game.expectState('loading');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  cityGate.resolve();
  await expect(game.getButton('Resume')).toBeVisible();
});

test('a pause shows the exact score, even while its digits are rolling', async ({ game, page }) => {
  await game.startRun();
  await landDog(game);
  await game.stepUntil(({ score }, _, previous) => score > previous.score);
  await page.keyboard.press('Escape');
  const pausedImage = await game.getCanvasDataUrl();
  // A run that is restored from storage starts with no animation in progress.
  await page.reload();
  await game.expectState('paused');
  const readDigits = (url) =>
    sharp(Buffer.from(url.split(',')[1], 'base64'))
      .extract(SCORE_REGION)
      .raw()
      .toBuffer();
  expect(await readDigits(await game.getCanvasDataUrl())).toEqual(await readDigits(pausedImage));
});

test('in a frame, the wheel and Page Down scroll the host page only outside a run', async ({ page }) => {
  await page.goto('licences.txt');
  await page.setContent(
    '<iframe src="index.html?debug&city=london&seed=1" width="640" height="360"></iframe><p style="height: 900vh">',
  );
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('button', { name: 'Pause' })).toBeVisible();
  await page.mouse.click(300, 200);
  await page.keyboard.press('PageDown');
  await page.mouse.wheel(0, 500);
  await page.mouse.move(900, 500);
  await page.mouse.wheel(0, 7);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(7);
});

test('the screen is kept awake during a run and a replay, and only then', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.lockCount = 0;
    navigator.wakeLock.request = async () => ++window.lockCount && { release: async () => window.lockCount-- };
  });
  const expectLockCount = (count) => expect.poll(() => page.evaluate(() => window.lockCount)).toBe(count);
  await game.startRun();
  await expectLockCount(1);
  await game.finishRun();
  await expectLockCount(0);
  await game.getButton('Watch').click();
  await expectLockCount(1);
  await game.getButton('Pause').click();
  await expectLockCount(0);
});
