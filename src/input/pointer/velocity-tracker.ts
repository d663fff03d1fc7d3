import { lerp } from '../../core/math.ts';
import type { Point } from '../../core/point.ts';

const WINDOW_MS = 70;
/** A pointer that has been still for longer has stopped. A release can come one sample late, which is 33 ms at 30 Hz. */
const MAX_RELEASE_DELAY_MS = 50;
/** A pointer whose speed over the last `windowMs` is below `speedRatio` of its mean is braking, and not throwing. */
const BRAKING = { windowMs: 20, speedRatio: 0.5 };
/** Units per second. Above this, the gain is reduced, because fingers easily exceed the maximum throw speed. */
const DIRECT_SPEED = 450;
const GAIN_ABOVE_DIRECT = 0.5;

interface Sample extends Point {
  readonly timeMs: number;
}

/** Measures a pointer's velocity over a fixed time window, whatever its device's event rate. */
export class VelocityTracker {
  readonly #samples: Sample[] = [];
  /** Velocity is measured up to here, because a release event often repeats the last position one sample later. */
  #lastMoveMs = 0;

  addSample({ x, y }: Point, timeMs: number): void {
    const last = this.#samples.at(-1);
    if (last?.x !== x || last.y !== y) this.#lastMoveMs = timeMs;
    this.#samples.push({ x, y, timeMs });
    while ((this.#samples[1]?.timeMs ?? Infinity) <= timeMs - WINDOW_MS - MAX_RELEASE_DELAY_MS) this.#samples.shift();
  }

  /** In units per second. */
  getVelocity(nowMs: number): { vx: number; vy: number } {
    if (nowMs - this.#lastMoveMs > MAX_RELEASE_DELAY_MS) return { vx: 0, vy: 0 };
    const overall = this.#getMeanVelocity(this.#lastMoveMs, WINDOW_MS);
    const latest = this.#getMeanVelocity(this.#lastMoveMs, BRAKING.windowMs);
    const isBraking = Math.hypot(latest.vx, latest.vy) < BRAKING.speedRatio * Math.hypot(overall.vx, overall.vy);
    const { vx, vy } = isBraking ? latest : overall;
    const speed = Math.hypot(vx, vy);
    const gain = speed > DIRECT_SPEED ? lerp(DIRECT_SPEED, speed, GAIN_ABOVE_DIRECT) / speed : 1;
    return { vx: vx * gain, vy: vy * gain };
  }

  #getMeanVelocity(endMs: number, windowMs: number): { vx: number; vy: number } {
    const [start, end] = [this.#interpolatePosition(endMs - windowMs), this.#interpolatePosition(endMs)];
    return { vx: ((end.x - start.x) * 1000) / windowMs, vy: ((end.y - start.y) * 1000) / windowMs };
  }

  #interpolatePosition(timeMs: number): Point {
    const before = this.#samples.findLast((sample) => sample.timeMs <= timeMs);
    const after = this.#samples.find((sample) => sample.timeMs > timeMs);
    if (!before || !after) return before ?? after ?? { x: 0, y: 0 };
    const ratio = (timeMs - before.timeMs) / (after.timeMs - before.timeMs);
    return { x: lerp(before.x, after.x, ratio), y: lerp(before.y, after.y, ratio) };
  }
}
