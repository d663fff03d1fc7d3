// Sounds that the app requests by name, independently of game events.
import { createGlide, createMelody, createNoise, type SoundEffect, type SynthTone } from './tone.ts';

type MenuCue =
  'select' | 'back' | 'focus' | 'toggle' | 'denied' | 'pause' | 'resume' | 'count' | 'trophy' | 'achievement';

/** A short musical phrase that ducks the music. */
type Sting = 'record' | 'unlock' | 'game-over';

export type SoundCue = MenuCue | Sting;

const MENU_CUE_TONES: Readonly<Record<MenuCue, readonly SynthTone[]>> = {
  select: [createMelody('pulse-25', 'g5 d6', 0.05, 0.14, 0.16)],
  back: [createMelody('pulse-25', 'd5 g4', 0.05, 0.14, 0.16)],
  focus: [createMelody('triangle', 'd6', 0, 0.05, 0.12)],
  toggle: [createGlide('square', [620, 980], 0.06, 0.15, { holdRatio: 0.6 })],
  denied: [createMelody('saw', 'd#3 c3', 0.11, 0.18, 0.2, { holdRatio: 0.6 })],
  pause: [createMelody('square', 'd6 a5 d5', 0.06, 0.2, 0.13)],
  resume: [createMelody('square', 'd5 a5 d6', 0.06, 0.2, 0.13)],
  count: [createMelody('pulse-25', 'a5', 0, 0.06, 0.13, { holdRatio: 0.5 })],
  trophy: [
    createGlide('bass', [220, 70], 0.16, 0.25),
    createMelody('bell', 'c6 e6 g6 c7', 0.06, 0.7, 0.16),
    createNoise([7000], 0.6, 0.15, { delaySeconds: 0.18 }),
  ],
  achievement: [
    createMelody('bell', 'a5 d6 f#6 e6 a6', 0.08, 0.55, 0.16),
    createMelody('triangle', 'd5 a4 d5', 0.16, 0.5, 0.1),
  ],
};

const SUSTAINED_VIBRATO = { vibrato: [6, 18], holdRatio: 0.55 } as const;

/** Creates one note with a wah filter sweep, which imitates a muted trombone. */
function createWahNote(
  frequencyHz: number,
  delaySeconds: number,
  durationSeconds: number,
  vibratoCents: number,
): SynthTone {
  return createGlide('saw', [frequencyHz, frequencyHz * 0.97], durationSeconds, 0.55, {
    delaySeconds,
    filterSweepsHz: [[380, 1300, 520, 380]],
    vibrato: [6.5, vibratoCents],
    resonance: 2.5,
    attackSeconds: 0.03,
    holdRatio: 0.75,
  });
}

const STING_TONES: Readonly<Record<Sting, readonly SynthTone[]>> = {
  // The title tune's hook, as a fanfare.
  record: [
    createMelody('pulse-25', 'g5 c6 c6 e6 g6 e6 f6 a6 b6 c7', 0.11, 1, 0.16, SUSTAINED_VIBRATO),
    createMelody('square', 'e5 g5 g5 c6 e6 c6 c6 f6 g6 e6', 0.11, 1, 0.09, SUSTAINED_VIBRATO),
    createMelody('bass', 'c3 e3 g3 c3', 0.33, 1, 0.17, { holdRatio: 0.5 }),
    createNoise([6500], 1, 0.25, { delaySeconds: 0.99 }),
  ],
  unlock: [
    createNoise([1800, 3500], 0.16, 0.8, { tremoloHz: 13, holdRatio: 0.8 }),
    createMelody('bell', 'ab4 c5 eb5 ab5 bb4 d5 f5 bb5 e5 g5 c6 e6', 0.07, 0.8, 0.17, {
      ...SUSTAINED_VIBRATO,
      delaySeconds: 0.18,
    }),
    createMelody('bass', 'ab2 bb2 c3', 0.28, 1, 0.16, { delaySeconds: 0.18, holdRatio: 0.5 }),
  ],
  'game-over': [
    createWahNote(294, 0, 0.32, 0),
    createWahNote(262, 0.34, 0.32, 0),
    createWahNote(247, 0.68, 0.32, 0),
    createWahNote(196, 1.02, 1, 70),
  ],
};

export const SOUND_CUES = Object.keys({ ...MENU_CUE_TONES, ...STING_TONES }) as SoundCue[];

export function isSting(cue: SoundCue): cue is Sting {
  return Object.hasOwn(STING_TONES, cue);
}

export function cueToSoundEffect(cue: SoundCue): SoundEffect {
  const tones = isSting(cue) ? STING_TONES[cue] : MENU_CUE_TONES[cue];
  return { tones, id: cue, priority: isSting(cue) ? 1 : 0, pan: 0, detuneCents: 0 };
}
