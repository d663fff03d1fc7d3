// Selects each day's Daily Special. The contents and order of these two pools determine every day, past and future, so
// they are written out here and don't follow the id lists: adding content must never change a day.

import { Hasher } from '../core/hash.ts';
import { Random } from '../core/random.ts';
import type { RunConfig } from '../sim/config.ts';
import type { CityId, TwistId } from '../sim/ids.ts';
import { areCompatible } from './twists.ts';

/** `big-heads` is a reward, and is left out. */
export const DAILY_TWISTS: readonly TwistId[] = [
  'moon-gravity',
  'all-joggers',
  'rubber-dogs',
  'buttered-heads',
  'gourmet',
  'cocktail-franks',
  'family-packs',
  'one-way-street',
  'dawdlers',
  'sudden-death',
];

const DAILY_CITIES: readonly CityId[] = [
  'philadelphia',
  'new-york',
  'london',
  'chicago',
  'beijing',
  'space-station',
  'yamanashi',
];

/** The twists depend only on `seed`, so a deep link doesn't need to list them. */
export function selectDailyTwists(seed: number): TwistId[] {
  const random = new Random(seed, 'twists');
  const first = random.pickWeighted(DAILY_TWISTS);
  return [first, random.pickWeighted(DAILY_TWISTS.filter((twist) => twist !== first && areCompatible([first, twist])))];
}

/** `day` is a UTC day, as YYYY-MM-DD. */
export function createDailyConfig(day: string): RunConfig {
  const seed = new Hasher().addText(day).value;
  const twists = selectDailyTwists(seed);
  const city = new Random(seed, 'city').pickWeighted(DAILY_CITIES.filter((id) => areCompatible(twists, id)));
  return { city, mode: 'daily', seed, twists, assists: [], lesson: false };
}

/** Whether `config` is the Daily Special of `day`, apart from assists. */
export function isDailyConfig(config: RunConfig, day: string): boolean {
  const { city, mode, seed, twists, lesson } = createDailyConfig(day);
  return (
    config.city === city &&
    config.mode === mode &&
    config.seed === seed &&
    config.twists.join() === twists.join() &&
    config.lesson === lesson
  );
}
