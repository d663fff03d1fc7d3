import { test as base, expect } from '@playwright/test';
import { installFrameClock } from './frame-clock.ts';
import { GamePage } from './game-page.ts';

export { expect };

/** Runs in the page. Fixes the seed of runs that start from a menu. Device ids use another array type and stay random. */
function stubRunSeed() {
  const getRandomValues = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => (array instanceof Uint32Array ? array.fill(1) : getRandomValues(array));
}

async function makeContextDeterministic(context) {
  await installFrameClock(context);
  await context.addInitScript(stubRunSeed);
}

export const test = base.extend({
  context: async ({ context }, use) => {
    await makeContextDeterministic(context);
    await use(context);
  },

  /** The game in the default page. The test fails if the page throws an uncaught error. */
  game: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    await use(new GamePage(page));
    expect(errors).toEqual([]);
  },

  /** Returns a `GamePage` in a new browser context with empty storage. Takes the options of `browser.newContext`. */
  createIsolatedGame: async ({ browser }, use) => {
    await using contexts = new AsyncDisposableStack();
    await use(async (options) => {
      const context = contexts.use(await browser.newContext(options));
      await makeContextDeterministic(context);
      return new GamePage(await context.newPage());
    });
  },
});
