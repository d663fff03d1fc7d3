// Tap-to-place: one tap picks up a dog, and the next selects the head or point that it is taken to.

import { minBy } from '../../core/math.ts';
import type { Point } from '../../core/point.ts';
import { secondsToTicks } from '../../core/time.ts';
import { predictLandingHead } from '../../sim/landing-prediction.ts';
import type { PersonSnapshot, Snapshot } from '../../sim/snapshot.ts';
import type { InputHand } from '../command-buffer.ts';
import type { InputContext } from '../device.ts';
import { AutoRubController, findVisibleBelly } from './auto-rub.ts';
import { CENTRED_STICK, canFollow, SteeredHand } from './steered-hand.ts';

/** A tap selects a person from this far beside the head, or above the tower. */
const TAP_REACH_UNITS = { beside: 56, above: 60 };
/** Units per second. The hand has arrived once its speed relative to the target is below this. */
const ARRIVED_SPEED = 30;
/** If the hand hasn't settled after this long, it releases the dog anyway. */
const PLACEMENT_TIMEOUT_TICKS = secondsToTicks(1.5);
/** Long enough that one tap completes a tickle. */
const TICKLE_TICKS = secondsToTicks(1.4);

interface PlacementTask {
  readonly steeredHand: SteeredHand;
  /** Undefined if the target is a head. */
  readonly point: Point | undefined;
  elapsedTicks: number;
}

function findTappedPerson({ people }: Snapshot, { x, y }: Point): PersonSnapshot | undefined {
  return minBy(people.filter(canFollow), (person) => {
    const isInRange =
      Math.abs(x - person.x) < TAP_REACH_UNITS.beside && y > person.y && y < person.topY + TAP_REACH_UNITS.above;
    return isInRange ? Math.hypot(x - person.x, y - person.topY) : Infinity;
  });
}

export class TapToPlaceController {
  readonly #autoRub = new AutoRubController();
  #waitingHand: SteeredHand | undefined;
  #tasks: PlacementTask[] = [];

  /** Takes control of the hand of a tap at `point`. */
  adoptHand(hand: InputHand, point: Point, snapshot: Snapshot): void {
    if (hand.dogId !== undefined && !this.#waitingHand?.isHolding) this.#waitingHand = new SteeredHand(hand);
    else hand.release();
    if (hand.dogId === undefined) this.#startRubAt(point, snapshot);
  }

  /** Sends the waiting dog to the head or position at `point`. Returns false if no dog is waiting. */
  startPlacement(point: Point, snapshot: Snapshot): boolean {
    const steeredHand = this.#waitingHand;
    if (!steeredHand?.isHolding) return false;
    if (this.#startRubAt(point, snapshot)) return true;
    steeredHand.targetPersonId = findTappedPerson(snapshot, point)?.id;
    this.#tasks.push({
      steeredHand,
      point: steeredHand.targetPersonId === undefined ? point : undefined,
      elapsedTicks: 0,
    });
    this.#waitingHand = undefined;
    return true;
  }

  update(context: InputContext): void {
    this.#autoRub.update(context);
    for (const task of this.#tasks) this.#updateTask(task, context.snapshot);
    this.#tasks = this.#tasks.filter(({ steeredHand }) => steeredHand.hand.isDown && steeredHand !== this.#waitingHand);
    if (this.#waitingHand && !this.#waitingHand.isHolding) this.#waitingHand.dropDog();
  }

  #startRubAt({ x, y }: Point, snapshot: Snapshot): boolean {
    const belly = findVisibleBelly(snapshot);
    const isOnBelly = belly !== undefined && Math.hypot(x - belly.x, y - belly.y) < belly.radius;
    if (isOnBelly) this.#autoRub.startRubbing(TICKLE_TICKS);
    return isOnBelly;
  }

  #updateTask(task: PlacementTask, snapshot: Snapshot): void {
    const { steeredHand, point } = task;
    if (point) steeredHand.flyTo(snapshot, point);
    else steeredHand.steer(snapshot, CENTRED_STICK);
    const isOverHead =
      predictLandingHead(snapshot.people, steeredHand, steeredHand.hand.vx, snapshot.gravity) !== undefined;
    const hasArrived = steeredHand.isSettled(snapshot, ARRIVED_SPEED) && (point !== undefined || isOverHead);
    // If its target exits first, the dog waits for another tap.
    if (!point && steeredHand.targetPersonId === undefined && !this.#waitingHand?.isHolding)
      this.#waitingHand = steeredHand;
    else if (hasArrived || ++task.elapsedTicks > PLACEMENT_TIMEOUT_TICKS) steeredHand.dropDog();
  }
}
