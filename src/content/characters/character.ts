import type { TrophyId } from '../../sim/ids.ts';
import type { PersonSpec } from '../../sim/rules.ts';

export const DEFAULT_SHELF_FRICTION = 0.9;

type RemarkGrade = 'poor' | 'decent' | 'great';

/** `height` and `shelfWidth` must be even, so that the drawing, which follows them, lies on the art grid. */
export interface Character extends PersonSpec {
  readonly name: string;
  /** Shown once, when the player first meets the character. */
  readonly hint: string;
  /** If set, at most one is present at a time, and they spawn at least this far apart. */
  readonly minSpawnGapSeconds?: number;
  /** Lines for the end screen. */
  readonly remarks: Readonly<Record<RemarkGrade, readonly [string, string, string, ...string[]]>>;
}

const REMARK_GRADES: Readonly<Record<TrophyId, RemarkGrade>> = {
  cardboard: 'poor',
  wood: 'poor',
  bronze: 'decent',
  silver: 'decent',
  gold: 'great',
};

/** The same `seed` gives the same line. */
export function pickRemark({ remarks }: Character, trophy: TrophyId | null, seed: number): string {
  const lines = remarks[trophy ? REMARK_GRADES[trophy] : 'poor'];
  return lines[seed % lines.length] ?? lines[0];
}
