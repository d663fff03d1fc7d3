// "Broad Street Strut": soul in E flat, with a four-on-the-floor kick and a string countermelody.
import {
  createBowedInstrument,
  createPluckedInstrument,
  createStaccatoInstrument,
  createSustainedInstrument,
} from '../instruments.ts';
import type { Groove, Tune, TuneSection } from '../tune.ts';

const GROOVE: Groove = {
  harmony: 'x - . x . . x - . . x . . x . . | . . x . . x - . . . x . x - . .',
  bass: '1 - . 1 . . 8 . 5 - . 5 . 1 8 . | 1 - . 1 . . 5 . 8 - . 5 . 3 > .',
  drums: 'k . h . ks . h . k . h . ks . h h',
  percussion: '. h o . . . o w . h o . . w o .',
  arpeggio: '. . 8 5 . 7 . 5 . . 8 5 . 10 8 .',
};

const OPENING_PHRASE = `/g5 - - bb5 - - g5 - f5 - eb5 - f5 g5 - -  | - - . . . . c5 . eb5 . eb5 . c5 eb5 . .
              /ab5 - - c6 - - ab5 - g5 - f5 - g5 ab5 - - | - - . . . . eb5 . f5 . f5 . d5 bb4 . .`;

const VERSE: TuneSection = {
  ...GROOVE,
  chords: 'Ebmaj7 | Cm7 | Fm7 | Bb7sus4 Bb7 | Gm7 | Cm7 | Abmaj7 | Bb7sus4',
  lead: `${OPENING_PHRASE}
         /bb5 - - d6 - - bb5 - g5 - f5 - g5 bb5 - - | - - - - g5 - eb5 - c5 - - - . . eb5 f5
         g5 - - eb5 - - c5 - g5 - - eb5 - - c5 -    | f5 - - - - - . .`,
  counter: 'bb4 | g4 - bb4 g4 | c5 | ab4 | d5 | eb5 - c5 bb4 | ab4 | ab4 - - - bb4 c5 eb5 f5',
  fill: 'k . h . ks . h . k . s s . s t t',
};

const VERSE_WITH_CADENCE: TuneSection = {
  ...VERSE,
  chords: 'Ebmaj7 | Cm7 | Fm7 | Bb7sus4 Bb7 | Gm7 C7 | Fm7 Bb7sus4 | Eb6 | Bb7sus4',
  lead: `${OPENING_PHRASE}
         /bb5 - - d6 - - bb5 - c6 - - bb5 - - g5 - | ab5 - - g5 - - f5 - eb5 - c5 - eb5 f5 - -
         eb5 - - - - - . .                         | . . . . . . . . bb4 . c5 . eb5 . f5 .`,
  counter: 'bb4 | g4 - bb4 g4 | c5 | ab4 | f4 e4 | f4 ab4 | g4 - - - bb4 c5 eb5 g5 | f5 - . .',
  fill: 'ks . . ks . . ks . . . s s t t t .',
};

const CHORUS: TuneSection = {
  ...GROOVE,
  isSolo: true,
  harmony: 'x - - x - - x -',
  bass: '1 8 1 8 1 8 5 8',
  arpeggio: '1 3 5 7 8 7 5 3 1 3 5 7 10 8 7 5',
  chords: 'Abmaj7 | Gm7 | Fm7 | Ebmaj7 Eb7 | Abmaj7 | G7 | Cm7 F7 | Bb7sus4',
  lead: `/c6 - - - . bb5 c6 eb6 | - d6 - bb5 - - g5 - | /ab5 - - - . g5 ab5 c6 | - bb5 - g5 - - bb5 -
         /c6 - - - . bb5 c6 eb6 | - d6 - b5 - - g5 -  | eb6 - c6 g5 a5 - c6 -  | bb5 - - - - - . .`,
  counter: 'eb5 | d5 | c5 | bb4 db5 | c5 | b4 | bb4 a4 | ab4',
  fill: 'k . s . k . s . s s t t s s t t',
};

const BREAKDOWN: TuneSection = {
  ...GROOVE,
  harmony: 'x . . x . . . . . . . . . . . . | . . . . . . . . . . x . x - . .',
  bass: '1 . . 1 . . 5 7 8 . 7 5 . 3 1 . | 1 - . 1 . . 8 . . 5 . 7 8 . 5 .',
  drums: 'k . h k s . h . h k h . s . h b',
  chords: 'Cm7 | F7 | Cm7 | F7 | Abmaj7 | Gm7 | Fm7 | Bb7sus4',
  lead: `. . . . . . c5 . eb5 . eb5 . c5 eb5 . . | /f5 - . eb5 f5 . . . . . . . . . . .
         . . . . . . g5 . bb5 . bb5 . g5 bb5 . . | /c6 - . bb5 c6 . . . g5 f5 eb5 . c5 . . .
         eb5 . eb5 . c5 eb5 . g5 - - - - . . . . | f5 . f5 . d5 f5 . bb5 - - - - . . . .
         ab5 . ab5 . f5 ab5 . c6 - - - - . . c6 . | eb6 - - c6 - - bb5 - - - . . eb5 . f5 .`,
  counter: 'g4 | a4 | bb4 | a4 | c5 | bb4 | ab4 | f4',
  fill: 's . . s . . s . s s s s t t t t',
};

export const PHILADELPHIA_TUNE: Tune = {
  key: ['eb', 'major'],
  beatsPerMinute: 114,
  beatsPerBar: 4,
  swingRatio: 1 / 2,
  trimDb: 0.4,
  instruments: {
    lead: createSustainedInstrument('square', 0.115),
    soloist: createSustainedInstrument('pulse-25', 0.11, 30),
    harmony: createStaccatoInstrument('organ', 0.042),
    bass: createStaccatoInstrument('bass', 0.15),
    arpeggio: createPluckedInstrument('pulse-12', 0.04, 0.05),
    counter: createBowedInstrument('saw', 0.042),
  },
  sections: [VERSE, VERSE_WITH_CADENCE, CHORUS, BREAKDOWN, VERSE_WITH_CADENCE],
};
