import type { Coroutine } from '../core/coroutine.ts';
import { clamp, lerp, roundToInteger, smoothstep } from '../core/math.ts';
import { type Point, roundPoint } from '../core/point.ts';
import { secondsToTicks, TICK_SECONDS, TICKS_PER_SECOND } from '../core/time.ts';
import type { Command } from '../sim/commands.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../sim/field.ts';
import type { DelayedPerception } from './perception.ts';

/** A bot's pointer. It emits moves even while it isn't pressed, so that it can be drawn. */
export class BotHand {
  x = FIELD_WIDTH / 2;
  y = FIELD_HEIGHT / 2;
  /** The `hand` of its commands. */
  id = 0;
  readonly #perception: DelayedPerception;
  readonly #commands: Command[] = [];

  constructor(perception: DelayedPerception) {
    this.#perception = perception;
  }

  /** Returns the commands since the previous call. */
  drainCommands(): Command[] {
    return this.#commands.splice(0);
  }

  press(): void {
    this.#commands.push({ type: 'grab', hand: this.id, ...this.#roundedPosition });
  }

  /** (`vx`, `vy`) is in units per second. */
  release(vx = 0, vy = 0): void {
    this.#commands.push({ type: 'release', hand: this.id, vx: roundToInteger(vx), vy: roundToInteger(vy) });
  }

  moveTo(x: number, y: number): void {
    const { cameraY } = this.#perception.snapshot;
    const from = this.#roundedPosition;
    this.x = clamp(x, 0, FIELD_WIDTH);
    this.y = clamp(y, cameraY, cameraY + FIELD_HEIGHT);
    const to = this.#roundedPosition;
    if (to.x !== from.x || to.y !== from.y) this.#commands.push({ type: 'move', hand: this.id, ...to });
  }

  /**
   * Eases to the target in `seconds`, and arrives with a horizontal speed of `endVx`. `getTarget` is called each tick;
   * if it returns undefined, the hand stops and the result is false.
   */
  *travelTo(seconds: number, getTarget: (secondsLeft: number) => Point | undefined, endVx = 0): Coroutine<boolean> {
    const tickCount = Math.max(1, secondsToTicks(seconds));
    for (let tick = 1; tick <= tickCount; tick++) {
      yield;
      const secondsLeft = (tickCount - tick) * TICK_SECONDS;
      const target = getTarget(secondsLeft);
      if (!target) return false;
      const progress = smoothstep((tick - 1) / tickCount);
      const stepRatio = (smoothstep(tick / tickCount) - progress) / (1 - progress);
      const driftedX = this.x + (progress * endVx) / TICKS_PER_SECOND;
      this.moveTo(lerp(driftedX, target.x - endVx * secondsLeft, stepRatio), lerp(this.y, target.y, stepRatio));
    }
    return true;
  }

  get #roundedPosition(): Point {
    return roundPoint(this);
  }
}
