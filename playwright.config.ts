import { defineConfig } from '@playwright/test';
import { getLaunchOptions } from './scripts/chromium.ts';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  outputDir: 'out/browser-tests',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  webServer: {
    command: 'node bin/heads-up-hot-dogs.js --port 0',
    // Playwright puts the named group in the environment of its workers.
    wait: { stdout: /(?<game_url>http:\/\/\S+\/)/ },
  },
  use: { baseURL: process.env.GAME_URL, launchOptions: getLaunchOptions(), screenshot: 'only-on-failure' },
});
