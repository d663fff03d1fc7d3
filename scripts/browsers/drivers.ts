// One interface over each browser engine: Puppeteer for Chromium and stock Firefox, which Playwright can't drive, and
// WebDriver for WebKitGTK.
import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { type LaunchOptions, launch } from 'puppeteer-core';
import type { Point } from '../../src/core/point.ts';
import { findChromium, findOnPath } from '../chromium.ts';

const WINDOW_SIZE = { width: 1280, height: 720 };
const MAX_START_ATTEMPTS = 100;

export interface Driver extends AsyncDisposable {
  readonly version: string;
  openUrl(url: string): Promise<unknown>;
  evaluate<Value>(expression: string): Promise<Value>;
  /** Moves the real mouse, then presses or releases its button. */
  moveMouse(position: Point, button?: 'down' | 'up'): Promise<unknown>;
  saveScreenshot(path: string): Promise<unknown>;
}

function requireExecutable(names: readonly string[], debianPackage: string): string {
  const path = findOnPath(names);
  if (!path) throw new Error(`${names[0]} is not on PATH. On Debian: apt-get install ${debianPackage}`);
  return path;
}

async function launchWithPuppeteer(options: LaunchOptions): Promise<Driver> {
  const browser = await launch({ ...options, defaultViewport: WINDOW_SIZE });
  const page = await browser.newPage();
  return {
    version: (await browser.version()).replace(/.*\//, ''),
    openUrl: (url) => page.goto(url),
    evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
    async moveMouse({ x, y }, button) {
      await page.mouse.move(Math.round(x), Math.round(y));
      if (button) await page.mouse[button]();
    },
    saveScreenshot: (path) => page.screenshot({ path }),
    [Symbol.asyncDispose]: () => browser.close(),
  };
}

async function launchWebKit(): Promise<Driver> {
  const port = randomInt(20_000, 30_000);
  const command = [requireExecutable(['WebKitWebDriver'], 'webkit2gtk-driver'), `--port=${port}`];
  const server = spawn(requireExecutable(['xvfb-run'], 'xvfb'), ['-a', '-s', '-screen 0 1400x900x24', ...command], {
    detached: true,
    stdio: 'ignore',
  });
  let baseUrl = `http://127.0.0.1:${port}`;
  async function sendRequest<Value>(path: string, body?: object, method = body ? 'POST' : 'GET'): Promise<Value> {
    const response = await fetch(baseUrl + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`sendRequest: ${method} ${path} failed: ${value.error} ${value.message}`);
    return value;
  }
  for (let attempt = 0; attempt < MAX_START_ATTEMPTS && !(await sendRequest('/status').catch(() => null)); attempt++)
    await sleep(100);
  const session = await sendRequest<{ sessionId: string; capabilities: { browserVersion: string } }>('/session', {
    capabilities: {},
  });
  baseUrl += `/session/${session.sessionId}`;
  await sendRequest('/window/rect', WINDOW_SIZE);
  return {
    version: session.capabilities.browserVersion,
    openUrl: (url) => sendRequest('/url', { url }),
    evaluate: (expression) => sendRequest('/execute/sync', { script: `return ${expression}`, args: [] }),
    moveMouse({ x, y }, button) {
      const move = { type: 'pointerMove', x: Math.round(x), y: Math.round(y) };
      const buttonActions = button ? [{ type: button === 'down' ? 'pointerDown' : 'pointerUp', button: 0 }] : [];
      return sendRequest('/actions', {
        actions: [{ type: 'pointer', id: 'mouse', actions: [move, ...buttonActions] }],
      });
    },
    saveScreenshot: async (path) => writeFile(path, await sendRequest<string>('/screenshot'), 'base64'),
    async [Symbol.asyncDispose]() {
      await sendRequest('', undefined, 'DELETE').finally(() => server.pid && process.kill(-server.pid));
    },
  };
}

export const DRIVERS = {
  // Chromium's sandbox refuses to run as root.
  chromium: () =>
    launchWithPuppeteer({ executablePath: findChromium(), args: process.getuid?.() === 0 ? ['--no-sandbox'] : [] }),
  firefox: () =>
    launchWithPuppeteer({
      browser: 'firefox',
      executablePath: requireExecutable(['firefox', 'firefox-esr'], 'firefox-esr'),
    }),
  webkit: launchWebKit,
} satisfies Record<string, () => Promise<Driver>>;
export type EngineId = keyof typeof DRIVERS;
