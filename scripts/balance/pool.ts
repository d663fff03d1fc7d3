import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Trial, TrialResult } from './trial.ts';

/** Runs the trials on every core, and returns their results in the order of `trials`. */
export async function runTrials(trials: readonly Trial[]): Promise<TrialResult[]> {
  await using pool = new Piscina<Trial, TrialResult>({
    filename: import.meta.resolve('./trial.ts'),
    name: 'runTrial' satisfies keyof typeof import('./trial.ts'),
    maxThreads: availableParallelism(),
  });
  let completedCount = 0;
  return await Promise.all(
    trials.map(async (trial) => {
      const result = await pool.run(trial);
      if (process.stderr.isTTY) process.stderr.write(`${++completedCount} of ${trials.length} runs\r`);
      return result;
    }),
  );
}
