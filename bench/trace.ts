import type { Page } from '@playwright/test';

/** The screen of a low-end phone. */
export const PHONE_DEVICE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2 };
const LONG_TASK_MS = 50;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds. */
  readonly ts: number;
  readonly dur?: number;
  readonly args?: { readonly data?: { readonly message?: string } };
}

export interface FrameCosts {
  /** All main-thread work from each frame to the next (script, style, raster, garbage collection), except the bot's. */
  readonly workMs: number[];
  /** The part of `workMs` that is the game's frame callback. Without a GPU, most of the rest is raster. */
  readonly scriptMs: number[];
  readonly longTaskCount: number;
  readonly framesPerSecond: number;
}

export async function traceFrames(page: Page, seconds: number, throttlingRate: number): Promise<FrameCosts> {
  const [browser, session] = [page.context().browser(), await page.context().newCDPSession(page)];
  if (!browser) throw new Error('traceFrames: page.context().browser() is null');
  await session.send('Emulation.setCPUThrottlingRate', { rate: throttlingRate });
  await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  // Starting a trace stalls the page, so its first second is left out.
  await page.waitForTimeout((seconds + 1) * 1000);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });

  const frames = events.filter(({ name }) => name === 'FireAnimationFrame').sort((a, b) => a.ts - b.ts);
  const [firstFrame] = frames;
  if (!firstFrame) throw new Error('traceFrames: the trace has no FireAnimationFrame event');
  const [startMicroseconds, endMicroseconds] = [firstFrame.ts + 1e6, firstFrame.ts + (seconds + 1) * 1e6];
  const tasks = events
    .filter(
      ({ name, pid, tid, ts }) =>
        name === 'RunTask' &&
        pid === firstFrame.pid &&
        tid === firstFrame.tid &&
        ts > startMicroseconds &&
        ts < endMicroseconds,
    )
    .sort((a, b) => a.ts - b.ts);
  const listMarks = (message: string): TraceEvent[] => events.filter(({ args }) => args?.data?.message === message);
  const [botStartMarks, botEndMarks] = [listMarks('bot-start'), listMarks('bot-end')];
  const workMs: number[] = [];
  const scriptMs: number[] = [];
  for (const { ts, dur = 0 } of tasks) {
    const findInTask = (marks: TraceEvent[]): TraceEvent | undefined =>
      marks.find((mark) => mark.ts >= ts && mark.ts <= ts + dur);
    const botMicroseconds = (findInTask(botEndMarks)?.ts ?? 0) - (findInTask(botStartMarks)?.ts ?? 0);
    const frame = findInTask(frames);
    workMs.push((dur - botMicroseconds) / 1000 + (frame ? 0 : (workMs.pop() ?? 0)));
    if (frame) scriptMs.push(((frame.dur ?? 0) - botMicroseconds) / 1000);
  }
  const longTaskCount = tasks.filter(({ dur = 0 }) => dur > LONG_TASK_MS * 1000).length;
  const spanSeconds = ((tasks.at(-1)?.ts ?? 0) - (tasks[0]?.ts ?? 0)) / 1e6;
  return { workMs, scriptMs, longTaskCount, framesPerSecond: (workMs.length - 1) / spanSeconds };
}
