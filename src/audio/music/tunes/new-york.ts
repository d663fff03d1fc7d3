// "Don't Walk": bebop in B flat over a walking bass. The hook's two repeated notes imitate a taxi horn.
import { createBowedInstrument, createPluckedInstrument, createSustainedInstrument } from '../instruments.ts';
import type { Groove, Tune, TuneSection } from '../tune.ts';

const GROOVE: Groove = {
  harmony: 'x - . x . . . . | . x . . . x - .',
  bass: '1 3 5 >',
  drums: 'ko . bh h o . bh h | ko . bh h o k bh h',
  percussion: '. . . s . . w . | . . w . . s . k',
  arpeggio: '. . . 3 5 7 8 . . . . . | . . . . . . 10 8 7 5 . .',
};

const OPENING_PHRASE = `f5 . f5 . . d5 f5 /g5 | - f5 d5 b4 . . . . | eb5 . eb5 . . c5 eb5 /g5 | - f5 c5 a4 . . . .`;

const HEAD: TuneSection = {
  ...GROOVE,
  chords: 'Bb6 | G7 | Cm7 | F7 | Bb7 | Eb6 Edim | Dm7 G7 | Cm7 F7',
  bass: '1 3 5 > | 1 5 3 > | 1 2 3 5 | 8 7 5 3 | 1 3 5 > | 1 5 1 3 | 1 > 1 3 | 1 > 1 5',
  lead: `${OPENING_PHRASE}
         bb4 d5 f5 ab5 - f5 g5 ab5 | bb5 - g5 eb5 e5 g5 bb5 g5 | a5 f5 . d5 . b4 d5 f5 | eb5 - . c5 . . . .`,
  counter: 'd4 | . . . . . g4 f4 d4 | eb4 | . . . . . f4 eb4 c4 | d4 f4 | g4 | f4 | g4 a4',
  fill: 'k . . s . s . . s t t t',
};

const HEAD_WITH_CADENCE: TuneSection = {
  ...HEAD,
  chords: 'Bb6 | G7 | Cm7 | F7 | Bb7 | Eb6 Ebm6 | Cm7 F7 | Bb6',
  bass: '1 3 5 > | 1 5 3 > | 1 2 3 5 | 8 7 5 3 | 1 3 5 > | 1 5 1 3 | 1 > 1 5 | 1 5, 1 .',
  lead: `${OPENING_PHRASE}
         bb4 d5 f5 ab5 - f5 g5 ab5 | bb5 - g5 eb5 gb5 - eb5 c5 | g5 eb5 c5 bb4 a4 c5 db5 d5 | bb4 - . bb5 . . . .`,
  counter: 'd4 | . . . . . g4 f4 d4 | eb4 | . . . . . f4 eb4 c4 | d4 f4 | g4 gb4 | g4 eb4 | d4 .',
  fill: 'k . . ks . . s s',
};

const BRIDGE: TuneSection = {
  ...GROOVE,
  harmony: 'x - - - - x - -',
  bass: '1 - - 5 8 - 5 - | 1 - - 5 3 - > -',
  drums: 'k h b k h h b h',
  chords: 'Am7 | D7 | Gm7 | Gm7 | Gm7 | C7 | Cm7 | F7',
  lead: `/a5 - - - - g5 e5 c5 | f#5 - - d5 - - . . | /bb5 - - - - a5 g5 d5 | f5 - - d5 - - . .
         /d6 - - - - c6 bb5 f5 | g5 - - e5 - - . .  | g5 . g5 . . eb5 g5 bb5 | a5 - - c6 - - . .`,
  counter: 'c5 | c5 a4 | bb4 | g4 bb4 | f4 | e4 bb4 | eb4 | eb4 f4',
  fill: 's . s t . t s s s t t t',
};

const SOLO: TuneSection = {
  ...HEAD,
  isSolo: true,
  lead: `. f4 g4 bb4 d5 f5 a5 g5 | f5 d5 b4 d5 f5 ab5 g5 f5 | eb5 f5 eb5 c5 - g4 bb4 - b4 c5 - eb5 | a5 g5 f5 eb5 c5 a4 . .
         . /bb5 - ab5 f5 . /bb5 - | g5 eb5 c5 eb5 e5 g5 bb5 db6 | d6 c6 a5 f5 g5 b5 d6 b5 | c6 g5 eb5 g5 f5 . . .`,
};

/** Ensemble accents alternate with one-bar drum breaks. */
const SHOUT_CHORUS: TuneSection = {
  ...GROOVE,
  isSolo: true,
  chords: 'Bb6 | Bb6 | Eb7 | Eb7 | Gm7 | C7 | Cm7 | F7',
  harmony: 'x . x . . x . x | . | x . x . . x . x | . | x - . x . . . . | x - . x . . . . | x . x . x . x . | x - . .',
  bass: '1 . 1 . . 5 . 1 | . | 1 . 1 . . 5 . 1 | . | 1 3 5 > | 1 3 5 3 | 1 2 3 > | 1 . . >',
  drums: `ks . ks . . ks . ks | s s s t . t s . k t t t | ks . ks . . ks . ks | t t t s . s k . s t . t
          ko . bh h o . bh h  | ko . bh h o . bh h      | ks . ks . ks . ks . | .`,
  lead: `bb5 . bb5 . . g5 . bb5 | . | bb5 . bb5 . . g5 . db6 | .
         d6 bb5 g5 f5 . d5 f5 g5 | c6 bb5 g5 e5 . c5 e5 g5 | c5 . eb5 . g5 . bb5 . | a5 - . .`,
  counter: 'f5 . f5 . . d5 . f5 | . | g5 . g5 . . eb5 . g5 | . | bb4 | bb4 | g4 | f4 .',
  fill: 'ks . . s s s t t t s . s',
};

export const NEW_YORK_TUNE: Tune = {
  key: ['bb', 'major'],
  beatsPerMinute: 178,
  beatsPerBar: 4,
  swingRatio: 0.62,
  trimDb: -0.5,
  instruments: {
    lead: createSustainedInstrument('pulse-12', 0.125, 26),
    soloist: createSustainedInstrument('saw', 0.115, 26),
    harmony: createPluckedInstrument('triangle', 0.06, 0.25),
    bass: createPluckedInstrument('bass', 0.17, 0.24),
    arpeggio: createPluckedInstrument('bell', 0.045),
    counter: createBowedInstrument('square', 0.045),
  },
  sections: [HEAD, HEAD_WITH_CADENCE, BRIDGE, HEAD_WITH_CADENCE, SOLO, SHOUT_CHORUS, BRIDGE, HEAD_WITH_CADENCE],
};
