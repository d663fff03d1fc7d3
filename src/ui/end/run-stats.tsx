import type { VNode } from 'preact';
import { CITIES } from '../../content/cities/index.ts';
import { MODES } from '../../content/modes/index.ts';
import { TWISTS } from '../../content/twists.ts';
import { toUtcDay } from '../../core/time.ts';
import { getCurrentStreak } from '../../progress/records.ts';
import { formatCount } from '../format.ts';
import { type FinishedRun, listLosses, listRunStats, type StatLine } from './result-text.ts';
import './run-stats.css';
import type { ProgressStore } from '../../progress/store.ts';
import { useUiContext } from '../context.ts';

function StatList({
  items,
  class: className,
}: {
  readonly items: readonly StatLine[];
  readonly class?: string;
}): VNode | null {
  return items.length === 0 ? null : (
    <dl class={className}>
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function listDailyStats({ scene, report }: FinishedRun, store: ProgressStore): StatLine[] {
  const save = store.save.value;
  const { day } = scene.run.request;
  if (!day || report.outcome.uncountedReason) return [];
  const firstTry = save.dailyTries[day];
  const streak = getCurrentStreak(save, toUtcDay(new Date(store.getTime())));
  return [
    ['First try', report.outcome.isFirstTry ? 'This one!' : firstTry ? formatCount(firstTry.score) : 'Missed'],
    ['Streak', `${streak} ${streak === 1 ? 'day' : 'days'}`],
  ];
}

/** The run's statistics, styled as a receipt. */
export function RunStatsCard(finishedRun: FinishedRun): VNode {
  const { store } = useUiContext();
  const { city, mode, twists } = finishedRun.scene.config;
  return (
    <div class="run-stats">
      <h2>
        {CITIES[city].name} <small>{MODES[mode].name}</small>
      </h2>
      {twists.length > 0 && (
        <p class="secondary-stats">
          {twists.map((twist) => (
            <span key={twist}>{`+ ${TWISTS[twist].name} `}</span>
          ))}
        </p>
      )}
      <StatList items={listRunStats(finishedRun)} />
      <StatList items={listLosses(finishedRun)} class="loss-stats" />
      <StatList items={listDailyStats(finishedRun, store)} />
      <p class="stats-footer">No refunds</p>
    </div>
  );
}
