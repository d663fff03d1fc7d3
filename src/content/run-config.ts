// Creates run configs, and resolves them to settings and rules.

import type { RunConfig } from '../sim/config.ts';
import type { CityId, ModeId } from '../sim/ids.ts';
import type { Rules } from '../sim/rules.ts';
import { ASSISTS } from './assists.ts';
import { MODES } from './modes/index.ts';
import type { RunSettings } from './run-settings.ts';
import { getCitySettings } from './run-settings.ts';
import { TWISTS } from './twists.ts';

/** A config with no assists or lesson, and only the twists that `mode` selects. */
export function createPlainConfig(city: CityId, mode: ModeId, seed: number): RunConfig {
  return { city, mode, seed, twists: MODES[mode].selectTwists?.(seed) ?? [], assists: [], lesson: false };
}

/** Whether the twists differ from the mode's own, as with a secret code or big heads. Such a run sets no records. */
export function isAltered({ city, mode, seed, twists }: RunConfig): boolean {
  return twists.join() !== createPlainConfig(city, mode, seed).twists.join();
}

export function resolveSettings(config: RunConfig): RunSettings {
  const modifiers = [...config.twists.map((id) => TWISTS[id]), ...config.assists.map((id) => ASSISTS[id])];
  const settings = getCitySettings(config);
  for (const { getOverrides } of modifiers) Object.assign(settings, getOverrides(settings));
  return settings;
}

export function createRules(config: RunConfig): Rules {
  return MODES[config.mode].createRules(resolveSettings(config));
}
