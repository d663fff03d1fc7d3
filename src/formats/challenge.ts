import { lerp } from '../core/math.ts';
import type { RunConfig } from '../sim/config.ts';

export const MAX_NAME_LENGTH = 20;

/** A rival's run to race against, as a link carries it. */
export interface Challenge {
  readonly config: RunConfig;
  readonly score: number;
  /** This and `scoreGains` start at the end of any lesson. */
  readonly tickCount: number;
  /** Untrusted: show it as text, and never as markup. */
  readonly name: string | null;
  /** A Daily Special's day, as YYYY-MM-DD. */
  readonly day: string | null;
  readonly rulesId: string;
  /** The rival used assists or a lower game speed. */
  readonly isAssisted: boolean;
  /** The points earned in each interval of `strideTicks`. The remainder of `score` came after the last interval. */
  readonly scoreGains: readonly number[];
  readonly strideTicks: number;
}

/** Returns one line of at most `MAX_NAME_LENGTH` code points, without control or bidirectional characters, or null. */
export function sanitizeName(name: string | null): string | null {
  const line = (name ?? '')
    .replace(/\p{Surrogate}/gu, '\ufffd')
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  return [...line.trim()].slice(0, MAX_NAME_LENGTH).join('').trim() || null;
}

/** Interpolates the rival's score at `tick`. After the end of the rival's run, it returns the final score. */
export function getRivalScore({ scoreGains, strideTicks, score, tickCount }: Challenge, tick: number): number {
  if (tick >= tickCount) return score;
  const index = Math.min(Math.floor(Math.max(0, tick) / strideTicks), scoreGains.length);
  const [startTick, gain] = [index * strideTicks, scoreGains[index]];
  const startScore = scoreGains.slice(0, index).reduce((total, points) => total + points, 0);
  const [endScore, endTick] = gain === undefined ? [score, tickCount] : [startScore + gain, startTick + strideTicks];
  return Math.round(lerp(startScore, endScore, Math.max(0, tick - startTick) / (endTick - startTick)));
}
