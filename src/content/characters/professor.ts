import type { Coroutine } from '../../core/coroutine.ts';
import type { Random } from '../../core/random.ts';
import type { PersonHandle, WorldHandle } from '../../sim/rules.ts';
import type { Character } from './character.ts';
import { DEFAULT_SHELF_FRICTION } from './character.ts';
import {
  endSignal,
  getEaseSeconds,
  holdPose,
  resumeWalking,
  signalQuirk,
  stopWalking,
  walkToProgress,
} from './quirk-steps.ts';

/** A turn is a stop and a start that tip a tower in the same direction, so he eases for longer than others. */
const EASE_SCALE = 1.5;

function* turnBack(person: PersonHandle, world: WorldHandle, random: Random): Coroutine {
  yield* walkToProgress(person, random.nextFloat(0.45, 0.68));
  yield* signalQuirk(person, world, 'forget');
  yield* stopWalking(person, EASE_SCALE * getEaseSeconds(world));
  yield* holdPose(person, 'ponder', 0.9);
  endSignal(person, world);
  yield* holdPose(person, 'eureka', 0.6);
  person.turnAround();
  resumeWalking(person, EASE_SCALE * getEaseSeconds(world));
}

export const PROFESSOR: Character = {
  kind: 'professor',
  name: 'Professor',
  hint: 'He always turns back: a long ride.',
  height: 156,
  shelfWidth: 72,
  speed: 125,
  deliveryMultiplier: 2,
  friction: DEFAULT_SHELF_FRICTION,
  quirk: turnBack,
  remarks: {
    poor: [
      'You have confirmed gravity. We did already have that one.',
      'See me after class. Remind me who I am.',
      'This is less a question than a comment: no.',
    ],
    decent: [
      'B plus. It fails to cite my earlier sausages.',
      'Something has been weighing on my mind. Ah.',
      'Is it a sandwich? I shall need four years and a grant.',
    ],
    great: [
      'It works in practice, but does it work in theory?',
      'A landmark result. You may be fourth author.',
      'I shall never forget this. Hello. Can I help you?',
    ],
  },
};
