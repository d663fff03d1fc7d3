import type { Site } from '../scripts/autoplay/site.ts';
import { createPlainConfig } from '../src/content/run-config.ts';
import { TICK_SECONDS } from '../src/core/time.ts';
import { Session } from '../src/session/session.ts';
import { formatFixed, type ReportRow } from './report.ts';

const CONFIG = createPlainConfig('philadelphia', 'picnic', 1);
const POINTER_SPEED = 600;
/** The steady-state lag of the original game's spring at `POINTER_SPEED`. */
const ORIGINAL_LAG_UNITS = 27;
const PAUSE_MS = 3000;

function measureDragLag(): number {
  const simulation = new Session(CONFIG).simulation;
  simulation.step();
  const { x: startX = 0, y = 0 } = simulation.getSnapshot().dogs[0] ?? {};
  simulation.step([{ type: 'grab', hand: 0, x: startX, y }]);
  let x = startX;
  while (x < startX + 300) {
    x += POINTER_SPEED * TICK_SECONDS;
    simulation.step([{ type: 'move', hand: 0, x, y }]);
  }
  return x - (simulation.getSnapshot().dogs[0]?.x ?? 0);
}

export async function* measureResponse(site: Site): AsyncGenerator<ReportRow> {
  const lagUnits = measureDragLag();
  yield {
    label: `A held dog's trail at ${POINTER_SPEED} units a second, in the simulation`,
    measured: `${formatFixed(lagUnits, 1)} units; ${formatFixed(lagUnits / ORIGINAL_LAG_UNITS)} of the original's ${ORIGINAL_LAG_UNITS}`,
    target: 'at most 10',
    isMet: lagUnits <= 10,
  };

  const page = await site.openRun(CONFIG, 'idle');
  const position = await page.evaluate(() => {
    autoplay.stepFrames(30);
    const { x = 0, y = 0 } = autoplay.getSnapshot()?.dogs[0] ?? {};
    return hotdogs.toClient(x + 40, y);
  });
  // No time passes in these frames, so only the grab can change the picture.
  const captureCanvas = (): Promise<string | undefined> =>
    page.evaluate(() => {
      autoplay.stepFrames(1, 0);
      return document.querySelector('canvas')?.toDataURL();
    });
  await page.mouse.move(position.x, position.y);
  const before = await captureCanvas();
  await page.mouse.down();
  const isShown = (await captureCanvas()) !== before;
  yield {
    label: 'A grab, in the picture',
    measured: isShown ? 'in the next frame' : 'later',
    target: 'the next frame',
    isMet: isShown,
  };

  await page.evaluate(() => autoplay.setRealTime(true));
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Resume' }).waitFor();
  const pausedWork = await page.evaluate(async (waitMs) => {
    const getTick = (): number => autoplay.getSnapshot()?.tick ?? 0;
    const [tick, counts] = [getTick(), { draws: 0 }];
    CanvasRenderingContext2D.prototype.drawImage = () => void counts.draws++;
    await new Promise((resolve) => setTimeout(resolve, waitMs));
    return { ...counts, ticks: getTick() - tick };
  }, PAUSE_MS);
  await page.close();
  yield {
    label: `Paused for ${PAUSE_MS / 1000} s`,
    measured: `${pausedWork.ticks} ticks; ${pausedWork.draws} sprites`,
    target: 'none',
    isMet: pausedWork.ticks + pausedWork.draws === 0,
  };
}
