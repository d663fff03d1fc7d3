// The contents and limits of a replay, and the codecs that its file and its database records share.
import * as v from 'valibot';
import {
  CountSchema,
  createFilteredArraySchema,
  createIntegerSchema,
  DaySchema,
  HashSchema,
} from '../../core/schema.ts';
import { secondsToTicks } from '../../core/time.ts';
import type { RunConfig } from '../../sim/config.ts';
import type { RunResult } from '../../sim/snapshot.ts';
import { MEGABYTE } from '../document.ts';
import { LENIENT_RUN_CONFIG_CODEC, RUN_RESULT_CODEC } from '../run-codecs.ts';
import type { RecordCodec, WireFields } from '../wire.ts';
import { createArrayCodec, createRecordCodec } from '../wire.ts';

export const MAX_REPLAY_FILE_BYTES = 16 * MEGABYTE;
export const MAX_UNPACKED_BYTES = 64 * MEGABYTE;
export const MAX_REPLAY_TICKS = secondsToTicks(2 * 60 * 60);
/** Bounds the cost of a seek. Ten hands in the busiest run use a small fraction of it. */
export const MAX_CHUNK_BYTES = 2 * MEGABYTE;
/** A busy run has about 15 a minute. */
export const MAX_MARK_COUNT = 5000;
/** The greatest time that a `Date` can hold. */
const MAX_DATE_MS = 8.64e15;

// These two are part of the format.
export const TICKS_PER_FRAME = 3;
export const TICKS_PER_CHUNK = 600;
export const FRAMES_PER_CHUNK = TICKS_PER_CHUNK / TICKS_PER_FRAME;

const MARK_KINDS = ['tower', 'delivery', 'long-shot', 'life-lost', 'life-gained', 'downpour'] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

/** A notable moment, which the viewer's timeline shows. */
export interface ReplayMark {
  readonly tick: number;
  readonly kind: MarkKind;
  /** The tower level for `tower` and `long-shot`, the dog count for `delivery` and `downpour`, and otherwise the lives left. */
  readonly value: number;
}

/** Ten seconds of track, events and commands, as deflated JSON. */
export interface ReplayChunk {
  /** In bytes, after inflation. */
  readonly size: number;
  readonly checksum: string;
  readonly data: Uint8Array;
}

/** Facts about a run that the app knows and the simulation doesn't. */
export interface RunMetadata {
  /** Milliseconds since the Unix epoch. */
  readonly startedAt: number;
  /** A Daily Special's day, as YYYY-MM-DD. */
  readonly day: string | null;
  /** The game speed was below 1 for part of the run. */
  readonly isSlowed: boolean;
  /** The run can set no record, because of its twists or a locked city. Release 1 set it only for twists. */
  readonly isUncounted: boolean;
}

export interface ReplaySummary extends RunMetadata {
  readonly rulesId: string;
  readonly config: RunConfig;
  /** The result and the simulation's hash at the last recorded tick. */
  readonly result: RunResult;
  readonly hash: string;
  /** The run reached a recording limit, and continued unrecorded. */
  readonly isTruncated: boolean;
}

export interface Replay extends ReplaySummary {
  readonly marks: readonly ReplayMark[];
  /** The score and the simulation's hash at the end of each complete second. */
  readonly scores: readonly number[];
  readonly hashes: readonly string[];
  readonly chunks: readonly ReplayChunk[];
}

export function isAssisted({ isSlowed, config }: ReplaySummary): boolean {
  return isSlowed || config.assists.length > 0;
}

export const REPLAY_SUMMARY_FIELDS: WireFields<ReplaySummary> = {
  rulesId: ['rulesId', HashSchema],
  config: ['config', LENIENT_RUN_CONFIG_CODEC],
  startedAt: ['startedAt', createIntegerSchema(0, MAX_DATE_MS)],
  day: ['day', v.nullable(DaySchema)],
  isSlowed: ['slowed', v.boolean()],
  isUncounted: ['altered', v.boolean()],
  result: ['result', RUN_RESULT_CODEC],
  hash: ['hash', HashSchema],
  isTruncated: ['truncated', v.boolean()],
};

const MARK_CODEC = createRecordCodec<ReplayMark>({
  tick: ['tick', CountSchema],
  kind: ['kind', v.picklist(MARK_KINDS)],
  value: ['value', CountSchema],
});

/** `dataCodec` stores a chunk's bytes: as base64 in a file, and as they are in the database. */
export function createReplayCodec(dataCodec: WireFields<ReplayChunk>['data'][1]): RecordCodec<Replay> {
  const chunkCodec = createRecordCodec<ReplayChunk>({
    size: ['size', CountSchema],
    checksum: ['checksum', HashSchema],
    data: ['data', dataCodec],
  });
  return createRecordCodec<Replay>({
    ...REPLAY_SUMMARY_FIELDS,
    // Another release can have other kinds of mark, and playback doesn't need them.
    marks: ['marks', { ...createArrayCodec(MARK_CODEC), schema: createFilteredArraySchema(MARK_CODEC.schema) }],
    scores: ['scores', v.array(CountSchema)],
    hashes: ['hashes', v.array(HashSchema)],
    chunks: ['chunks', createArrayCodec(chunkCodec)],
  });
}
