import type { TrophyId } from '../../sim/ids.ts';
import { formatCount } from '../format.ts';

const TROPHY_EMOJI: Readonly<Record<TrophyId, string>> = {
  cardboard: '📦',
  wood: '🪵',
  bronze: '🥉',
  silver: '🥈',
  gold: '🥇',
};
const MAX_DRAWN_LEVELS = 10;

/** The fields that a save keeps, so that the result can be shared on a later visit. */
export interface DailyResult {
  readonly score: number;
  readonly trophy: TrophyId | null;
  readonly deliveredCount: number;
  readonly tallestTower: number;
  readonly isAssisted: boolean;
}

/** Returns a Daily Special's result as plain text. It reveals neither the city nor the twists. */
export function formatDailyResult(day: string | null, result: DailyResult): string {
  const { score, trophy, deliveredCount, tallestTower, isAssisted } = result;
  const towerText = `🙂${'🌭'.repeat(Math.min(tallestTower, MAX_DRAWN_LEVELS))} ${tallestTower} high`;
  return [
    ['Heads Up! Hot Dogs: Daily Special', day].join(' ').trim(),
    `${trophy ? TROPHY_EMOJI[trophy] : '🐦'} ${formatCount(score)}${isAssisted ? ' (assisted)' : ''}`,
    `${tallestTower > 0 ? towerText : '😐 No tower'}, ${deliveredCount} delivered`,
  ].join('\n');
}
