import { createFilter, createGain } from '../nodes.ts';
import { createNoiseSource } from '../waveforms.ts';
import type { SynthChannel } from './channel.ts';

/** A descending sine sweep, filtered noise, or both. */
interface Drum {
  readonly gain: number;
  /** The time constant of the gain's decay. */
  readonly decaySeconds: number;
  readonly sweepHz?: readonly [start: number, end: number];
  readonly noiseFilter?: readonly [type: BiquadFilterType, frequencyHz: number];
}

/** Keyed by the drum's letter in the tune notation. */
const DRUM_KIT = {
  /** Kick. */
  k: { gain: 0.26, decaySeconds: 0.055, sweepHz: [210, 52] },
  /** Snare. */
  s: { gain: 0.12, decaySeconds: 0.05, sweepHz: [280, 170], noiseFilter: ['highpass', 1100] },
  /** Brush. */
  b: { gain: 0.16, decaySeconds: 0.05, noiseFilter: ['bandpass', 3000] },
  /** Hi-hat. */
  h: { gain: 0.09, decaySeconds: 0.014, noiseFilter: ['highpass', 7000] },
  /** Open hi-hat. */
  o: { gain: 0.06, decaySeconds: 0.07, noiseFilter: ['highpass', 6000] },
  /** Crash. */
  c: { gain: 0.075, decaySeconds: 0.3, noiseFilter: ['highpass', 4200] },
  /** Tom. */
  t: { gain: 0.17, decaySeconds: 0.075, sweepHz: [270, 135] },
  /** Wood block. */
  w: { gain: 0.085, decaySeconds: 0.018, sweepHz: [1150, 900] },
} satisfies Record<string, Drum>;

export type DrumId = keyof typeof DRUM_KIT;

const ATTACK_SECONDS = 0.004;
/** The time constant of the sine sweep. */
const SWEEP_SECONDS = 0.022;

export function isDrumId(value: string): value is DrumId {
  return Object.hasOwn(DRUM_KIT, value);
}

export function createDrumChannel(context: BaseAudioContext, drumId: DrumId): SynthChannel {
  const { gain, decaySeconds, sweepHz, noiseFilter }: Drum = DRUM_KIT[drumId];
  const output = createGain(context, 0);
  const oscillator = sweepHz && context.createOscillator();
  const noise = noiseFilter && createNoiseSource(context);
  oscillator?.connect(output);
  if (noiseFilter) noise?.connect(createFilter(context, ...noiseFilter)).connect(output);

  return {
    sources: [oscillator, noise].filter((source) => source !== undefined),
    output,
    playNote(_note, time): void {
      if (sweepHz)
        oscillator?.frequency.setValueAtTime(sweepHz[0], time).setTargetAtTime(sweepHz[1], time, SWEEP_SECONDS);
      output.gain
        .setTargetAtTime(gain, time, ATTACK_SECONDS / 4)
        .setTargetAtTime(0, time + ATTACK_SECONDS, decaySeconds);
    },
  };
}
