// "Low Orbit Lunch": a waltz in D lydian. Each phrase leaps up, sustains the raised fourth, and descends.
import { createBowedInstrument, createPluckedInstrument } from '../instruments.ts';
import type { Groove, Tune, TuneSection } from '../tune.ts';

const GROOVE: Groove = {
  harmony: '. . x . x .',
  bass: '1 - - - . 5 | 5 - - - 1 .',
  drums: 'k . h . b . | k . h h b h',
  percussion: '. . o . . w | . w o . w .',
  arpeggio: '1 5 8 10 8 5 1 5 7 10 7 5',
};

const OPENING_PHRASE = `d5 - a4 - d5 e5 | /a5 - - | g#5 - - - e5 - | b4 - -`;

const VERSE: TuneSection = {
  ...GROOVE,
  chords: 'D | Dmaj7 | E | E | D | Dmaj7 | C#m7 | F#m7',
  lead: `${OPENING_PHRASE}
         d5 - a4 - d5 e5 | /c#6 - - | b5 - - - g#5 e5 | f#5 - .`,
  counter: 'f#4 | f#4 a4 c#5 | b4 | g#4 f#4 e4 | f#4 | a4 c#5 d5 | c#5 | a4 c#5 a4',
  fill: 'k . b b t t',
};

const VERSE_WITH_CADENCE: TuneSection = {
  ...VERSE,
  chords: 'D | Dmaj7 | E | E | Bm7 | E | Dmaj7 | D6',
  lead: `${OPENING_PHRASE}
         f#5 - b5 - c#6 d6 | e6 - b5 - g#5 - | /a5 - - | - - .`,
  counter: 'f#4 | f#4 a4 c#5 | b4 | g#4 f#4 e4 | d5 | b4 | c#5 - d5 e5 f#5 - | d5 b4 a4',
  fill: 'k . . . t . t . t t b b',
};

const SOLO: TuneSection = {
  ...GROOVE,
  isSolo: true,
  harmony: 'x',
  bass: '1 - 5 | 8 - 5',
  drums: 'k . h | h h b',
  chords: 'Bm7 | Bm7 | F#m7 | F#m7 | Amaj7 | C#m7 | Esus4 | E',
  lead: `/f#5 - - - e5 d5 | /b5 - - a5 - - | /c#6 - - - b5 a5 | /e5 - - f#5 - -
         /g#5 - - - a5 c#6 | /e6 - - b5 - - | /a5 - - - b5 a5 | g#5 - .`,
  counter: 'd4 | f#4 | a4 | c#5 | e5 | c#5 | b4 | b4 g#4 e4',
  fill: 'b . b . b b t t t t b b',
};

/** A two-against-three cross-rhythm over the waltz metre. */
const BRIDGE: TuneSection = {
  ...GROOVE,
  harmony: 'x . . x . .',
  bass: '1 - . 5 - .',
  drums: 'k h h b h h',
  chords: 'Dmaj7 | E | Dmaj7 | E | F#m7 | C#m7 | Bm7 | E',
  lead: `a5 f#5 d5 a5 f#5 d5 | b5 g#5 e5 b5 - . | c#6 a5 f#5 c#6 a5 f#5 | e6 b5 g#5 e6 - .
         c#6 - - a5 - -      | b5 - - g#5 - -   | f#5 d5 b4 a5 f#5 d5    | e5 - g#4 - b4 .`,
  counter: 'a4 | b4 | c#5 | e5 | f#5 | e5 | d5 | b4',
  fill: 't . t . t . b b b b b b',
};

export const SPACE_STATION_TUNE: Tune = {
  key: ['d', 'lydian'],
  beatsPerMinute: 152,
  beatsPerBar: 3,
  swingRatio: 1 / 2,
  trimDb: -0.3,
  instruments: {
    lead: { ...createBowedInstrument('pulse-25', 0.095, 24), attackSeconds: 0.01 },
    soloist: createBowedInstrument('triangle', 0.11, 50),
    harmony: { ...createPluckedInstrument('organ', 0.05, 0.3), sustainRatio: 0.5 },
    bass: createPluckedInstrument('bass', 0.16, 0.45),
    arpeggio: createPluckedInstrument('bell', 0.036, 0.08),
    counter: createBowedInstrument('square', 0.04),
  },
  sections: [VERSE, VERSE_WITH_CADENCE, SOLO, BRIDGE, SOLO, VERSE_WITH_CADENCE],
};
