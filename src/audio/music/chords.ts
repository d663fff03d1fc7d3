import { OCTAVE_SEMITONES, parsePitch, wrapToOctave } from '../pitch.ts';

/** Semitones above the root of a chord's third, fifth and top note. A triad's top note is its octave. */
type ChordIntervals = readonly [third: number, fifth: number, top: number];

const INTERVALS_BY_QUALITY: Readonly<Record<string, ChordIntervals>> = {
  '': [4, 7, 12],
  m: [3, 7, 12],
  '6': [4, 7, 9],
  m6: [3, 7, 9],
  '7': [4, 7, 10],
  m7: [3, 7, 10],
  maj7: [4, 7, 11],
  m7b5: [3, 6, 10],
  dim: [3, 6, 9],
  sus2: [2, 7, 12],
  sus4: [5, 7, 12],
  '7sus4': [5, 7, 10],
};

/** Maps a degree token to its interval above the root, in semitones. */
const INTERVALS_BY_DEGREE: Readonly<Record<string, (intervals: ChordIntervals) => number>> = {
  '5,': ([, fifth]) => fifth - OCTAVE_SEMITONES,
  1: () => 0,
  2: () => 2,
  3: ([third]) => third,
  5: ([, fifth]) => fifth,
  6: () => 9,
  7: ([, , top]) => top,
  8: () => OCTAVE_SEMITONES,
  10: ([third]) => third + OCTAVE_SEMITONES,
};

export interface Chord {
  /** A pitch whose octave is ignored. */
  readonly root: number;
  readonly intervals: ChordIntervals;
}

/** Parses a chord symbol such as `F`, `Bbmaj7` or `F#m7`. */
export function parseChord(symbol: string): Chord {
  const [, root, quality = ''] = /^([A-G][#b]?)(.*)$/.exec(symbol) ?? [];
  const intervals = INTERVALS_BY_QUALITY[quality];
  if (!root || !intervals) throw new Error(`parseChord: invalid chord symbol "${symbol}"`);
  return { root: parsePitch(`${root.toLowerCase()}4`), intervals };
}

/**
 * Returns three ascending pitches within the octave above `minPitch`, which keeps voice leading smooth. The bass part
 * supplies the root.
 */
export function getChordVoicing({ root, intervals }: Chord, minPitch: number): number[] {
  return intervals.map((interval) => wrapToOctave(minPitch, root + interval)).sort((a, b) => a - b);
}

/** Returns the pitch of a chord degree such as `5`, or undefined if `degree` is not a degree token. */
export function getDegreePitch({ root, intervals }: Chord, degree: string, minRootPitch: number): number | undefined {
  const getInterval = INTERVALS_BY_DEGREE[degree];
  return getInterval && wrapToOctave(minRootPitch, root) + getInterval(intervals);
}
