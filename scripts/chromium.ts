// Finds a Chromium for tests and scripts, and installs one where there is none.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';
import { Browser, ChromeReleaseChannel, computeSystemExecutablePath } from '@puppeteer/browsers';

const EXECUTABLE_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findOnPath(names: readonly string[]): string | undefined {
  const directories = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => directories.map((directory) => join(directory, name))).find(isExecutable);
}

/** Chrome's installer doesn't put it on PATH, on Windows or macOS. */
function findSystemChrome(): string | undefined {
  try {
    return computeSystemExecutablePath({ browser: Browser.CHROME, channel: ChromeReleaseChannel.STABLE });
  } catch {
    return undefined;
  }
}

function findInstalledChromium(): string | undefined {
  return findOnPath(EXECUTABLE_NAMES) ?? findSystemChrome() ?? [chromium.executablePath()].find(isExecutable);
}

function runCommand(command: string, ...args: string[]): void {
  spawnSync(command, args, { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

function installWithApt(): string | undefined {
  if (process.getuid?.() !== 0 || !findOnPath(['apt-get'])) return undefined;
  console.error('Installing Chromium with apt...');
  runCommand('apt-get', 'update', '-qq');
  runCommand('apt-get', 'install', '-qq', '--yes', '--no-install-recommends', 'chromium');
  return findInstalledChromium();
}

function installWithPlaywright(): string | undefined {
  console.error("Downloading Playwright's Chromium...");
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  runCommand(process.execPath, playwright, 'install', '--no-shell', 'chromium');
  return findInstalledChromium();
}

/**
 * Returns the executable's path. It tries `CHROMIUM_PATH`, PATH, Chrome's standard location, apt (as root) and
 * Playwright's download, in that order.
 */
export function findChromium(): string {
  const configuredPath = process.env.CHROMIUM_PATH;
  if (configuredPath && !isExecutable(configuredPath))
    throw new Error(`CHROMIUM_PATH is "${configuredPath}", which is not an executable file.`);
  const path = configuredPath || (findInstalledChromium() ?? installWithApt() ?? installWithPlaywright());
  if (!path)
    throw new Error('Chromium was not found and could not be installed. Put it on PATH, or set CHROMIUM_PATH.');
  return path;
}

export function getLaunchOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ['--disable-quic'] };
}

// `npm test` runs this first, so that parallel tests don't each try to install a browser.
if (import.meta.main) {
  try {
    console.error(`Chromium: ${findChromium()}`);
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}
