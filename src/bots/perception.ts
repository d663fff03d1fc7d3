import type { Point } from '../core/point.ts';
import { secondsToTicks, TICK_SECONDS } from '../core/time.ts';
import { DOG_THICKNESS_UNITS, getFloorY } from '../sim/field.ts';
import type { DogSnapshot, PersonSnapshot, Snapshot } from '../sim/snapshot.ts';

/** Delays snapshots by a reaction time, and extrapolates positions across that delay. */
export class DelayedPerception {
  readonly #lagTicks: number;
  readonly #pendingSnapshots: Snapshot[] = [];
  #snapshot: Snapshot;
  #currentTick: number;

  constructor(lagSeconds: number, initialSnapshot: Snapshot) {
    this.#lagTicks = secondsToTicks(lagSeconds);
    this.#snapshot = initialSnapshot;
    this.#currentTick = initialSnapshot.tick;
  }

  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  /** The simulation's tick, which is ahead of `snapshot.tick`. */
  get currentTick(): number {
    return this.#currentTick;
  }

  get lagSeconds(): number {
    return (this.#currentTick - this.#snapshot.tick) * TICK_SECONDS;
  }

  addSnapshot(snapshot: Snapshot): void {
    this.#currentTick = snapshot.tick;
    this.#pendingSnapshots.push(snapshot);
    if (this.#pendingSnapshots.length > this.#lagTicks) this.#snapshot = this.#pendingSnapshots.shift() ?? snapshot;
  }

  findDog(id: number): DogSnapshot | undefined {
    return this.#snapshot.dogs.find((dog) => dog.id === id);
  }

  findPerson(id: number): PersonSnapshot | undefined {
    return this.#snapshot.people.find((person) => person.id === id);
  }

  /** Where `dog` will be `seconds` from now. It assumes that a hanging dog stays still, and ignores bounces. */
  predictPosition(dog: DogSnapshot, seconds: number): Point {
    const totalSeconds = this.lagSeconds + seconds;
    const isFalling = dog.carrierId === null && dog.vy !== 0;
    const deltaY = isFalling ? dog.vy * totalSeconds - (this.#snapshot.gravity * totalSeconds * totalSeconds) / 2 : 0;
    return {
      x: dog.x + dog.vx * totalSeconds,
      y: Math.max(getFloorY(dog.lane) + DOG_THICKNESS_UNITS / 2, dog.y + deltaY),
    };
  }
}
