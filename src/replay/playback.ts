import { clamp } from '../core/math.ts';
import type { DecodedChunk } from '../formats/replay/chunk.ts';
import { decodeChunk } from '../formats/replay/chunk.ts';
import type { Replay } from '../formats/replay/replay.ts';
import { FRAMES_PER_CHUNK, TICKS_PER_CHUNK, TICKS_PER_FRAME } from '../formats/replay/replay.ts';
import { decodeSnapshot } from '../formats/replay/track.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Snapshot, SnapshotPair } from '../sim/snapshot.ts';

/** Enough for both sides of the playhead, and one step back. */
const CACHE_SIZE = 3;

/** Memoizes the `CACHE_SIZE` most recently used results of `compute`. */
function memoizeRecent<Value>(compute: (index: number) => Value): (index: number) => Value {
  const cache = new Map<number, Value>();
  return (index) => {
    const value = cache.has(index) ? (cache.get(index) as Value) : compute(index);
    cache.delete(index);
    cache.set(index, value);
    if (cache.size > CACHE_SIZE) cache.delete(cache.keys().next().value as number);
    return value;
  };
}

/** Random access to a replay's track and events. It decodes only the chunks that are read, and runs no simulation. */
export class Playback {
  readonly tickCount: number;
  readonly #getChunk: (index: number) => DecodedChunk | null;
  readonly #getSnapshot: (frameIndex: number) => Snapshot;

  constructor({ result, chunks }: Replay) {
    this.tickCount = result.tickCount;
    this.#getChunk = memoizeRecent((index) => (chunks[index] ? decodeChunk(chunks[index]) : null));
    this.#getSnapshot = memoizeRecent((frameIndex) => {
      const tick = Math.min((frameIndex + 1) * TICKS_PER_FRAME, this.tickCount);
      const chunk = this.#getChunk(Math.floor(frameIndex / FRAMES_PER_CHUNK));
      return decodeSnapshot(chunk?.track, frameIndex % FRAMES_PER_CHUNK, tick);
    });
  }

  /** `tick` can be fractional, and is clamped to the first and last frames. */
  getFrame(tick: number): SnapshotPair {
    const clampedTick = this.#clampTick(tick);
    const index = Math.max(0, Math.ceil(clampedTick / TICKS_PER_FRAME) - 1);
    const [previous, next] = [this.#getSnapshot(Math.max(0, index - 1)), this.#getSnapshot(index)];
    return { previous, next, alpha: index === 0 ? 1 : (clampedTick - previous.tick) / (next.tick - previous.tick) };
  }

  /** Returns the events in (`fromTick`, `toTick`], which is empty if `toTick` is the earlier. */
  listEventsBetween(fromTick: number, toTick: number): GameEvent[] {
    const [from, to] = [this.#clampTick(fromTick), this.#clampTick(toTick)];
    const events: GameEvent[] = [];
    for (let index = Math.floor(from / TICKS_PER_CHUNK); index * TICKS_PER_CHUNK < to; index++) {
      for (const [tick, event] of this.#getChunk(index)?.events ?? [])
        if (tick > from && tick <= to) events.push(event);
    }
    return events;
  }

  #clampTick(tick: number): number {
    return clamp(tick || 0, 0, this.tickCount);
  }
}
