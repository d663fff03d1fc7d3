import { createGain, DECLICK_SECONDS } from './nodes.ts';

const MUSIC_GAIN = 0.68;
const EFFECTS_GAIN = 1.5;
const DUCKED_GAIN = 0.12;
const DUCK_ATTACK_SECONDS = 0.03;
const DUCK_RELEASE_SECONDS = 0.35;
/** Cancels the make-up gain that DynamicsCompressorNode applies. */
const OUTPUT_GAIN = 0.72;
/** Amplitudes up to `knee` pass unchanged; those between `knee` and `maxInput` are compressed to below `maxOutput`. */
const SOFT_CLIP = { knee: 0.75, maxOutput: 0.95, maxInput: 2 };
const SOFT_CLIP_POINT_COUNT = 257;

/** `music` and `effects` range from 0 to 1. */
export interface VolumeLevels {
  readonly music: number;
  readonly effects: number;
  readonly muted: boolean;
}

/** Mixes a music bus and an effects bus, each with its own volume, into a limiter and a soft clipper. */
export class Mixer {
  readonly musicBus: GainNode;
  readonly effectsBus: GainNode;
  /** Separate from `musicBus`, whose gain is automated by ducking. */
  readonly #musicVolume: GainNode;

  constructor(context: BaseAudioContext) {
    const limiter = context.createDynamicsCompressor();
    limiter.threshold.value = -7;
    limiter.knee.value = 0;
    limiter.ratio.value = 20;
    limiter.attack.value = 0.001;
    limiter.release.value = 0.12;
    limiter
      .connect(createGain(context, OUTPUT_GAIN / SOFT_CLIP.maxInput))
      .connect(createSoftClipper(context))
      .connect(context.destination);

    this.musicBus = createGain(context, 1);
    this.#musicVolume = createGain(context, 0);
    this.effectsBus = createGain(context, 0);
    this.musicBus.connect(this.#musicVolume).connect(limiter);
    this.effectsBus.connect(limiter);
  }

  setLevels({ music, effects, muted }: VolumeLevels, time: number): void {
    this.#musicVolume.gain.setTargetAtTime(muted ? 0 : MUSIC_GAIN * volumeToGain(music), time, DECLICK_SECONDS);
    this.effectsBus.gain.setTargetAtTime(muted ? 0 : EFFECTS_GAIN * volumeToGain(effects), time, DECLICK_SECONDS);
  }

  duckMusic(startTime: number, endTime: number): void {
    this.musicBus.gain
      .cancelScheduledValues(startTime)
      .setTargetAtTime(DUCKED_GAIN, startTime, DUCK_ATTACK_SECONDS)
      .setTargetAtTime(1, endTime, DUCK_RELEASE_SECONDS);
  }
}

/** Limits transients that are faster than the limiter's attack. Its input must be divided by `SOFT_CLIP.maxInput`. */
function createSoftClipper(context: BaseAudioContext): WaveShaperNode {
  const { knee, maxOutput, maxInput } = SOFT_CLIP;
  const headroom = maxOutput - knee;
  const shaper = context.createWaveShaper();
  shaper.curve = Float32Array.from({ length: SOFT_CLIP_POINT_COUNT }, (_, index) => {
    const sample = maxInput * ((2 * index) / (SOFT_CLIP_POINT_COUNT - 1) - 1);
    const excess = Math.abs(sample) - knee;
    return excess <= 0 ? sample : Math.sign(sample) * (knee + headroom * Math.tanh(excess / headroom));
  });
  return shaper;
}

/** Applies a power taper, so that equal steps of `volume` give roughly equal steps of loudness. */
function volumeToGain(volume: number): number {
  return volume > 0 ? Math.min(volume, 1) ** 1.5 : 0;
}
