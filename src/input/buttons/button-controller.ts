// Play by keys or pad: select a dog, grab it, steer it, then drop or throw it.

import { minBy } from '../../core/math.ts';
import type { Point } from '../../core/point.ts';
import { secondsToTicks } from '../../core/time.ts';
import { FIELD_WIDTH } from '../../sim/field.ts';
import { getDistanceToExit, isInReach } from '../../sim/landing-prediction.ts';
import type { Snapshot } from '../../sim/snapshot.ts';
import { AutoRubController } from '../assist/auto-rub.ts';
import { SteeredHand } from '../assist/steered-hand.ts';
import type { InputContext } from '../device.ts';
import type { Direction, InputAction } from './bindings.ts';
import { DogSelection } from './dog-selection.ts';
import { computeLob } from './lob.ts';

/**
 * A grab that is held for this long, and steered, ends on release of its key. A shorter one lasts until the next press.
 */
const HOLD_TICKS = secondsToTicks(0.35);
/** A released dog isn't selected automatically until this long after it is expected to land. */
const LANDING_TICKS = secondsToTicks(0.4);
const TICKLE_TICKS = secondsToTicks(0.25);
/** `hop` skips a head that is closer than this to its exit, unless there is no other. */
const MIN_EXIT_DISTANCE_UNITS = 160;

export const DIRECTION_VECTORS: Readonly<Record<Direction, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: 1 },
  down: { x: 0, y: -1 },
};

/** The state of the buttons and stick in one tick. */
export interface ButtonState {
  /** The presses since the previous tick, in order. */
  readonly pressed: readonly InputAction[];
  readonly held: ReadonlySet<InputAction>;
  /** Each axis runs from -1 to 1, with y up. */
  readonly stick: Point;
}

/** Returns the nearest head first, and then each in turn from left to right. */
function findNextTargetId({ people }: Snapshot, steeredHand: SteeredHand): number | undefined {
  const candidates = people.filter((person) => isInReach(person) && person.id !== steeredHand.targetPersonId);
  const preferred = candidates.filter((person) => getDistanceToExit(person) > MIN_EXIT_DISTANCE_UNITS);
  const from = people.find(({ id }) => id === steeredHand.targetPersonId);
  return minBy(preferred.length > 0 ? preferred : candidates, ({ x }) =>
    from ? (x - from.x + FIELD_WIDTH) % FIELD_WIDTH : Math.abs(x - steeredHand.x),
  )?.id;
}

/** Converts button state to hand movement, for one run. */
export class ButtonController {
  readonly #selection = new DogSelection();
  readonly #autoRub = new AutoRubController();
  #steeredHand: SteeredHand | undefined;
  /** The press that grabbed the dog, while it stays down. */
  #grabPress: { ticks: number; isSteered: boolean } | undefined;

  /** The dog that a press would grab. */
  get selectedDogId(): number | undefined {
    return this.#steeredHand?.isHolding ? undefined : this.#selection.dogId;
  }

  update(context: InputContext, { pressed, held, stick }: ButtonState): void {
    const { snapshot } = context;
    if (!this.#steeredHand?.isHolding) this.releaseDog();
    this.#selection.update(snapshot);
    if (pressed.includes('tickle') || held.has('tickle')) this.#autoRub.startRubbing(TICKLE_TICKS);
    this.#autoRub.update(context);
    for (const action of pressed) {
      if (this.#steeredHand) this.#applyHoldingAction(action, this.#steeredHand, snapshot, stick);
      else this.#applyEmptyHandAction(action, context);
    }
    this.#steeredHand?.steer(snapshot, stick);

    if (!this.#grabPress) return;
    this.#grabPress.isSteered ||= stick.x !== 0 || stick.y !== 0 || pressed.includes('hop');
    if (held.has('grab')) this.#grabPress.ticks++;
    else if (this.#grabPress.isSteered && this.#grabPress.ticks >= HOLD_TICKS) this.#dropDog(snapshot);
    else this.#grabPress = undefined;
  }

  /** Releases any held dog with zero velocity. */
  releaseDog(): void {
    this.#steeredHand?.hand.release();
    this.#steeredHand = undefined;
    this.#grabPress = undefined;
  }

  #applyEmptyHandAction(action: InputAction, { commandBuffer, snapshot }: InputContext): void {
    if (action === 'hop') this.#selection.selectNext(snapshot);
    else if (action in DIRECTION_VECTORS)
      this.#selection.selectInDirection(snapshot, DIRECTION_VECTORS[action as Direction]);
    else if (action === 'grab') {
      const dog = snapshot.dogs.find(({ id }) => id === this.#selection.dogId);
      const hand = dog && commandBuffer.pressHand(dog);
      this.#steeredHand = hand && new SteeredHand(hand);
      this.#grabPress = hand && { ticks: 0, isSteered: false };
    }
  }

  #applyHoldingAction(action: InputAction, steeredHand: SteeredHand, snapshot: Snapshot, stick: Point): void {
    if (action === 'grab') this.#dropDog(snapshot);
    else if (action === 'hop')
      steeredHand.targetPersonId = findNextTargetId(snapshot, steeredHand) ?? steeredHand.targetPersonId;
    else if (action === 'throw') {
      const { vx, vy, seconds } = computeLob(
        snapshot,
        steeredHand,
        Math.sign(stick.x) || (steeredHand.x < FIELD_WIDTH / 2 ? 1 : -1),
      );
      steeredHand.hand.release(vx, vy);
      this.#releaseAndIgnoreDog(snapshot.tick + secondsToTicks(seconds));
    }
  }

  #dropDog({ tick }: Snapshot): void {
    this.#steeredHand?.dropDog();
    this.#releaseAndIgnoreDog(tick);
  }

  #releaseAndIgnoreDog(fromTick: number): void {
    const dogId = this.#steeredHand?.hand.dogId;
    if (dogId !== undefined) this.#selection.ignoreDog(dogId, fromTick + LANDING_TICKS);
    this.releaseDog();
  }
}
