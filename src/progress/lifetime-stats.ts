import type { DerivedStatId, StatId } from '../content/stats.ts';
import type { Save } from '../formats/save/save.ts';
import { CITY_IDS } from '../sim/ids.ts';
import { countGolds, getLongestStreak, isCityUnlocked } from './records.ts';

/** An absent statistic is zero. */
type LifetimeStats = Readonly<Partial<Record<StatId, number>>>;

/** Sums the totals of every device, and adds the peaks and the derived statistics. */
export function getLifetimeStats(save: Save): LifetimeStats {
  const totals = new Map<string, number>();
  for (const [id, count] of Object.values(save.totals).flatMap((deviceTotals) => Object.entries(deviceTotals))) {
    totals.set(id, (totals.get(id) ?? 0) + count);
  }
  const derived: Record<DerivedStatId, number> = {
    cities: CITY_IDS.filter((city) => isCityUnlocked(save, city)).length,
    days: Object.keys(save.dailyTries).length,
    streak: getLongestStreak(save),
    codes: save.foundCodes.length,
    'golds/tour': countGolds(save, 'tour'),
    'golds/rush-hour': countGolds(save, 'rush-hour'),
    'golds/daily': countGolds(save, 'daily'),
    'golds/picnic': countGolds(save, 'picnic'),
  };
  // Release 1 stored only the first two of these.
  const { tower = 0, 'picnic-tower': picnicTower = 0, 'tallest-tower': tallestTower = 0 } = save.peaks;
  const peaks = { ...save.peaks, 'tallest-tower': Math.max(tower, picnicTower, tallestTower) };
  return { ...Object.fromEntries(totals), ...peaks, ...derived };
}
