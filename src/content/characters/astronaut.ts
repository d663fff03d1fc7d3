import type { Coroutine } from '../../core/coroutine.ts';
import type { PersonHandle, WorldHandle } from '../../sim/rules.ts';
import type { Character } from './character.ts';
import { DEFAULT_SHELF_FRICTION } from './character.ts';
import { performJump, walkToProgress } from './quirk-steps.ts';

const BOUND_HEIGHT_UNITS = 34;
const BOUND_SECONDS = 1.4;

function* boundAcrossField(person: PersonHandle, world: WorldHandle): Coroutine {
  yield* walkToProgress(person, 0);
  while (person.progress < 0.9) yield* performJump(person, world, 'bound', BOUND_HEIGHT_UNITS, BOUND_SECONDS);
}

export const ASTRONAUT: Character = {
  kind: 'astronaut',
  name: 'Astronaut',
  hint: 'Long, slow bounds. Pays double.',
  height: 152,
  shelfWidth: 64,
  speed: 100,
  deliveryMultiplier: 2,
  friction: DEFAULT_SHELF_FRICTION,
  quirk: boundAcrossField,
  remarks: {
    poor: [
      'You dropped things. In space. The scientists have questions.',
      'Mission Control has asked me to pretend we lost signal.',
      'Each of those cost $40,000 to get up here.',
    ],
    decent: [
      'Launch was fine. Lunch has been eventful.',
      'Two doctorates, and I am a plate.',
      'It is on the outside of the helmet. It is always on the outside.',
    ],
    great: [
      'I can see my house from here. Your tower is blocking the rest.',
      'We came looking for intelligent life. This is better.',
      'Tell Earth I have found a meatier shower.',
    ],
  },
};
