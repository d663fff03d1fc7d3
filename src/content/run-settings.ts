import type { RunConfig } from '../sim/config.ts';
import type { PersonId } from '../sim/ids.ts';
import type { FoodSpec } from '../sim/rules.ts';
import type { HazardDefinition, SpawnWeights } from './cities/city.ts';
import { CITIES } from './cities/index.ts';
import { FOODS } from './foods.ts';

export const MAX_LIVES = 5;
const HANG_SECONDS = 0.8;

/** The tuning of one run. The city supplies it, twists and assists modify it, and the mode builds rules from it. */
export interface RunSettings {
  readonly seed: number;
  readonly lesson: boolean;
  readonly gravity: number;
  readonly hazard: HazardDefinition | undefined;
  readonly spawnWeights: SpawnWeights;
  readonly minLandingsByKind: Readonly<Partial<Record<PersonId, number>>>;
  readonly walkSpeedScale: number;
  /** Multiplies the width of every shelf. */
  readonly headScale: number;
  /** The direction in which everyone walks, or null for both. */
  readonly facing: 1 | -1 | null;
  readonly plainFood: FoodSpec;
  readonly specialFood: FoodSpec;
  /** Exactly one dog in each block of this many is special. */
  readonly specialPeriod: number;
  readonly packProbability: number;
  readonly intervalScale: number;
  readonly hangSeconds: number;
  readonly timerScale: number;
  readonly frictionScale: number;
  /** Null for unlimited lives. */
  readonly lives: number | null;
}

/** A twist or an assist. */
export interface SettingsModifier {
  readonly name: string;
  readonly description: string;
  getOverrides(settings: RunSettings): Partial<RunSettings>;
}

export function getCitySettings({ city: cityId, seed, lesson }: RunConfig): RunSettings {
  const city = CITIES[cityId];
  return {
    seed,
    lesson,
    gravity: city.gravity,
    hazard: city.hazard,
    spawnWeights: city.spawnWeights,
    minLandingsByKind: city.minLandingsByKind ?? {},
    walkSpeedScale: city.walkSpeedScale ?? 1,
    headScale: 1,
    facing: null,
    plainFood: FOODS['hot-dog'],
    specialFood: FOODS[city.specialFood],
    specialPeriod: 20,
    packProbability: 0.12,
    intervalScale: city.intervalScale ?? 1,
    hangSeconds: HANG_SECONDS * (city.hangScale ?? 1),
    timerScale: 1,
    frictionScale: 1,
    lives: MAX_LIVES,
  };
}
