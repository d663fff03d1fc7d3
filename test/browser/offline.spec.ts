import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from './support/fixtures.ts';
import { GamePage } from './support/game-page.ts';
import { startRestrictiveServer } from './support/restrictive-server.ts';
import { CITY_IDS } from './support/samples.ts';
import { copyText } from './support/transfers.ts';

const SITE_DIRECTORY = 'dist';
/** The game registers its service worker this long after it loads. */
const REGISTRATION_DELAY_MS = 3000;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  server: async ({}, use) => {
    using server = await startRestrictiveServer(SITE_DIRECTORY);
    await use(server);
  },
  baseURL: ({ server }, use) => use(server.indexUrl),
});

async function waitForServiceWorker(page) {
  await page.clock.fastForward(REGISTRATION_DELAY_MS);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** Runs `action`, presses a key as the user gesture that enables audio, and asserts that `tuneId`'s module loads. */
async function expectTuneToLoad(page, tuneId, action) {
  const response = page.waitForResponse(new RegExp(`/assets/${tuneId}-[^/]+\\.js$`));
  await action();
  await page.keyboard.press('x');
  expect((await response).status()).toBe(200);
}

test('after one visit, every city and tune loads offline', async ({ game, page, server, context }) => {
  await game.open();
  await waitForServiceWorker(page);
  server.stop();
  await context.setOffline(true);
  const failedUrls = [];
  page.on('requestfailed', (request) => {
    if (request.failure().errorText !== 'net::ERR_ABORTED') failedUrls.push(request.url());
  });
  for (const city of CITY_IDS) await expectTuneToLoad(page, city, () => game.startRun({ city }));
  await game.finishRun();
  await expectTuneToLoad(page, 'title', () => game.getButton('Title').click());
  await page.goto('./');
  await expect(game.getButton('Play')).toBeVisible();
  expect(failedUrls).toEqual([]);
});

test('an injected module script is not mistaken for another release', async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => {
    document.head.prepend(Object.assign(document.createElement('script'), { type: 'module' }));
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = function (message) {
      window.reportedRelease = message;
      postMessage.call(this, message);
    };
  });
  await waitForServiceWorker(page);
  await expect.poll(() => page.evaluate(() => window.reportedRelease)).toMatch(/\/assets\/index-[\w-]+\.js$/);
});

test('the web app manifest is valid, and opens index.html in full screen', async ({ game, page, server, context }) => {
  await game.open();
  const session = await context.newCDPSession(page);
  const { url, errors, data } = await session.send('Page.getAppManifest');
  const { start_url: startUrl, icons, ...manifest } = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ display: 'fullscreen', orientation: 'landscape' });
  expect(new URL(startUrl, url).href).toBe(server.indexUrl);
  const fetchImageSize = async (src) => {
    const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
    return `${width}x${height}`;
  };
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { src, sizes } of icons) expect(await page.evaluate(fetchImageSize, src)).toBe(sizes);
});

test.describe('a new release', () => {
  test.describe.configure({ mode: 'default' });
  let newSiteDirectory: ReturnType<typeof mkdtempDisposableSync>;

  // The new build has its own assets directory, so deploying it invalidates every asset URL of the old release.
  test.beforeAll(() => {
    newSiteDirectory = mkdtempDisposableSync(join(tmpdir(), 'hot-dogs-'));
    const flags = ['--outDir', newSiteDirectory.path, '--assetsDir', 'assets/next', '--logLevel', 'error'];
    const env = { ...process.env, SITE_URL: 'https://example.org/dogs' };
    execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', ...flags], { env });
  });
  test.afterAll(() => newSiteDirectory.remove());

  // After launch, Chromium defers service worker update checks until some page becomes idle, which the game may not.
  test.beforeAll(async ({ browser }) => {
    using server = await startRestrictiveServer(SITE_DIRECTORY);
    await using page = await browser.newPage();
    await page.goto(new URL('licences.txt', server.indexUrl).href);
    await page.evaluate(async () => {
      await navigator.serviceWorker.register('worker.js');
      await (await navigator.serviceWorker.ready).update();
    });
  });

  const getNewReleaseScript = (page) => page.locator('script[src*="/next/"]');
  const countCachedReleases = (page) => page.evaluate(async () => (await caches.keys()).length);

  /** Makes the game check for an update, and returns the final state of the new service worker. */
  function triggerUpdate(page) {
    return page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      // The check repeats because the browser merges it into any pending check, which may predate the deployment.
      const intervalId = setInterval(() => document.dispatchEvent(new Event('visibilitychange')), 250);
      await new Promise((resolve) => registration.addEventListener('updatefound', resolve));
      clearInterval(intervalId);
      return new Promise((resolve) => {
        registration.installing.addEventListener('statechange', ({ target: { state } }) => {
          if (state === 'activated' || state === 'redundant') resolve(state);
        });
      });
    });
  }

  test("that is built with SITE_URL shares links to that address, and not the page's", async ({ game, server }) => {
    server.deploy(newSiteDirectory.path);
    await game.startRun();
    await game.finishRun();
    await game.getButton('Share').click();
    expect(await copyText(game, 'Copy link')).toMatch(/^https:\/\/example\.org\/dogs\/index\.html#challenge=/);
  });

  test('is deferred during a run, and applied at the title screen', async ({ game, page, server }) => {
    await game.startRun({ city: 'london', mode: 'picnic' });
    await waitForServiceWorker(page);
    server.deploy(newSiteDirectory.path);
    expect(await triggerUpdate(page)).toBe('activated');
    await game.stepTicks(30);
    await game.finishRun();
    await expect(getNewReleaseScript(page)).toHaveCount(0);

    await game.getButton('Title').click();
    await expect(getNewReleaseScript(page)).toHaveCount(1);
    await expect(game.getButton('Play')).toBeVisible();
    server.stop();
    await game.startRun({ city: 'beijing' });
    await expect(getNewReleaseScript(page)).toHaveCount(1);
  });

  test('is applied in an idle tab, while a tab in a run keeps the old files', async ({
    game,
    page,
    server,
    context,
  }) => {
    const idleTab = new GamePage(await context.newPage());
    await idleTab.open();
    await waitForServiceWorker(idleTab.page);
    await page.bringToFront();
    await game.startRun({ city: 'london', mode: 'picnic' });
    await waitForServiceWorker(page);
    server.deploy(newSiteDirectory.path);
    expect(await triggerUpdate(page)).toBe('activated');
    await expect(getNewReleaseScript(idleTab.page)).toHaveCount(1);
    // The updated tab reports its release to the service worker, which must not delete the old release in response.
    await idleTab.getButton('Play').click();
    await waitForServiceWorker(idleTab.page);
    await idleTab.stepUntil(({ tick }) => tick > 60);

    // The audio engine and the tune are first fetched here, and the server no longer has the old ones.
    await expectTuneToLoad(page, 'london', () => page.bringToFront());
    await expect(getNewReleaseScript(page)).toHaveCount(0);
    expect(await game.getSnapshot()).toBeDefined();
    expect(await countCachedReleases(page)).toBe(2);

    await page.close();
    await idleTab.startRun();
    await waitForServiceWorker(idleTab.page);
    await expect.poll(() => countCachedReleases(idleTab.page)).toBe(1);
  });

  for (const [defect, directoriesByPath] of Object.entries({
    'a stale index.html': { '/index.html': SITE_DIRECTORY },
    'a missing file': { '/licences.txt': join(SITE_DIRECTORY, 'icons') },
  })) {
    test(`with ${defect} is rejected until the deployment is complete`, async ({ game, page, server }) => {
      await game.startRun({ city: 'london', mode: 'picnic' });
      await waitForServiceWorker(page);
      server.deploy(newSiteDirectory.path, directoriesByPath);
      expect(await triggerUpdate(page)).toBe('redundant');
      server.deploy(newSiteDirectory.path);
      expect(await countCachedReleases(page)).toBe(1);
      expect(await triggerUpdate(page)).toBe('activated');
    });
  }
});
