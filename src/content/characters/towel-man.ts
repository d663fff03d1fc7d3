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

/** How far his head drops when he ducks. */
export const DUCK_DEPTH_UNITS = 44;
const DUCK_SECONDS = 1;

/** He ducks early, so a player who waits for it still gets a long ride. */
function* duckForTowel(person: PersonHandle, world: WorldHandle, random: Random): Coroutine {
  yield* walkToProgress(person, random.nextFloat(0.1, 0.3));
  yield* signalQuirk(person, world, 'duck');
  yield* stopWalking(person, getEaseSeconds(world));
  yield* holdPose(person, 'slip', 0.7);
  endSignal(person, world);
  person.setShelfEnabled(false);
  yield* holdPose(person, 'duck', DUCK_SECONDS);
  person.setShelfEnabled(true);
  resumeWalking(person, getEaseSeconds(world));
}

export const TOWEL_MAN: Character = {
  kind: 'towel-man',
  name: 'Towel man',
  hint: 'He ducks once. Load him afterwards.',
  height: 142,
  shelfWidth: 64,
  speed: 96,
  deliveryMultiplier: 2,
  friction: DEFAULT_SHELF_FRICTION,
  quirk: duckForTowel,
  remarks: {
    poor: [
      'I came for a bath. I am now an ingredient.',
      'We both dropped something today. Let us never speak of it.',
      'And I thought I was the one being embarrassed.',
    ],
    decent: [
      "I'd applaud, but think it through.",
      'Eyes on the sausage. The top one. THE TOP ONE.',
      'My pores have never been so seasoned.',
    ],
    great: [
      'Bravo! Both hands! Oh no.',
      'I have achieved inner peace and outer lunch.',
      'I would tip you, but you can see the pocket situation.',
    ],
  },
};
