// Devices move these hands, and the buffer queues the resulting commands for the next tick.

import { roundToInteger } from '../core/math.ts';
import { type Point, roundPoint } from '../core/point.ts';
import { type Command, MAX_COMMANDS_PER_TICK, MAX_HANDS } from '../sim/commands.ts';
import type { Snapshot } from '../sim/snapshot.ts';

export interface InputHand extends Point {
  /** The held dog. It is predicted at the grab, and corrected after each tick. */
  readonly dogId: number | undefined;
  readonly vx: number;
  /** False after its release, including a release by a pause. It then ignores every call. */
  readonly isDown: boolean;
  /** `vx` is in units per second, and is used only to predict the landing marker. */
  move(to: Point, vx?: number): void;
  release(vx?: number, vy?: number): void;
}

type MutableHand = { -readonly [Key in keyof InputHand]: InputHand[Key] };

export class CommandBuffer {
  readonly #handsById = new Map<number, MutableHand>();
  #queue: Command[] = [];
  /** Returns the dog that a grab at `point` would take. */
  readonly findDogIdAt: (point: Point) => number | undefined;

  constructor(findDogIdAt: (point: Point) => number | undefined) {
    this.findDogIdAt = findDogIdAt;
  }

  get hands(): InputHand[] {
    return [...this.#handsById.values()];
  }

  /** Returns undefined if `MAX_HANDS` are already down. */
  pressHand(point: Point): InputHand | undefined {
    let id = 0;
    while (this.#handsById.has(id)) id++;
    if (id >= MAX_HANDS) return undefined;
    const position = roundPoint(point);
    const dogId = this.findDogIdAt(position);
    const hand: MutableHand = {
      ...position,
      vx: 0,
      isDown: true,
      dogId: this.hands.some((candidate) => candidate.dogId === dogId) ? undefined : dogId,
      move: (to, vx = 0) => {
        if (!hand.isDown) return;
        Object.assign(hand, roundPoint(to), { vx });
        // Only a hand's last move in each tick is kept, whatever its device's event rate.
        const lastIndex = this.#queue.findLastIndex((command) => 'hand' in command && command.hand === id);
        if (this.#queue[lastIndex]?.type === 'move') this.#queue.splice(lastIndex, 1);
        this.#queue.push({ type: 'move', hand: id, x: hand.x, y: hand.y });
      },
      release: (vx = 0, vy = 0) => {
        if (!hand.isDown) return;
        hand.isDown = false;
        this.#handsById.delete(id);
        this.#queue.push({ type: 'release', hand: id, vx: roundToInteger(vx), vy: roundToInteger(vy) });
      },
    };
    this.#handsById.set(id, hand);
    this.#queue.push({ type: 'grab', hand: id, ...position });
    return hand;
  }

  /** Releases every hand with zero velocity. */
  releaseAll(): void {
    for (const hand of this.hands) hand.release();
  }

  /** Queues releases for hands that were pressed through an earlier buffer, such as one before a reload. */
  releaseHandIds(ids: readonly number[]): void {
    for (const hand of ids) this.#queue.push({ type: 'release', hand, vx: 0, vy: 0 });
  }

  /** Commands past the limit of one tick stay queued for the next. One slot is left for `finish`. */
  drainCommands(): Command[] {
    return this.#queue.splice(0, MAX_COMMANDS_PER_TICK - 1);
  }

  /** Call after each tick. */
  syncHeldDogs({ dogs }: Snapshot): void {
    for (const [id, hand] of this.#handsById) hand.dogId = dogs.find((dog) => dog.handId === id)?.id;
  }
}
