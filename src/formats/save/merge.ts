// Every change to a save is a merge. Each rule here is commutative, associative and idempotent, so tabs and imports
// converge whatever the order and number of merges.

import type { Dictionary } from '../../core/schema.ts';
import type { TrophyId } from '../../sim/ids.ts';
import { TROPHY_IDS } from '../../sim/ids.ts';
import type { OptionChoice } from './options.ts';
import type { BestScore, DailyTry, Save } from './save.ts';

type Merge<Value> = (a: Value, b: Value) => Value;

/** Returns 0 for no trophy, and then 1 for cardboard up to 5 for gold. */
export function getTrophyRank(trophy: TrophyId | null): number {
  return trophy ? TROPHY_IDS.indexOf(trophy) + 1 : 0;
}

/** The merge keeps the value whose sort key is lexicographically greater. */
function createMaxMerge<Value>(getSortKey: (value: Value) => readonly (number | string)[]): Merge<Value> {
  return (a, b) => {
    const [keyA, keyB] = [getSortKey(a), getSortKey(b)];
    const index = keyA.findIndex((part, partIndex) => part !== keyB[partIndex]);
    return (keyB[index] ?? 0) > (keyA[index] ?? 0) ? b : a;
  };
}

function createDictionaryMerge<Value>(mergeValues: Merge<Value>): Merge<Dictionary<Value>> {
  return (a, b) => {
    const merged = new Map(Object.entries(a));
    for (const [key, value] of Object.entries(b)) merged.set(key, mergeValues(merged.get(key) ?? value, value));
    return Object.fromEntries(merged);
  };
}

function mergeSets<Item extends string>(a: readonly Item[], b: readonly Item[]): Item[] {
  return [...new Set([...a, ...b])].sort();
}

export const getBetterTrophy = createMaxMerge<TrophyId | null>((trophy) => [getTrophyRank(trophy)]);

// The score and the trophy merge separately, since a trophy from easier tuning can outrank that of a higher score.
const mergeBests = createDictionaryMerge<BestScore>((a, b) => ({
  score: Math.max(a.score, b.score),
  trophy: getBetterTrophy(a.trophy, b.trophy),
}));
const mergeCounts = createDictionaryMerge<number>(Math.max);
const mergeTotals = createDictionaryMerge(mergeCounts);
const mergeDeviceIds = createMaxMerge<string>((id) => [id]);
const mergeChoices = createDictionaryMerge(
  createMaxMerge<OptionChoice>(({ changedAt, value }) => [changedAt, JSON.stringify(value)]),
);
// The earliest start wins. The other parts order the checkpoints of one try.
const mergeDailyTries = createDictionaryMerge(
  createMaxMerge<DailyTry>(({ startedAt, score, deliveredCount, tallestTower, trophy, isAssisted }) => [
    -startedAt,
    score,
    deliveredCount,
    tallestTower,
    getTrophyRank(trophy),
    Number(isAssisted),
  ]),
);

export function mergeSaves(a: Save, b: Save): Save {
  if (a.erasedAt !== b.erasedAt) return a.erasedAt > b.erasedAt ? a : b;
  return {
    erasedAt: a.erasedAt,
    deviceId: mergeDeviceIds(a.deviceId, b.deviceId),
    unlockedCities: mergeSets(a.unlockedCities, b.unlockedCities),
    bests: mergeBests(a.bests, b.bests),
    assistedBests: mergeBests(a.assistedBests, b.assistedBests),
    achievements: mergeSets(a.achievements, b.achievements),
    totals: mergeTotals(a.totals, b.totals),
    peaks: mergeCounts(a.peaks, b.peaks),
    isLessonDone: a.isLessonDone || b.isLessonDone,
    seenHints: mergeSets(a.seenHints, b.seenHints),
    foundCodes: mergeSets(a.foundCodes, b.foundCodes),
    options: mergeChoices(a.options, b.options),
    dailyTries: mergeDailyTries(a.dailyTries, b.dailyTries),
  };
}
