// Each study runs its trials, and returns a table and a check of each of its targets.
import type { BotId } from '../../src/bots/profiles.ts';
import { DAILY_TWISTS } from '../../src/content/daily.ts';
import { createPlainConfig } from '../../src/content/run-config.ts';
import { areCompatible } from '../../src/content/twists.ts';
import type { CityId, ModeId, TwistId } from '../../src/sim/ids.ts';
import { runTrials } from './pool.ts';
import {
  formatLossCauses,
  formatPercent,
  formatSpread,
  formatTrophyCounts,
  getMedian,
  getSum,
  type TableRow,
  type TrialResults,
} from './statistics.ts';
import { CHEATS, STYLES, type StrategyId } from './strategies.ts';
import { TARGETS, TWIST_TARGETS } from './targets.ts';

/** The score with towers, divided by the score with one dog per head. */
const MIN_TOWER_SCORE_RATIO = 1.5;

export interface Sample {
  readonly cities: readonly CityId[];
  readonly models: readonly BotId[];
  readonly modes: readonly ModeId[];
  readonly seeds: readonly number[];
}

interface TargetCheck {
  readonly description: string;
  /** The cities or twists that miss the target. */
  readonly failures: readonly string[];
}

interface StudyReport {
  readonly rows: readonly TableRow[];
  readonly checks: readonly TargetCheck[];
}

async function studyModels({ cities, models, modes, seeds }: Sample): Promise<StudyReport> {
  const cells = modes.flatMap((mode) => cities.flatMap((city) => models.map((model) => ({ mode, city, model }))));
  const results = await runTrials(
    cells.flatMap(({ mode, city, model }) =>
      seeds.map((seed) => ({ config: createPlainConfig(city, mode, seed), botId: model })),
    ),
  );
  const groups = cells.map((cell, index) => ({
    ...cell,
    runs: results.slice(index * seeds.length, (index + 1) * seeds.length),
  }));
  const rows = groups.map(({ runs, ...cell }) => ({
    ...cell,
    seconds: formatSpread(runs, 'seconds'),
    score: formatSpread(runs, 'score'),
    trophies: formatTrophyCounts(runs),
    tower: getMedian(runs, 'tallestTower'),
    felled: formatPercent(getSum(runs, 'collapsedTowerCount'), getSum(runs, 'disturbedTowerCount')),
    'lives lost': formatLossCauses(runs),
  }));
  const checks = TARGETS.flatMap(({ mode, model, city, description, isMet }) => {
    const matchingGroups = groups.filter(
      (cell) => cell.mode === mode && cell.model === model && (city ?? cell.city) === cell.city,
    );
    const failures = matchingGroups.filter(({ runs }) => !isMet(runs)).map((cell) => cell.city);
    return matchingGroups.length > 0
      ? [{ description: `${mode}: ${model} ${description}${city ? ` in ${city}` : ''}`, failures }]
      : [];
  });
  return { rows, checks };
}

/** Runs the expert in World Tour with each strategy. `scoreRatio` is its median score over the default strategy's. */
async function compareStrategies<Id extends StrategyId>(
  { cities, seeds }: Sample,
  strategies: Readonly<Record<Id, unknown>>,
  getTarget: (strategy: Id) => { description: string; isMet(scoreRatio: number, runs: TrialResults): boolean },
): Promise<StudyReport> {
  const ids = Object.keys(strategies) as Id[];
  const configs = cities.flatMap((city) => seeds.map((seed) => createPlainConfig(city, 'tour', seed)));
  const results = await runTrials(
    [undefined, ...ids].flatMap((strategy) => configs.map((config) => ({ config, botId: 'expert', strategy }))),
  );
  const listResults = (city: CityId, id?: Id): TrialResults =>
    results.filter((run) => run.config.city === city && run.strategy === id);
  const getScoreRatio = (city: CityId, id: Id): number =>
    getMedian(listResults(city, id), 'score') / getMedian(listResults(city), 'score');
  const rows = cities.map((city) => ({
    city,
    honest: Math.round(getMedian(listResults(city), 'score')),
    ...Object.fromEntries(ids.map((id) => [id, formatPercent(getScoreRatio(city, id), 1)])),
  }));
  const checks = ids.map((id) => {
    const { description, isMet } = getTarget(id);
    return {
      description,
      failures: cities.filter((city) => !isMet(getScoreRatio(city, id), listResults(city, id))),
    };
  });
  return { rows, checks };
}

function studyStyles(sample: Sample): Promise<StudyReport> {
  return compareStrategies(sample, STYLES, (style) =>
    style === 'one a head'
      ? {
          description: 'towers outscore one dog a head by half',
          isMet: (scoreRatio) => scoreRatio * MIN_TOWER_SCORE_RATIO <= 1,
        }
      : { description: 'using fast heads beats using only slow ones', isMet: (scoreRatio) => scoreRatio < 1 },
  );
}

function studyCheats(sample: Sample): Promise<StudyReport> {
  return compareStrategies(sample, CHEATS, (cheat) => ({
    description: `${cheat} does not beat honest play, and runs out of lives`,
    isMet: (scoreRatio, runs) => scoreRatio <= 1 && runs.every(({ endReason }) => endReason === 'lives'),
  }));
}

/**
 * Runs the regular bot with each twist, and each pair that a daily can have. Seeds cycle through the compatible cities.
 */
async function studyTwists({ cities, seeds }: Sample): Promise<StudyReport> {
  const pairs = DAILY_TWISTS.flatMap((first, index) => DAILY_TWISTS.slice(index + 1).map((second) => [first, second]));
  const sets: TwistId[][] = [...DAILY_TWISTS.map((twist) => [twist]), ...pairs];
  const results = await runTrials(
    sets.flatMap((set, setIndex) => {
      const compatibleCities = cities.filter((city) => areCompatible(set, city));
      return seeds.flatMap((seed, index) => {
        const city = compatibleCities[(setIndex + index) % compatibleCities.length];
        return city ? [{ config: { ...createPlainConfig(city, 'daily', seed), twists: set }, botId: 'regular' }] : [];
      });
    }),
  );
  const groups = [...Map.groupBy(results, ({ config }) => config.twists.join(' + '))];
  const rows = groups.map(([name, runs]) => ({
    twists: name,
    seconds: formatSpread(runs, 'seconds'),
    score: formatSpread(runs, 'score'),
    trophies: formatTrophyCounts(runs),
  }));
  const checks = TWIST_TARGETS.map(({ description, isMet }) => ({
    description: `with any twists, regular ${description}`,
    failures: groups.filter(([, runs]) => !isMet(runs)).map(([name]) => name),
  }));
  return { rows, checks };
}

export const STUDIES = { models: studyModels, styles: studyStyles, cheats: studyCheats, twists: studyTwists };
