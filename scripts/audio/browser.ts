// Serves the source tree to Chromium, so that audio is rendered by a real Web Audio implementation.
import { chromium, type JSHandle, type Page } from '@playwright/test';
import { createServer } from 'vite';
import { getLaunchOptions } from '../chromium.ts';
import type * as harness from './harness.ts';

interface AudioBrowser extends AsyncDisposable {
  /** Opens a blank page on the origin that serves the source tree. */
  openPage(): Promise<Page>;
  /** Imports harness.ts in a new page, and returns a handle to the module. */
  openHarness(): Promise<JSHandle<typeof harness>>;
}

export async function launchAudioBrowser(): Promise<AudioBrowser> {
  const server = await createServer({
    configFile: false,
    root: `${import.meta.dirname}/../..`,
    logLevel: 'silent',
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, ws: false, watch: null },
  });
  await server.listen();
  const browser = await chromium.launch(getLaunchOptions());

  async function openPage(): Promise<Page> {
    const page = await browser.newPage({ baseURL: server.resolvedUrls?.local[0] });
    await page.route('/', (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
    await page.goto('/');
    return page;
  }

  return {
    openPage,
    openHarness: async () => (await openPage()).evaluateHandle("import('/scripts/audio/harness.ts')"),
    async [Symbol.asyncDispose](): Promise<void> {
      await browser.close();
      await server.close();
    },
  };
}
