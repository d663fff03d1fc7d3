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

function* takePhoto(person: PersonHandle, world: WorldHandle, random: Random): Coroutine {
  yield* walkToProgress(person, random.nextFloat(0.2, 0.6));
  yield* signalQuirk(person, world, 'photo');
  yield* stopWalking(person, getEaseSeconds(world));
  yield* holdPose(person, 'frame', 0.9);
  endSignal(person, world);
  yield* holdPose(person, 'photo', 0.5);
  resumeWalking(person, getEaseSeconds(world));
}

export const TOURIST: Character = {
  kind: 'tourist',
  name: 'Tourist',
  hint: 'Big hat, slow feet. Stack away!',
  height: 138,
  shelfWidth: 92,
  speed: 70,
  deliveryMultiplier: 1,
  friction: DEFAULT_SHELF_FRICTION,
  quirk: takePhoto,
  remarks: {
    poor: [
      'One star. The food arrived all at once, from above.',
      'It looked less on-the-ground in the brochure.',
      'We have a floor just like that at home.',
    ],
    decent: [
      'What a beautiful custom. Do I tip you, or the sky?',
      'I took 400 photos and missed the whole thing.',
      "I'm told this is how the locals carry them.",
      'Will this count as hand luggage?',
    ],
    great: [
      'I skipped a cathedral for this, and I would skip it again.',
      'Somebody just bought a postcard of ME.',
      'I will be unbearable about this for years.',
    ],
  },
};
