// "Five More Minutes": a slow shuffle in F with descending phrases. The wood block imitates a bamboo water spout.
import { createBowedInstrument, createPluckedInstrument, createSustainedInstrument } from '../instruments.ts';
import type { Groove, Tune, TuneSection } from '../tune.ts';

const GROOVE: Groove = {
  harmony: 'x - - x - . x .',
  bass: '1 - - 5 8 - 5 . | 1 - - 1 5 - . >',
  drums: 'k h b h . k b h | k h b h k . b w',
  percussion: '. . o . . w . w | . w o . . . o .',
  arpeggio: '. . . 5 7 8 10 - - . . . | . . . . . . 10 8 5 3 - .',
};

const OPENING_PHRASE = `. c5 d5 f5 /a5 - - g5 | a5 g5 - e5 - - . . | . a4 c5 d5 /f5 - - d5 | g5 f5 - c5 - - . .`;

const VERSE: TuneSection = {
  ...GROOVE,
  chords: 'Fmaj7 | Am7 | Dm7 | Cm7 F7 | Bbmaj7 | Am7 D7 | Gm7 | C7sus4',
  lead: `${OPENING_PHRASE}
         . d5 f5 a5 /c6 - a5 f5 | g5 - e5 c5 d5 - f#5 a5 | - - g5 f5 d5 - f5 g5 | - - - - . . . .`,
  counter: 'a4 | g4 - - - . e4 g4 a4 | f4 | eb4 - - - . f4 a4 c5 | d5 | c5 | bb4 | bb4 - - - . c5 bb4 g4',
  fill: 'k . h b . h . . t t . w',
};

const VERSE_WITH_CADENCE: TuneSection = {
  ...VERSE,
  chords: 'Fmaj7 | Am7 | Dm7 | Cm7 F7 | Bbmaj7 | Bbm6 | Gm7 C7sus4 | F6',
  lead: `${OPENING_PHRASE}
         . d5 f5 a5 /c6 - a5 f5 | /g5 - - f5 db5 - f5 g5 | a5 g5 - d5 c5 - d5 f5 | - - - - . . . .`,
  counter: 'a4 | g4 - - - . e4 g4 a4 | f4 | eb4 - - - . f4 a4 c5 | d5 | db5 | bb4 | a4 - - - . d5 c5 a4',
  fill: 'k . . b . . w . w t . t',
};

const SOLO: TuneSection = {
  ...GROOVE,
  isSolo: true,
  harmony: 'x - - - - x - -',
  bass: '1 - 5 - | 1 - 5 3',
  drums: 'k h h h b h h k',
  arpeggio: '1 5 7 8 7 5 1 5 7 10 8 5',
  chords: 'Bbmaj7 | C7 | Am7 | Dm7 | Gm7 | A7 | Dm7 G7 | C7sus4',
  lead: `/d6 - - c6 d6 c6 a5 - | /g5 - - - - - e5 g5 | /c6 - - a5 c6 a5 g5 - | /f5 - - - - - . .
         d5 - f5 g5 /bb5 - a5 g5 | /a5 - - g5 e5 - c#5 e5 | d5 - f5 a5 /d6 - b5 - | /c6 - - - - - . .`,
  counter: 'f4 a4 | bb4 - c5 bb4 | e4 g4 | a4 - c5 a4 | bb4 | g4 | f4 | f4 g4',
  fill: 'b . b t . t b b b t . w',
};

export const YAMANASHI_TUNE: Tune = {
  key: ['f', 'major'],
  beatsPerMinute: 96,
  beatsPerBar: 4,
  swingRatio: 0.64,
  trimDb: 0.7,
  instruments: {
    lead: { ...createPluckedInstrument('pulse-25', 0.145, 0.3), sustainRatio: 0.25, vibratoCents: 20 },
    soloist: createSustainedInstrument('triangle', 0.125, 34),
    harmony: createPluckedInstrument('bell', 0.045, 0.5),
    bass: createPluckedInstrument('bass', 0.15, 0.4),
    arpeggio: createPluckedInstrument('triangle', 0.05, 0.14),
    counter: createBowedInstrument('square', 0.036),
  },
  sections: [VERSE, VERSE_WITH_CADENCE, SOLO, VERSE_WITH_CADENCE],
};
