// Decides, as a run starts, what it can earn.

import { isDailyConfig } from '../content/daily.ts';
import { MODES } from '../content/modes/index.ts';
import { isAltered } from '../content/run-config.ts';
import { toUtcDay } from '../core/time.ts';
import type { Save } from '../formats/save/save.ts';
import type { RunBaseline } from '../formats/unfinished-run.ts';
import type { RunConfig } from '../sim/config.ts';
import { CITY_IDS } from '../sim/ids.ts';
import { getStanding, isCityUnlocked, isFirstTryAvailable } from './records.ts';

function getUncountedReason(save: Save, config: RunConfig, day: string | undefined): RunBaseline['uncountedReason'] {
  if (isAltered(config)) return 'altered';
  if (MODES[config.mode].isDaily) return day && isDailyConfig(config, day) ? null : 'not-daily';
  return isCityUnlocked(save, config.city) ? null : 'city-locked';
}

/** `day` is the day of a Daily Special. Only the current day can be a first try. */
export function createRunBaseline(save: Save, config: RunConfig, day: string | undefined, nowMs: number): RunBaseline {
  const { isDaily, unlocksCities } = MODES[config.mode];
  const uncountedReason = getUncountedReason(save, config, day);
  const today = toUtcDay(new Date(nowMs));
  const { best, assistedBest } = getStanding(save, config.mode, config.city);
  const nextCity = CITY_IDS[CITY_IDS.indexOf(config.city) + 1];
  return {
    startedAt: nowMs,
    erasedAt: save.erasedAt,
    uncountedReason,
    isFirstTry: !uncountedReason && isDaily && isFirstTryAvailable(save, day, today),
    best,
    assistedBest,
    nextCity: unlocksCities && nextCity && !isCityUnlocked(save, nextCity) ? nextCity : null,
  };
}
