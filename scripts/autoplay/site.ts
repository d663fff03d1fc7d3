// Serves the built game, and opens it in Chromium with a bot injected.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Browser, type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import type { BotId } from '../../src/bots/profiles.ts';
import type { Options } from '../../src/formats/save/options.ts';
import { createProgressStore } from '../../src/progress/store.ts';
import type { RunConfig } from '../../src/sim/config.ts';
import { CITY_IDS, HAZARD_IDS, MODE_IDS, PERSON_IDS } from '../../src/sim/ids.ts';
import { getLaunchOptions } from '../chromium.ts';

async function bundleAutoplay(): Promise<string> {
  const lib = { entry: 'scripts/autoplay/in-page.ts', formats: ['iife' as const], name: 'inPage' };
  const [bundle] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib },
  })) as Rolldown.RolldownOutput[];
  return bundle?.output[0].code ?? '';
}

/** Returns the localStorage items of a save with every city unlocked, every hint seen, and `options` set. */
function createUnlockedSave(options: Partial<Options>): { name: string; value: string }[] {
  const items = new Map<string, string>();
  const store = createProgressStore({
    getStorage: () => ({
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => void items.set(key, value),
      removeItem: (key) => void items.delete(key),
    }),
  });
  store.mergeChanges(() => ({
    isLessonDone: true,
    unlockedCities: [...CITY_IDS],
    seenHints: [...PERSON_IDS, ...HAZARD_IDS, ...MODE_IDS, 'timer', 'special', 'towers'],
  }));
  store.setOptions(options);
  return Array.from(items, ([name, value]) => ({ name, value }));
}

export interface Site extends AsyncDisposable {
  readonly url: string;
  readonly browser: Browser;
  /** Opens a blank page in a new browser context. */
  openPage(device?: BrowserContextOptions, options?: Partial<Options>): Promise<Page>;
  /** Opens a run in a new browser context, stopped at tick 0, with `botId` attached. */
  openRun(config: RunConfig, botId: BotId, device?: BrowserContextOptions): Promise<Page>;
}

export async function serveGame(): Promise<Disposable & { readonly url: string }> {
  const server = spawn(process.execPath, ['bin/heads-up-hot-dogs.js', '--port', '0']);
  const [url = ''] = String(await once(server.stdout, 'data')).match(/http\S+\//) ?? [];
  return { url, [Symbol.dispose]: () => server.kill() };
}

export async function openSite(): Promise<Site> {
  const server = await serveGame();
  const { url } = server;
  const [browser, autoplayScript] = await Promise.all([chromium.launch(getLaunchOptions()), bundleAutoplay()]);
  function openPage(device?: BrowserContextOptions, options: Partial<Options> = {}): Promise<Page> {
    const origins = [{ origin: new URL(url).origin, localStorage: createUnlockedSave(options) }];
    return browser.newPage({ ...device, storageState: { cookies: [], origins } });
  }
  return {
    url,
    browser,
    openPage,
    async openRun(config, botId, device) {
      const page = await openPage(device, { assists: config.assists });
      await page.addInitScript(`${autoplayScript}; autoplay.setRealTime(false)`);
      await page.goto(`${url}?debug&city=${config.city}&mode=${config.mode}&seed=${config.seed}`);
      await page.waitForFunction(() => hotdogs.snapshot(), undefined, { polling: 20 });
      await page.evaluate(([botId, config]) => autoplay.startBot(botId, config), [botId, config] as const);
      return page;
    },
    async [Symbol.asyncDispose]() {
      await browser.close();
      server[Symbol.dispose]();
    },
  };
}
