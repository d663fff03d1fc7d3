// Oscillator and noise sources. Waveforms are normalized to equal power, so equal gains give equal RMS levels.

/** Returns the amplitude of a harmonic, where 1 is the fundamental. */
type Spectrum = (harmonic: number) => number;

/** Fourier coefficients for each waveform, including the DC term. */
const COEFFICIENT_COUNT = 40;
const NOISE_BUFFER_SECONDS = 1;

/** High harmonics are attenuated, because an unfiltered pulse wave causes listening fatigue. */
function createPulseSpectrum(dutyCycle: number): Spectrum {
  return (harmonic) => (Math.sin(Math.PI * harmonic * dutyCycle) / harmonic) * Math.exp(-harmonic / 18);
}

function createAdditiveSpectrum(...amplitudes: number[]): Spectrum {
  return (harmonic) => amplitudes[harmonic - 1] ?? 0;
}

const SPECTRA = {
  square: createPulseSpectrum(1 / 2),
  'pulse-25': createPulseSpectrum(1 / 4),
  'pulse-12': createPulseSpectrum(1 / 8),
  saw: (harmonic) => 1 / harmonic,
  triangle: (harmonic) => Math.sin((Math.PI * harmonic) / 2) / harmonic ** 2,
  sine: createAdditiveSpectrum(1),
  // Phone speakers can't reproduce a bass note's fundamental; these overtones imply it.
  bass: createAdditiveSpectrum(1, 0.55, 0.4, 0.22, 0.16, 0.08, 0.05),
  organ: createAdditiveSpectrum(1, 0.7, 0.5, 0.3, 0, 0.2, 0, 0.15),
  bell: createAdditiveSpectrum(1, 0.1, 0, 0.35, 0, 0, 0.12),
} satisfies Record<string, Spectrum>;

export type Waveform = keyof typeof SPECTRA;

// Memoized for each context.
const periodicWaveCache = new WeakMap<BaseAudioContext, Partial<Record<Waveform, PeriodicWave>>>();
const noiseBufferCache = new WeakMap<BaseAudioContext, AudioBuffer>();

export function createOscillator(context: BaseAudioContext, waveform: Waveform): OscillatorNode {
  const periodicWaves = periodicWaveCache.get(context) ?? {};
  periodicWaveCache.set(context, periodicWaves);
  periodicWaves[waveform] ??= createPeriodicWave(context, SPECTRA[waveform]);
  const oscillator = context.createOscillator();
  oscillator.setPeriodicWave(periodicWaves[waveform]);
  return oscillator;
}

function createPeriodicWave(context: BaseAudioContext, spectrum: Spectrum): PeriodicWave {
  const amplitudes = Float32Array.from({ length: COEFFICIENT_COUNT }, (_, index) =>
    index === 0 ? 0 : spectrum(index),
  );
  const norm = Math.hypot(...amplitudes);
  const sineTerms = amplitudes.map((amplitude) => amplitude / norm);
  return context.createPeriodicWave(new Float32Array(COEFFICIENT_COUNT), sineTerms, { disableNormalization: true });
}

/** Creates a source of looping white noise. */
export function createNoiseSource(context: BaseAudioContext): AudioBufferSourceNode {
  const source = context.createBufferSource();
  const buffer = noiseBufferCache.get(context) ?? createNoiseBuffer(context);
  noiseBufferCache.set(context, buffer);
  source.buffer = buffer;
  source.loop = true;
  return source;
}

function createNoiseBuffer(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate * NOISE_BUFFER_SECONDS, context.sampleRate);
  const samples = new Float32Array(buffer.length).map(() => Math.random() * 2 - 1);
  buffer.copyToChannel(samples, 0);
  return buffer;
}
