import type { Site } from '../scripts/autoplay/site.ts';
import { createPlainConfig } from '../src/content/run-config.ts';
import { secondsToTicks } from '../src/core/time.ts';
import type { RunConfig } from '../src/sim/config.ts';
import { formatFixed, type ReportRow } from './report.ts';
import { PHONE_DEVICE } from './trace.ts';

const CONFIG: RunConfig = { ...createPlainConfig('chicago', 'tour', 78), assists: ['endless-lives'] };

/** Measures from the start of a reload in mid-run to the pause menu, which waits for the run to be simulated again. */
export async function* measureResume(site: Site): AsyncGenerator<ReportRow> {
  for (const seconds of [30, 300]) {
    const page = await site.openRun(CONFIG, 'regular', PHONE_DEVICE);
    await page.evaluate((frameCount) => autoplay.skipFrames(frameCount), secondsToTicks(seconds));
    await page.reload();
    const getElapsedMs = (): number | false =>
      'hotdogs' in window && hotdogs.snapshot()?.phase === 'paused' && performance.now();
    const elapsedMs = await (await page.waitForFunction(getElapsedMs, undefined, { polling: 10 })).jsonValue();
    yield {
      label: `Resuming a run of ${seconds} s after a reload`,
      measured: `${formatFixed(Number(elapsedMs) / 1000)} s`,
    };
    await page.close();
  }
}
