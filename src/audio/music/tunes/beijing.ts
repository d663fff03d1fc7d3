// "Temple Fair": a dance in G pentatonic. Two timbres alternate ever shorter phrases over lion-dance drums.
import {
  createBowedInstrument,
  createPluckedInstrument,
  createStaccatoInstrument,
  createSustainedInstrument,
} from '../instruments.ts';
import type { Groove, Tune, TuneSection } from '../tune.ts';

const GROOVE: Groove = {
  harmony: '. . x . . x x . . . x . . . x .',
  bass: '1 . 5 . 8 . 5 5 | 1 . 5 1 . 5 8 5',
  drums: 'k . t t b . t . k . t . b . w w',
  percussion: 'h . o . h h o . h . o . h o . o',
  arpeggio: '8 8 5 5 8 8 5 1 8 8 5 5 1 5 8 5',
};

const OPENING_PHRASE = `d5 - - e5 g5 - a5 b5 /d6 - - - b5 - . . | a5 b5 a5 g5 e5 - g5 - e5 - - - . . . .
                  d5 - - e5 g5 - a5 b5 /e6 - - - d6 - b5 - | a5 - b5 d6 b5 - g5 - a5 - - - . . . .`;

const VERSE: TuneSection = {
  ...GROOVE,
  chords: 'G | Em | G6 | Dsus2 | Em7 | G | Asus4 | Dsus2',
  lead: `${OPENING_PHRASE}
         b5 . b5 . d6 b5 a5 b5 | g5 . g5 . b5 g5 e5 d5 | e5 - - g5 a5 - b5 - a5 - g5 - e5 - g5 - | d5 - - - - - . .`,
  counter: 'g4 b4 | b4 - - - - g4 a4 b4 | d5 b4 | a4 - - - - d5 e5 d5 | e4 g4 | b4 g4 | a4 | a4 - - - d4 e4 g4 a4',
  fill: 'k . t t k . t t t t t t b . b .',
};

const VERSE_WITH_CADENCE: TuneSection = {
  ...VERSE,
  chords: 'G | Em | G6 | Dsus2 | Em7 | Asus4 Dsus2 | G | G',
  lead: `${OPENING_PHRASE}
         b5 . b5 . d6 e6 d6 b5 | a5 - - b5 a5 - e5 - d5 - e5 - a5 - b5 a5 | g5 - - - - - d5 e5 | g5 . d6 . g5 . . .`,
  counter: 'g4 b4 | b4 - - - - g4 a4 b4 | d5 b4 | a4 - - - - d5 e5 d5 | e4 g4 | e4 a4 | b4 | b4 . g4 .',
  fill: 'ko . . . ko . . . ko . t t t t t t',
};

const SOLO: TuneSection = {
  ...GROOVE,
  isSolo: true,
  harmony: 'x - - - x - x -',
  bass: '1 - - 5 8 - 5 -',
  drums: 'k . w . b . w w',
  arpeggio: '1 5 8 5 1 5 8 5',
  chords: 'Em | Em7 | Asus4 | Em | G | Dsus2 | Asus4 | Em7',
  lead: `/b4 - - d5 /e5 - - - | /g5 - e5 d5 e5 - - - | /a5 - - b5 a5 g5 e5 g5 | /e5 - - - - - . .
         /d5 - - e5 /g5 - - b5 | /a5 - - b5 /d6 - - - | /e6 - d6 b5 a5 - g5 a5 | /b5 - - - - - . .`,
  counter: 'g4 | b4 | d5 | b4 - - - g4 a4 b4 g4 | b4 | d5 a4 | e5 d5 | d5 - - - e5 d5 b4 a4',
  fill: 't . . t t . t . t t t t t t t t',
};

const CALL_AND_RESPONSE: TuneSection = {
  ...GROOVE,
  harmony: 'x . . . x . x .',
  bass: '1 1 5 1 8 1 5 1',
  drums: 'k . t t ko . t t k t t . ko . ko .',
  chords: 'G | Em | Asus4 | Dsus2 | G Em | Asus4 Dsus2 | Em7 | Dsus2',
  lead: `d6 - b5 d6 b5 - a5 - g5 - - - . . . . | b4 - g4 b4 d5 - b4 - e5 - - - . . . .
         e6 - d6 e6 d6 - b5 - a5 - - - . . . . | e5 - d5 e5 a4 - b4 - d5 - - - . . . .
         d6 b5 g5 . b4 d5 e5 . | e6 d6 a5 . a4 e5 d5 .
         e5 g5 e5 g5 b5 a5 b5 a5 g5 a5 b5 d6 b5 d6 e6 d6 | a5 b5 a5 b5 a5 b5 a5 b5 a5 - - - . . . .`,
  counter: 'b4 | g4 | d5 | a4 | b4 g4 | a4 | g4 b4 | d5',
  fill: 't t t t t t t t ko . . . w . w w',
};

export const BEIJING_TUNE: Tune = {
  key: ['g', 'pentatonic'],
  beatsPerMinute: 140,
  beatsPerBar: 4,
  swingRatio: 1 / 2,
  trimDb: 0,
  instruments: {
    lead: createSustainedInstrument('square', 0.11, 30),
    soloist: createBowedInstrument('pulse-12', 0.1, 45),
    harmony: createPluckedInstrument('pulse-25', 0.055, 0.11),
    bass: createStaccatoInstrument('bass', 0.135),
    arpeggio: createPluckedInstrument('saw', 0.04, 0.05),
    counter: createSustainedInstrument('organ', 0.05),
  },
  sections: [VERSE, VERSE_WITH_CADENCE, SOLO, CALL_AND_RESPONSE, VERSE_WITH_CADENCE],
};
