// Moves a held dog by velocity, for keys, sticks and tap-to-place, which have no pointer position to follow.

import { clamp, lerp, minBy, moveTowards } from '../../core/math.ts';
import type { Point } from '../../core/point.ts';
import { secondsToTicks, TICK_SECONDS } from '../../core/time.ts';
import {
  clampHeldDog,
  DOG_LENGTH,
  DOG_THICKNESS_UNITS,
  FIELD_HEIGHT,
  FIELD_WIDTH,
  getFloorY,
} from '../../sim/field.ts';
import { getDistanceToExit, getDropPoint, isInReach } from '../../sim/landing-prediction.ts';
import type { PersonSnapshot, Snapshot } from '../../sim/snapshot.ts';
import type { InputHand } from '../command-buffer.ts';

/** Units per second. Steering starts at `min`, so that a short press makes a fine adjustment. */
const STEERING_SPEED = { min: 70, max: 620 };
const SPEED_RAMP_TICKS = secondsToTicks(0.25);
/** Units per second squared. */
const ACCELERATION = 5000;
/** The homing speed, as a multiple of the remaining distance. */
const HOMING_PER_SECOND = 10;
/** An unsteered hand within this distance of a head starts to follow it. */
const CAPTURE_UNITS = 60;
/** Homing stops this far from the ideal point, and leaves the rest to the player. */
const ASSIST_TOLERANCE_UNITS = 6;
/** Units per second. The hand falls behind a head that is faster than this. */
const MAX_FOLLOW_SPEED = 130;
const HOVER_UNITS = 12;
/** Units per second. Below `MIN_THROW_SPEED`, so that a drop never becomes a throw. */
const MAX_DROP_SPEED = 220;

export const CENTRED_STICK: Point = { x: 0, y: 0 };

/** Whether `person` is on screen, and not about to exit. */
export function canFollow(person: PersonSnapshot): boolean {
  return getDistanceToExit(person) > DOG_LENGTH / 2 && getDistanceToExit(person) < FIELD_WIDTH;
}

function getHomingSpeed(distance: number): number {
  return clamp(distance * HOMING_PER_SECOND, -STEERING_SPEED.max, STEERING_SPEED.max);
}

export class SteeredHand implements Point {
  readonly hand: InputHand;
  x: number;
  y: number;
  /** The person whose head it follows. */
  targetPersonId: number | undefined;
  #vx = 0;
  #vy = 0;
  #steeredTicks = 0;

  constructor(hand: InputHand) {
    this.hand = hand;
    this.x = hand.x;
    this.y = hand.y;
  }

  /** False once a pause or a loss has taken its dog. */
  get isHolding(): boolean {
    return this.hand.isDown && this.hand.dogId !== undefined;
  }

  /** Advances one tick. Each axis of `stick` is from -1 to 1, and an axis at 0 is assisted. */
  steer(snapshot: Snapshot, stick: Point): void {
    const { people, gravity } = snapshot;
    const getDistance = ({ x }: PersonSnapshot): number => Math.abs(x - this.x);
    const nearest = minBy(people, (person) => (isInReach(person) ? getDistance(person) : Infinity));
    const currentTarget = people.find((person) => person.id === this.targetPersonId && canFollow(person));
    const target = stick.x === 0 ? (currentTarget ?? this.#filterNearby(nearest)) : this.#filterNearby(currentTarget);
    this.targetPersonId = target?.id;

    this.#steeredTicks = stick.x === 0 && stick.y === 0 ? 0 : this.#steeredTicks + 1;
    const speed = lerp(STEERING_SPEED.min, STEERING_SPEED.max, Math.min(1, this.#steeredTicks / SPEED_RAMP_TICKS) ** 2);
    // Horizontal steering also moves the dog to head height, so that left and right are enough to play.
    const heightTarget = target ?? (stick.x === 0 ? undefined : nearest);
    const targetPoint = heightTarget ? getDropPoint(heightTarget, 0, HOVER_UNITS, heightTarget.vx, gravity) : this;
    const offset = target ? moveTowards(targetPoint.x - this.x, 0, ASSIST_TOLERANCE_UNITS) : 0;
    const followVx = clamp(target?.vx ?? 0, -MAX_FOLLOW_SPEED, MAX_FOLLOW_SPEED);
    this.#applyVelocity(
      snapshot,
      followVx + (stick.x * speed || getHomingSpeed(offset)),
      stick.y * speed || getHomingSpeed(targetPoint.y - this.y),
    );
  }

  /** Advances one tick towards a point. */
  flyTo(snapshot: Snapshot, { x, y }: Point): void {
    this.#applyVelocity(snapshot, getHomingSpeed(x - this.x), getHomingSpeed(y - this.y));
  }

  /** Whether its speed relative to its target is below `unitsPerSecond`. */
  isSettled({ people }: Snapshot, unitsPerSecond: number): boolean {
    const headVx = people.find(({ id }) => id === this.targetPersonId)?.vx ?? 0;
    return Math.hypot(this.#vx - headVx, this.#vy) < unitsPerSecond;
  }

  dropDog(): void {
    this.hand.release(this.hand.vx);
  }

  #filterNearby(person: PersonSnapshot | undefined): PersonSnapshot | undefined {
    return person && Math.abs(person.x - this.x) < CAPTURE_UNITS ? person : undefined;
  }

  #applyVelocity({ cameraY }: Snapshot, vx: number, vy: number): void {
    const maxSpeedChange = ACCELERATION * TICK_SECONDS;
    const target = {
      x: this.x + moveTowards(this.#vx, vx, maxSpeedChange) * TICK_SECONDS,
      y: this.y + moveTowards(this.#vy, vy, maxSpeedChange) * TICK_SECONDS,
    };
    const { x, y } = clampHeldDog(
      target,
      DOG_LENGTH / 2,
      DOG_THICKNESS_UNITS / 2,
      cameraY + FIELD_HEIGHT,
      cameraY + getFloorY(0),
    );
    [this.#vx, this.#vy] = [(x - this.x) / TICK_SECONDS, (y - this.y) / TICK_SECONDS];
    [this.x, this.y] = [x, y];
    this.hand.move(this, clamp(this.#vx, -MAX_DROP_SPEED, MAX_DROP_SPEED));
  }
}
