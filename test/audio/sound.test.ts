// Tests of createSound in a browser page with a real-time AudioContext.
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launchAudioBrowser } from '../../scripts/audio/browser.ts';

const POLL_OPTIONS = { timeout: 20_000 };

const browser = await launchAudioBrowser();
afterAll(() => browser[Symbol.asyncDispose]());

/** Opens a page that requests the title tune, with an AnalyserNode in front of the context's destination. */
async function openSoundPage(setUpPage = async (_page) => {}) {
  const page = await browser.openPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.evaluate(() => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        const analyser = this.createAnalyser();
        analyser.connect(this.destination);
        Object.defineProperty(this, 'destination', { value: analyser });
        window.contexts.push(this);
      }
    };
  });
  await setUpPage(page);
  await page.evaluate(`import('/src/audio/sound.ts').then(({ createSound }) => {
    window.sound = createSound();
    sound.setTune('title');
  })`);
  const isAudible = () =>
    page.evaluate(() => {
      const samples = new Float32Array(2048);
      if (contexts[0]?.state === 'running') contexts[0].destination.getFloatTimeDomainData(samples);
      return samples.some((sample) => Math.abs(sample) > 0.005);
    });
  return {
    page,
    clickPage: () => page.mouse.click(20, 20),
    expectAudible: (expected) => expect.poll(isAudible, POLL_OPTIONS).toBe(expected),
  };
}

test('defers the engine and the context until the first gesture, then plays the requested tune', async () => {
  const requestedPaths = [];
  const { page, clickPage, expectAudible } = await openSoundPage(async (page) => {
    page.on('request', (request) => requestedPaths.push(new URL(request.url()).pathname));
  });
  await page.evaluate(() => sound.playCue('select'));
  expect(requestedPaths).toEqual(['/src/audio/sound.ts']);
  expect(await page.evaluate(() => contexts.length)).toBe(0);

  await clickPage();
  await expectAudible(true);
  await clickPage();
  expect(await page.evaluate(() => contexts.length)).toBe(1);
  expect(requestedPaths.filter((path) => path.includes('/tunes/'))).toEqual([
    '/src/audio/music/tunes/index.ts',
    '/src/audio/music/tunes/title.ts',
  ]);
});

test.each(['engine.ts', 'tunes/title.ts'])('retries a failed import of %s on the next gesture', async (file) => {
  const { page, clickPage, expectAudible } = await openSoundPage((page) =>
    page.route(`**/${file}`, (route) => route.abort()),
  );
  const warningPromise = page.waitForEvent('console', (message) => message.text().startsWith('Sound failed'));
  await clickPage();
  await warningPromise;
  await page.unroute(`**/${file}`);
  await clickPage();
  await expectAudible(true);
});

test('resumes on a gesture after each interruption, even if an earlier resume() never settled', async () => {
  const { page, clickPage, expectAudible } = await openSoundPage();
  await clickPage();
  for (let index = 0; index < 2; index++) {
    await expectAudible(true);
    await page.evaluate(() => {
      contexts[0].resume = () => new Promise(() => {});
      return contexts[0].suspend();
    });
    await clickPage();
    await expectAudible(false);
    await page.evaluate(() => delete contexts[0].resume);
    await clickPage();
  }
  await expectAudible(true);
});

test('is silent while the page is unfocused or hidden', async () => {
  const { page, clickPage, expectAudible } = await openSoundPage();
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await clickPage();
  await expectAudible(true);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expectAudible(false);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expectAudible(true);
  await setHidden(true);
  await expectAudible(false);
  await setHidden(false);
  await expectAudible(true);
});

test('logs a warning and does not throw when AudioContext is unavailable', async () => {
  const { page, clickPage } = await openSoundPage((page) => page.evaluate(() => delete window.AudioContext));
  const warningPromise = page.waitForEvent('console');
  await clickPage();
  expect((await warningPromise).text()).toContain('Sound failed');
  await page.evaluate(() => {
    sound.playEvents([{ type: 'tidied', dogId: 1, x: 0, y: 0 }]);
    sound.playCue('record');
    sound.setPace(1);
    sound.setMusicPaused(true);
    sound.setLevels({ music: 1, effects: 1, muted: false });
  });
});
