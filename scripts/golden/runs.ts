// Golden runs: recorded commands with their expected outcome. Any build or JavaScript engine can simulate them again.
import { readFileSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { secondsToTicks } from '../../src/core/time.ts';
import { CommandColumnsSchema, encodeCommands } from '../../src/formats/replay/commands.ts';
import type { RunView } from '../../src/session/session.ts';
import { createRecordedSource, Session } from '../../src/session/session.ts';
import type { Command, TimedCommand } from '../../src/sim/commands.ts';
import type { RunConfig } from '../../src/sim/config.ts';
import type { GameEvent } from '../../src/sim/events.ts';
import type { Scenario } from './scenarios.ts';

const FIXTURE_URL = new URL('../../test/fixtures/golden-runs.json', import.meta.url);
const MAX_SEED_ATTEMPTS = 500;

export interface GoldenRun {
  readonly config: RunConfig;
  /** In tick order. The last is always `finish`. */
  readonly commands: readonly TimedCommand[];
  readonly hash: string;
  /** The parts of the result that verification compares and the hash omits. */
  readonly counts: readonly number[];
}

export interface GoldenRuns {
  /** The rules id under which the runs were recorded. */
  readonly rulesId: string;
  readonly runs: Readonly<Record<string, GoldenRun>>;
}

type StoredRun = Omit<GoldenRun, 'commands'> & { readonly commands: ReturnType<typeof encodeCommands> };
export type GoldenOutcome = Pick<GoldenRun, 'hash' | 'counts'>;

function getOutcome(run: RunView): GoldenOutcome {
  const { spawnedCount, landedCount, deliveredCount, longShotCount, rescueCount, tallestTower } = run.getResult();
  return {
    hash: run.getHash(),
    counts: [spawnedCount, landedCount, deliveredCount, longShotCount, rescueCount, tallestTower],
  };
}

export function simulateGoldenRun({ config, commands }: GoldenRun): GoldenOutcome & { readonly events: GameEvent[] } {
  const events: GameEvent[] = [];
  const session = new Session(config, [(result) => events.push(...result.events)]);
  session.run(createRecordedSource(commands), (commands.at(-1)?.tick ?? 0) + 1);
  return { ...getOutcome(session), events };
}

export function recordScenario({ config: firstConfig, maxSeconds, createController, isReached }: Scenario): GoldenRun {
  for (let attempt = 0; attempt < MAX_SEED_ATTEMPTS; attempt++) {
    const config = { ...firstConfig, seed: firstConfig.seed + attempt };
    const session = new Session(config);
    const getCommands = createController(session, config);
    const commands: TimedCommand[] = [];
    const events: GameEvent[] = [];
    for (let tick = 0; commands.at(-1)?.type !== 'finish'; tick++) {
      const isLast = session.isOver || tick === secondsToTicks(maxSeconds) - 1;
      const tickCommands: readonly Command[] = isLast ? [{ type: 'finish' }] : getCommands();
      commands.push(...tickCommands.map((command) => ({ ...command, tick })));
      events.push(...session.step(tickCommands));
    }
    if (isReached?.(events) ?? true) return { config, commands, ...getOutcome(session) };
  }
  throw new Error(`recordScenario: none of ${MAX_SEED_ATTEMPTS} seeds satisfies ${isReached}`);
}

function decodeRun({ commands, ...run }: StoredRun): GoldenRun {
  return { ...run, commands: v.parse(CommandColumnsSchema, commands) };
}

export function loadGoldenRuns(): GoldenRuns {
  const { rulesId, runs } = JSON.parse(readFileSync(FIXTURE_URL, 'utf8'));
  const entries = Object.entries<StoredRun>(runs).map(([name, run]) => [name, decodeRun(run)]);
  return { rulesId, runs: Object.fromEntries(entries) };
}

/** Writes one run per line, so that a diff lists the runs that changed. */
export function saveGoldenRuns({ rulesId, runs }: GoldenRuns): void {
  const lines = Object.entries(runs).map(([name, { hash, counts, config, commands }]) => {
    const stored: StoredRun = { hash, counts, config, commands: encodeCommands(commands) };
    return `"${name}":${JSON.stringify(stored)}`;
  });
  writeFileSync(FIXTURE_URL, `{"rulesId":"${rulesId}","runs":{\n${lines.join(',\n')}\n}}\n`);
}
