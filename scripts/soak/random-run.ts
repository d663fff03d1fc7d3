import { createPlainConfig } from '../../src/content/run-config.ts';
import { Random } from '../../src/core/random.ts';
import type { RunConfig } from '../../src/sim/config.ts';
import { ASSIST_IDS, CITY_IDS, MODE_IDS, TWIST_IDS } from '../../src/sim/ids.ts';
import type { RunResult } from '../../src/sim/snapshot.ts';
import { runWithInvariantChecks } from './invariants.ts';
import { createRandomPlayer } from './random-player.ts';

export interface SoakTask {
  readonly seed: number;
  readonly maxTicks: number;
}

function createRandomConfig(seed: number): RunConfig {
  const random = new Random(seed, 'soak');
  const plainConfig = createPlainConfig(random.pickWeighted(CITY_IDS), random.pickWeighted(MODE_IDS), seed);
  return {
    ...plainConfig,
    twists: TWIST_IDS.filter((twist) => plainConfig.twists.includes(twist) || random.nextBoolean(0.1)),
    assists: ASSIST_IDS.filter(() => random.nextBoolean(0.2)),
    lesson: random.nextBoolean(0.1),
  };
}

/** The worker pool's entry point. `seed` determines the config and every command. Throws if an invariant fails. */
export function runSoakTask({ seed, maxTicks }: SoakTask): RunResult {
  return runWithInvariantChecks(createRandomConfig(seed), createRandomPlayer(seed), maxTicks).getResult();
}
