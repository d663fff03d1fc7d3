import type { PersonId } from '../../sim/ids.ts';
import { ASTRONAUT } from './astronaut.ts';
import { BUSINESSMAN } from './businessman.ts';
import type { Character } from './character.ts';
import { COP } from './cop.ts';
import { GUARDSMAN } from './guardsman.ts';
import { JOGGER } from './jogger.ts';
import { LION_DANCER } from './lion-dancer.ts';
import { MUNCHER } from './muncher.ts';
import { PROFESSOR } from './professor.ts';
import { PUNK } from './punk.ts';
import { SHIBA } from './shiba.ts';
import { TOURIST } from './tourist.ts';
import { TOWEL_MAN } from './towel-man.ts';
import { YOUNG_PROFESSIONAL } from './young-professional.ts';

export const CHARACTERS: Readonly<Record<PersonId, Character>> = {
  businessman: BUSINESSMAN,
  tourist: TOURIST,
  'young-professional': YOUNG_PROFESSIONAL,
  jogger: JOGGER,
  punk: PUNK,
  professor: PROFESSOR,
  cop: COP,
  muncher: MUNCHER,
  guardsman: GUARDSMAN,
  'lion-dancer': LION_DANCER,
  astronaut: ASTRONAUT,
  'towel-man': TOWEL_MAN,
  shiba: SHIBA,
};
