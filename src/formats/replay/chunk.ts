// A chunk's contents: the track, events and commands of ten seconds. Decoding never throws, whatever the bytes.
import { deflateSync, Inflate } from 'fflate';
import * as v from 'valibot';
import type { Coroutine } from '../../core/coroutine.ts';
import { computeChecksum } from '../../core/hash.ts';
import type { Result } from '../../core/result.ts';
import { createFailure, createSuccess } from '../../core/result.ts';
import type { TimedCommand } from '../../sim/commands.ts';
import type { Snapshot } from '../../sim/snapshot.ts';
import { CommandColumnsSchema, encodeCommands } from './commands.ts';
import type { TimedEvent } from './events.ts';
import { EventColumnsSchema, encodeEvents } from './events.ts';
import type { ReplayChunk } from './replay.ts';
import { MAX_CHUNK_BYTES } from './replay.ts';
import { TableSchema } from './table.ts';
import type { Track } from './track.ts';
import { encodeTrack } from './track.ts';

/** Deflate can expand data a thousandfold, so with this step a false `size` is detected within 4 MB of output. */
const INFLATE_STEP_BYTES = 4096;

/** The data of one chunk, as the recorder collects it. */
export interface ChunkBuffer {
  readonly frames: Snapshot[];
  readonly events: TimedEvent[];
  readonly commands: TimedCommand[];
}

export interface DecodedChunk {
  readonly track: Track;
  readonly events: readonly TimedEvent[];
  readonly commands: readonly TimedCommand[];
}

/** The keys are wire names. */
const ContentsSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    words: v.array(v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/))),
    tables: v.record(v.string(), TableSchema),
    events: EventColumnsSchema,
    commands: CommandColumnsSchema,
  }),
);

export function deflateChunk(json: string): ReplayChunk {
  const bytes = new TextEncoder().encode(json);
  const data = deflateSync(bytes, { level: 6 });
  return { size: bytes.length, checksum: computeChecksum(data), data };
}

export function inflateChunk({
  data,
  size,
}: ReplayChunk): Result<Uint8Array, { code: 'chunk-too-large' | 'invalid-chunk' }> {
  if (size > MAX_CHUNK_BYTES) return createFailure({ code: 'chunk-too-large' });
  const bytes = new Uint8Array(size);
  let length = 0;
  const inflater = new Inflate((part) => {
    if (length + part.length <= size) bytes.set(part, length);
    length += part.length;
  });
  try {
    for (let offset = 0; offset < data.length && length <= size; offset += INFLATE_STEP_BYTES) {
      inflater.push(data.subarray(offset, offset + INFLATE_STEP_BYTES), offset + INFLATE_STEP_BYTES >= data.length);
    }
  } catch {
    return createFailure({ code: 'invalid-chunk' });
  }
  if (length === size) return createSuccess(bytes);
  return createFailure({ code: length > size ? 'chunk-too-large' : 'invalid-chunk' });
}

/** Yields often, so that the recorder can spread the work over ticks. */
export function* encodeChunk({ frames, events, commands }: ChunkBuffer): Coroutine<ReplayChunk> {
  const strings: string[] = [];
  const tables = yield* encodeTrack(frames, strings);
  const eventColumns = encodeEvents(events);
  yield;
  const contents: v.InferInput<(typeof ContentsSchema.pipe)[2]> = {
    words: strings,
    tables,
    events: eventColumns,
    commands: encodeCommands(commands),
  };
  const json = JSON.stringify(contents);
  yield;
  return deflateChunk(json);
}

/** Returns null if the chunk is invalid. The file reader has checked its limits. */
export function decodeChunk(chunk: ReplayChunk): DecodedChunk | null {
  const bytes = inflateChunk(chunk);
  if (!bytes.ok) return null;
  const { success, output } = v.safeParse(ContentsSchema, new TextDecoder().decode(bytes.value), { abortEarly: true });
  if (!success) return null;
  return { track: { strings: output.words, tables: output.tables }, events: output.events, commands: output.commands };
}
