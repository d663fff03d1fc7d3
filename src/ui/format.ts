import { MODES } from '../content/modes/index.ts';
import { formatClock, TICKS_PER_SECOND } from '../core/time.ts';
import type { ModeId } from '../sim/ids.ts';

export function formatCount(value: number): string {
  return value.toLocaleString('en');
}

/** Formats as M:SS. */
export function formatDuration(ticks: number): string {
  return formatClock(Math.floor(ticks / TICKS_PER_SECOND));
}

export function capitalizeWord(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function formatScore(score: number, mode: ModeId): string {
  return MODES[mode].scoreUnit === 'levels' ? `${score} high` : formatCount(score);
}
