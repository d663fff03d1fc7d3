import type { Coroutine } from '../../core/coroutine.ts';
import type { Random } from '../../core/random.ts';
import type { PersonHandle, WorldHandle } from '../../sim/rules.ts';
import type { Character } from './character.ts';
import { DEFAULT_SHELF_FRICTION } from './character.ts';
import { performJump, walkToProgress } from './quirk-steps.ts';

const LEAP_HEIGHT_UNITS = 44;
const LEAP_SECONDS = 0.85;

function* leapTwice(person: PersonHandle, world: WorldHandle, random: Random): Coroutine {
  for (const progress of [random.nextFloat(0.1, 0.25), random.nextFloat(0.55, 0.7)]) {
    yield* walkToProgress(person, progress);
    yield* performJump(person, world, 'leap', LEAP_HEIGHT_UNITS, LEAP_SECONDS);
  }
}

export const LION_DANCER: Character = {
  kind: 'lion-dancer',
  name: 'Lion dancer',
  hint: 'Room for two towers. Mind the leap!',
  height: 126,
  shelfWidth: 124,
  speed: 96,
  deliveryMultiplier: 1.5,
  friction: DEFAULT_SHELF_FRICTION,
  quirk: leapTwice,
  remarks: {
    poor: [
      'I bring good luck, but you do have to meet me halfway.',
      "The back half asked what happened. I hadn't the heart.",
      'Ten years of training, and I slipped on a bun.',
    ],
    decent: [
      "I can't see a thing in here. Why does it smell like a ball game?",
      'Not bad. The tail wagged, and he is hard to please.',
      "Lovely. You're explaining it to the dry cleaner.",
    ],
    great: [
      'Roar! Sorry. That was me, not the lion.',
      'A standing ovation from all four legs.',
      "It's in the act now. We open on Tuesday.",
    ],
  },
};
