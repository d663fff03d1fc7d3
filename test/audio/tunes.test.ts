// Tests of the tunes' notation and arrangements, without rendering.
import { describe, expect, test } from 'vitest';
import { arrangeTune, MIN_PACE_BY_PART } from '../../src/audio/music/arrangement.ts';
import { parseRhythm, repeatBars } from '../../src/audio/music/notation.ts';
import { getKeyTransposition } from '../../src/audio/music/tune.ts';
import { loadTune, TUNE_IDS } from '../../src/audio/music/tunes/index.ts';
import { MUSICAL_SCALES, parsePitch, wrapToOctave } from '../../src/audio/pitch.ts';

const tunes = await Promise.all(TUNE_IDS.map(async (id) => ({ id, tune: await loadTune(id) })));

test('each tune has a distinct tonic and tempo', () => {
  expect(new Set(tunes.map(({ tune }) => tune.key[0])).size).toBe(8);
  expect(new Set(tunes.map(({ tune }) => tune.beatsPerMinute)).size).toBe(8);
});

describe.each(tunes)('$id', ({ tune }) => {
  const { barCount, notes, durationSeconds } = arrangeTune(tune);
  const getPartNotes = (part) => notes.filter((note) => note.part === part);
  const isInKey = (pitch) =>
    MUSICAL_SCALES[tune.key[1]].includes(wrapToOctave(0, pitch - parsePitch(`${tune.key[0]}0`)));

  test('has at least 32 bars, 3 melodies and 2 chord progressions', () => {
    expect(barCount).toBeGreaterThanOrEqual(32);
    expect(new Set(tune.sections.map((section) => section.chords)).size).toBeGreaterThanOrEqual(2);
    expect(new Set(tune.sections.map((section) => section.lead)).size).toBeGreaterThanOrEqual(3);
  });

  test.each(Object.keys(MIN_PACE_BY_PART))(
    'the %s part starts in the first bar and ends within the last two',
    (part) => {
      const lastNote = getPartNotes(part).at(-1);
      expect(getPartNotes(part)[0].barIndex).toBe(0);
      expect(lastNote.barIndex).toBeGreaterThanOrEqual(barCount - 2);
      expect(lastNote.startSeconds + lastNote.durationSeconds).toBeLessThanOrEqual(durationSeconds + 1e-9);
    },
  );

  test('every note is in the key, in its chord, or within 2 semitones of the next note', () => {
    const invalidNotes = ['lead', 'counter', 'bass', 'arpeggio', 'harmony'].flatMap((part) =>
      getPartNotes(part).filter(({ pitches, chord }, index, partNotes) => {
        const nextPitch = partNotes[(index + 1) % partNotes.length].pitches[0];
        const isInChord = (pitch) =>
          [0, ...chord.intervals].some((interval) => (pitch - chord.root - interval) % 12 === 0);
        return !pitches.every((pitch) => isInKey(pitch) || isInChord(pitch) || Math.abs(nextPitch - pitch) <= 2);
      }),
    );
    expect(invalidNotes).toEqual([]);
  });

  test('the transposed C major triad is in the key', () => {
    const chord = ['c4', 'e4', 'g4'].map((name) => parsePitch(name) + getKeyTransposition(tune));
    expect(chord.filter(isInKey)).toEqual(chord);
  });

  test('over 80% of the lead notes are in the key', () => {
    const melody = getPartNotes('lead');
    expect(melody.filter((note) => isInKey(note.pitches[0])).length / melody.length).toBeGreaterThan(0.8);
  });
});

describe('notation', () => {
  test('ties a note across a bar line, and applies swing to the offbeat', () => {
    expect(parseRhythm(['c4 . . d4', '- .'], 2, 0.75)).toEqual([
      { token: 'c4', startBeat: 0, endBeat: 0.75 },
      { token: 'd4', startBeat: 1.75, endBeat: 3 },
    ]);
  });

  test('errors quote the invalid bar, pattern or note name', () => {
    expect(() => parseRhythm(['c4 d4 e4'], 4, 0.5)).toThrow(
      'bar "c4 d4 e4" has 3 tokens, expected a multiple or divisor of beatsPerBar=4',
    );
    expect(() => repeatBars('1 | 3 | 5', 8)).toThrow('barCount=8 is not a multiple of the 3 bars in "1 | 3 | 5"');
    const { tune } = tunes[0];
    expect(() => arrangeTune({ ...tune, sections: [{ ...tune.sections[0], lead: 'h4' }] })).toThrow(
      'invalid note name "h4"',
    );
  });
});
