// The lifetime statistics that achievements measure. Saves store totals and peaks under these ids, so they are frozen.
import type { ActionId, FoodId, LossCause, PersonId } from '../sim/ids.ts';

/** Summed over all runs. */
export type TotalStatId =
  | 'runs'
  | 'seconds'
  | 'points'
  | 'landed'
  | 'delivered'
  | 'lost'
  | 'throws'
  | 'rescues'
  | 'close-calls'
  | 'long-shots'
  | 'topples'
  | 'coughs'
  | 'tickles'
  | 'light-landings'
  | 'rush-hours'
  | 'picnic-landings'
  | 'challenges-won'
  | 'challenges-lost'
  | `served/${FoodId}`
  | `carried/${PersonId}`
  | `lost/${LossCause}`
  | `foiled/${ActionId}`
  /** Dogs grabbed within the range of a hazard. */
  | `snatched/${ActionId}`
  /** Dogs delivered after staying on a head during a quirk or hazard. */
  | `weathered/${ActionId}`;

/** The maximum over all runs. */
export type PeakStatId =
  /** The tallest tower that was delivered. */
  | 'tower'
  /** The greatest `RunResult.tallestTower`. */
  | 'tallest-tower'
  | `tower/${PersonId}`
  | 'run-delivered'
  | 'run-seconds'
  | 'clean-streak'
  | 'dry-streak'
  | 'loaded-heads'
  | 'multiplier'
  | 'downpour-landings'
  | 'picnic-tower'
  | 'empty-handed';

/** Computed from other fields of the save, and not stored. */
export type DerivedStatId =
  'cities' | 'days' | 'streak' | 'codes' | 'golds/tour' | 'golds/rush-hour' | 'golds/daily' | 'golds/picnic';

export type StatId = TotalStatId | PeakStatId | DerivedStatId;
