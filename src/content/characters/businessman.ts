import type { Coroutine } from '../../core/coroutine.ts';
import type { Random } from '../../core/random.ts';
import type { PersonHandle, WorldHandle } from '../../sim/rules.ts';
import { FOODS } from '../foods.ts';
import type { Character } from './character.ts';
import { DEFAULT_SHELF_FRICTION } from './character.ts';
import {
  endSignal,
  getEaseSeconds,
  holdPose,
  pauseInPose,
  resumeWalking,
  signalQuirk,
  stopWalking,
  walkToProgress,
} from './quirk-steps.ts';

const COUGH_PROBABILITY = 0.025;
const COUGHED_DOG_COUNT = 4;
const MOUTH_OFFSET_UNITS = { ahead: 14, belowShelf: 66 };

function* coughUpDogs(person: PersonHandle, world: WorldHandle): Coroutine {
  yield* signalQuirk(person, world, 'cough');
  yield* stopWalking(person, getEaseSeconds(world));
  yield* holdPose(person, 'gag', 0.8);
  endSignal(person, world);
  for (let index = 0; index < COUGHED_DOG_COUNT; index++) {
    const x = person.x + person.facing * MOUTH_OFFSET_UNITS.ahead;
    const y = person.shelfY - MOUTH_OFFSET_UNITS.belowShelf;
    const dog = world.addDog({ food: FOODS['hot-dog'], x, y, lane: person.lane, hangTicks: 0, isBonus: true });
    dog.launch(person.facing * (240 - 40 * index), 300 + 70 * index);
    yield* holdPose(person, 'cough', 0.18);
  }
  resumeWalking(person, getEaseSeconds(world));
}

function* checkWatchOrCough(person: PersonHandle, world: WorldHandle, random: Random): Coroutine {
  yield* walkToProgress(person, random.nextFloat(0.2, 0.5));
  // A coughed dog can land by itself, which would end the lesson.
  const isCoughing = random.nextBoolean(COUGH_PROBABILITY) && !world.status.isLessonActive;
  yield* isCoughing ? coughUpDogs(person, world) : pauseInPose(person, world, 'watch', 1.3);
}

export const BUSINESSMAN: Character = {
  kind: 'businessman',
  name: 'Businessman',
  hint: 'Steady, until he checks his watch.',
  height: 150,
  shelfWidth: 68,
  speed: 96,
  deliveryMultiplier: 1,
  friction: DEFAULT_SHELF_FRICTION,
  quirk: checkWatchOrCough,
  remarks: {
    poor: [
      'This lunch could have been an email.',
      "We're letting you go. You should know how that works.",
      "I've seen things drop that fast before. I got a bonus for it.",
      'Let the minutes show that the pavement ate well.',
    ],
    decent: [
      'I wore it through a two-hour meeting. Nobody dared.',
      'Solid work. I will be presenting it as mine.',
      'At last, some overheads I can eat.',
      'Meets expectations. I had no idea I was expecting this.',
    ],
    great: [
      'I felt something. It was either joy or onions.',
      "Cancel my three o'clock. Tell my family I have been promoted to buffet.",
      'The board saw my head and made it Vice President.',
    ],
  },
};
