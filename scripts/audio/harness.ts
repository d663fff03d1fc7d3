// Runs in the browser, and renders the audio engine offline. Its exports are what `page.evaluate` callbacks can call.
import { AudioEngine, type AudioEngineSettings } from '../../src/audio/engine.ts';
import { SOUND_CUES } from '../../src/audio/sfx/cues.ts';
import { TICKS_PER_SECOND } from '../../src/core/time.ts';
import { RENDER_SAMPLE_RATE_HZ, type StereoSamples } from './analysis.ts';
import { BACKGROUND_EVENTS, FOREGROUND_EVENTS } from './sample-events.ts';

export * from './analysis.ts';
export * from './sample-events.ts';

const DEFAULT_SETTINGS: AudioEngineSettings = {
  tuneId: null,
  pace: 1,
  isPaused: false,
  music: 1,
  effects: 1,
  muted: false,
};
const SAMPLE_EVENTS = Object.values({ ...BACKGROUND_EVENTS, ...FOREGROUND_EVENTS });
const EFFECT_INTERVAL_SECONDS = 1.5;
const STRESS_MIX_SECONDS = 6;
const STRESS_EVENT_INTERVAL_TICKS = 12;
const STRESS_CUE_INTERVAL_TICKS = 20;

interface OfflineRender {
  readonly engine: AudioEngine;
  readonly context: OfflineAudioContext;
  readonly settings: AudioEngineSettings;
}

/** Replaces Math.random with a seeded Park-Miller generator, so that noise and random detuning are reproducible. */
function seedMathRandom(): void {
  const modulus = 2 ** 31 - 1;
  let state = 1;
  Math.random = (): number => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}

/** Renders `DEFAULT_SETTINGS` with `overrides`. `setUp` runs before rendering starts, and can schedule more sounds. */
export async function renderAudio(
  durationSeconds: number,
  overrides: Partial<AudioEngineSettings>,
  setUp?: (render: OfflineRender) => unknown,
): Promise<StereoSamples> {
  seedMathRandom();
  const context = new OfflineAudioContext(
    2,
    Math.round(durationSeconds * RENDER_SAMPLE_RATE_HZ),
    RENDER_SAMPLE_RATE_HZ,
  );
  const engine = new AudioEngine(context);
  const settings = { ...DEFAULT_SETTINGS, ...overrides };
  await engine.applySettings(settings);
  await setUp?.({ engine, context, settings });
  engine.scheduleMusic(durationSeconds);
  const buffer = await context.startRendering();
  return [buffer.getChannelData(0), buffer.getChannelData(1)];
}

/** Suspends `context` at `time` to run `action`, so that `action` sees `currentTime` advance as in real time. */
export function scheduleAction(context: OfflineAudioContext, time: number, action: () => unknown): void {
  void context.suspend(time).then(async () => {
    await action();
    await context.resume();
  });
}

/** Renders every sample event and cue in sequence. */
export function renderAllEffects(): Promise<StereoSamples> {
  const durationSeconds = (SAMPLE_EVENTS.length + SOUND_CUES.length + 1) * EFFECT_INTERVAL_SECONDS;
  return renderAudio(durationSeconds, {}, ({ engine, context }) => {
    const actions = [
      ...SAMPLE_EVENTS.map((event) => () => engine.playEvents([event])),
      ...SOUND_CUES.map((cue) => () => engine.playCue(cue)),
    ];
    for (const [index, action] of actions.entries()) {
      scheduleAction(context, (index + 1 / 2) * EFFECT_INTERVAL_SECONDS, action);
    }
  });
}

/** Renders a mix denser than any run: all parts of a tune, the cues, and every event five times a second at x = 0. */
export function renderStressMix(): Promise<StereoSamples> {
  return renderAudio(STRESS_MIX_SECONDS, { tuneId: 'title' }, ({ engine, context }) => {
    for (let tick = 1; tick < STRESS_MIX_SECONDS * TICKS_PER_SECOND; tick++) {
      const events = SAMPLE_EVENTS.filter((_, index) => (index + tick) % STRESS_EVENT_INTERVAL_TICKS === 0);
      scheduleAction(context, tick / TICKS_PER_SECOND, () => {
        engine.playEvents(events.map((event) => ({ ...event, x: 0 })));
        const cue = SOUND_CUES[tick / STRESS_CUE_INTERVAL_TICKS];
        if (cue) engine.playCue(cue);
      });
    }
  });
}

/** Returns live counts of the nodes created after this call, and of the voices (one panner each) still connected. */
export function trackNodes(context: BaseAudioContext): { createdCount: number; connectedVoiceCount: number } {
  const counts = { createdCount: 0, connectedVoiceCount: 0 };
  for (const method of ['createGain', 'createOscillator', 'createBufferSource', 'createStereoPanner'] as const) {
    const createNode = context[method].bind(context);
    Reflect.set(context, method, () => {
      const node = createNode();
      counts.createdCount++;
      if (node instanceof StereoPannerNode) {
        counts.connectedVoiceCount++;
        node.disconnect = (): void => {
          counts.connectedVoiceCount--;
          AudioNode.prototype.disconnect.bind(node)();
        };
      }
      return node;
    });
  }
  return counts;
}
