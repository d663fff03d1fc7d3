import { isAltered } from '../content/run-config.ts';
import type { Coroutine } from '../core/coroutine.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';
import type { ChunkBuffer } from '../formats/replay/chunk.ts';
import { encodeChunk } from '../formats/replay/chunk.ts';
import type { Replay, ReplayChunk, ReplaySummary, RunMetadata } from '../formats/replay/replay.ts';
import {
  MAX_CHUNK_BYTES,
  MAX_REPLAY_FILE_BYTES,
  MAX_REPLAY_TICKS,
  MAX_UNPACKED_BYTES,
  TICKS_PER_CHUNK,
  TICKS_PER_FRAME,
} from '../formats/replay/replay.ts';
import { RULES_ID } from '../formats/rules-id.ts';
import type { RunView, TickListener } from '../session/session.ts';
import type { RunConfig } from '../sim/config.ts';
import type { Snapshot } from '../sim/snapshot.ts';
import { MarkDetector } from './mark-detector.ts';

/** Base64 adds a third, and a quarter of the file is reserved for the header and the last two chunks. */
const MAX_PACKED_BYTES = (MAX_REPLAY_FILE_BYTES * 3) / 4 / (4 / 3);

function createChunkBuffer(): ChunkBuffer {
  return { frames: [], events: [], commands: [] };
}

function runToCompletion<Value>(coroutine: Coroutine<Value>): Value {
  for (;;) {
    const step = coroutine.next();
    if (step.done) return step.value;
  }
}

/** Records one run. Add `onTick` to its session before the first step. */
export class Recorder {
  readonly #config: RunConfig;
  readonly #startedAt = Date.now();
  readonly #markDetector = new MarkDetector();
  readonly #scores: number[] = [];
  readonly #hashes: string[] = [];
  readonly #chunks: ReplayChunk[] = [];
  #buffer = createChunkBuffer();
  /** Encodes the last full chunk, one step per tick. */
  #encoder: Coroutine<ReplayChunk> | null = null;
  #packedBytes = 0;
  #unpackedBytes = 0;
  #latest: { readonly run: RunView; readonly snapshot: Snapshot } | null = null;
  /** Set when a limit stops the recording. */
  #finalState: Pick<ReplaySummary, 'result' | 'hash' | 'isTruncated'> | null = null;

  constructor(config: RunConfig) {
    this.#config = config;
  }

  readonly onTick: TickListener = ({ commands, events, run }) => {
    if (this.#finalState) return;
    const { snapshot } = run;
    const { tick } = snapshot;
    this.#latest = { run, snapshot };

    for (const command of commands) this.#buffer.commands.push({ ...command, tick: tick - 1 });
    for (const event of events) {
      this.#buffer.events.push([tick, event]);
      this.#markDetector.handleEvent(event, tick);
    }
    if (tick % TICKS_PER_FRAME === 0) this.#buffer.frames.push(snapshot);
    if (tick % TICKS_PER_SECOND === 0) {
      this.#scores.push(snapshot.score);
      this.#hashes.push(run.getHash());
    }

    const step = this.#encoder?.next();
    if (step?.done) this.#addChunk(step.value);
    if (tick % TICKS_PER_CHUNK === 0) this.#closeBuffer(tick, run);
  };

  /** Returns the run so far, or null before its first tick. Recording can continue afterwards. */
  getReplay(metadata: Partial<RunMetadata> = {}): Replay | null {
    if (!this.#latest) return null;
    const { run, snapshot } = this.#latest;
    if (this.#encoder) this.#addChunk(runToCompletion(this.#encoder));
    const frames = [...this.#buffer.frames, ...(snapshot.tick % TICKS_PER_FRAME === 0 ? [] : [snapshot])];
    const partialChunks = frames.length > 0 ? [runToCompletion(encodeChunk({ ...this.#buffer, frames }))] : [];
    return {
      rulesId: RULES_ID,
      config: this.#config,
      startedAt: metadata.startedAt ?? this.#startedAt,
      day: metadata.day ?? null,
      isSlowed: metadata.isSlowed ?? false,
      isUncounted: metadata.isUncounted ?? isAltered(this.#config),
      ...(this.#finalState ?? { result: run.getResult(), hash: run.getHash(), isTruncated: false }),
      marks: [...this.#markDetector.marks],
      scores: [...this.#scores],
      hashes: [...this.#hashes],
      chunks: [...this.#chunks, ...partialChunks],
    };
  }

  #closeBuffer(tick: number, run: RunView): void {
    this.#encoder = encodeChunk(this.#buffer);
    this.#buffer = createChunkBuffer();
    const isFull =
      this.#packedBytes > MAX_PACKED_BYTES || this.#unpackedBytes > MAX_UNPACKED_BYTES - 2 * MAX_CHUNK_BYTES;
    if (isFull || tick >= MAX_REPLAY_TICKS) {
      this.#finalState = { result: run.getResult(), hash: run.getHash(), isTruncated: !run.isOver };
    }
  }

  #addChunk(chunk: ReplayChunk): void {
    this.#encoder = null;
    this.#chunks.push(chunk);
    this.#packedBytes += chunk.data.length;
    this.#unpackedBytes += chunk.size;
  }
}
