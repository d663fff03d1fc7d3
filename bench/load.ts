import { globSync, readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import type { Site } from '../scripts/autoplay/site.ts';
import { serveBaseline, serveDirectory } from './baselines.ts';
import { collectSamples, formatFixed, getMedian, type ReportRow } from './report.ts';

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const SAMPLE_COUNT = 5;
const ORIGINAL_BYTES = 10_000_000;
const MAX_BYTES = 1_000_000;

interface LoadMetrics {
  readonly readyMs: number;
  readonly paintedMs: number;
  readonly bytes: number;
}

/** Presses Play as soon as it exists, and marks the end of the first frame in which the run has ticked. */
function pressPlayImmediately(): void {
  const intervalId = setInterval(() => {
    const button = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Play');
    button?.click();
    if (button) clearInterval(intervalId);
  });
  requestAnimationFrame(function pollFirstTick() {
    if ('hotdogs' in window && hotdogs.snapshot()?.tick) setTimeout(() => performance.mark('ready'));
    else requestAnimationFrame(pollFirstTick);
  });
}

async function measureColdLoad(browser: Browser, url: string): Promise<LoadMetrics> {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_4G);
  if (url.includes('debug')) await page.addInitScript(pressPlayImmediately);
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction(() => performance.getEntriesByName('ready').length > 0, undefined, { polling: 100 });
  const metrics = await page.evaluate(() => {
    const getStartTime = (name: string): number => performance.getEntriesByName(name)[0]?.startTime ?? Number.NaN;
    const resourceTimings = ['navigation', 'resource'].flatMap((type) =>
      performance.getEntriesByType(type),
    ) as PerformanceResourceTiming[];
    const bytes = resourceTimings.reduce((total, { encodedBodySize }) => total + encodedBodySize, 0);
    return { readyMs: getStartTime('ready'), paintedMs: getStartTime('first-contentful-paint'), bytes };
  });
  await page.close();
  return metrics;
}

function getTotalGzipBytes(): number {
  const files = globSync('dist/**').filter((path) => statSync(path).isFile() && !/\.(gz|br)$/.test(path));
  return files.reduce((total, path) => total + gzipSync(readFileSync(path)).length, 0);
}

export async function* measureLoad({ browser }: Site): AsyncGenerator<ReportRow> {
  using game = await serveDirectory('dist');
  using phaser = await serveBaseline('phaser');
  const pairs = await collectSamples(SAMPLE_COUNT, async () => ({
    game: await measureColdLoad(browser, `${game.url}index.html?debug`),
    baseline: await measureColdLoad(browser, `${phaser.url}phaser.html`),
  }));
  const createRatioRow = (
    label: string,
    gameKey: keyof LoadMetrics,
    baselineKey: keyof LoadMetrics,
    unit: string,
    maxRatio: number,
  ): ReportRow => {
    const [game, baseline] = [
      getMedian(pairs.map((pair) => pair.game[gameKey])),
      getMedian(pairs.map((pair) => pair.baseline[baselineKey])),
    ];
    const formatValue = (value: number): string => `${formatFixed(value / 1000, unit === 's' ? 2 : 0)} ${unit}`;
    const measured = `${formatValue(game)}; Phaser ${formatValue(baseline)}; ratio ${formatFixed(game / baseline)}`;
    return { label: label, measured, target: `under ${formatFixed(maxRatio)}`, isMet: game / baseline < maxRatio };
  };
  yield createRatioRow('Cold load to play: bytes', 'bytes', 'bytes', 'KB', 0.8);
  yield createRatioRow('Cold load to play: time', 'readyMs', 'readyMs', 's', 0.9);
  yield createRatioRow('Title and Play visible', 'paintedMs', 'readyMs', 's', 1 / 3);
  const bytes = getTotalGzipBytes();
  const measured = `${formatFixed(bytes / 1000, 0)} KB; ${formatFixed(bytes / ORIGINAL_BYTES, 3)} of the original's 10 MB`;
  yield { label: 'The whole game, gzipped', measured, target: '1 MB', isMet: bytes <= MAX_BYTES };
}
