import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';

test('a stream depends only on its seed and its name', () => {
  const getFirstOutput = (seed, streamName) => new Random(seed, streamName).nextSeed();
  expect(getFirstOutput(1, 'dogs')).toBe(getFirstOutput(1, 'dogs'));
  expect(new Set([getFirstOutput(1, 'dogs'), getFirstOutput(2, 'dogs'), getFirstOutput(1, 'people')]).size).toBe(3);
});

test('pickWeighted never returns an item of weight 0, and throws if there is no other', () => {
  const random = new Random(1, 'test');
  const picks = Array.from({ length: 100 }, () => random.pickWeighted([0, 1, 0, 3], (weight) => weight));
  expect(new Set(picks)).toEqual(new Set([1, 3]));
  expect(() => random.pickWeighted([0, 0], (weight) => weight)).toThrow(RangeError);
  expect(() => random.pickWeighted([])).toThrow(RangeError);
});
