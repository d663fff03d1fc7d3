// Instrument presets, named after their articulation.
import type { Waveform } from '../waveforms.ts';

/** A waveform with an ADSR envelope. The attack, decay and release values are exponential time constants. */
export interface Instrument {
  readonly waveform: Waveform;
  readonly gain: number;
  readonly attackSeconds: number;
  readonly decaySeconds: number;
  /** The sustain level, as a ratio of `gain`. */
  readonly sustainRatio: number;
  readonly releaseSeconds: number;
  readonly vibratoCents?: number;
}

/** Fast attack, high sustain and vibrato, for melodies. */
export function createSustainedInstrument(waveform: Waveform, gain: number, vibratoCents = 22): Instrument {
  return {
    waveform,
    gain,
    attackSeconds: 0.004,
    decaySeconds: 0.12,
    sustainRatio: 0.72,
    releaseSeconds: 0.018,
    vibratoCents,
  };
}

/** Decays to a low sustain level, like a plucked string or a bell. */
export function createPluckedInstrument(waveform: Waveform, gain: number, decaySeconds = 0.16): Instrument {
  return { waveform, gain, attackSeconds: 0.002, decaySeconds, sustainRatio: 0.12, releaseSeconds: decaySeconds / 3 };
}

/** Fast attack and release, for bass lines and chord stabs. */
export function createStaccatoInstrument(waveform: Waveform, gain: number): Instrument {
  return { waveform, gain, attackSeconds: 0.002, decaySeconds: 0.09, sustainRatio: 0.55, releaseSeconds: 0.012 };
}

/** Slow attack and release, with light vibrato. */
export function createBowedInstrument(waveform: Waveform, gain: number, vibratoCents = 12): Instrument {
  return {
    waveform,
    gain,
    attackSeconds: 0.03,
    decaySeconds: 0.4,
    sustainRatio: 0.85,
    releaseSeconds: 0.09,
    vibratoCents,
  };
}
