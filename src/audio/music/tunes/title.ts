// "Heads Up!": a parade march in C major. The hook is an ascending arpeggio followed by a descent.
import { createPluckedInstrument, createStaccatoInstrument, createSustainedInstrument } from '../instruments.ts';
import type { Groove, Tune, TuneSection } from '../tune.ts';

const GROOVE: Groove = {
  harmony: '. x . x . x x .',
  bass: '1 . 8 1 5 . 8 5 | 1 . 8 1 5 . 3 5',
  drums: 'k h s h k k s h',
  percussion: '. . o . . . . h . . o . . w . w',
  arpeggio: '1 5 8 5 10 5 8 5 1 5 8 5 10 8 5 3',
};

const VERSE: TuneSection = {
  ...GROOVE,
  chords: 'C | C | F | G | C | Am | D7 | G7',
  lead: `g4 c5 . c5 e5 - /g5 -  | . e5 g5 e5 c5 - . .  | a4 c5 . c5 f5 - /a5 -  | g5 - f5 e5 d5 - . .
         g4 c5 . c5 e5 - /g5 -  | . e5 a5 g5 e5 - c5 - | d5 - f#5 a5 - f#5 d5 e5 | f5 - d5 b4 g4 - . .`,
  counter: 'e4 | g4 - e4 g4 | f4 a4 | b4 - g4 f4 | e4 | e4 a4 | f#4 a4 | b4 - d4 f4',
  fill: 'k . h . s . h . k . s s t . t t',
};

const VERSE_WITH_CADENCE: TuneSection = {
  ...VERSE,
  chords: 'C | C7 | F | Fm | C A7 | Dm7 G7 | C | C',
  lead: `g4 c5 . c5 e5 - /g5 - | . e5 g5 a5 bb5 - g5 - | a5 - . f5 a5 - /c6 - | - - ab5 - f5 - ab5 -
         g5 - e5 g5 a5 - e5 -  | f5 - d5 f5 g5 - b4 -  | c5 - - - . g4 a4 g4  | c5 . c6 . . . . .`,
  counter: 'e4 | g4 bb4 | a4 | ab4 | g4 c#4 | d4 f4 | e4 | e4 g4 . .',
  fill: 'ks . . . ks . . . . . s s s s t t',
};

const BRIDGE: TuneSection = {
  ...GROOVE,
  isSolo: true,
  harmony: 'x - - x - - x -',
  bass: '1 - - 1 5 - 8 -',
  drums: 'k . h k s . h h',
  chords: 'Fmaj7 | G | Em7 | Am | Dm7 | Em7 | F F#dim | G7',
  lead: `/a5 - - g5 a5 - c6 - | b5 - - a5 g5 - d5 - | /g5 - - e5 g5 - b5 - | a5 - - g5 e5 - c5 -
         f5 - - e5 f5 - a5 -  | g5 - - e5 g5 - b5 - | c6 - a5 - c6 - eb6 - | d6 - - - - - . .`,
  counter: 'c5 a4 | d5 b4 | b4 g4 | c5 a4 | a4 | b4 | a4 | b4 a4 g4 f4',
  fill: 's . s . s . s . s s s s t t t t',
};

const BREAKDOWN: TuneSection = {
  ...GROOVE,
  harmony: 'x . . x . . . . | x . . x . . x .',
  bass: '1 . . 1 . . 5 8 | 1 . . 1 . . 5 >',
  drums: 'k . h k s . h . | k . h k s . k s',
  chords: 'Am | Am | F | F | Ab | Bb | Gsus4 | G7',
  lead: `e5 a5 . a5 c6 - . .    | . . b5 a5 e5 - . .  | c5 f5 . f5 a5 - . .  | . . g5 f5 c5 - . .
         eb5 ab5 . ab5 c6 - . . | f5 bb5 . bb5 d6 - . . | d6 c6 g5 d5 c6 g5 d5 c5 | b4 - d5 - f5 - . .`,
  counter: '. . . . . . e4 a4 | c5 - . . | . . . . . . c4 f4 | a4 - . . | ab4 | bb4 | c5 | b4',
  fill: 'k . s s k . s s t t t t s s s s',
};

export const TITLE_TUNE: Tune = {
  key: ['c', 'major'],
  beatsPerMinute: 148,
  beatsPerBar: 4,
  swingRatio: 1 / 2,
  trimDb: 0,
  instruments: {
    lead: createSustainedInstrument('pulse-25', 0.12),
    soloist: createSustainedInstrument('square', 0.11, 28),
    harmony: createStaccatoInstrument('pulse-12', 0.042),
    bass: createStaccatoInstrument('bass', 0.14),
    arpeggio: createPluckedInstrument('square', 0.035, 0.06),
    counter: createSustainedInstrument('triangle', 0.06),
  },
  sections: [VERSE, VERSE_WITH_CADENCE, BRIDGE, BREAKDOWN, VERSE_WITH_CADENCE],
};
