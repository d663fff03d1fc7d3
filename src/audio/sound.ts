// The public audio interface, and the only audio module in the initial bundle. It owns the AudioContext and imports
// the engine after the first user gesture.
import type { GameEvent } from '../sim/events.ts';
import type { AudioEngine, AudioEngineSettings } from './engine.ts';
import type { VolumeLevels } from './mixer.ts';
import type { TuneId } from './music/tunes/index.ts';
import type { SoundCue } from './sfx/cues.ts';

export type { SoundCue };

export interface Sound {
  /** Plays the sound effects of one tick's `events`. */
  playEvents(events: readonly GameEvent[]): void;
  playCue(cue: SoundCue): void;
  /** Starts the tune `tuneId`, or stops the music if it is null. */
  setTune(tuneId: TuneId | null): void;
  /** `pace` ranges from 0 to 1. Higher values enable more parts of the tune. */
  setPace(pace: number): void;
  setLevels(levels: VolumeLevels): void;
  /** While `isPaused` is true, the music is paused and event sounds are stopped and dropped. Cues still play. */
  setMusicPaused(isPaused: boolean): void;
}

/** Browsers differ in which of these events count as the user activation that audio requires. */
const GESTURE_EVENT_TYPES = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown'];
const SCHEDULING_INTERVAL_MS = 100;

export function createSound(): Sound {
  // Kept here so that calls made before the engine has loaded take effect once it has.
  let settings: AudioEngineSettings = { tuneId: null, pace: 0, isPaused: false, music: 1, effects: 1, muted: false };
  let context: AudioContext | undefined;
  let engine: AudioEngine | undefined;
  let isFocused = true;

  const isPageActive = (): boolean => isFocused && !document.hidden;

  /** Skips `action` unless the context is running: sounds queued on a suspended context all start when it resumes. */
  function runIfAudible(action: (engine: AudioEngine) => void): void {
    runAndLogErrors(() => engine && isPageActive() && context?.state === 'running' && action(engine));
  }

  function updateSettings(changes: Partial<AudioEngineSettings>): void {
    settings = { ...settings, ...changes };
    runAndLogErrors(() => engine?.applySettings(settings));
  }

  function syncContextState(): void {
    runAndLogErrors(() => (isPageActive() ? context?.resume() : context?.suspend()));
  }

  function setFocused(value: boolean): void {
    isFocused = value;
    syncContextState();
  }

  /** Caches no promise, so a load or resume() that rejected or never settled can't block the next gesture. */
  async function startAudio(): Promise<void> {
    if (!context) {
      context = new AudioContext();
      setInterval(() => runIfAudible((engine) => engine.scheduleMusic()), SCHEDULING_INTERVAL_MS);
    }
    setFocused(true);
    if (!engine) {
      const { AudioEngine } = await import('./engine.ts');
      engine ??= new AudioEngine(context);
    }
    updateSettings({});
  }

  for (const type of GESTURE_EVENT_TYPES) {
    window.addEventListener(type, () => runAndLogErrors(startAudio), { capture: true, passive: true });
  }
  window.addEventListener('focus', () => setFocused(true));
  window.addEventListener('blur', () => setFocused(false));
  document.addEventListener('visibilitychange', syncContextState);

  return {
    playEvents: (events) => runIfAudible((engine) => engine.playEvents(events)),
    playCue: (cue) => runIfAudible((engine) => engine.playCue(cue)),
    setTune: (tuneId) => updateSettings({ tuneId }),
    setPace(pace: number): void {
      settings.pace = pace;
      engine?.setPace(pace);
    },
    setLevels: (levels) => updateSettings({ music: levels.music, effects: levels.effects, muted: levels.muted }),
    setMusicPaused: (isPaused) => updateSettings({ isPaused }),
  };
}

/** Calls `action` synchronously and logs any exception or rejection, so that an audio failure never stops the game. */
function runAndLogErrors(action: () => unknown): void {
  new Promise((resolve) => resolve(action())).catch((error: unknown) => console.warn('Sound failed:', error));
}
