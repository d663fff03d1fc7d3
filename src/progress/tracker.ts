// Tracks one run, and saves the records, statistics and achievements that it earns.

import { ACHIEVEMENTS, type Achievement } from '../content/achievements.ts';
import type { PeakStatId, StatId, TotalStatId } from '../content/stats.ts';
import { getTrophy } from '../content/trophies.ts';
import { mapValues } from '../core/schema.ts';
import { toUtcDay } from '../core/time.ts';
import { getTrophyRank } from '../formats/save/merge.ts';
import type { BestScore, Save } from '../formats/save/save.ts';
import { getBestKey } from '../formats/save/save.ts';
import type { RunBaseline } from '../formats/unfinished-run.ts';
import type { TickListener } from '../session/session.ts';
import type { RunConfig } from '../sim/config.ts';
import type { CityId } from '../sim/ids.ts';
import type { RunResult } from '../sim/snapshot.ts';
import { listDueAchievements } from './achievement-progress.ts';
import { getLifetimeStats } from './lifetime-stats.ts';
import { StatCollector } from './stat-collector.ts';
import type { ProgressStore } from './store.ts';

interface TrackedRun {
  readonly config: RunConfig;
  readonly baseline: RunBaseline;
  readonly challenge?: { readonly score: number };
  /** What the run had earned before the page was reloaded. */
  readonly achievementIds?: readonly string[];
}

export interface RunOutcome extends BestScore {
  /** Why the run set no record, or null if it counted. */
  readonly uncountedReason: RunBaseline['uncountedReason'] | 'erased';
  readonly isAssisted: boolean;
  readonly isRecord: boolean;
  /** The best before this run. For an assisted run, it is the assisted best. */
  readonly previousBest: number | null;
  readonly unlockedCity: CityId | null;
  readonly achievements: readonly Achievement[];
  readonly isFirstTry: boolean;
}

export class ProgressTracker {
  readonly achievements: Achievement[];
  readonly #store: ProgressStore;
  readonly #run: TrackedRun;
  readonly #collector: StatCollector;
  readonly #onAchievement: ((achievement: Achievement) => void) | undefined;
  #savedStats: ReturnType<typeof getLifetimeStats>;
  #isAssisted: boolean;

  constructor(store: ProgressStore, run: TrackedRun, onAchievement?: (achievement: Achievement) => void) {
    this.#store = store;
    this.#run = run;
    this.#collector = new StatCollector(run.config);
    this.#onAchievement = onAchievement;
    this.#savedStats = getLifetimeStats(store.save.peek());
    this.#isAssisted = run.config.assists.length > 0;
    this.achievements = ACHIEVEMENTS.filter(({ id }) => run.achievementIds?.includes(id));
  }

  /** A run that started before an erasure must not restore anything. */
  get wasErased(): boolean {
    return this.#store.save.peek().erasedAt !== this.#run.baseline.erasedAt;
  }

  /** Collects a tick's statistics. It saves nothing. */
  readonly onTick: TickListener = ({ events, run }) => {
    if (events.length === 0 || this.#run.baseline.uncountedReason) return;
    this.#collector.handleEvents(events, run.snapshot);
    this.#collectResult(run.getResult());
  };

  /** Whether a checkpoint now would award an achievement. */
  hasDueAchievement(): boolean {
    if (this.wasErased || this.#run.baseline.uncountedReason) return false;
    const { totals, peaks } = this.#collector;
    const readStat = (id: StatId): number =>
      Math.max((this.#savedStats[id] ?? 0) + (totals.get(id as TotalStatId) ?? 0), peaks.get(id as PeakStatId) ?? 0);
    return listDueAchievements(this.#store.save.peek(), readStat).length > 0;
  }

  /** Marks the rest of the run as assisted, for a lowered game speed or frequent pauses. */
  markAssisted(): void {
    this.#isAssisted = true;
  }

  /** Discards what has been collected up to `result`, for a resumed run whose earlier page saved it. */
  markSaved(result: RunResult): void {
    this.#collectResult(result);
    this.#collector.drainStats();
  }

  /** Saves what has been earned so far. It is idempotent, so it can be called at any time. */
  saveCheckpoint(result: RunResult): void {
    this.#collectResult(result);
    const { totals, peaks } = this.#collector.drainStats();
    const { baseline } = this.#run;
    if (baseline.uncountedReason && Object.keys(totals).length === 0) return;
    const earned = this.#store.mergeChanges((save, totalsKey) => {
      if (save.erasedAt !== baseline.erasedAt) return {};
      const newTotals = mapValues(totals, (amount, id) =>
        Math.min(Number.MAX_SAFE_INTEGER, amount + (save.totals[totalsKey]?.[id] ?? 0)),
      );
      return { ...this.#createRecords(result), totals: { [totalsKey]: newTotals }, peaks };
    });
    this.#savedStats = getLifetimeStats(this.#store.save.peek());
    this.achievements.push(...earned);
    for (const achievement of earned) this.#onAchievement?.(achievement);
  }

  finishRun(result: RunResult): RunOutcome {
    this.saveCheckpoint(result);
    this.#store.reloadSave();
    const { config, baseline } = this.#run;
    const [grade, save, isAssisted] = [this.#gradeResult(result), this.#store.save.peek(), this.#isAssisted];
    const uncountedReason = this.wasErased ? 'erased' : baseline.uncountedReason;
    const previousBest = this.wasErased ? null : isAssisted ? baseline.assistedBest : baseline.best;
    // Another tab may have saved a higher score since this run started.
    const currentBest = (isAssisted ? save.assistedBests : save.bests)[getBestKey(config.mode, config.city)]?.score;
    return {
      ...grade,
      uncountedReason,
      isAssisted,
      isRecord: !uncountedReason && grade.score > (previousBest ?? 0) && grade.score === currentBest,
      previousBest,
      unlockedCity: uncountedReason ? null : this.#findUnlockedCity(grade),
      achievements: this.wasErased ? [] : this.achievements,
      isFirstTry: !uncountedReason && baseline.isFirstTry,
    };
  }

  #collectResult(result: RunResult): void {
    const { challenge, baseline } = this.#run;
    // Both players had the same street, so a challenge counts even where the run sets no record.
    if (challenge) this.#collector.addChallengeResult(result, challenge.score);
    if (!baseline.uncountedReason) this.#collector.addResult(result);
  }

  #gradeResult(result: RunResult): BestScore {
    const { city, mode } = this.#run.config;
    return { score: result.score, trophy: getTrophy(city, mode, result.score) };
  }

  #findUnlockedCity({ trophy }: BestScore): CityId | null {
    return getTrophyRank(trophy) >= getTrophyRank('bronze') ? this.#run.baseline.nextCity : null;
  }

  #createRecords(result: RunResult): Partial<Save> {
    const { config, baseline } = this.#run;
    if (baseline.uncountedReason) return {};
    const [grade, isAssisted] = [this.#gradeResult(result), this.#isAssisted];
    const bests = grade.score > 0 ? { [getBestKey(config.mode, config.city)]: grade } : {};
    const [unlockedCity, { startedAt }, { deliveredCount, tallestTower }] = [
      this.#findUnlockedCity(grade),
      baseline,
      result,
    ];
    const dailyTry = { startedAt, ...grade, deliveredCount, tallestTower, isAssisted };
    return {
      ...(isAssisted ? { assistedBests: bests } : { bests }),
      unlockedCities: unlockedCity ? [unlockedCity] : [],
      dailyTries: baseline.isFirstTry ? { [toUtcDay(new Date(startedAt))]: dailyTry } : {},
    };
  }
}
