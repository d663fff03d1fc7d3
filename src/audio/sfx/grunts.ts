// Formant synthesis of speech: a sawtooth through two band-pass filters.
import type { PersonId } from '../../sim/ids.ts';
import { createGlide, createMelody, createNoise, delayTones, type SynthTone } from './tone.ts';

/** The first and second formant of each vowel. */
const FORMANTS_HZ = {
  ah: [760, 1200],
  eh: [560, 1800],
  ee: [320, 2300],
  oh: [500, 850],
  oo: [340, 750],
  uh: [600, 1150],
  mm: [260, 1000],
} as const;

type Vowel = keyof typeof FORMANTS_HZ;

/** Creates a tone whose formants glide through `vowels` while its fundamental glides through `frequenciesHz`. */
export function createSpeech(
  vowels: readonly Vowel[],
  frequenciesHz: readonly number[],
  durationSeconds: number,
  overrides?: Partial<SynthTone>,
): SynthTone {
  const filterSweepsHz = ([0, 1] as const).map((formantIndex) =>
    vowels.map((vowel) => FORMANTS_HZ[vowel][formantIndex]),
  );
  return createGlide('saw', frequenciesHz, durationSeconds, 0.5, {
    filterSweepsHz,
    resonance: 4,
    attackSeconds: 0.015,
    holdRatio: 0.6,
    ...overrides,
  });
}

/** The sound that each kind of person makes when a dog lands on their head. */
export const GRUNT_TONES: Readonly<Record<PersonId, readonly SynthTone[]>> = {
  businessman: [
    createSpeech(['uh', 'mm'], [150, 135, 95], 0.2),
    createNoise([1400], 0.08, 0.2, { delaySeconds: 0.15 }),
  ],
  tourist: [createSpeech(['oo', 'oh', 'oo'], [260, 440, 390], 0.32, { vibrato: [9, 50], gain: 0.32 })],
  'young-professional': [createSpeech(['eh', 'eh', 'ee'], [190, 250, 175], 0.25)],
  jogger: [
    createSpeech(['uh'], [330, 380], 0.08),
    createSpeech(['ah', 'oo'], [420, 310], 0.11, { delaySeconds: 0.12 }),
  ],
  punk: [createSpeech(['oh', 'oh', 'ee'], [170, 235, 200], 0.24, { vibrato: [45, 140] })],
  professor: [createSpeech(['mm', 'eh', 'eh'], [150, 140, 270], 0.34, { vibrato: [11, 90] })],
  cop: [createSpeech(['uh', 'ah', 'mm'], [105, 135, 90], 0.2, { vibrato: [32, 110] })],
  muncher: [createSpeech(['oh', 'oo'], [100, 78, 62], 0.34, { tremoloHz: 26, gain: 0.95 })],
  guardsman: [createSpeech(['mm'], [118, 112], 0.08), createSpeech(['mm'], [132, 100], 0.12, { delaySeconds: 0.13 })],
  'lion-dancer': [createSpeech(['oo', 'ah', 'ah', 'oo'], [140, 240, 130], 0.32, { tremoloHz: 34, gain: 0.85 })],
  astronaut: [
    createSpeech(['oh', 'ah'], [180, 150], 0.16, { filterSweepsHz: [[1000, 1400], [2000]], gain: 0.8 }),
    ...delayTones(0.18, createMelody('sine', 'd#7', 0, 0.09, 0.07, { holdRatio: 0.8 })),
  ],
  'towel-man': [createSpeech(['ah', 'ah', 'oh'], [210, 165, 115], 0.42, { attackSeconds: 0.05 })],
  shiba: [
    createSpeech(['oo', 'ah', 'oo'], [380, 620, 330], 0.12, { gain: 0.32 }),
    createSpeech(['oo', 'ah', 'oo'], [420, 700, 360], 0.12, { delaySeconds: 0.16, gain: 0.32 }),
  ],
};
