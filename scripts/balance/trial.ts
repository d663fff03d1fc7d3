import { type Bot, createBot, createBotWithStrategy } from '../../src/bots/bot.ts';
import { BOT_PROFILES, type BotId } from '../../src/bots/profiles.ts';
import { runBot } from '../../src/bots/run-bot.ts';
import { secondsToTicks, TICK_SECONDS } from '../../src/core/time.ts';
import type { RunConfig } from '../../src/sim/config.ts';
import type { EventHandlers } from '../../src/sim/events.ts';
import { dispatchGameEvent } from '../../src/sim/events.ts';
import type { LossCause } from '../../src/sim/ids.ts';
import type { RunResult, Snapshot } from '../../src/sim/snapshot.ts';
import { STRATEGIES, type StrategyId } from './strategies.ts';

/**
 * A slip is attributed to the hazard if the tower had `minRiderCount` riders, and the hazard acted within
 * `windowTicks`.
 */
const TOWER_DISTURBANCE = { minRiderCount: 3, windowTicks: secondsToTicks(3) };

export interface Trial {
  readonly config: RunConfig;
  readonly botId: BotId;
  /** Replaces the bot's default strategy, but not its speed or accuracy. */
  readonly strategy?: StrategyId;
}

interface TrialStats {
  readonly lifeLossCauses: LossCause[];
  /** Towers that existed when the hazard acted, and how many of those lost a dog. */
  disturbedTowerCount: number;
  collapsedTowerCount: number;
  /** The score without Rush Hour's multiplier. */
  unmultipliedScore: number;
}

export interface TrialResult extends Trial, RunResult, Readonly<TrialStats> {
  readonly seconds: number;
}

function createTrialBot({ config, botId, strategy }: Trial): Bot {
  if (!strategy || botId === 'idle') return createBot(botId, config);
  return createBotWithStrategy(BOT_PROFILES[botId], config.seed, STRATEGIES[strategy]);
}

export function runTrial(trial: Trial): TrialResult {
  const stats: TrialStats = {
    lifeLossCauses: [],
    disturbedTowerCount: 0,
    collapsedTowerCount: 0,
    unmultipliedScore: 0,
  };
  const windowEndByPersonId = new Map<number, number>();
  let multiplier = 1;
  const handlers: EventHandlers<Snapshot> = {
    'life-lost': ({ cause }) => stats.lifeLossCauses.push(cause),
    acted: ({ personId }, { people, tick }) => {
      if (personId !== null) return;
      for (const { id } of people.filter(({ riderCount }) => riderCount >= TOWER_DISTURBANCE.minRiderCount)) {
        windowEndByPersonId.set(id, tick + TOWER_DISTURBANCE.windowTicks);
        stats.disturbedTowerCount++;
      }
    },
    slipped: ({ personId }, { tick }) => {
      if (tick < (windowEndByPersonId.get(personId) ?? 0)) stats.collapsedTowerCount++;
      windowEndByPersonId.delete(personId);
    },
    multiplied: (event) => {
      multiplier = event.multiplier;
    },
    scored: ({ points }) => {
      stats.unmultipliedScore += points / multiplier;
    },
  };
  const result = runBot(trial.config, createTrialBot(trial), [
    ({ events, run }) => {
      for (const event of events) dispatchGameEvent(handlers, event, run.snapshot);
    },
  ]).getResult();
  return { ...trial, ...result, ...stats, seconds: result.tickCount * TICK_SECONDS };
}
