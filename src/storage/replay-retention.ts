// Decides which replays are kept.

import { isAltered } from '../content/run-config.ts';
import { minBy } from '../core/math.ts';
import { isAssisted } from '../formats/replay/replay.ts';
import type { ReplayEntry } from '../formats/replay/replay-database.ts';
import { getBestKey, type Save } from '../formats/save/save.ts';

/** This many played runs are kept, and this many imported ones, in addition to each best. */
export const RECENT_REPLAY_COUNT = 10;

export interface ListedReplay extends ReplayEntry {
  /** Its score is the save's record in its mode and city. */
  readonly isRecord: boolean;
  /** It is kept however many runs follow it: it is the record, or it has the top score among the replays. */
  readonly isBest: boolean;
}

function canBeBest(entry: ReplayEntry): boolean {
  const isPlain = !entry.isUncounted && !isAltered(entry.config);
  return !entry.isImported && isPlain && !isAssisted(entry) && entry.result.score > 0;
}

/** Returns the entries to keep, newest first. */
export function applyRetentionPolicy(entries: readonly ReplayEntry[], records: Save['bests']): ListedReplay[] {
  const newestFirst = entries.toSorted((a, b) => b.order - a.order || b.startedAt - a.startedAt);
  // Oldest first, so that the older run keeps the record in a tie.
  const candidates = newestFirst.filter(canBeBest).reverse();
  const groups = [...Map.groupBy(candidates, ({ config }) => getBestKey(config.mode, config.city))];
  const recordEntries = groups.map(([key, group]) => group.find(({ result }) => result.score === records[key]?.score));
  // These two differ if a record has no replay, or if release 1 stored an uncounted run without saying so.
  const topEntries = groups.map(([, group]) => minBy(group, ({ result }) => -result.score));
  const entriesByOrigin = Map.groupBy(newestFirst, ({ isImported }) => isImported);
  const recent = [...entriesByOrigin.values()].flatMap((group) => group.slice(0, RECENT_REPLAY_COUNT));
  return newestFirst.flatMap((entry) => {
    const isRecord = recordEntries.includes(entry);
    const isBest = isRecord || topEntries.includes(entry);
    return isBest || recent.includes(entry) ? { ...entry, isRecord, isBest } : [];
  });
}
