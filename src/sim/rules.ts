// The contract between content and the simulation: the data that content supplies, and the operations that it may call.
// Lengths are in field units.

import type { Coroutine } from '../core/coroutine.ts';
import type { Circle, Point } from '../core/point.ts';
import type { Random } from '../core/random.ts';
import type { Dog } from './entities/dog.ts';
import type { Hazard, HazardSite } from './entities/hazard.ts';
import type { Person } from './entities/person.ts';
import type { DeliveredDog, EndReason, EventHandlers, GameEvent } from './events.ts';
import type { ActionId, FoodId, HazardId, LossCause, PersonId } from './ids.ts';
import type { Snapshot } from './snapshot.ts';

export interface FoodSpec {
  readonly id: FoodId;
  readonly length: number;
  readonly thickness: number;
  /** The ratio of `length` and `thickness` to the sprite's size. */
  readonly scale: number;
  /** The ratio of its length over which the bottom face, and the top face, are nearly flat. */
  readonly flatBottomRatio: number;
  readonly flatTopRatio: number;
  /** How far the ends of those faces curve inward, which makes a tower sway. */
  readonly curvature: number;
  readonly density: number;
  /** Against another dog. */
  readonly friction: number;
  readonly restitution: number;
  readonly gravityScale: number;
  readonly isSpecial: boolean;
  readonly timerSeconds: number;
}

/** A quirk or a hazard. It starts when `subject` is added, and must draw random numbers only from `random`. */
export type Behaviour<Subject> = (subject: Subject, world: WorldHandle, random: Random) => Coroutine;

export interface PersonSpec {
  readonly kind: PersonId;
  /** From the soles to the shelf. */
  readonly height: number;
  /** 0 for a person who can't carry dogs. */
  readonly shelfWidth: number;
  /** Units per second. */
  readonly speed: number;
  readonly deliveryMultiplier: number;
  /** Between the shelf and a dog. */
  readonly friction: number;
  /** The area that an empty hand can rub, ahead of and above the soles. */
  readonly belly?: Circle;
  readonly quirk?: Behaviour<PersonHandle>;
}

export interface DogSpawn extends Point {
  readonly food: FoodSpec;
  readonly lane: number;
  /** How long it stays in the air before it starts to fall. */
  readonly hangTicks: number;
  readonly isBonus?: boolean;
}

export interface PersonSpawn {
  readonly id: number;
  readonly spec: PersonSpec;
  readonly x: number;
  readonly lane: number;
  readonly facing: 1 | -1;
}

export type DogHandle = Readonly<
  Pick<
    Dog,
    | 'id'
    | 'food'
    | 'isBonus'
    | 'x'
    | 'y'
    | 'vx'
    | 'vy'
    | 'top'
    | 'bottom'
    | 'lane'
    | 'stateId'
    | 'towerLevel'
    | 'ticksHeld'
    | 'isGrounded'
    | 'isExposed'
    | 'isRemoved'
    | 'moveTo'
    | 'setVelocity'
    | 'applyAcceleration'
    | 'launch'
    | 'resetExpiry'
    | 'startExpiry'
  >
>;

export type PersonHandle = Readonly<
  Pick<
    Person,
    | 'id'
    | 'spec'
    | 'x'
    | 'y'
    | 'vx'
    | 'lane'
    | 'facing'
    | 'progress'
    | 'shelfY'
    | 'topX'
    | 'topY'
    | 'riderCount'
    | 'towerLevelCount'
    | 'poseTicks'
    | 'signal'
    | 'distanceRubbed'
    | 'isChangingSpeed'
    | 'easeToSpeed'
    | 'turnAround'
    | 'jump'
    | 'setPose'
    | 'setSignal'
    | 'setAim'
    | 'setShelfEnabled'
    | 'attachGunArm'
  >
>;

/** The part of a snapshot that the mode controls. */
export type RunStatus = Pick<
  Snapshot,
  'score' | 'lives' | 'multiplier' | 'secondsLeft' | 'pace' | 'isLessonActive' | 'cameraY'
>;

/** The world as modes, quirks and hazards see it. State is read-only, and changes only through these methods. */
export interface WorldHandle {
  readonly tick: number;
  /** Downward, in units per second squared. */
  readonly gravity: number;
  readonly status: RunStatus;
  readonly dogs: readonly DogHandle[];
  readonly people: readonly PersonHandle[];
  /** The events of the current tick so far. */
  readonly events: readonly GameEvent[];
  readonly isOver: boolean;

  updateStatus(changes: Partial<RunStatus>): void;
  setGravity(gravity: number): void;
  setTimersEnabled(areEnabled: boolean): void;
  /** Coroutines resume once a tick, and listeners receive events, in the order in which they were added. */
  startCoroutine(coroutine: Coroutine): void;
  addListener(listener: EventHandlers<WorldHandle>): void;
  emit(event: GameEvent): void;
  /** Emits a phase of a quirk or hazard at the position of `source`. */
  emitAction(type: 'warned' | 'acted' | 'foiled', action: ActionId, source: Point): void;
  addDog(spawn: DogSpawn): DogHandle;
  /** Removes the dog with a `lost` event. Does nothing if it is already removed. */
  loseDog(dog: DogHandle, cause: LossCause): void;
  /** Removes the dog without an event. */
  removeDog(dog: DogHandle): void;
  addPerson(spawn: PersonSpawn, random: Random): PersonHandle;
  addHazard(kind: HazardId, site: HazardSite): Hazard;
  /** The score that the person's tower will earn on delivery, before the mode's multiplier. */
  getTowerScore(person: PersonHandle): number;
  /** The run stops with the current tick, whose last event is `ended`. */
  endRun(reason: EndReason): void;
}

export interface Rules {
  /** Units per second squared. */
  readonly gravity: number;
  readonly ceilingY: number;
  /** Multiplies the friction under every rider. */
  readonly frictionScale: number;
  /** Multiplies the duration of every dog's timers. */
  readonly timerScale: number;
  /** The score for delivering `dogs`, before the mode's multiplier. */
  getDeliveryScore(dogs: readonly DeliveredDog[], deliveryMultiplier: number): number;
  /** Adds the coroutines and listeners of the mode and the city. */
  start(world: WorldHandle): void;
}
