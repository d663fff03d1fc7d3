// Selects the next dog and head, from one snapshot and from knowledge that a player gains by playing.

import { CHARACTERS } from '../content/characters/index.ts';
import { FUSE_SECONDS } from '../content/cities/beijing.ts';
import { getLevelMultiplier, MIN_FULL_RIDE_UNITS } from '../content/scoring.ts';
import { minBy } from '../core/math.ts';
import { DOG_THICKNESS_UNITS, FIELD_HEIGHT, FIELD_WIDTH } from '../sim/field.ts';
import type { PersonId } from '../sim/ids.ts';
import { estimateSecondsToLoss, getDistanceToExit, isInReach } from '../sim/landing-prediction.ts';
import type { DogSnapshot, PersonSnapshot, Snapshot } from '../sim/snapshot.ts';
import type { BotProfile } from './profiles.ts';

/** With `knowsContent`, these scale `maxTowerHeight` for unstable heads. */
const TOWER_HEIGHT_RATIOS: Readonly<Partial<Record<PersonId, number>>> = {
  'young-professional': 0.7,
  jogger: 0.6,
  punk: 0.7,
  professor: 0.8,
  cop: 0.6,
};
/** No dog is added to a tower whose top is further than this from the shelf's centre. */
const MAX_LEAN_UNITS = 20;
/** The towel man has already ducked once he is this close to his exit. */
const DUCKED_EXIT_DISTANCE_UNITS = 370;
/** The approximate number of moves between two dogs being added to one tower. */
const MOVES_PER_LEVEL = 2;

/** The time until the firecrackers explode, or Infinity if the subject will be out of their range. */
function getSecondsToExplosion({ x, vx }: { x: number; vx: number }, { hazards }: Snapshot): number {
  const firecrackers = hazards.find(({ kind, phase }) => kind === 'firecracker' && phase === 'warning');
  if (!firecrackers) return Infinity;
  const seconds = (1 - firecrackers.level) * FUSE_SECONDS;
  return Math.abs(x + vx * seconds - firecrackers.x) < firecrackers.width / 2 ? seconds : Infinity;
}

function getSecondsToRescue(dog: DogSnapshot, snapshot: Snapshot, profile: BotProfile): number {
  const explosionSeconds =
    profile.knowsContent && dog.state === 'loose' ? getSecondsToExplosion(dog, snapshot) : Infinity;
  return Math.min(explosionSeconds, estimateSecondsToLoss(dog, snapshot));
}

/** Returns the most urgent dog in view. Bonus dogs, and those that can't be reached in time, come last. */
export function selectDog(snapshot: Snapshot, profile: BotProfile, reachSeconds: number): DogSnapshot | undefined {
  const candidates = snapshot.dogs.filter(
    (dog) => dog.state !== 'held' && dog.y >= snapshot.cameraY && !isLanding(dog, snapshot),
  );
  return minBy(candidates, (dog) => {
    const isHopeless = profile.knowsContent && dog.timerSeconds !== null && dog.timerSeconds < reachSeconds;
    return getSecondsToRescue(dog, snapshot, profile) + (dog.isBonus || isHopeless ? dog.timerDurationSeconds : 0);
  });
}

/** Whether a loose dog is just above a head, and so needs no action. */
function isLanding({ state, x, y }: DogSnapshot, { people }: Snapshot): boolean {
  return (
    state === 'loose' &&
    people.some((head) => Math.abs(x - head.x) < head.shelfWidth / 2 && y > head.shelfY && y < head.topY + 70)
  );
}

/** Scores `head` as the target for one more dog in `seconds`. A negative score marks a last resort. */
export type HeadEvaluator = (head: PersonSnapshot, seconds: number, snapshot: Snapshot, profile: BotProfile) => number;

export const evaluateHead: HeadEvaluator = (head, seconds, snapshot, profile) => {
  const exitDistance = getDistanceToExit(head) - Math.abs(head.vx) * seconds;
  const { deliveryMultiplier, speed } = CHARACTERS[head.kind];
  const maxHeight = Math.round(
    profile.maxTowerHeight * (profile.knowsContent ? (TOWER_HEIGHT_RATIOS[head.kind] ?? 1) : 1),
  );
  const hasHeadroom = head.topY + 3 * DOG_THICKNESS_UNITS < snapshot.cameraY + FIELD_HEIGHT;
  if (head.riderCount >= maxHeight || !hasHeadroom || Math.abs(head.topX - head.x) > MAX_LEAN_UNITS)
    return -head.riderCount;
  // Without content knowledge, it prefers wide, slow heads.
  if (!profile.knowsContent) return head.shelfWidth / (speed + Math.abs(head.vx)) + exitDistance / FIELD_WIDTH;

  const willDuck = head.kind === 'towel-man' && exitDistance > DUCKED_EXIT_DISTANCE_UNITS;
  if (willDuck || getSecondsToExplosion(head, snapshot) < Infinity) return -1 - head.riderCount;
  const fullRideMargin = exitDistance + head.shelfWidth / 2 - MIN_FULL_RIDE_UNITS;
  const futureLevels = Math.min(
    maxHeight - head.riderCount - 1,
    fullRideMargin / speed / (MOVES_PER_LEVEL * profile.moveSeconds),
  );
  const expectedValue =
    fullRideMargin > 0
      ? deliveryMultiplier * getLevelMultiplier(head.riderCount + 1 + futureLevels / 2)
      : 1 / (1 + head.riderCount);
  // A dog on the cop's cap stops him aiming.
  const disarmBonus = head.aim !== null && head.riderCount === 0 ? 2 : 0;
  const isAboutToAct = head.signal !== null && head.signal !== 'tickle';
  return (expectedValue + exitDistance / FIELD_WIDTH) * (isAboutToAct ? 0.5 : 1) + disarmBonus;
};

export function selectHead(
  snapshot: Snapshot,
  profile: BotProfile,
  seconds: number,
  evaluate: HeadEvaluator,
): PersonSnapshot | undefined {
  const candidates = snapshot.people.filter((head) => isInReach(head, seconds));
  return minBy(candidates, (head) => -evaluate(head, seconds, snapshot, profile));
}
