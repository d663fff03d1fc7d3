// Pitches and scales. A pitch is a MIDI note number: semitones, with middle C (c4) at 60.

export const OCTAVE_SEMITONES = 12;
const SEMITONES_BY_LETTER: Readonly<Record<string, number>> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };

/** Each scale's intervals, in semitones above the tonic. */
export const MUSICAL_SCALES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  pentatonic: [0, 2, 4, 7, 9],
  blues: [0, 2, 3, 4, 5, 6, 7, 9, 10],
} as const;

export type MusicalScaleId = keyof typeof MUSICAL_SCALES;

/** Parses a note name such as `c4`, `f#5` or `bb2`. */
export function parsePitch(name: string): number {
  const [, letter = '', accidental, octave] = /^([a-g])([#b]?)(\d)$/.exec(name) ?? [];
  const natural = SEMITONES_BY_LETTER[letter];
  if (natural === undefined) throw new Error(`parsePitch: invalid note name "${name}"`);
  return natural + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0) + OCTAVE_SEMITONES * (Number(octave) + 1);
}

export function pitchToHz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / OCTAVE_SEMITONES);
}

/** Transposes `pitch` by octaves into the range [minPitch, minPitch + 12). */
export function wrapToOctave(minPitch: number, pitch: number): number {
  return minPitch + ((((pitch - minPitch) % OCTAVE_SEMITONES) + OCTAVE_SEMITONES) % OCTAVE_SEMITONES);
}
