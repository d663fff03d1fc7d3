import { createGain, createPanner, stopSources } from '../nodes.ts';
import { playTone } from './synth.ts';
import { getTotalSeconds, type SoundEffect } from './tone.ts';

/** An effect is dropped if one with the same id was requested less than this long before. */
const MIN_RETRIGGER_SECONDS = 0.045;

/** One playing instance of a sound effect. */
interface Voice {
  readonly effect: SoundEffect;
  readonly requestTime: number;
  readonly endTime: number;
  readonly output: GainNode;
  readonly sources: readonly AudioScheduledSourceNode[];
}

/** Plays sound effects with at most `maxToneCount` simultaneous tones, stealing voices by priority. */
export class VoicePool {
  readonly #destination: AudioNode;
  readonly #maxToneCount: number;
  /** Oldest first. */
  #activeVoices: Voice[] = [];

  constructor(destination: AudioNode, maxToneCount: number) {
    this.#destination = destination;
    this.#maxToneCount = maxToneCount;
  }

  playEffect(effect: SoundEffect, time: number, delaySeconds = 0): void {
    this.#activeVoices = this.#activeVoices.filter((voice) => voice.endTime > time);
    for (const voice of this.#activeVoices) if (voice.effect.id === effect.interruptsId) this.#stopVoice(voice, time);
    const isDuplicate = this.#activeVoices.some(
      (voice) => voice.effect.id === effect.id && time - voice.requestTime < MIN_RETRIGGER_SECONDS,
    );
    if (isDuplicate || effect.tones.length === 0 || !this.#tryReserveTones(effect, time)) return;

    const { context } = this.#destination;
    const output = createGain(context, 1);
    const panner = createPanner(context, effect.pan);
    output.connect(panner).connect(this.#destination);
    const startTime = time + delaySeconds;
    const sources = effect.tones.flatMap((tone) => playTone(tone, output, startTime, effect.detuneCents));
    const voice = { effect, requestTime: time, endTime: startTime + getTotalSeconds(effect.tones), output, sources };
    let activeSourceCount = sources.length;
    for (const source of sources) {
      source.onended = () => {
        if (--activeSourceCount > 0) return;
        panner.disconnect();
        this.#removeVoice(voice);
      };
    }
    this.#activeVoices.push(voice);
  }

  stopAll(time: number): void {
    for (const voice of this.#activeVoices) this.#stopVoice(voice, time);
  }

  /**
   * Frees capacity for `effect` by stealing voices, lowest priority and oldest first. Returns false, and steals none,
   * if that can't free enough.
   */
  #tryReserveTones(effect: SoundEffect, time: number): boolean {
    const activeToneCount = this.#activeVoices.reduce((sum, voice) => sum + voice.effect.tones.length, 0);
    let excessToneCount = activeToneCount + effect.tones.length - this.#maxToneCount;
    const voicesToSteal: Voice[] = [];
    for (const voice of this.#activeVoices.toSorted((a, b) => a.effect.priority - b.effect.priority)) {
      if (excessToneCount <= 0 || voice.effect.priority > effect.priority) break;
      // A voice of equal priority is stolen unless it is from the same tick, which would waste its new nodes.
      if (voice.effect.priority === effect.priority && voice.requestTime === time) break;
      voicesToSteal.push(voice);
      excessToneCount -= voice.effect.tones.length;
    }
    if (excessToneCount > 0) return false;
    for (const voice of voicesToSteal) this.#stopVoice(voice, time);
    return true;
  }

  #stopVoice(voice: Voice, time: number): void {
    stopSources(voice.output, voice.sources, time);
    this.#removeVoice(voice);
  }

  #removeVoice(voice: Voice): void {
    this.#activeVoices = this.#activeVoices.filter((activeVoice) => activeVoice !== voice);
  }
}
