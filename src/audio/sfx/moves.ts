// The warning sound and the action sound of each quirk and hazard.

import { LOCK_SECONDS } from '../../content/characters/cop.ts';
import { SIGNAL_SECONDS } from '../../content/characters/quirk-steps.ts';
import { FIRECRACKER_DROP_SECONDS, FUSE_SECONDS } from '../../content/cities/beijing.ts';
import { WARNING_SECONDS } from '../../content/cities/hazard-steps.ts';
import { STEAM_SECONDS } from '../../content/cities/new-york.ts';
import type { ActionId } from '../../sim/ids.ts';
import { createSpeech, GRUNT_TONES } from './grunts.ts';
import { createGlide, createMelody, createNoise, delayTones, type SynthTone } from './tone.ts';

const GUST_SECONDS = 3;

const SLOW_ATTACK = { attackSeconds: 0.5, holdRatio: 0.9 };

function createWindUp(startHz: number, endHz: number, tremoloHz: number): SynthTone {
  return createGlide('pulse-25', [startHz, endHz], SIGNAL_SECONDS, 0.24, { tremoloHz, holdRatio: 0.85 });
}

function createBang(delaySeconds: number, frequencyHz: number): SynthTone {
  return createNoise([frequencyHz, frequencyHz / 5], 0.2, 1.2, { delaySeconds, holdRatio: 0.1, resonance: 0.7 });
}

export const MOVE_TONES: Readonly<Record<ActionId, Readonly<Record<'warning' | 'action', readonly SynthTone[]>>>> = {
  watch: {
    warning: [createMelody('bell', 'e6 b5 e6 b5', 0.15, 0.1, 0.17)],
    action: [
      createMelody('square', 'b6', 0, 0.3, 0.13, { tremoloHz: 14, holdRatio: 0.8 }),
      createSpeech(['mm'], [150, 110], 0.3, { delaySeconds: 0.3 }),
    ],
  },
  cough: {
    warning: [
      createSpeech(['uh', 'ah'], [150, 200], 0.2),
      createSpeech(['uh', 'ah'], [190, 300], 0.28, { delaySeconds: 0.3 }),
    ],
    action: [
      createNoise([900, 400], 0.4, 1.2, { tremoloHz: 9, holdRatio: 0.7 }),
      createSpeech(['ah', 'uh'], [170, 90], 0.4, { tremoloHz: 9 }),
      createMelody('sine', 'c5 e5 g5 c6', 0.06, 0.1, 0.2, { delaySeconds: 0.3 }),
    ],
  },
  photo: {
    warning: [createGlide('sine', [900, 2600, 3600], SIGNAL_SECONDS, 0.15, { attackSeconds: 0.1, holdRatio: 0.9 })],
    action: [
      createNoise([4200], 0.04, 0.8),
      createNoise([2200], 0.07, 0.9, { delaySeconds: 0.07 }),
      createGlide('saw', [330, 380], 0.3, 0.14, { delaySeconds: 0.18, tremoloHz: 50, holdRatio: 0.8 }),
    ],
  },
  preen: {
    warning: [
      createNoise([2500, 5500, 2500, 6000], SIGNAL_SECONDS, 0.75, { tremoloHz: 38, holdRatio: 0.8, resonance: 2 }),
    ],
    action: [createMelody('bell', 'e6 b6 e7', 0.04, 0.45, 0.14)],
  },
  pogo: {
    warning: [createWindUp(330, 130, 18)],
    action: [createGlide('triangle', [150, 420, 520], 0.45, 0.28, { vibrato: [19, 300], holdRatio: 0.35 })],
  },
  forget: {
    warning: [createSpeech(['uh', 'uh', 'mm'], [165, 150, 160], SIGNAL_SECONDS, { vibrato: [7, 60] })],
    action: [
      createMelody('bell', 'a6', 0, 0.5, 0.13),
      createSpeech(['ah'], [190], 0.1),
      createSpeech(['ah'], [300, 230], 0.24, { delaySeconds: 0.15 }),
    ],
  },
  shoot: {
    warning: [
      createGlide('sine', [2300], 0.22, 0.14, { vibrato: [36, 130], holdRatio: 0.8 }),
      createGlide('square', [620, 1500], LOCK_SECONDS, 0.18, { tremoloHz: 10, holdRatio: 0.95 }),
    ],
    action: [
      createBang(0, 2600),
      createGlide('sine', [240, 45], 0.2, 0.35),
      createGlide('sine', [3000, 1500, 1000], 0.4, 0.1, { delaySeconds: 0.07, vibrato: [28, 70] }),
    ],
  },
  tickle: {
    warning: [createSpeech(['oo', 'oh', 'oo'], [70, 110, 60, 85], SIGNAL_SECONDS, { tremoloHz: 15, gain: 0.9 })],
    // A belch.
    action: [
      createSpeech(['oo', 'ah', 'uh', 'oo'], [75, 105, 80, 58], 0.6, { vibrato: [37, 220], holdRatio: 0.8, gain: 0.8 }),
    ],
  },
  halt: {
    warning: [createNoise([2200], SIGNAL_SECONDS, 0.7, { tremoloHz: 22, attackSeconds: 0.3, holdRatio: 0.9 })],
    action: [
      createMelody('bass', 'c3 g2', 0.13, 0.12, 0.25),
      createNoise([900], 0.26, 1, { tremoloHz: 7.7, holdRatio: 0.7 }),
    ],
  },
  leap: {
    warning: [createMelody('bass', 'a3 a3 a3 c4 c4 d4 d4 e4', 0.07, 0.1, 0.22)],
    action: [
      createNoise([5200, 3800], 0.6, 0.45),
      createGlide('bell', [420, 520, 540], 0.6, 0.2, { vibrato: [60, 90] }),
    ],
  },
  bound: {
    warning: [createNoise([900, 2200], SIGNAL_SECONDS, 0.7, { attackSeconds: 0.3, holdRatio: 0.7, resonance: 2 })],
    action: [createGlide('sine', [190, 520, 620], 0.6, 0.16, { vibrato: [7, 120], holdRatio: 0.4 })],
  },
  duck: {
    warning: [
      createSpeech(['uh'], [240, 250], 0.14),
      createSpeech(['oh', 'oo'], [195, 170], 0.32, { delaySeconds: 0.24 }),
    ],
    action: [
      createGlide('sine', [1700, 380], 0.32, 0.18, { holdRatio: 0.8 }),
      createSpeech(['ee'], [480, 700], 0.16, { delaySeconds: 0.28 }),
    ],
  },
  eat: {
    warning: [
      createNoise([1800, 3200], 0.3, 0.6, { tremoloHz: 11, holdRatio: 0.8 }),
      ...delayTones(0.3, ...GRUNT_TONES.shiba),
    ],
    action: [createSpeech(['ah', 'mm', 'ah', 'mm'], [260, 210], 0.36, { tremoloHz: 8, gain: 0.8 })],
  },
  steam: {
    warning: [
      createNoise([3000, 6000], WARNING_SECONDS, 0.3, { ...SLOW_ATTACK, tremoloHz: 13 }),
      createGlide('sine', [1100, 1900], WARNING_SECONDS, 0.13, { ...SLOW_ATTACK, vibrato: [9, 35] }),
    ],
    action: [
      createNoise([1500, 3600, 3000, 2200], STEAM_SECONDS, 0.15, { holdRatio: 0.85 }),
      createNoise([500, 1400], 0.4, 0.9),
    ],
  },
  lurch: {
    warning: [createMelody('bell', 'g5 e5 c6', 0.28, 0.6, 0.17)],
    action: [
      createGlide('saw', [2100, 1900, 1500], 0.8, 0.06, { vibrato: [23, 45], attackSeconds: 0.08, holdRatio: 0.6 }),
      createNoise([420, 220], 1, 1.8, { tremoloHz: 8, holdRatio: 0.6 }),
    ],
  },
  gust: {
    warning: [createNoise([350, 600, 1100], WARNING_SECONDS, 1.8, { ...SLOW_ATTACK, resonance: 7 })],
    action: [
      createNoise([1100, 1500, 800, 1300, 500], GUST_SECONDS, 1.2, {
        attackSeconds: 0.1,
        holdRatio: 0.75,
        resonance: 8,
      }),
      createNoise([500, 800, 300], GUST_SECONDS, 0.35, { attackSeconds: 0.3, holdRatio: 0.75 }),
    ],
  },
  firecracker: {
    warning: [
      createGlide('sine', [2400, 900], FIRECRACKER_DROP_SECONDS, 0.16, { holdRatio: 0.85 }),
      createNoise([4000, 7000], FUSE_SECONDS, 0.7, {
        delaySeconds: FIRECRACKER_DROP_SECONDS,
        tremoloHz: 27,
        holdRatio: 0.95,
        resonance: 2,
      }),
    ],
    action: [
      createBang(0, 3000),
      createBang(0.09, 2000),
      createBang(0.15, 3800),
      createBang(0.27, 2400),
      createBang(0.36, 1300),
    ],
  },
  gravity: {
    warning: [createMelody('sine', 'b5 f6 b5 f6', 0.13, 0.2, 0.17)],
    action: [
      createGlide('organ', [330, 130, 260], 0.9, 0.16, { vibrato: [6, 160], attackSeconds: 0.15, holdRatio: 0.6 }),
    ],
  },
  spring: {
    warning: [
      createGlide('sine', [300, 520], SIGNAL_SECONDS, 0.2, { vibrato: [11, 500], tremoloHz: 11, holdRatio: 0.8 }),
    ],
    action: [createNoise([2400, 900], 0.4, 0.5), createGlide('sine', [260, 900], 0.12, 0.2)],
  },
};
