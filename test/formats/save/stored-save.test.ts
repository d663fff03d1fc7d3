import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_SAVE, SAVE_CODEC } from '../../../src/formats/save/save.ts';
import { parseStoredSave } from '../../../src/formats/save/stored-save.ts';

const sampleText = readFileSync('test/fixtures/samples/save-v1.json', 'utf8');
const PREFIX = '{"format":"heads-up-hot-dogs-save","version":1,';

test.each([
  ['after a complete number', '"peaks":{"tower":7,"multi', { tower: 7 }],
  ['inside a number', '"peaks":{"tower":7,"run-seconds":12', { tower: 7 }],
  ['inside a string that has a comma', '"peaks":{"tower":7},"options":{"name":{"value":"a,}', { tower: 7 }],
])('a save truncated %s recovers exactly the complete values', (_, text, expectedPeaks) => {
  const { save, fault } = parseStoredSave(PREFIX + text);
  expect(fault).toBe('damaged');
  expect(save.peaks).toEqual(expectedPeaks);
});

test('a syntax error inside a save yields no guessed value', () => {
  const { save, fault } = parseStoredSave(`${PREFIX}"peaks":{"tower" 17},"cues":["cop],"codes":[],"lessonDone":true}`);
  expect(fault).toBe('damaged');
  expect(save).toMatchObject({ seenHints: [] });
  expect(save.peaks).toEqual({});
});

test('a save truncated at any length is damaged, and never yields a wrong score', () => {
  const completeSave = parseStoredSave(sampleText).save;
  for (let length = 1; length < sampleText.trimEnd().length; length += 7) {
    const { save, fault } = parseStoredSave(sampleText.slice(0, length));
    expect(fault).toBe('damaged');
    expect(completeSave.bests).toMatchObject(save.bests);
  }
});

test('an arbitrary value in one field leaves the other fields intact', async () => {
  const completeSave = SAVE_CODEC.encode(parseStoredSave(sampleText).save);
  await fc.assert(
    fc.property(fc.constantFrom(...Object.keys(completeSave)), fc.jsonValue(), (field, value) => {
      const { save } = parseStoredSave(JSON.stringify({ ...JSON.parse(sampleText), [field]: value }));
      expect({ ...SAVE_CODEC.encode(save), [field]: completeSave[field] }).toEqual(completeSave);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a megabyte of brackets is damaged', () => {
  expect(parseStoredSave(`${PREFIX}"peaks":${'['.repeat(1_000_000)}`)).toEqual({ save: EMPTY_SAVE, fault: 'damaged' });
});
