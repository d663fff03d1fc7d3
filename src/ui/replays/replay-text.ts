import { getTrophy } from '../../content/trophies.ts';
import { isAssisted } from '../../formats/replay/replay.ts';
import type { TrophyId } from '../../sim/ids.ts';
import { countPlayedTicks } from '../../sim/snapshot.ts';
import type { ListedReplay } from '../../storage/replay-retention.ts';
import { formatCount, formatDuration } from '../format.ts';

/** What Reruns shows about a run. */
interface ReplayDescription {
  readonly score: string;
  readonly duration: string;
  readonly trophy: TrophyId | null;
  readonly tag: string | null;
}

function getTag(entry: ListedReplay): string | null {
  if (entry.isRecord) return 'Best';
  if (entry.isUncounted) return 'Not counted';
  return isAssisted(entry) ? 'Assisted' : null;
}

export function describeReplayEntry(entry: ListedReplay): ReplayDescription {
  const { config, result } = entry;
  return {
    score: formatCount(result.score),
    duration: formatDuration(countPlayedTicks(result)),
    trophy: getTrophy(config.city, config.mode, result.score),
    tag: getTag(entry),
  };
}
