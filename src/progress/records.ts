// Queries on a save.

import { DAY_MS, toUtcDay } from '../core/time.ts';
import { getBetterTrophy } from '../formats/save/merge.ts';
import type { Save } from '../formats/save/save.ts';
import { getBestKey } from '../formats/save/save.ts';
import type { CityId, ModeId, TrophyId } from '../sim/ids.ts';
import { CITY_IDS } from '../sim/ids.ts';

export interface CityStanding {
  readonly best: number | null;
  readonly assistedBest: number | null;
  /** The best trophy, with or without assists. */
  readonly trophy: TrophyId | null;
  /** Only an assisted run has won that trophy. */
  readonly isTrophyAssisted: boolean;
}

export function getStanding(save: Save, mode: ModeId, city: CityId): CityStanding {
  const unassisted = save.bests[getBestKey(mode, city)];
  const assisted = save.assistedBests[getBestKey(mode, city)];
  const unassistedTrophy = unassisted?.trophy ?? null;
  const trophy = getBetterTrophy(unassistedTrophy, assisted?.trophy ?? null);
  return {
    best: unassisted?.score ?? null,
    assistedBest: assisted?.score ?? null,
    trophy,
    isTrophyAssisted: trophy !== unassistedTrophy,
  };
}

export function isCityUnlocked(save: Save, city: CityId): boolean {
  return city === CITY_IDS[0] || save.unlockedCities.includes(city);
}

export function getFurthestCity(save: Save): CityId {
  return CITY_IDS.findLast((city) => isCityUnlocked(save, city)) ?? CITY_IDS[0];
}

export function countGolds(save: Save, mode: ModeId): number {
  return CITY_IDS.filter((city) => getStanding(save, mode, city).trophy === 'gold').length;
}

/** The condition that unlocks the big heads option. */
export function hasGoldEverywhere(save: Save): boolean {
  return countGolds(save, 'tour') === CITY_IDS.length;
}

export function addDays(day: string, dayCount: number): string {
  return toUtcDay(new Date(Date.parse(day) + dayCount * DAY_MS));
}

/** Whether a Daily Special of `day` that started now would be the first try. */
export function isFirstTryAvailable(save: Save, day: string | undefined, today: string): boolean {
  return day === today && !(today in save.dailyTries);
}

/** The number of consecutive days with a try, ending today, or yesterday if today has no try yet. */
export function getCurrentStreak(save: Save, today: string): number {
  const hasTry = (daysAgo: number): boolean => addDays(today, -daysAgo) in save.dailyTries;
  const firstOffset = hasTry(0) ? 0 : 1;
  let streak = 0;
  while (hasTry(firstOffset + streak)) streak++;
  return streak;
}

export function getLongestStreak(save: Save): number {
  let [longestStreak, streak, previousMs] = [0, 0, Number.NaN];
  for (const dayMs of Object.keys(save.dailyTries).sort().map(Date.parse)) {
    streak = dayMs - previousMs === DAY_MS ? streak + 1 : 1;
    longestStreak = Math.max(longestStreak, streak);
    previousMs = dayMs;
  }
  return longestStreak;
}
