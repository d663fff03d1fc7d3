// "Mind the Bap": ska in A minor. The organ plays offbeat chords, and the chorus is in the relative major.
import { createPluckedInstrument, createStaccatoInstrument, createSustainedInstrument } from '../instruments.ts';
import type { Groove, Tune, TuneSection } from '../tune.ts';

const GROOVE: Groove = {
  harmony: '. . x . . . x . . . x . . . x .',
  bass: '1 . 1 3 5 . 3 . | 1 . 5 . 8 5 3 .',
  drums: 'k h ks h k h ks h',
  percussion: '. o . o . o w o | . o . o w w . o',
  arpeggio: '. . 8 10 . . 8 5 . . 8 10 . . 5 3',
};

const OPENING_PHRASE = `e5 . a5 . e5 d#5 e5 c5 | . a4 . c5 e5 - . . | f5 . a5 . f5 e5 f5 d5 | . a4 . d5 f5 - . .`;

const VERSE: TuneSection = {
  ...GROOVE,
  chords: 'Am | Am | Dm | Dm | G | C | F | E7',
  lead: `${OPENING_PHRASE}
         g5 . b5 . g5 f#5 g5 d5 | e5 . g5 . e5 d5 c5 . | a5 - . f5 c5 - d5 d#5 | e5 - - - . . . .`,
  counter: 'a4 | e4 . a4 g4 | f4 | a4 . f4 a4 | b4 | g4 | f4 a4 | g#4 - b4 g#4',
  fill: 'k . h . ks . h . t t t . s . s s',
};

const VERSE_WITH_CADENCE: TuneSection = {
  ...VERSE,
  chords: 'Am | Am | Dm | Dm | Am | E7 | Am | Am G',
  lead: `${OPENING_PHRASE}
         /c6 - . a5 e5 . c5 . | b5 - . g#5 e5 . b4 . | a4 c5 e5 a5 . e5 a5 . | . . . . . g4 a4 b4`,
  counter: 'a4 | e4 . a4 g4 | f4 | a4 . f4 a4 | e4 | g#4 | a4 | e4 d4',
  fill: 'ks . . . . . t t s . t . s s s s',
};

const CHORUS: TuneSection = {
  ...GROOVE,
  isSolo: true,
  bass: '1 3 5 3 | 1 5 8 5',
  drums: 'k h s k k h s h',
  chords: 'C | E7 | Am | C7 | F | C | B7 | E7',
  lead: `/e5 - - - g5 - e5 - | /g#5 - - e5 - - . . | /a5 - - - c6 - a5 - | /bb5 - - g5 - - . .
         a5 a5 . a5 c6 - a5 - | g5 g5 . g5 c6 - g5 - | f#5 - d#5 - b4 - a5 - | g#5 - e5 . e5 . . .`,
  counter: 'c5 | b4 | c5 | e5 | c5 | e5 | b4 a4 | b4 .',
  fill: 's s s t t t s . s t . t',
};

/** A sparse, dub-style section that builds back up to the chorus. */
const BREAKDOWN: TuneSection = {
  ...GROOVE,
  harmony: '. . x . . . x .',
  bass: '1 - . 1 3 . 5 3 | 1 - . 5 . 3 1 .',
  drums: 'h h h h ks h h h',
  chords: 'Dm | Am | Dm | Am | F | F#dim | E7 | E7',
  lead: `/a5 - f5 . . . . . | /e5 - c5 . . . . . | /a5 - f5 . d5 f5 a5 d6 | /c6 - a5 . . . . .
         c5 . f5 . a5 . f5 . | c5 . f#5 . a5 . f#5 . | b4 e5 g#5 e5 b4 e5 g#5 b5 | d6 - b5 - g#5 - . .`,
  counter: '. . d4 f4 | . . a4 e4 | f4 | . . e4 a4 | a4 | a4 | g#4 | b4',
  fill: 'ks . s . ks . s . s s s s t t t t',
};

export const LONDON_TUNE: Tune = {
  key: ['a', 'minor'],
  beatsPerMinute: 160,
  beatsPerBar: 4,
  swingRatio: 0.54,
  trimDb: -0.2,
  instruments: {
    lead: createSustainedInstrument('saw', 0.125),
    soloist: createSustainedInstrument('pulse-25', 0.115, 32),
    harmony: createStaccatoInstrument('organ', 0.065),
    bass: createStaccatoInstrument('bass', 0.15),
    arpeggio: createPluckedInstrument('pulse-12', 0.042, 0.05),
    counter: createSustainedInstrument('square', 0.05),
  },
  sections: [VERSE, VERSE_WITH_CADENCE, CHORUS, BREAKDOWN, CHORUS, VERSE_WITH_CADENCE],
};
