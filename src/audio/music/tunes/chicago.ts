// "Hold the Ketchup": a twelve-bar boogie in E, with a stop-time chorus, a bridge and a harmonica solo.
import {
  createBowedInstrument,
  createPluckedInstrument,
  createStaccatoInstrument,
  createSustainedInstrument,
} from '../instruments.ts';
import type { Tune, TuneSection } from '../tune.ts';

const BASS_RIFF = '1 1 3 3 5 5 6 5';
const TWO_BAR_BASS_RIFF = '1 1 3 3 5 5 6 6 | 7 7 6 6 5 5 3 3';
const BASS_LAST_EIGHT_BARS = `${TWO_BAR_BASS_RIFF} | ${TWO_BAR_BASS_RIFF} | ${BASS_RIFF} | ${BASS_RIFF} | 1 3 1 3 | 1 > 1 1`;
const SHUFFLE_DRUMS = 'k h s h k k s h';
const COMPING = '. x . . x - . x';
const STOP_TIME_HARMONY = 'x . . . . . . x | x . . . . . . x | x . . . . . . . | . x x x x x x x';
const TURNAROUND_PHRASE = `/b5 - a5 f#5 - d#5 f#5 . | /a5 - g5 e5 - c#5 e5 .
                  e5 e5 e5 d5 d5 d5 c#5 c#5 c#5 a4 - - | b4 - . . . b4 d#5 f#5`;

const HEAD: TuneSection = {
  chords: 'E7 | E7 | E7 | E7 | A7 | A7 | E7 | E7 | B7 | A7 | E7 A7 | E7 B7',
  lead: `g5 g#5 b5 . /e6 - d6 b5 | . g5 - e5 - - . . | g5 g#5 b5 . /e6 - d6 b5 | . d6 - b5 - - . .
         g5 a5 c#6 . /e6 - c#6 a5 | . g5 - e5 - - . . | g5 g#5 b5 . /e6 - d6 b5 | bb5 a5 g5 e5 - d5 e5 - - . . .
         ${TURNAROUND_PHRASE}`,
  harmony: COMPING,
  bass: `${TWO_BAR_BASS_RIFF} | ${TWO_BAR_BASS_RIFF} | ${BASS_LAST_EIGHT_BARS}`,
  drums: SHUFFLE_DRUMS,
  fill: 'k . . s . s t t t s s s',
  percussion: 'o . w h o . w h',
  arpeggio: '. . . 8 5 8 . . . 8 7 5 | 5 7 8 5 7 8 10 8 7 5 . .',
  counter: `g#4 | . . . . b4 d5 b4 . | g#4 | . . . . e4 g#4 d5 - | c#5 | . . . . c#5 a4 g4 .
            g#4 | b4 | a4 | g4 | g#4 g4 | e4 d#4`,
};

const STOP_TIME_CHORUS: TuneSection = {
  ...HEAD,
  lead: `. b4 d5 e5 /g5 - e5 . | . b4 d5 e5 /a5 g5 e5 . | . . . bb5 a5 g5 bb5 a5 g5 e5 - d5 | e5 . e5 g5 g#5 b5 d6 -
         /e6 - - - - - c#6 a5 | g5 a5 . g5 e5 - . . | /b5 - - - - - g#5 e5 | d5 e5 . d5 b4 - . .
         ${TURNAROUND_PHRASE}`,
  harmony: `${STOP_TIME_HARMONY} | ${`${COMPING} |`.repeat(8)}`,
  bass: `1 . . . . . . 5, | 1 . . . . . . 5, | 1 . . . | 1 1 2 2 3 3 5 > | ${BASS_LAST_EIGHT_BARS}`,
  drums: `ks . h . h . h k | ks . h . h . h k | ks h h h | k s s s s s t t | ${`${SHUFFLE_DRUMS} |`.repeat(8)}`,
};

const BRIDGE: TuneSection = {
  ...HEAD,
  chords: 'A7 | A#dim | E7 | E7 | A7 | A7 | F#7 | B7',
  lead: `/c#5 - e5 - a5 - - g5 | - - e5 - c#5 - e5 - | /b4 - e5 - g#5 - - e5 | - - - - . . . .
         /c#5 - e5 - a5 - - c#6 | - - a5 - g5 - e5 - | f#5 f#5 . f#5 a#5 - c#6 - | b5 - - - . a5 f#5 .`,
  harmony: 'x - - - - x - -',
  bass: '1 3 5 3',
  drums: 'k h b h k h b h',
  counter: 'a4 | a#4 | g#4 | . b4 d5 b4 g#4 - e4 - | g4 | c#5 | a#4 | a4',
  fill: 's s s s s s t t t t t t',
};

const SOLO: TuneSection = {
  ...HEAD,
  isSolo: true,
  lead: `/b5 - - - - - . b5 | d6 b5 a5 g5 - e5 g5 - - e5 - . | /b5 - - - - - . b5 | d6 - b5 e6 - - d6 - b5 d6 - .
         e6 c#6 a5 e6 c#6 a5 e6 c#6 a5 g5 - a5 | - - . e5 g5 a5 bb5 a5 | g#5 - e5 . b4 d5 e5 g5 | g#5 b5 . e5 - - . .
         f#5 a5 b5 f#5 a5 b5 f#5 a5 b5 d#6 - b5 | e5 g5 a5 e5 g5 a5 e5 g5 a5 c#6 - a5 | b5 g#5 e5 . a5 g5 e5 . | e5 - . . /b4 - - .`,
};

export const CHICAGO_TUNE: Tune = {
  key: ['e', 'blues'],
  beatsPerMinute: 134,
  beatsPerBar: 4,
  swingRatio: 2 / 3,
  trimDb: 0.2,
  instruments: {
    lead: createSustainedInstrument('pulse-25', 0.11, 34),
    soloist: createSustainedInstrument('pulse-12', 0.11, 48),
    harmony: createPluckedInstrument('square', 0.048, 0.2),
    bass: createStaccatoInstrument('bass', 0.135),
    arpeggio: createPluckedInstrument('triangle', 0.05, 0.09),
    counter: createBowedInstrument('organ', 0.05, 20),
  },
  sections: [HEAD, STOP_TIME_CHORUS, BRIDGE, SOLO],
};
