import type { TwistId } from '../../sim/ids.ts';
import type { Rules } from '../../sim/rules.ts';
import type { City, TrophyScores } from '../cities/city.ts';
import type { RunSettings } from '../run-settings.ts';
import type { PeakStatId, TotalStatId } from '../stats.ts';

/** A mode's rules and traits. Code outside this directory tests these traits, and never compares mode ids. */
export interface Mode {
  readonly name: string;
  readonly description: string;
  /** Shown once, as the player's first run of the mode starts. */
  readonly hint?: string;
  /** Replaces the end screen's headline for the end reason. */
  readonly endHeadline?: string;
  /** `levels` means that the score is the height of the tallest tower. */
  readonly scoreUnit: 'points' | 'levels';
  /** What ends a run, apart from the `finish` command. */
  readonly limit: 'lives' | 'time' | 'none';
  /** The day selects the city, which needn't be unlocked, and the day's first try is stored. */
  readonly isDaily: boolean;
  readonly isRecorded: boolean;
  /** A new player's first run starts with the lesson. */
  readonly hasLesson: boolean;
  /** Characters behave as usual, so their hints apply. */
  readonly hasCrowd: boolean;
  /** Bronze unlocks the next city. */
  readonly unlocksCities: boolean;
  /** The lifetime statistics that only this mode contributes to. */
  readonly stats: {
    readonly landings?: TotalStatId;
    /** Runs that lasted until time ran out. */
    readonly completions?: TotalStatId;
    readonly bestScore?: PeakStatId;
    readonly longestSeconds?: PeakStatId;
  };
  /** If present, twists are part of the mode and don't make a run altered. */
  selectTwists?(seed: number): TwistId[];
  getTrophyScores(city: City): TrophyScores;
  createRules(settings: RunSettings): Rules;
}
