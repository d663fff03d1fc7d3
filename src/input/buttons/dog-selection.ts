// Tracks the dog that a key or button press would grab.

import { minBy } from '../../core/math.ts';
import type { Point } from '../../core/point.ts';
import { secondsToTicks } from '../../core/time.ts';
import { FIELD_WIDTH } from '../../sim/field.ts';
import { estimateSecondsToLoss } from '../../sim/landing-prediction.ts';
import type { DogSnapshot, Snapshot } from '../../sim/snapshot.ts';

/** A manual selection lasts for this long, and then the most urgent dog is selected again. */
const MANUAL_SELECTION_TICKS = secondsToTicks(2);
/** Another dog must be this much more urgent to be selected, which prevents flicker. */
const SELECTION_HYSTERESIS_SECONDS = 0.4;
/** A bonus dog costs no life, so it ranks as if it had this much more time. */
const BONUS_EXTRA_SECONDS = 10;
/** The cost of a unit across the direction of travel, relative to a unit along it. */
const SIDEWAYS_COST = 2;

function getUrgencySeconds(dog: DogSnapshot, snapshot: Snapshot): number {
  return estimateSecondsToLoss(dog, snapshot) + (dog.isBonus ? BONUS_EXTRA_SECONDS : 0);
}

export class DogSelection {
  dogId: number | undefined;
  #manualEndTick = 0;
  /** Recently released dogs, which aren't selected automatically while they fall. */
  readonly #ignoreEndTickByDogId = new Map<number, number>();

  /** Call once a tick. A safe rider is never selected automatically, so a stray press can't break a tower. */
  update(snapshot: Snapshot): void {
    for (const [id, endTick] of this.#ignoreEndTickByDogId)
      if (snapshot.tick >= endTick) this.#ignoreEndTickByDogId.delete(id);
    const dogs = this.#listByUrgency(snapshot);
    if (snapshot.tick < this.#manualEndTick && dogs.some(({ id }) => id === this.dogId)) return;
    this.dogId = minBy(dogs, (dog) =>
      this.#ignoreEndTickByDogId.has(dog.id)
        ? Infinity
        : getUrgencySeconds(dog, snapshot) - (dog.id === this.dogId ? SELECTION_HYSTERESIS_SECONDS : 0),
    )?.id;
  }

  /** Cycles through the dogs by urgency, and then through the riders from the top down. */
  selectNext(snapshot: Snapshot): void {
    const dogs = this.#listByUrgency(snapshot);
    this.#selectDog(dogs[(dogs.findIndex(({ id }) => id === this.dogId) + 1) % dogs.length], snapshot);
  }

  /** Selects the nearest dog in `direction`. */
  selectInDirection(snapshot: Snapshot, direction: Point): void {
    const dogs = this.#listByUrgency(snapshot);
    const from = dogs.find(({ id }) => id === this.dogId);
    const getCost = ({ x, y }: Point): number => {
      if (!from) return 0;
      const [dx, dy] = [x - from.x, y - from.y];
      const [along, across] = [dx * direction.x + dy * direction.y, Math.abs(dx * direction.y - dy * direction.x)];
      // Horizontal moves skip the other dogs of the same tower.
      return along > (direction.x === 0 ? 0 : across / SIDEWAYS_COST ** 2) ? along + SIDEWAYS_COST * across : Infinity;
    };
    this.#selectDog(minBy(dogs, getCost), snapshot);
  }

  ignoreDog(dogId: number, endTick: number): void {
    this.#ignoreEndTickByDogId.set(dogId, endTick);
    this.#manualEndTick = 0;
  }

  #selectDog(dog: DogSnapshot | undefined, { tick }: Snapshot): void {
    if (!dog) return;
    this.dogId = dog.id;
    this.#manualEndTick = tick + MANUAL_SELECTION_TICKS;
  }

  #listByUrgency(snapshot: Snapshot): DogSnapshot[] {
    return snapshot.dogs
      .filter(({ state, x, y }) => state !== 'held' && x > 0 && x < FIELD_WIDTH && y > snapshot.cameraY)
      .sort((a, b) => getUrgencySeconds(a, snapshot) - getUrgencySeconds(b, snapshot) || b.towerLevel - a.towerLevel);
  }
}
