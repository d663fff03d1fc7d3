// Runs random commands through many headless runs, on every core, and checks the invariants after every tick.
import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { Piscina } from 'piscina';
import { createIntegerParser } from '../src/cli/option-parsers.ts';
import { MAX_SEED } from '../src/core/random.ts';
import { secondsToTicks } from '../src/core/time.ts';
import type { RunResult } from '../src/sim/snapshot.ts';
import type { SoakTask } from './soak/random-run.ts';

/** The totals are printed after each batch of this many runs. */
const BATCH_SIZE = 100;

const parseCount = createIntegerParser(1, MAX_SEED);
const options = new Command('npm run soak --')
  .option('--runs <N>', 'the number of runs', parseCount, 10_000)
  .option('--first <N>', 'the first seed', parseCount, 1)
  .option('--seconds <N>', 'the maximum game time of a run', parseCount, 120)
  .parse()
  .opts<Record<'runs' | 'first' | 'seconds', number>>();

await using pool = new Piscina<SoakTask, RunResult>({
  filename: import.meta.resolve('./soak/random-run.ts'),
  name: 'runSoakTask' satisfies keyof typeof import('./soak/random-run.ts'),
  maxThreads: availableParallelism(),
});
let [runCount, tickCount, deliveredCount, failureCount] = [0, 0, 0, 0];

async function soakSeed(seed: number): Promise<void> {
  try {
    const result = await pool.run({ seed, maxTicks: secondsToTicks(options.seconds) });
    tickCount += result.tickCount;
    deliveredCount += result.deliveredCount;
  } catch (error) {
    failureCount++;
    console.error(error, `\nRepeat it with: npm run soak -- --first ${seed} --runs 1 --seconds ${options.seconds}`);
  }
}

while (runCount < options.runs) {
  const length = Math.min(BATCH_SIZE, options.runs - runCount);
  await Promise.all(Array.from({ length }, (_, index) => soakSeed(options.first + runCount + index)));
  runCount += length;
  console.log(`${runCount} runs, ${tickCount} ticks, ${deliveredCount} dogs delivered, ${failureCount} failed`);
}
process.exitCode = failureCount > 0 ? 1 : 0;
