import type { Locator, Page } from '@playwright/test';
import type { Site } from '../scripts/autoplay/site.ts';
import { CITY_IDS } from '../src/sim/ids.ts';
import { recordRun } from './long-run.ts';
import { collectSamples, formatFixed, type ReportRow } from './report.ts';
import { PHONE_DEVICE } from './trace.ts';

const MAX_LATENCY_MS = 300;
const SAMPLE_COUNT = 5;
/** Controls that identify the play screen and the replay viewer, by accessible name. */
const PAUSE_BUTTON_SELECTOR = 'button[aria-label="Pause"]';
const POSITION_SLIDER_SELECTOR = 'input[aria-label="Position"]';

declare global {
  var pendingLatencyMs: Promise<number>;
}

/**
 * Measures from a trusted `event` to the end of the first frame in which the canvas is drawn and `selector` matches.
 */
async function measureLatency(
  page: Page,
  event: string,
  selector: string,
  performAction: () => Promise<unknown>,
): Promise<number> {
  await page.evaluate(
    ([event, selector]) => {
      const { promise, resolve } = Promise.withResolvers<number>();
      globalThis.pendingLatencyMs = promise;
      const contextPrototype = CanvasRenderingContext2D.prototype;
      const { drawImage } = contextPrototype;
      function onTrigger({ timeStamp }: Event): void {
        let hasDrawn = false;
        contextPrototype.drawImage = function (this: unknown, ...parameters: unknown[]) {
          hasDrawn = true;
          contextPrototype.drawImage = drawImage;
          Reflect.apply(drawImage, this, parameters);
        };
        requestAnimationFrame(function pollCompletion() {
          if (hasDrawn && document.querySelector(selector)) setTimeout(() => resolve(performance.now() - timeStamp));
          else requestAnimationFrame(pollCompletion);
        });
      }
      addEventListener(event, onTrigger, { capture: true, once: true });
    },
    [event, selector] as const,
  );
  await performAction();
  return page.evaluate(() => pendingLatencyMs);
}

function createLatencyRow(label: string, latenciesMs: readonly number[]): ReportRow {
  const maxMs = Math.max(...latenciesMs);
  return {
    label,
    measured: `${formatFixed(maxMs, 0)} ms at worst, of ${latenciesMs.length}`,
    target: `under ${MAX_LATENCY_MS} ms`,
    isMet: maxMs < MAX_LATENCY_MS,
  };
}

export async function* measureLatencies(site: Site): AsyncGenerator<ReportRow> {
  const page = await site.openPage(PHONE_DEVICE);
  const getButton = (name: string | RegExp): Locator =>
    page.getByRole('button', { name, exact: typeof name === 'string' });
  const measureRunStart = (name: string): Promise<number> =>
    measureLatency(page, 'click', PAUSE_BUTTON_SELECTOR, () => getButton(name).click());
  async function leaveRun(name: string): Promise<void> {
    await page.keyboard.press('Escape');
    await getButton(name).click();
  }
  await page.goto(site.url);

  const cityChangeLatenciesMs: number[] = [];
  for (const city of CITY_IDS.toReversed()) {
    await getButton('World Tour').click();
    await getButton(new RegExp(`^${city.replace('-', ' ')}`, 'i')).click();
    cityChangeLatenciesMs.push(await measureRunStart('Play'));
    await leaveRun('Title');
  }
  yield createLatencyRow('Changing city', cityChangeLatenciesMs);

  await getButton('Play').click();
  await getButton('Pause').waitFor();
  yield createLatencyRow(
    'Retry',
    await collectSamples(SAMPLE_COUNT, () => leaveRun('Finish').then(() => measureRunStart('Retry'))),
  );
  await leaveRun('Title');

  await getButton('Reruns').click();
  for (const minutes of [2, 20]) {
    const replayPath = recordRun(minutes);
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), getButton('Import').click()]);
    yield createLatencyRow(`Importing and opening a ${minutes}-minute replay`, [
      await measureLatency(page, 'change', POSITION_SLIDER_SELECTOR, () => chooser.setFiles(replayPath)),
    ]);
    await getButton('Pause').click();
    const seekRandomly = (): Promise<void> =>
      page.getByRole('slider').fill(`${Math.floor(Math.random() * minutes * 60)}`);
    yield createLatencyRow(
      'Scrubbing it',
      await collectSamples(SAMPLE_COUNT, () => measureLatency(page, 'input', POSITION_SLIDER_SELECTOR, seekRandomly)),
    );
    await getButton('Back').click();
  }
  await page.close();
}
