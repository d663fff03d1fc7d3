import { secondsToTicks } from '../../core/time.ts';

/** After this long off a head, a dog's timer runs even in the air or in a hand, so juggling can't keep it alive. */
export const MAX_OFF_HEAD_SECONDS = 10;

/** A dog's countdown to spoiling. It persists across changes of the dog's state. */
export class Expiry {
  #ticksLeft: number | null = null;
  #ticksOffHead = 0;
  #ticksHeld = 0;
  #wasRescued = false;

  /** Null until the timer starts. */
  get ticksLeft(): number | null {
    return this.#ticksLeft;
  }

  /** Ticks spent in a hand since the dog spawned or last rode. */
  get ticksHeld(): number {
    return this.#ticksHeld;
  }

  clearTimer(): void {
    this.#ticksLeft = null;
  }

  /** Only a dog's first rescue from the ground clears its timer. */
  rescue(): void {
    if (!this.#wasRescued) this.clearTimer();
    this.#wasRescued = true;
  }

  /** Also clears the time off a head, which would otherwise restart the timer at once. */
  reset(): void {
    this.clearTimer();
    this.#ticksOffHead = 0;
  }

  /** Makes the timer run wherever the dog is, as if `MAX_OFF_HEAD_SECONDS` had passed. */
  start(): void {
    this.#ticksOffHead = Infinity;
  }

  updateRiding(): void {
    this.#ticksOffHead = this.#ticksHeld = 0;
  }

  /** Advances one tick off a head. Returns whether the timer ran in it. */
  updateOffHead(isHeld: boolean, isGrounded: boolean, durationSeconds: number, timerScale: number): boolean {
    if (isHeld) this.#ticksHeld++;
    const isOverdue = ++this.#ticksOffHead > secondsToTicks(MAX_OFF_HEAD_SECONDS * timerScale);
    if (!isGrounded && !isOverdue) return false;
    this.#ticksLeft = this.#ticksLeft === null ? secondsToTicks(durationSeconds) : this.#ticksLeft - 1;
    return true;
  }
}
