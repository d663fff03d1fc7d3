import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import type { Site } from '../scripts/autoplay/site.ts';
import { createPlainConfig } from '../src/content/run-config.ts';
import { secondsToTicks } from '../src/core/time.ts';
import { formatFixed, type ReportRow } from './report.ts';

const CONFIG = createPlainConfig('chicago', 'tour', 5);
const RETRY_COUNT = 100;
const TOTAL_MINUTES = 30;
/** Sounds that are still playing hold nodes and listeners. */
const LONGEST_SOUND_MS = 6000;
const TRACKED_CLASS_NAMES = ['ImageBitmap', 'HTMLCanvasElement', 'AudioNode'];

async function countInstances(session: CDPSession, className: string): Promise<number> {
  const objectGroup = 'count';
  const { result } = await session.send('Runtime.evaluate', { expression: `${className}.prototype`, objectGroup });
  const { objects } = await session.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId ?? '',
    objectGroup,
  });
  await session.send('Runtime.releaseObjectGroup', { objectGroup });
  return Number(objects.description?.match(/\d+/));
}

/** V8 continues to compile after the first minute, and stores the compiled code on the heap. */
async function getCompiledCodeBytes(session: CDPSession): Promise<number> {
  const chunks: string[] = [];
  const onChunk = ({ chunk }: { chunk: string }): void => void chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', onChunk);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', onChunk);
  const { nodes, snapshot } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [codeTypeIndex, sizeFieldIndex] = [types[0].indexOf('code'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let offset = 0; offset < nodes.length; offset += fields.length)
    if (nodes[offset] === codeTypeIndex) bytes += nodes[offset + sizeFieldIndex];
  return bytes;
}

/** Call at the start of a run, when no recording is in memory. */
async function measureHeap(session: CDPSession): Promise<{ heapBytes: number; codeBytes: number; counts: number[] }> {
  await sleep(LONGEST_SOUND_MS);
  const counts: number[] = [];
  for (const className of TRACKED_CLASS_NAMES) counts.push(await countInstances(session, className));
  await session.send('HeapProfiler.collectGarbage');
  const { jsEventListeners, nodes } = await session.send('Memory.getDOMCounters');
  const heapBytes = (await session.send('Runtime.getHeapUsage')).usedSize;
  return { heapBytes, codeBytes: await getCompiledCodeBytes(session), counts: [...counts, jsEventListeners, nodes] };
}

async function playAndRetry(page: Page, seconds: number): Promise<void> {
  // Yields every two seconds of game time, so that the music timer and `ended` handlers run.
  for (let second = 0; second < seconds; second += 2)
    await page.evaluate((frames) => autoplay.skipFrames(frames), secondsToTicks(2));
  await page.keyboard.press('Escape');
  for (const name of ['Finish', 'Retry']) await page.getByRole('button', { name }).dispatchEvent('click');
  await page.waitForFunction(() => hotdogs.snapshot()?.tick === 0, undefined, { polling: 10 });
  await page.evaluate((config) => autoplay.startBot('expert', config), CONFIG);
}

export async function* measureMemory(site: Site): AsyncGenerator<ReportRow> {
  const page = await site.openRun(CONFIG, 'expert');
  const session = await page.context().newCDPSession(page);
  await page.keyboard.press('Digit0');
  await playAndRetry(page, 60);
  const before = await measureHeap(session);
  for (let retry = 0; retry < RETRY_COUNT; retry++) await playAndRetry(page, (TOTAL_MINUTES * 60) / RETRY_COUNT);
  const after = await measureHeap(session);
  await page.close();
  yield {
    label: `Heap after ${TOTAL_MINUTES} minutes and ${RETRY_COUNT} retries`,
    measured: `${formatFixed(before.heapBytes / 1e6)} MB to ${formatFixed(after.heapBytes / 1e6)} MB; ratio ${formatFixed(after.heapBytes / before.heapBytes)}`,
    target: 'within 10%',
    isMet: after.heapBytes / before.heapBytes <= 1.1,
  };
  const [dataBefore, dataAfter] = [before.heapBytes - before.codeBytes, after.heapBytes - after.codeBytes];
  yield {
    label: 'The same, less compiled code',
    measured: `${formatFixed(dataBefore / 1e6)} MB to ${formatFixed(dataAfter / 1e6)} MB; ratio ${formatFixed(dataAfter / dataBefore)}`,
  };
  yield {
    label: 'Images, canvases, audio nodes, listeners, DOM nodes',
    measured: `${before.counts.join(', ')} to ${after.counts.join(', ')}`,
    target: 'no growth',
    isMet: after.counts.every((count, index) => count <= (before.counts[index] ?? 0)),
  };
}
