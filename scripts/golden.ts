// Records the golden runs again. It refuses to accept changed outcomes while the rules id is unchanged.
import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { RULES_ID } from '../src/formats/rules-id.ts';
import { loadGoldenRuns, recordScenario, saveGoldenRuns, simulateGoldenRun } from './golden/runs.ts';
import { SCENARIOS } from './golden/scenarios.ts';

const previous = loadGoldenRuns();
const changedNames = Object.entries(previous.runs).flatMap(([name, run]) => {
  const { hash, counts } = simulateGoldenRun(run);
  return hash === run.hash && isDeepStrictEqual(counts, run.counts) ? [] : name;
});

if (previous.rulesId === RULES_ID && changedNames.length > 0) {
  console.error(`These golden runs have another outcome under rules id ${RULES_ID}: ${changedNames.join(', ')}.`);
  console.error(
    `If that is intended, set RULES_ID in src/formats/rules-id.ts to '${randomBytes(4).toHex()}' and rerun.`,
  );
  process.exit(1);
}

// Under the same id, existing recordings are kept and only new scenarios are recorded.
const reusable = previous.rulesId === RULES_ID ? previous.runs : {};
const entries = Object.entries(SCENARIOS).map(([name, scenario]) => [name, reusable[name] ?? recordScenario(scenario)]);
saveGoldenRuns({ rulesId: RULES_ID, runs: Object.fromEntries(entries) });
console.log(`Saved ${entries.length} golden runs under rules id ${RULES_ID}.`);
