// The balance targets. A target applies to the median run unless its description says otherwise.
import type { BotId } from '../../src/bots/profiles.ts';
import { getTrophyScores } from '../../src/content/trophies.ts';
import { type CityId, type ModeId, TROPHY_IDS, type TrophyId } from '../../src/sim/ids.ts';
import { getMedian, getQuantile, getSum, type TrialResults } from './statistics.ts';

const TOP_QUARTILE_RATIO = 0.25;

interface Target {
  readonly mode: ModeId;
  readonly model: BotId;
  /** Defaults to every city. */
  readonly city?: CityId;
  readonly description: string;
  /** `runs` are one bot's runs in one city and mode. */
  isMet(runs: TrialResults): boolean;
}

/** Whether at least `minRatio` of `runs` earn `trophy` or a higher one. */
function isTrophyEarned(runs: TrialResults, trophy: TrophyId, minRatio = 0.5): boolean {
  const rank = TROPHY_IDS.indexOf(trophy);
  const qualifyingRuns = runs.filter(
    ({ config, score }) => score >= (getTrophyScores(config.city, config.mode)[rank] ?? Infinity),
  );
  return qualifyingRuns.length >= minRatio * runs.length;
}

function isDurationWithin(runs: TrialResults, minSeconds: number, maxSeconds: number): boolean {
  return getMedian(runs, 'seconds') >= minSeconds && getMedian(runs, 'seconds') <= maxSeconds;
}

function createTrophyTargets(mode: ModeId): Target[] {
  return [
    { mode, model: 'regular', description: 'earns bronze', isMet: (runs) => isTrophyEarned(runs, 'bronze') },
    { mode, model: 'regular', description: 'does not earn gold', isMet: (runs) => !isTrophyEarned(runs, 'gold') },
    {
      mode,
      model: 'expert',
      description: 'earns gold in its best quarter',
      isMet: (runs) => isTrophyEarned(runs, 'gold', TOP_QUARTILE_RATIO),
    },
  ];
}

// biome-ignore format: one row per target
export const TARGETS: readonly Target[] = [
  { mode: 'tour', model: 'idle', description: 'loses within 30 s', isMet: (runs) => isDurationWithin(runs, 0, 30) },
  { mode: 'tour', model: 'novice', city: 'philadelphia', description: 'lasts 60 to 120 s', isMet: (runs) => isDurationWithin(runs, 60, 120) },
  { mode: 'tour', model: 'novice', city: 'philadelphia', description: 'earns bronze', isMet: (runs) => isTrophyEarned(runs, 'bronze') },
  { mode: 'tour', model: 'regular', description: 'lasts 2 to 4 minutes', isMet: (runs) => isDurationWithin(runs, 120, 240) },
  { mode: 'tour', model: 'expert', description: 'ends every run within 12 minutes', isMet: (runs) => getQuantile(runs, 'seconds', 1) <= 720 },
  ...createTrophyTargets('tour'),
  { mode: 'rush-hour', model: 'regular', description: 'owes half its score to the multiplier', isMet: (runs) => getSum(runs, 'score') >= 2 * getSum(runs, 'unmultipliedScore') },
  ...createTrophyTargets('rush-hour'),
  { mode: 'picnic', model: 'expert', description: 'stacks 20 or more', isMet: (runs) => getMedian(runs, 'score') >= 20 },
  ...createTrophyTargets('picnic'),
];

/** These apply to the regular bot's runs with one twist or pair, across cities. */
export const TWIST_TARGETS: readonly Pick<Target, 'description' | 'isMet'>[] = [
  { description: 'lasts 1 to 5 minutes', isMet: (runs) => isDurationWithin(runs, 60, 300) },
  { description: 'earns bronze', isMet: (runs) => isTrophyEarned(runs, 'bronze') },
  { description: 'does not earn gold', isMet: (runs) => !isTrophyEarned(runs, 'gold') },
];
