// Builds the Web Audio graph that plays one tone.
import { createFilter, createGain } from '../nodes.ts';
import { createNoiseSource, createOscillator } from '../waveforms.ts';
import type { SynthTone } from './tone.ts';

const DEFAULT_ATTACK_SECONDS = 0.003;
const DEFAULT_HOLD_RATIO = 0.2;
/** A fade-out lasts this many time constants, which attenuates it by 39 dB. */
const FADE_TIME_CONSTANT_COUNT = 4.5;

/** Schedules `tone` at `time`, and returns its source nodes, which are already scheduled to stop. */
export function playTone(
  tone: SynthTone,
  output: AudioNode,
  time: number,
  detuneCents: number,
): AudioScheduledSourceNode[] {
  const { context } = output;
  const startTime = time + (tone.delaySeconds ?? 0);
  const detuneRatio = 2 ** (detuneCents / 1200);
  const oscillator = tone.waveform === 'noise' ? undefined : createOscillator(context, tone.waveform);
  const carrier = oscillator ?? createNoiseSource(context);
  const sources = [carrier];

  function scheduleFrequencies(param: AudioParam, frequenciesHz: readonly number[], stepSeconds?: number): void {
    for (const [index, frequencyHz] of frequenciesHz.entries()) {
      const detunedHz = frequencyHz * detuneRatio;
      if (index === 0 || stepSeconds) param.setValueAtTime(detunedHz, startTime + index * (stepSeconds ?? 0));
      else {
        const offsetSeconds = (tone.durationSeconds * index) / (frequenciesHz.length - 1);
        param.exponentialRampToValueAtTime(detunedHz, startTime + offsetSeconds);
      }
    }
  }

  function connectLfo(param: AudioParam, rateHz: number, depth: number): void {
    const lfo = context.createOscillator();
    lfo.frequency.value = rateHz;
    lfo.connect(createGain(context, depth)).connect(param);
    sources.push(lfo);
  }

  if (oscillator) scheduleFrequencies(oscillator.frequency, tone.frequenciesHz, tone.stepSeconds);
  if (tone.vibrato) connectLfo(carrier.detune, ...tone.vibrato);

  const envelope = createGain(context, 0);
  scheduleEnvelope(envelope.gain, tone, startTime);
  if (!tone.filterSweepsHz) carrier.connect(envelope);
  for (const sweepHz of tone.filterSweepsHz ?? []) {
    const filter = createFilter(context, 'bandpass', sweepHz[0] as number, tone.resonance);
    scheduleFrequencies(filter.frequency, sweepHz);
    carrier.connect(filter).connect(envelope);
  }

  if (tone.tremoloHz) {
    const tremolo = createGain(context, 1 / 2);
    connectLfo(tremolo.gain, tone.tremoloHz, 1 / 2);
    envelope.connect(tremolo).connect(output);
  } else envelope.connect(output);

  for (const source of sources) {
    source.start(startTime);
    source.stop(startTime + tone.durationSeconds);
  }
  return sources;
}

/** Retriggers the envelope for each note of a stepped tone, then holds the last (or only) note and fades it out. */
function scheduleEnvelope(param: AudioParam, tone: SynthTone, startTime: number): void {
  const {
    gain,
    durationSeconds,
    stepSeconds = 0,
    attackSeconds = DEFAULT_ATTACK_SECONDS,
    holdRatio = DEFAULT_HOLD_RATIO,
  } = tone;
  const lastNoteIndex = stepSeconds ? tone.frequenciesHz.length - 1 : 0;
  for (let index = 0; index < lastNoteIndex; index++) {
    param.setTargetAtTime(gain, startTime + index * stepSeconds, attackSeconds / 3);
    param.setTargetAtTime(gain / 4, startTime + (index + 0.7) * stepSeconds, stepSeconds / 8);
  }
  const lastNoteTime = startTime + lastNoteIndex * stepSeconds;
  const lastNoteSeconds = startTime + durationSeconds - lastNoteTime;
  const holdSeconds = Math.max(attackSeconds, lastNoteSeconds * holdRatio);
  param.setTargetAtTime(gain, lastNoteTime, attackSeconds / 3);
  param.setTargetAtTime(0, lastNoteTime + holdSeconds, (lastNoteSeconds - holdSeconds) / FADE_TIME_CONSTANT_COUNT);
}
