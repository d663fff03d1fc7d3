// A channel's oscillators run for the whole tune, as on a sound chip, so playing a note creates no nodes.
import { createGain } from '../nodes.ts';
import { pitchToHz } from '../pitch.ts';
import { createOscillator } from '../waveforms.ts';
import type { Instrument } from './instruments.ts';

export interface ChannelNote {
  /** Empty for a drum. */
  readonly pitches: readonly number[];
  readonly durationSeconds: number;
  /** Whether the note starts below its pitch and slides up to it. */
  readonly hasSlide: boolean;
}

export interface SynthChannel {
  /** The sequencer starts and stops these. */
  readonly sources: readonly AudioScheduledSourceNode[];
  readonly output: AudioNode;
  playNote(note: ChannelNote, time: number): void;
}

const VIBRATO_HZ = 5.6;
const VIBRATO_DELAY_SECONDS = 0.16;
const VIBRATO_ATTACK_SECONDS = 0.12;
const SLIDE_SEMITONES = 2;
const SLIDE_SECONDS = 0.09;
/** Notes are released this early, so that repeated notes are articulated separately. */
const NOTE_GAP_SECONDS = 0.03;

export function createPitchedChannel(
  context: BaseAudioContext,
  instrument: Instrument,
  polyphony: number,
): SynthChannel {
  const { waveform, gain, attackSeconds, decaySeconds, sustainRatio, releaseSeconds, vibratoCents } = instrument;
  const output = createGain(context, 0);
  const oscillators = Array.from({ length: polyphony }, () => createOscillator(context, waveform));
  const sources = [...oscillators];
  for (const oscillator of oscillators) oscillator.connect(output);

  const vibratoDepth = vibratoCents ? createGain(context, 0) : undefined;
  if (vibratoDepth) {
    const lfo = context.createOscillator();
    lfo.frequency.value = VIBRATO_HZ;
    lfo.connect(vibratoDepth);
    sources.push(lfo);
    for (const oscillator of oscillators) vibratoDepth.connect(oscillator.detune);
  }

  function playNote({ pitches, durationSeconds, hasSlide }: ChannelNote, time: number): void {
    const gateSeconds = Math.max(durationSeconds - NOTE_GAP_SECONDS, durationSeconds / 2);
    for (const [index, { frequency }] of oscillators.entries()) {
      const pitch = pitches[index % pitches.length] as number;
      frequency.setValueAtTime(pitchToHz(hasSlide ? pitch - SLIDE_SEMITONES : pitch), time);
      if (hasSlide)
        frequency.exponentialRampToValueAtTime(pitchToHz(pitch), time + Math.min(SLIDE_SECONDS, gateSeconds));
    }
    output.gain
      .setTargetAtTime(gain, time, attackSeconds)
      .setTargetAtTime(gain * sustainRatio, time + Math.min(attackSeconds * 4, gateSeconds / 2), decaySeconds)
      .setTargetAtTime(0, time + gateSeconds, releaseSeconds);
    vibratoDepth?.gain.setValueAtTime(0, time);
    if (gateSeconds > VIBRATO_DELAY_SECONDS) {
      vibratoDepth?.gain.setTargetAtTime(vibratoCents ?? 0, time + VIBRATO_DELAY_SECONDS, VIBRATO_ATTACK_SECONDS);
    }
  }

  return { sources, output, playNote };
}
