import type { GameEvent } from '../sim/events.ts';
import { Mixer, type VolumeLevels } from './mixer.ts';
import { type Arrangement, arrangeTune } from './music/arrangement.ts';
import { Sequencer } from './music/sequencer.ts';
import { getKeyTransposition } from './music/tune.ts';
import { loadTune, type TuneId } from './music/tunes/index.ts';
import { cueToSoundEffect, isSting, type SoundCue } from './sfx/cues.ts';
import { eventToSoundEffect } from './sfx/events.ts';
import { getTotalSeconds } from './sfx/tone.ts';
import { VoicePool } from './sfx/voice-pool.ts';

/** Music is scheduled this far ahead, so that a main-thread stall doesn't interrupt it. */
const LOOKAHEAD_SECONDS = 0.5;
const MAX_EVENT_TONES = 24;
const MAX_CUE_TONES = 20;

export interface AudioEngineSettings extends VolumeLevels {
  readonly tuneId: TuneId | null;
  readonly isPaused: boolean;
  pace: number;
}

/**
 * Plays music and sound effects on a real-time or offline context. Every time is in seconds on the context's clock;
 * the `time` parameters let an offline render schedule calls in advance.
 */
export class AudioEngine {
  readonly #context: BaseAudioContext;
  readonly #mixer: Mixer;
  readonly #eventVoices: VoicePool;
  readonly #cueVoices: VoicePool;
  #tuneId: TuneId | null = null;
  #arrangement: Arrangement | undefined;
  #sequencer: Sequencer | undefined;
  #resumeOffsetSeconds = 0;
  #pace = 0;
  #isPaused = false;
  #stingRequestTime: number | undefined;
  #stingEndTime = 0;

  constructor(context: BaseAudioContext) {
    this.#context = context;
    this.#mixer = new Mixer(context);
    this.#eventVoices = new VoicePool(this.#mixer.effectsBus, MAX_EVENT_TONES);
    this.#cueVoices = new VoicePool(this.#mixer.effectsBus, MAX_CUE_TONES);
  }

  /** Applies `settings` synchronously, then loads the tune if necessary. If the load rejects, the next call retries. */
  async applySettings(settings: AudioEngineSettings, time = this.#context.currentTime): Promise<void> {
    const { tuneId, isPaused } = settings;
    this.#mixer.setLevels(settings, time);
    this.#pace = settings.pace;
    this.#isPaused = isPaused;
    if (isPaused || tuneId !== this.#tuneId) this.#stopPlayback(time);
    if (tuneId !== this.#tuneId) {
      this.#tuneId = tuneId;
      this.#arrangement = undefined;
      this.#resumeOffsetSeconds = 0;
    }
    if (tuneId && !this.#arrangement) {
      const tune = await loadTune(tuneId);
      if (tuneId === this.#tuneId) this.#arrangement ??= arrangeTune(tune);
      // Yield to the event loop: arranging and creating the channels together make a long task on a slow phone.
      await new Promise((resolve) => setTimeout(resolve));
    }
    if (this.#arrangement && !this.#isPaused) {
      const startTime = Math.max(time, this.#context.currentTime);
      this.#sequencer ??= new Sequencer(this.#mixer.musicBus, this.#arrangement, startTime, this.#resumeOffsetSeconds);
    }
  }

  setPace(pace: number): void {
    this.#pace = pace;
  }

  scheduleMusic(endTime = this.#context.currentTime + LOOKAHEAD_SECONDS): void {
    this.#sequencer?.scheduleNotes(endTime, this.#tuneId === 'title' ? 1 : this.#pace);
  }

  playEvents(events: readonly GameEvent[], time = this.#context.currentTime): void {
    if (this.#isPaused) return;
    const transposition = this.#arrangement ? getKeyTransposition(this.#arrangement.tune) : 0;
    const effects = events.flatMap((event) => eventToSoundEffect(event, transposition) ?? []);
    // Highest priority first, so that no voice is created and then stolen in the same tick.
    for (const effect of effects.sort((a, b) => b.priority - a.priority)) this.#eventVoices.playEffect(effect, time);
  }

  playCue(cue: SoundCue, time = this.#context.currentTime): void {
    const effect = cueToSoundEffect(cue);
    if (!isSting(cue)) {
      this.#cueVoices.playEffect(effect, time);
      return;
    }
    // Only stings requested at the same `time` are queued; queuing later ones would build a backlog on quick retries.
    const startTime = time === this.#stingRequestTime ? this.#stingEndTime : time;
    this.#stingRequestTime = time;
    this.#cueVoices.playEffect(effect, time, startTime - time);
    this.#stingEndTime = startTime + getTotalSeconds(effect.tones);
    this.#mixer.duckMusic(time, this.#stingEndTime);
  }

  /** Stops event sounds and music, and saves the position in the tune. Cues continue. */
  #stopPlayback(time: number): void {
    this.#eventVoices.stopAll(time);
    this.#resumeOffsetSeconds = this.#sequencer?.stop(time) ?? this.#resumeOffsetSeconds;
    this.#sequencer = undefined;
  }
}
