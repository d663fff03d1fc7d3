import { MODES } from '../content/modes/index.ts';
import type { PeakStatId, TotalStatId } from '../content/stats.ts';
import type { Dictionary } from '../core/schema.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';
import type { RunConfig } from '../sim/config.ts';
import type { DeliveredDog, EventHandlers, GameEvent } from '../sim/events.ts';
import { dispatchGameEvent, isCloseCall } from '../sim/events.ts';
import { type ActionId, LOSS_CAUSES, type PersonId } from '../sim/ids.ts';
import { countLostDogs, countPlayedTicks, type RunResult, type Snapshot } from '../sim/snapshot.ts';

/** A slip from a head with at least this many riders counts as a topple. */
const MIN_TOPPLE_RIDERS = 4;
/** Units per second squared. */
const LOW_GRAVITY = 400;

/** Converts one run to increments of the lifetime statistics. A figure that `RunResult` has is taken from there. */
export class StatCollector {
  /** These two accumulate until `drainStats`. */
  readonly totals = new Map<TotalStatId, number>();
  readonly peaks = new Map<PeakStatId, number>();
  readonly #config: RunConfig;
  /** For each total that is read from results, the amount that is already collected. */
  readonly #collectedAmounts = new Map<TotalStatId, number>();
  readonly #streaks = new Map<PeakStatId, number>();
  /** For each rider, the quirks and hazards that it has stayed on through. */
  readonly #survivedActionsByDogId = new Map<number, Set<ActionId>>();
  #isDownpour = false;

  readonly #handlers: EventHandlers<Snapshot> = {
    grabbed: (event, { hazards }) => {
      this.#survivedActionsByDogId.delete(event.dogId);
      if (isCloseCall(event)) this.#addToTotal('close-calls');
      const hazard = hazards.find(({ phase, x, width }) => phase !== 'idle' && Math.abs(event.x - x) <= width / 2);
      if (hazard) this.#addToTotal(`snatched/${hazard.kind}`);
    },
    released: ({ isThrown }) => {
      if (isThrown) this.#addToTotal('throws');
    },
    landed: ({ isFirstLanding }, { people, gravity }) => {
      this.#updatePeak('loaded-heads', people.filter(({ riderCount }) => riderCount > 0).length);
      if (!isFirstLanding) return;
      if (this.#config.city === 'space-station' && gravity < LOW_GRAVITY) this.#addToTotal('light-landings');
      if (this.#isDownpour) this.#extendStreak('downpour-landings');
    },
    slipped: ({ dogId, riderCount }) => {
      this.#survivedActionsByDogId.delete(dogId);
      if (riderCount >= MIN_TOPPLE_RIDERS) this.#addToTotal('topples');
    },
    delivered: ({ kind, dogs }) => {
      for (const dog of dogs) this.#countDeliveredDog(dog, kind);
    },
    lost: ({ dogId, cause, isBonus }) => {
      this.#survivedActionsByDogId.delete(dogId);
      if (isBonus) return;
      this.#streaks.delete('clean-streak');
      if (cause === 'sunk') this.#streaks.delete('dry-streak');
    },
    acted: ({ action, personId }, { dogs }) => {
      if (action === 'cough') this.#addToTotal('coughs');
      for (const { id, carrierId } of dogs) {
        const isAffected = carrierId !== null && (personId === null || personId === carrierId);
        if (isAffected) this.#survivedActionsByDogId.set(id, new Set(this.#survivedActionsByDogId.get(id)).add(action));
      }
    },
    foiled: ({ action }) => this.#addToTotal(`foiled/${action}`),
    tickled: () => this.#addToTotal('tickles'),
    multiplied: ({ multiplier }) => this.#updatePeak('multiplier', multiplier),
    downpour: () => {
      this.#isDownpour = true;
    },
    ended: ({ reason }, { score }) => {
      const { completions } = MODES[this.#config.mode].stats;
      if (reason === 'time' && completions) this.#addToTotal(completions);
      if (reason === 'lives' && score === 0) this.#updatePeak('empty-handed', 1);
    },
  };

  constructor(config: RunConfig) {
    this.#config = config;
  }

  /** The lesson has no time limit and no penalties, so its events earn nothing. */
  handleEvents(events: readonly GameEvent[], snapshot: Snapshot): void {
    if (!snapshot.isLessonActive) for (const event of events) dispatchGameEvent(this.#handlers, event, snapshot);
  }

  /** Takes the run's result so far, any number of times. */
  addResult(result: RunResult): void {
    const { scoreUnit, stats } = MODES[this.#config.mode];
    const seconds = Math.floor(countPlayedTicks(result) / TICKS_PER_SECOND);
    this.#raiseTotal('runs', 1);
    this.#raiseTotal('seconds', seconds);
    this.#raiseTotal('landed', result.landedCount);
    this.#raiseTotal('delivered', result.deliveredCount);
    this.#raiseTotal('long-shots', result.longShotCount);
    this.#raiseTotal('rescues', result.rescueCount);
    this.#raiseTotal('lost', countLostDogs(result));
    for (const cause of LOSS_CAUSES) this.#raiseTotal(`lost/${cause}`, result.lossCounts[cause]);
    if (scoreUnit === 'points') this.#raiseTotal('points', result.score);
    if (stats.landings) this.#raiseTotal(stats.landings, result.landedCount);
    this.#updatePeak('tallest-tower', result.tallestTower);
    this.#updatePeak('run-delivered', result.deliveredCount);
    if (stats.bestScore) this.#updatePeak(stats.bestScore, result.score);
    if (stats.longestSeconds) this.#updatePeak(stats.longestSeconds, seconds);
  }

  addChallengeResult({ score, endReason }: RunResult, rivalScore: number): void {
    if (score > rivalScore) this.#raiseTotal('challenges-won', 1);
    if (score < rivalScore && endReason) this.#raiseTotal('challenges-lost', 1);
  }

  /** Returns the increments and peaks since the previous call. */
  drainStats(): { readonly totals: Dictionary<number>; readonly peaks: Dictionary<number> } {
    const stats = { totals: Object.fromEntries(this.totals), peaks: Object.fromEntries(this.peaks) };
    this.totals.clear();
    this.peaks.clear();
    return stats;
  }

  #addToTotal(id: TotalStatId, amount = 1): void {
    if (amount > 0) this.totals.set(id, (this.totals.get(id) ?? 0) + amount);
  }

  /** Raises this run's contribution to a total to `amount`. */
  #raiseTotal(id: TotalStatId, amount: number): void {
    const collectedAmount = this.#collectedAmounts.get(id) ?? 0;
    this.#addToTotal(id, amount - collectedAmount);
    this.#collectedAmounts.set(id, Math.max(collectedAmount, amount));
  }

  #updatePeak(id: PeakStatId, value: number): void {
    if (value > (this.peaks.get(id) ?? 0)) this.peaks.set(id, value);
  }

  #countDeliveredDog({ dogId, food, towerLevel }: DeliveredDog, kind: PersonId): void {
    this.#addToTotal(`served/${food}`);
    this.#addToTotal(`carried/${kind}`);
    for (const action of this.#survivedActionsByDogId.get(dogId) ?? []) this.#addToTotal(`weathered/${action}`);
    this.#survivedActionsByDogId.delete(dogId);
    this.#updatePeak('tower', towerLevel);
    this.#updatePeak(`tower/${kind}`, towerLevel);
    this.#extendStreak('clean-streak');
    if (this.#config.city === 'yamanashi') this.#extendStreak('dry-streak');
  }

  #extendStreak(id: PeakStatId): void {
    const length = (this.#streaks.get(id) ?? 0) + 1;
    this.#streaks.set(id, length);
    this.#updatePeak(id, length);
  }
}
