import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeSaves } from '../../../src/formats/save/merge.ts';
import { CITY_IDS, TROPHY_IDS } from '../../../src/sim/ids.ts';

// Values come from small ranges, so that ties are common.
const count = fc.nat(2);
const label = fc.constantFrom('a', 'b', 'toString');
const labels = fc.subarray(['a', 'b', 'c']);
const createDictionary = (value) => fc.dictionary(label, value, { maxKeys: 3, noNullPrototype: true });
const best = { score: count, trophy: fc.constantFrom(null, ...TROPHY_IDS) };
const saves = fc.record({
  erasedAt: fc.constantFrom(0, 0, 0, 1),
  deviceId: label,
  unlockedCities: fc.subarray(CITY_IDS.toSorted()),
  bests: createDictionary(fc.record(best)),
  assistedBests: createDictionary(fc.record(best)),
  achievements: labels,
  totals: createDictionary(createDictionary(count)),
  peaks: createDictionary(count),
  isLessonDone: fc.boolean(),
  seenHints: labels,
  foundCodes: labels,
  options: createDictionary(fc.record({ value: fc.oneof(count, labels), changedAt: count })),
  dailyTries: createDictionary(
    fc.record({ startedAt: count, ...best, deliveredCount: count, tallestTower: count, isAssisted: fc.boolean() }),
  ),
});

test('merging is commutative, associative and idempotent', async () => {
  await fc.assert(
    fc.property(saves, saves, saves, (a, b, c) => {
      expect(mergeSaves(a, b)).toEqual(mergeSaves(b, a));
      expect(mergeSaves(mergeSaves(a, b), c)).toEqual(mergeSaves(a, mergeSaves(b, c)));
      expect(mergeSaves(a, a)).toEqual(a);
    }),
    { seed: 1, numRuns: 300 },
  );
});
