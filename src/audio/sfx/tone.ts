// Sound effects as plain data: each is a list of tones, and each tone has one oscillator or noise source.
import { parsePitch, pitchToHz } from '../pitch.ts';
import type { Waveform } from '../waveforms.ts';

export interface SynthTone {
  readonly waveform: Waveform | 'noise';
  /** Evenly spaced breakpoints of the oscillator's frequency glide. Empty for noise. */
  readonly frequenciesHz: readonly number[];
  readonly durationSeconds: number;
  readonly gain: number;
  readonly delaySeconds?: number;
  /** The time to reach `gain`. */
  readonly attackSeconds?: number;
  /** The ratio of the tone's (or its last note's) duration that precedes the fade-out. */
  readonly holdRatio?: number;
  /** If positive, `frequenciesHz` are played as separate notes at this interval, instead of as a glide. */
  readonly stepSeconds?: number;
  readonly vibrato?: readonly [rateHz: number, depthCents: number];
  /** The rate of full-depth amplitude modulation. */
  readonly tremoloHz?: number;
  /** Parallel band-pass filters, each given as the breakpoints of its centre frequency. */
  readonly filterSweepsHz?: readonly (readonly number[])[];
  /** The Q of the band-pass filters. */
  readonly resonance?: number;
}

export interface SoundEffect {
  readonly tones: readonly SynthTone[];
  /** Effects with the same id don't start simultaneously, because that would only increase the level. */
  readonly id: string;
  /** When the voice pool is full, the voices with the lowest priority are stolen. */
  readonly priority: number;
  readonly pan: number;
  readonly detuneCents: number;
  /** The id of an effect to stop when this one plays. */
  readonly interruptsId?: string;
}

/** Creates an oscillator tone that glides through `frequenciesHz`. */
export function createGlide(
  waveform: Waveform,
  frequenciesHz: readonly number[],
  durationSeconds: number,
  gain: number,
  overrides?: Partial<SynthTone>,
): SynthTone {
  return { waveform, frequenciesHz, durationSeconds, gain, ...overrides };
}

/** Creates band-pass filtered noise whose centre frequency glides through `sweepHz`. */
export function createNoise(
  sweepHz: readonly number[],
  durationSeconds: number,
  gain: number,
  overrides?: Partial<SynthTone>,
): SynthTone {
  return { waveform: 'noise', frequenciesHz: [], filterSweepsHz: [sweepHz], durationSeconds, gain, ...overrides };
}

/** Creates a tone that plays `notes` (space-separated note names, or pitches) at intervals of `stepSeconds`. */
export function createMelody(
  waveform: Waveform,
  notes: string | readonly number[],
  stepSeconds: number,
  lastNoteSeconds: number,
  gain: number,
  overrides?: Partial<SynthTone>,
): SynthTone {
  const frequenciesHz = (typeof notes === 'string' ? notes.split(' ').map(parsePitch) : notes).map(pitchToHz);
  const durationSeconds = stepSeconds * (frequenciesHz.length - 1) + lastNoteSeconds;
  return { waveform, frequenciesHz, stepSeconds, durationSeconds, gain, ...overrides };
}

/** Returns copies of `tones` that start `delaySeconds` later. */
export function delayTones(delaySeconds: number, ...tones: readonly SynthTone[]): SynthTone[] {
  return tones.map((tone) => ({ ...tone, delaySeconds: (tone.delaySeconds ?? 0) + delaySeconds }));
}

/** Returns the time until the last of `tones` ends, including its delay. */
export function getTotalSeconds(tones: readonly SynthTone[]): number {
  return Math.max(0, ...tones.map((tone) => (tone.delaySeconds ?? 0) + tone.durationSeconds));
}
