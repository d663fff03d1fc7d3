// Simulated players at four skill levels. They are the fixed reference: tune the game against them, never the reverse.

export const BOT_IDS = ['idle', 'novice', 'regular', 'expert'] as const;
export type BotId = (typeof BOT_IDS)[number];

export interface BotProfile {
  /** The mean time to react, reach, grab, carry and release. */
  readonly moveSeconds: number;
  /** The standard deviation of each grab and release, in units, on each axis. */
  readonly aimError: number;
  /** The age of the snapshot that it acts on. */
  readonly lagSeconds: number;
  /** The ratio of a carrier's speed that its hand has at release. */
  readonly speedMatchRatio: number;
  /** The intended release height above a tower. */
  readonly dropUnits: number;
  /** The tallest tower that it attempts on a stable head. */
  readonly maxTowerHeight: number;
  /** Whether it takes account of delivery multipliers, unstable heads, signals and fuses. */
  readonly knowsContent: boolean;
}

/** `idle` sends no commands, so it has no profile. */
// biome-ignore format: one row per profile
export const BOT_PROFILES: Readonly<Record<Exclude<BotId, 'idle'>, BotProfile>> = {
  novice: { moveSeconds: 2, aimError: 18, lagSeconds: 0.3, speedMatchRatio: 0, dropUnits: 24, maxTowerHeight: 2, knowsContent: false },
  regular: { moveSeconds: 1.3, aimError: 10, lagSeconds: 0.25, speedMatchRatio: 0.4, dropUnits: 16, maxTowerHeight: 4, knowsContent: true },
  expert: { moveSeconds: 0.8, aimError: 4, lagSeconds: 0.18, speedMatchRatio: 0.8, dropUnits: 10, maxTowerHeight: 6, knowsContent: true },
};
