import type { CityId, ModeId, TrophyId } from '../sim/ids.ts';
import { TROPHY_IDS } from '../sim/ids.ts';
import type { TrophyScores } from './cities/city.ts';
import { CITIES } from './cities/index.ts';
import { MODES } from './modes/index.ts';

export function getTrophyScores(city: CityId, mode: ModeId): TrophyScores {
  return MODES[mode].getTrophyScores(CITIES[city]);
}

export function getTrophy(city: CityId, mode: ModeId, score: number): TrophyId | null {
  return TROPHY_IDS[getTrophyScores(city, mode).findLastIndex((minScore) => score >= minScore)] ?? null;
}

/** Returns null once `score` wins gold. */
export function getNextTrophy(city: CityId, mode: ModeId, score: number): { trophy: TrophyId; score: number } | null {
  const scores = getTrophyScores(city, mode);
  const index = scores.findIndex((minScore) => score < minScore);
  const [trophy, minScore] = [TROPHY_IDS[index], scores[index]];
  return trophy && minScore ? { trophy, score: minScore } : null;
}
