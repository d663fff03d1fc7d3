import { smoothstep } from './math.ts';
import { secondsToTicks } from './time.ts';

/** Behaviour over time, written sequentially. Each `yield` suspends it until the next tick. */
export type Coroutine<Value = void> = Generator<void, Value, void>;

export function* waitSeconds(seconds: number): Coroutine {
  for (let ticksLeft = secondsToTicks(seconds); ticksLeft > 0; ticksLeft--) yield;
}

export function* waitUntil(isDone: () => boolean): Coroutine {
  while (!isDone()) yield;
}

/** Calls `update` once a tick for `seconds`, with a `progress` that rises linearly and ends at 1. */
export function* tween(seconds: number, update: (progress: number) => void): Coroutine {
  const tickCount = secondsToTicks(seconds);
  for (let tick = 1; tick <= tickCount; tick++) {
    update(tick / tickCount);
    yield;
  }
}

/** Calls `update` once a tick, with a `strength` that eases from 0 to 1, holds, and eases back to 0. */
export function* tweenEnvelope(
  easeSeconds: number,
  holdSeconds: number,
  update: (strength: number) => void,
): Coroutine {
  yield* tween(easeSeconds, (progress) => update(smoothstep(progress)));
  yield* tween(holdSeconds, () => update(1));
  yield* tween(easeSeconds, (progress) => update(smoothstep(1 - progress)));
}
