import type { Coroutine } from '../../core/coroutine.ts';
import type { Random } from '../../core/random.ts';
import type { PersonHandle, WorldHandle } from '../../sim/rules.ts';
import type { Character } from './character.ts';
import { pauseInPose, walkToProgress } from './quirk-steps.ts';

const PREEN_PROBABILITY = 0.6;

/** Riders slide on his low-friction hair as he stops and starts. */
function* combHair(person: PersonHandle, world: WorldHandle, random: Random): Coroutine {
  if (!random.nextBoolean(PREEN_PROBABILITY)) return;
  yield* walkToProgress(person, random.nextFloat(0.25, 0.6));
  yield* pauseInPose(person, world, 'preen', 1);
}

export const YOUNG_PROFESSIONAL: Character = {
  kind: 'young-professional',
  name: 'Young professional',
  hint: 'Slick hair: dogs slide.',
  height: 158,
  shelfWidth: 64,
  speed: 104,
  deliveryMultiplier: 1.5,
  friction: 0.24,
  quirk: combHair,
  remarks: {
    poor: [
      "It's not littering. It's a pivot to ground.",
      'Love the energy. Hate everything it did.',
      'Here are five things your failure taught me about sales.',
    ],
    decent: [
      "It's like lunch, but wearable. We're raising nine million.",
      'Is this mustard? The hold is incredible.',
      "I can't pay you, but my head gets a lot of exposure.",
    ],
    great: [
      'Humbled to announce that I am under six sausages.',
      "I've added you to my team. I've added me to your score.",
      "You touched the hair and I'm not even calling my dad.",
    ],
  },
};
