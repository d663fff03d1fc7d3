// Predicts where heads will be and where a dog will land. These are pure functions of snapshot data, shared by the
// grab system, the landing marker, the lesson, button input and the bots.

import { minBy, moveTowards } from '../core/math.ts';
import type { Point } from '../core/point.ts';
import { TICK_SECONDS } from '../core/time.ts';
import { DOG_LENGTH, DOG_THICKNESS_UNITS, FIELD_WIDTH } from './field.ts';
import type { DogSnapshot, PersonSnapshot, Snapshot } from './snapshot.ts';

/** Units per second. A set-down dog's speed moves this far towards the head's; a full match would need no skill. */
const MAX_SPEED_ADJUSTMENT = 70;
/** How far below a shelf a release still counts as over the face. */
const FACE_HEIGHT_UNITS = 76;
/** A dog released over a face or inside a tower glides to this far above the top. With 0 it would need no skill. */
export const GLIDE_DROP_UNITS = 16;
export const GLIDE_TICKS = 6;
/** A dog this far below a support's top can still land on it. With more, passing towers would collect dogs. */
export const LANDING_TOLERANCE_UNITS = 6;

type Head = Pick<PersonSnapshot, 'x' | 'vx' | 'shelfY' | 'shelfWidth' | 'topX' | 'topY'>;

export function getFallSeconds(height: number, gravity: number): number {
  return Math.sqrt((2 * Math.max(0, height)) / gravity);
}

/** The horizontal velocity that a dog is given when a hand moving at `handVx` sets it down over a head. */
export function getSetDownVx(handVx: number, head: Head): number {
  return moveTowards(handVx, head.vx, MAX_SPEED_ADJUSTMENT);
}

/** The fall from centre height `y` to the top of `head`. Negative if the dog must be lifted first. */
function getDropHeight(head: Head, y: number): number {
  return y - DOG_THICKNESS_UNITS / 2 - head.topY;
}

/** How far `head` moves relative to a dog that is set down from `y`, while the dog falls. */
function getHeadDrift(head: Head, y: number, handVx: number, gravity: number): number {
  const dropHeight = getDropHeight(head, y);
  return (
    (head.vx - getSetDownVx(handVx, head)) * getFallSeconds(dropHeight < 0 ? GLIDE_DROP_UNITS : dropHeight, gravity)
  );
}

/** The head that a set-down at this point targets. The dog's speed is adjusted towards it, and it glides clear of it. */
export function findSetDownHead<Subject extends Head>(
  people: readonly Subject[],
  { x, y }: Point,
  handVx: number,
  gravity: number,
): Subject | undefined {
  const getOffset = (head: Head): number => Math.abs(x - head.x - getHeadDrift(head, y, handVx, gravity));
  const candidates = people.filter(
    (head) => head.shelfWidth > 0 && y >= head.shelfY - FACE_HEIGHT_UNITS && getOffset(head) <= head.shelfWidth / 2,
  );
  const nearest = minBy(candidates, (head) => getOffset(head) + Math.abs(getDropHeight(head, y)));
  if (!nearest || getDropHeight(nearest, y) < 0) return nearest;
  // A falling dog meets the highest head first.
  return minBy(candidates, (head) => (getDropHeight(head, y) < 0 ? Infinity : getDropHeight(head, y)));
}

/** A dog that starts to fall from this point, `seconds` from now. */
interface Fall extends Point {
  readonly vx: number;
  readonly seconds: number;
}

function predictFall({ x, y }: Point, handVx: number, target: Head | undefined): Fall {
  const vx = target ? getSetDownVx(handVx, target) : handVx;
  if (!target || getDropHeight(target, y) >= 0) return { x, y, vx, seconds: 0 };
  const seconds = GLIDE_TICKS * TICK_SECONDS;
  return { x: x + target.vx * seconds, y: y - getDropHeight(target, y) + GLIDE_DROP_UNITS, vx, seconds };
}

/** How far a dog falls before `head` stops it, or Infinity if it misses. */
function getFallDistance(head: Head, fall: Fall, gravity: number): number {
  const isOver = (x: number, reach: number, dropHeight: number): boolean => {
    const seconds = getFallSeconds(dropHeight, gravity);
    return Math.abs(fall.x + fall.vx * seconds - x - head.vx * (fall.seconds + seconds)) <= reach;
  };
  const dropToTop = getDropHeight(head, fall.y);
  const dropToShelf = dropToTop + head.topY - head.shelfY;
  const hasTower = dropToShelf > dropToTop;
  if (hasTower && dropToTop >= -LANDING_TOLERANCE_UNITS && isOver(head.topX, DOG_LENGTH / 2, dropToTop))
    return dropToTop;
  const isBlocked = hasTower && isOver(head.topX, DOG_LENGTH - LANDING_TOLERANCE_UNITS, dropToShelf);
  const hasShelf = head.shelfWidth > 0 && dropToShelf >= -LANDING_TOLERANCE_UNITS;
  return hasShelf && !isBlocked && isOver(head.x, head.shelfWidth / 2, dropToShelf) ? dropToShelf : Infinity;
}

/** The head that a dog set down at `point` would land on, if every person kept their velocity. */
export function predictLandingHead<Subject extends Head>(
  people: readonly Subject[],
  point: Point,
  handVx: number,
  gravity: number,
): Subject | undefined {
  const fall = predictFall(point, handVx, findSetDownHead(people, point, handVx, gravity));
  return minBy(people, (head) => getFallDistance(head, fall, gravity));
}

/** Where to set a dog down, `seconds` from now and `dropHeight` above the top, so that it lands centred on the tower. */
export function getDropPoint(
  person: PersonSnapshot,
  seconds: number,
  dropHeight: number,
  handVx: number,
  gravity: number,
): Point {
  const y = person.topY + DOG_THICKNESS_UNITS / 2 + dropHeight;
  // Halfway between the top dog and the shelf's centre, which straightens a leaning tower.
  return { x: (person.x + person.topX) / 2 + person.vx * seconds + getHeadDrift(person, y, handVx, gravity), y };
}

/** The distance from a person to the field edge ahead. */
export function getDistanceToExit({ x, facing }: PersonSnapshot): number {
  return facing > 0 ? FIELD_WIDTH - x : x;
}

/** Whether a dog can be put on this head `seconds` from now. */
export function isInReach(person: PersonSnapshot, seconds = 0): boolean {
  const x = person.x + person.vx * seconds;
  return person.shelfWidth > 0 && x > person.shelfWidth / 2 && x < FIELD_WIDTH - person.shelfWidth / 2;
}

/** The approximate time until `dog` is lost without input, or Infinity for a rider that nothing threatens. */
export function estimateSecondsToLoss(dog: DogSnapshot, { people, hazards, gravity }: Snapshot): number {
  const lockProgress = people.find(({ aim }) => aim?.targetDogId === dog.id)?.aim?.lockProgress;
  if (lockProgress !== undefined) return 1 - lockProgress;
  if (dog.state === 'riding') return Infinity;
  const isOverWater = hazards.some(({ kind, x, width }) => kind === 'spring' && Math.abs(dog.x - x) < width / 2);
  return (
    getFallSeconds(dog.y - DOG_THICKNESS_UNITS, gravity) +
    (isOverWater ? 0 : (dog.timerSeconds ?? dog.timerDurationSeconds))
  );
}
