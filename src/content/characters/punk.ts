import type { Coroutine } from '../../core/coroutine.ts';
import { waitSeconds } from '../../core/coroutine.ts';
import type { Random } from '../../core/random.ts';
import type { PersonHandle, WorldHandle } from '../../sim/rules.ts';
import type { Character } from './character.ts';
import { DEFAULT_SHELF_FRICTION } from './character.ts';
import { performJump, walkToProgress } from './quirk-steps.ts';

const POGO_HEIGHT_UNITS = 26;
/** Shorter than free fall from that height, so his riders leave the shelf. */
const POGO_SECONDS = 0.42;

function* pogoAcrossField(person: PersonHandle, world: WorldHandle, random: Random): Coroutine {
  yield* walkToProgress(person, random.nextFloat(0.1, 0.35));
  while (person.progress < 0.85) {
    yield* performJump(person, world, 'pogo', POGO_HEIGHT_UNITS, POGO_SECONDS);
    yield* waitSeconds(random.nextFloat(1.2, 2.6));
  }
}

export const PUNK: Character = {
  kind: 'punk',
  name: 'Punk',
  hint: 'He pogos, and so does his tower.',
  height: 130,
  shelfWidth: 64,
  speed: 90,
  deliveryMultiplier: 2,
  friction: DEFAULT_SHELF_FRICTION,
  quirk: pogoAcrossField,
  remarks: {
    poor: [
      'Short, loud and a total mess. Want to join the band?',
      'You obeyed gravity. Pathetic.',
      'I said smash the system, not the lunch.',
    ],
    decent: [
      'I liked your early stuff. Before you could aim.',
      "It's not a phase, Mum. It's a frankfurter.",
      'Down with everything! Except that. Leave that up.',
    ],
    great: [
      'Gold? Sellout. Can I hold it?',
      "I'm not crying. It's a very aggressive mustard.",
      'That was so good I tidied my room.',
    ],
  },
};
