import { lerp } from '../core/math.ts';
import type { Point } from '../core/point.ts';
import type { FixtureOutline } from '../sim/physics/outlines.ts';
import type { DogSnapshot, HandSnapshot, PersonSnapshot, Snapshot, SnapshotPair } from '../sim/snapshot.ts';

/** A held dog at the input device's latest position, which can be ahead of the simulation. */
export interface HeldDog extends Point {
  readonly dogId: number;
  readonly vx: number;
}

/** The input for drawing one frame. */
export interface FrameState extends SnapshotPair {
  readonly heldDogs?: readonly HeldDog[];
  /** The dog that a click or a key would grab. */
  readonly highlightedDogId?: number;
  /** Draws a cursor for each hand. Used when the hands are not the viewer's own pointers. */
  readonly showCursors?: boolean;
  readonly showHud?: boolean;
  /** The rival's score at the same tick. */
  readonly rivalScore?: number;
  /** If present, the X-ray overlay is drawn. */
  readonly outlines?: readonly FixtureOutline[];
}

function interpolateDog(dog: DogSnapshot, { previous, alpha, heldDogs }: FrameState): DogSnapshot {
  const heldDog = heldDogs?.find(({ dogId }) => dogId === dog.id);
  if (heldDog) return { ...dog, x: heldDog.x, y: heldDog.y, state: 'held', carrierId: null };
  const from = previous.dogs.find(({ id }) => id === dog.id);
  // A just-released dog was drawn ahead of `previous`, so interpolating would move it backwards.
  if (!from || (from.state === 'held' && dog.state !== 'held')) return dog;
  return {
    ...dog,
    x: lerp(from.x, dog.x, alpha),
    y: lerp(from.y, dog.y, alpha),
    angle: lerp(from.angle, dog.angle, alpha),
  };
}

function interpolatePerson(person: PersonSnapshot, { previous, alpha }: SnapshotPair): PersonSnapshot {
  const from = previous.people.find(({ id }) => id === person.id) ?? person;
  return {
    ...person,
    x: lerp(from.x, person.x, alpha),
    y: lerp(from.y, person.y, alpha),
    shelfY: lerp(from.shelfY, person.shelfY, alpha),
    topX: lerp(from.topX, person.topX, alpha),
    topY: lerp(from.topY, person.topY, alpha),
    distanceWalked: lerp(from.distanceWalked, person.distanceWalked, alpha),
  };
}

function interpolateHand(hand: HandSnapshot, { previous, alpha }: SnapshotPair): HandSnapshot {
  const from = previous.hands.find(({ id }) => id === hand.id) ?? hand;
  return { id: hand.id, x: lerp(from.x, hand.x, alpha), y: lerp(from.y, hand.y, alpha) };
}

/** Returns `frame.next`, with positions interpolated from `frame.previous` and overridden by `frame.heldDogs`. */
export function interpolateSnapshot(frame: FrameState): Snapshot {
  const { previous, next, alpha } = frame;
  return {
    ...next,
    dogs: next.dogs.map((dog) => interpolateDog(dog, frame)),
    people: next.people.map((person) => interpolatePerson(person, frame)),
    hands: next.hands.map((hand) => interpolateHand(hand, frame)),
    cameraY: lerp(previous.cameraY, next.cameraY, alpha),
  };
}
