// A run in progress, as web storage holds it: enough to simulate it again, and to continue counting what it earns.
import * as v from 'valibot';
import { CountSchema, DaySchema, HashSchema, LabelSchema } from '../core/schema.ts';
import type { TimedCommand } from '../sim/commands.ts';
import type { RunConfig } from '../sim/config.ts';
import { CITY_IDS, type CityId } from '../sim/ids.ts';
import type { Challenge } from './challenge.ts';
import { CHALLENGE_CODEC } from './challenge-payload.ts';
import { CommandColumnsSchema } from './replay/commands.ts';
import { RUN_CONFIG_CODEC } from './run-codecs.ts';
import { createOptionalCodec, createRecordCodec } from './wire.ts';

const UNCOUNTED_REASONS = ['altered', 'not-daily', 'city-locked'] as const;

/** What a run is judged against. It is read from the save as the run starts, since the run's checkpoints change that. */
export interface RunBaseline {
  readonly startedAt: number;
  readonly erasedAt: number;
  /** Why the run can set no record, or null if it can. */
  readonly uncountedReason: (typeof UNCOUNTED_REASONS)[number] | null;
  readonly isFirstTry: boolean;
  readonly best: number | null;
  readonly assistedBest: number | null;
  /** The locked city that this run can open. */
  readonly nextCity: CityId | null;
}

/** The ways in which a player can gain time without changing the rules. */
export interface TimeControls {
  /** The lowest value that the speed option has had. */
  readonly minSpeed: number;
  /** The tick of each pause that the run has resumed from. */
  readonly pauseTicks: readonly number[];
}

export interface UnfinishedRun {
  readonly rulesId: string;
  readonly config: RunConfig;
  /** Retry repeats the seed. */
  readonly isSeedFixed: boolean;
  readonly day?: string;
  readonly challenge?: Challenge;
  readonly baseline: RunBaseline;
  readonly timeControls: TimeControls;
  readonly achievementIds: readonly string[];
  /** The save already includes everything that the run earned up to this tick. */
  readonly tickCount: number;
  readonly score: number;
  readonly hash: string;
  /** Each is a result of `encodeCommands`, so that a checkpoint encodes only the commands since the previous one. */
  readonly commandSegments: readonly unknown[];
}

const BASELINE_CODEC = createRecordCodec<RunBaseline>({
  startedAt: ['startedAt', CountSchema],
  erasedAt: ['erasedAt', CountSchema],
  uncountedReason: ['uncounted', v.nullable(v.picklist(UNCOUNTED_REASONS))],
  isFirstTry: ['firstTry', v.boolean()],
  best: ['best', v.nullable(CountSchema)],
  assistedBest: ['assistedBest', v.nullable(CountSchema)],
  nextCity: ['nextCity', v.nullable(v.picklist(CITY_IDS))],
});

const TIME_CONTROLS_CODEC = createRecordCodec<TimeControls>({
  minSpeed: ['minSpeed', v.number()],
  pauseTicks: ['pauses', v.array(CountSchema)],
});

/** It has no version, because it is of use only under the rules that `rulesId` names. */
export const UNFINISHED_RUN_CODEC = createRecordCodec<UnfinishedRun>({
  rulesId: ['rulesId', HashSchema],
  config: ['config', RUN_CONFIG_CODEC],
  isSeedFixed: ['fixedSeed', v.boolean()],
  day: ['day', v.optional(DaySchema)],
  challenge: ['challenge', createOptionalCodec(CHALLENGE_CODEC)],
  baseline: ['baseline', BASELINE_CODEC],
  timeControls: ['time', TIME_CONTROLS_CODEC],
  achievementIds: ['achievements', v.array(LabelSchema)],
  tickCount: ['ticks', CountSchema],
  score: ['score', CountSchema],
  hash: ['hash', HashSchema],
  commandSegments: ['commands', v.array(v.unknown())],
});

/** An invalid segment gives no commands, so the run then fails to reach its stored hash. */
export function decodeCommandSegments({ commandSegments }: UnfinishedRun): TimedCommand[] {
  return commandSegments.flatMap((segment) => v.parse(v.fallback(CommandColumnsSchema, []), segment));
}
