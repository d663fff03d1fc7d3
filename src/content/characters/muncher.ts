import type { Coroutine } from '../../core/coroutine.ts';
import { waitUntil } from '../../core/coroutine.ts';
import type { Circle } from '../../core/point.ts';
import type { Random } from '../../core/random.ts';
import { secondsToTicks } from '../../core/time.ts';
import type { PersonHandle, WorldHandle } from '../../sim/rules.ts';
import type { Character } from './character.ts';
import { DEFAULT_SHELF_FRICTION } from './character.ts';
import { endSignal, getEaseSeconds, holdPose, resumeWalking, startSignal } from './quirk-steps.ts';

/** Ahead of and above the soles. */
export const BELLY: Circle = { x: 6, y: 50, radius: 44 };
/** About one second of rubbing. */
const REQUIRED_RUB_UNITS = 420;
const RUB_EVENT_COUNT = 6;
const WAIT_TICKS = secondsToTicks(2.2);
/** He keeps laughing for this long after the hand stops. */
const LAUGH_TICKS = secondsToTicks(0.3);
/** Limits his total standing time, so that rubbing can't keep him as a stationary shelf. */
const MAX_STANDING_TICKS = secondsToTicks(5);

function countRubEvents(distanceRubbed: number): number {
  return Math.floor((RUB_EVENT_COUNT * distanceRubbed) / REQUIRED_RUB_UNITS);
}

/** Stops once to be tickled, and also while he is being rubbed. Emits `tickled` when he has been rubbed enough. */
function* offerBelly(person: PersonHandle, world: WorldHandle, random: Random): Coroutine {
  const stopProgress = random.nextFloat(0.25, 0.45);
  yield* waitUntil(() => person.progress > 0.05);
  startSignal(person, world, 'tickle');

  let [previousDistance, laughTicksLeft, waitTicksLeft, standingTicks] = [0, 0, WAIT_TICKS, 0];
  let wasStanding = false;
  while (person.distanceRubbed < REQUIRED_RUB_UNITS) {
    const { id, x, y, distanceRubbed } = person;
    if (countRubEvents(distanceRubbed) > countRubEvents(previousDistance)) {
      world.emit({ type: 'rubbed', personId: id, progress: distanceRubbed / REQUIRED_RUB_UNITS, x, y });
    }
    laughTicksLeft = distanceRubbed > previousDistance ? LAUGH_TICKS : laughTicksLeft - 1;
    previousDistance = distanceRubbed;
    const isWaiting = person.progress > stopProgress && waitTicksLeft-- > 0;
    const isStanding = (laughTicksLeft > 0 || isWaiting) && standingTicks++ < MAX_STANDING_TICKS;
    if (isStanding !== wasStanding) person.easeToSpeed(isStanding ? 0 : person.spec.speed, getEaseSeconds(world));
    wasStanding = isStanding;
    person.setPose(isStanding && laughTicksLeft > 0 ? 'tickled' : person.vx === 0 ? 'hungry' : 'walk');
    yield;
  }

  endSignal(person, world);
  world.emit({ type: 'tickled', personId: person.id, x: person.x, y: person.shelfY });
  person.easeToSpeed(0, getEaseSeconds(world));
  yield* holdPose(person, 'burp', 0.9);
  resumeWalking(person, getEaseSeconds(world));
}

export const MUNCHER: Character = {
  kind: 'muncher',
  name: 'Muncher',
  hint: 'Rub his belly to win back a life.',
  height: 148,
  shelfWidth: 64,
  speed: 64,
  deliveryMultiplier: 1,
  friction: DEFAULT_SHELF_FRICTION,
  belly: BELLY,
  minSpawnGapSeconds: 40,
  quirk: offerBelly,
  remarks: {
    poor: [
      'Are you going to finish that pavement?',
      'So young. So lightly toasted.',
      "Three seconds? I've gone to three days.",
    ],
    decent: [
      'So close. Just nine inches north of the mouth.',
      'A lovely starter. When does it start?',
      'You rubbed a stranger for personal gain. Same time tomorrow?',
    ],
    great: [
      "I'm... full? Is this what it's like? Call someone.",
      'I had this dream once. I woke up without a pillow.',
      'I want you to cater my wedding. To that one, there.',
    ],
  },
};
