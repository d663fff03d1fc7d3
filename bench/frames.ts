import type { Page } from '@playwright/test';
import type { Site } from '../scripts/autoplay/site.ts';
import { DOWNPOUR_SECONDS, RUSH_HOUR_SECONDS } from '../src/content/modes/rush-hour.ts';
import { createPlainConfig } from '../src/content/run-config.ts';
import { secondsToTicks } from '../src/core/time.ts';
import type { RunConfig } from '../src/sim/config.ts';
import { CITY_IDS } from '../src/sim/ids.ts';
import { serveBaseline } from './baselines.ts';
import { formatFixed, getMedian, getQuantile, type ReportRow } from './report.ts';
import { type FrameCosts, PHONE_DEVICE, traceFrames } from './trace.ts';

const SEED = 31;
const TRACE_SECONDS = 8;
const CPU_THROTTLING_RATE = 4;
/** With endless lives, the crowd has reached its maximum size by this time. */
const LATE_SECONDS = 330;

function addEndlessLives(config: RunConfig): RunConfig {
  return { ...config, assists: ['endless-lives'] };
}

const BUSIEST_SCENES: readonly (readonly [name: string, RunConfig, seconds: number])[] = [
  ...CITY_IDS.map((city) => [city, addEndlessLives(createPlainConfig(city, 'tour', SEED)), LATE_SECONDS] as const),
  ['daily', addEndlessLives(createPlainConfig('london', 'daily', SEED)), LATE_SECONDS],
  ['rush-hour', createPlainConfig('chicago', 'rush-hour', SEED), RUSH_HOUR_SECONDS - DOWNPOUR_SECONDS + 2],
  ['picnic', createPlainConfig('philadelphia', 'picnic', SEED), 60],
];

/** Skips to `seconds`, and continues the run in real time with sound enabled. */
async function openRunInProgress(site: Site, config: RunConfig, seconds: number): Promise<Page> {
  const page = await site.openRun(config, 'expert', PHONE_DEVICE);
  await page.evaluate((frameCount) => autoplay.skipFrames(frameCount), secondsToTicks(seconds));
  await page.keyboard.press('Digit0');
  await page.evaluate(() => autoplay.setRealTime(true));
  await page.waitForTimeout(1500);
  return page;
}

function formatFrameCosts({ workMs, scriptMs, longTaskCount, framesPerSecond }: FrameCosts): string {
  const formatPercentiles = (values: number[]): string =>
    `${formatFixed(getMedian(values), 1)} / ${formatFixed(getQuantile(values, 0.99), 1)} ms`;
  return `${formatPercentiles(workMs)}; script ${formatPercentiles(scriptMs)}; ${longTaskCount} long tasks; ${formatFixed(framesPerSecond, 0)} fps`;
}

/** Each figure is a median and a 99th percentile. */
export async function* measureFrameCosts(site: Site): AsyncGenerator<ReportRow> {
  using baseline = await serveBaseline('sprites');
  const emptyPage = await site.browser.newPage(PHONE_DEVICE);
  await emptyPage.goto(`${baseline.url}sprites.html?count=0`);
  yield {
    label: `Frames, CPU slowed ${CPU_THROTTLING_RATE} times: a page that draws one image`,
    measured: formatFrameCosts(await traceFrames(emptyPage, TRACE_SECONDS, CPU_THROTTLING_RATE)),
  };
  await emptyPage.close();
  for (const [name, config, seconds] of BUSIEST_SCENES) {
    const page = await openRunInProgress(site, config, seconds);
    const costs = await traceFrames(page, TRACE_SECONDS, CPU_THROTTLING_RATE);
    await page.close();
    yield {
      label: `The same: ${name}`,
      measured: formatFrameCosts(costs),
      target: 'under 8 ms; no long task',
      isMet: getQuantile(costs.workMs, 0.99) < 8 && costs.longTaskCount === 0,
    };
  }
}

export async function* measureFrameRate(site: Site): AsyncGenerator<ReportRow> {
  for (const viewport of [PHONE_DEVICE.viewport, { width: 1920, height: 1080 }]) {
    const page = await openRunInProgress(site, createPlainConfig('new-york', 'tour', SEED), 60);
    await page.setViewportSize(viewport);
    const { framesPerSecond } = await traceFrames(page, TRACE_SECONDS, 1);
    await page.close();
    const measured = `${formatFixed(framesPerSecond, 1)} frames a second`;
    yield {
      label: `No GPU, ${viewport.width} x ${viewport.height}`,
      measured,
      target: '58',
      isMet: framesPerSecond >= 58,
    };
  }
}

/** Compares the 2D canvas, which the game uses, with PixiJS. */
export async function* compareRenderers({ browser }: Site): AsyncGenerator<ReportRow> {
  using baseline = await serveBaseline('sprites');
  for (const count of [100, 600]) {
    const results: string[] = [];
    for (const renderer of ['canvas', 'pixi']) {
      const page = await browser.newPage({ viewport: PHONE_DEVICE.viewport });
      await page.goto(`${baseline.url}sprites.html?${renderer}&count=${count}`);
      await page.waitForFunction(() => performance.getEntriesByName('ready').length > 0);
      const { workMs, framesPerSecond } = await traceFrames(page, 3, 1);
      await page.close();
      results.push(
        `${renderer} ${formatFixed(getMedian(workMs), 1)} ms, ${formatFixed(framesPerSecond, 0)} frames a second`,
      );
    }
    yield { label: `${count} sprites, no GPU`, measured: results.join('; ') };
  }
}
