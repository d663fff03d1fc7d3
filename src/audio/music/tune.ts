// The source format of a tune. docs/sound.md describes the pattern notation.
import { type MusicalScaleId, OCTAVE_SEMITONES, parsePitch, wrapToOctave } from '../pitch.ts';
import type { Instrument } from './instruments.ts';

/** The interval from a scale's tonic up to the tonic of the major key that is compatible with it. */
const RELATIVE_MAJOR_SEMITONES: Readonly<Record<MusicalScaleId, number>> = {
  major: 0,
  minor: 3,
  lydian: 7,
  pentatonic: 0,
  blues: 0,
};

/** Accompaniment patterns, each repeated to the length of its section. */
export interface Groove {
  readonly harmony: string;
  readonly bass: string;
  readonly drums: string;
  readonly percussion: string;
  readonly arpeggio: string;
}

export interface TuneSection extends Groove {
  /** The chord progression, whose bar count is the section's length. */
  readonly chords: string;
  readonly lead: string;
  /** The countermelody. */
  readonly counter: string;
  /** Replaces the last bar of `drums`. */
  readonly fill: string;
  /** Whether the `soloist` instrument plays the `lead` pattern. */
  readonly isSolo?: boolean;
}

export type InstrumentId = 'lead' | 'soloist' | 'harmony' | 'bass' | 'arpeggio' | 'counter';

export interface Tune {
  readonly key: readonly [tonic: string, scale: MusicalScaleId];
  readonly beatsPerMinute: number;
  readonly beatsPerBar: number;
  /** The length of a beat's first half, as a ratio of the beat: 1/2 is straight, and 2/3 is a triplet shuffle. */
  readonly swingRatio: number;
  /** A gain offset that matches this tune's loudness to the others. */
  readonly trimDb: number;
  readonly instruments: Readonly<Record<InstrumentId, Instrument>>;
  /** In playing order. */
  readonly sections: readonly TuneSection[];
}

/** Returns the smallest transposition, in semitones, from C major to the tune's key. */
export function getKeyTransposition({ key: [tonic, scale] }: Tune): number {
  return wrapToOctave(-OCTAVE_SEMITONES / 2, parsePitch(`${tonic}4`) + RELATIVE_MAJOR_SEMITONES[scale]);
}
