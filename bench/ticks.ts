import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { CHARACTERS } from '../src/content/characters/index.ts';
import { FOODS } from '../src/content/foods.ts';
import { createStreetRules } from '../src/content/modes/street-rules.ts';
import { createPlainConfig, resolveSettings } from '../src/content/run-config.ts';
import type { Coroutine } from '../src/core/coroutine.ts';
import { Random } from '../src/core/random.ts';
import { secondsToTicks } from '../src/core/time.ts';
import { Recorder } from '../src/replay/recorder.ts';
import { Session } from '../src/session/session.ts';
import type { Command } from '../src/sim/commands.ts';
import { FIELD_WIDTH, LANE_COUNT } from '../src/sim/field.ts';
import type { WorldHandle } from '../src/sim/rules.ts';
import { formatFixed, type ReportRow } from './report.ts';

const CONFIG = createPlainConfig('philadelphia', 'tour', 11);
const PERSON_KINDS = ['businessman', 'tourist', 'young-professional', 'jogger'] as const;
const TYPICAL_COUNTS = { people: 8, dogs: 12 };
const SECONDS = { warmUp: 20, measured: 60 };
const FRAME_MS = 1000 / 60;

/** Keeps the crowd at `scale` times its typical size. Dogs spawn over heads, so most ride and the rest fall. */
function* maintainCrowd(world: WorldHandle, scale: number): Coroutine {
  const random = new Random(CONFIG.seed, 'crowd');
  for (let id = 0; ;) {
    while (world.people.length < TYPICAL_COUNTS.people * scale) {
      const facing = random.nextSign();
      const x = world.tick === 0 ? random.nextFloat(0, FIELD_WIDTH) : (FIELD_WIDTH * (1 - facing)) / 2;
      world.addPerson(
        { id: id++, spec: CHARACTERS[random.pickWeighted(PERSON_KINDS)], x, lane: random.nextInt(LANE_COUNT), facing },
        random,
      );
    }
    while (world.dogs.length < TYPICAL_COUNTS.dogs * scale) {
      const { x, topY, vx, lane } = random.pickWeighted(world.people);
      const dog = world.addDog({ food: FOODS['hot-dog'], x, y: Math.min(340, topY + 30), lane, hangTicks: 0 });
      dog.launch(vx, 0);
    }
    yield;
  }
}

function measureCrowd(scale: number): { tickMs: number; stepMs: number; contactCount: number } {
  const rules = createStreetRules(resolveSettings(CONFIG), (world) =>
    world.startCoroutine(maintainCrowd(world, scale)),
  );
  const session = new Session(CONFIG, [new Recorder(CONFIG).onTick], rules);
  const { physics } = session.simulation.world;
  const stepPhysics = physics.step.bind(physics);
  let [stepMs, tickMs, contactCount] = [0, 0, 0];
  physics.step = (...parameters) => {
    const startMs = performance.now();
    stepPhysics(...parameters);
    stepMs += performance.now() - startMs;
  };
  const tickCount = secondsToTicks(SECONDS.measured);
  for (let tick = -secondsToTicks(SECONDS.warmUp); tick < tickCount; tick++) {
    if (tick === 0) [stepMs, tickMs, contactCount] = [0, 0, 0];
    const commands: Command[] = [{ type: 'move', hand: 0, x: Math.abs(tick) % FIELD_WIDTH, y: 200 }];
    const startMs = performance.now();
    session.step(commands);
    tickMs += performance.now() - startMs;
    contactCount += physics.getContactCount();
  }
  return { tickMs: tickMs / tickCount, stepMs: stepMs / tickCount, contactCount: contactCount / tickCount };
}

if (parentPort) parentPort.postMessage(measureCrowd(workerData));

/**
 * Each crowd runs in a worker, because Playwright's `{ x, y }` objects change V8's hidden classes, and slow planck
 * threefold.
 */
export async function* measureTickCosts(): AsyncGenerator<ReportRow> {
  for (const scale of [1, 3, 10]) {
    const [{ tickMs, stepMs, contactCount }] = await once(
      new Worker(import.meta.filename, { workerData: scale }),
      'message',
    );
    yield {
      label: `A whole tick, ${TYPICAL_COUNTS.people * scale} people and ${TYPICAL_COUNTS.dogs * scale} dogs`,
      measured: `${formatFixed(tickMs, 3)} ms; ${formatFixed(tickMs / stepMs)} of its physics step; ${formatFixed(contactCount, 0)} contacts`,
      target: `at most 1.5, and under ${formatFixed(FRAME_MS / 4, 1)} ms`,
      isMet: tickMs / stepMs <= 1.5 && tickMs < FRAME_MS / 4,
    };
  }
}
