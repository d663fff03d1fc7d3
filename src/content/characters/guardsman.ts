import type { Coroutine } from '../../core/coroutine.ts';
import type { Random } from '../../core/random.ts';
import type { PersonHandle, WorldHandle } from '../../sim/rules.ts';
import type { Character } from './character.ts';
import { pauseInPose, walkToProgress } from './quirk-steps.ts';

const HALT_SECONDS = 0.2;

/** His hat has high friction, so a tower tips where on another head it would slide. */
function* haltSuddenly(person: PersonHandle, world: WorldHandle, random: Random): Coroutine {
  yield* walkToProgress(person, random.nextFloat(0.3, 0.65));
  yield* pauseInPose(person, world, 'halt', 1.2, HALT_SECONDS);
}

export const GUARDSMAN: Character = {
  kind: 'guardsman',
  name: 'Guardsman',
  hint: 'Grippy hat. Very sudden halt.',
  height: 186,
  shelfWidth: 60,
  speed: 80,
  deliveryMultiplier: 1.5,
  friction: 1.5,
  quirk: haltSuddenly,
  remarks: {
    poor: [
      'I am not permitted to laugh. Thank you for the test.',
      '(He says nothing, but more so than usual.)',
      'I stand still for a living, and I got more done.',
    ],
    decent: [
      'I can neither confirm nor deny the sausage.',
      'Do not feed the hat. It comes to expect it.',
      '(One eyebrow rises a millimetre. He will be disciplined.)',
    ],
    great: [
      'Permission to say "wheee", sir.',
      'Arise, Sir Loin. Or whatever is in these.',
      '(A single tear marches down his cheek, halts, and turns about.)',
    ],
  },
};
