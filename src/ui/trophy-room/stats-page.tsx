import type { VNode } from 'preact';
import type { StatId } from '../../content/stats.ts';
import { getLifetimeStats } from '../../progress/lifetime-stats.ts';
import { Sprite } from '../components/sprite.tsx';
import { formatCount } from '../format.ts';
import './stats-page.css';
import { useSave } from '../context.ts';

function formatHoursAndMinutes(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${formatCount(Math.floor(minutes / 60))} h ${minutes % 60} min`;
}

const STAT_LINES: readonly (readonly [StatId, name: string, icon: string, format?: (value: number) => string])[] = [
  ['delivered', 'Dogs delivered', 'badge/first-delivery'],
  ['lost', 'Dogs lost', 'badge/litterbug'],
  ['rescues', 'Dogs rescued', 'badge/rescuer'],
  ['throws', 'Dogs thrown', 'badge/thrower'],
  ['points', 'Points', 'badge/millionaire'],
  ['tallest-tower', 'Tallest tower', 'badge/slick-tower'],
  ['clean-streak', 'Most in a row', 'badge/spotless'],
  ['tickles', 'Bellies tickled', 'badge/tickle'],
  ['runs', 'Runs', 'badge/jogger-tower'],
  ['seconds', 'Time on the job', 'badge/long-shift', formatHoursAndMinutes],
  ['streak', 'Best daily streak', 'badge/daily-week'],
  ['challenges-won', 'Challenges won', 'badge/challenge-won'],
];

export function StatsPage(): VNode {
  const save = useSave();
  const stats = getLifetimeStats(save);
  return (
    <ul class="lifetime-stats">
      {STAT_LINES.map(([id, name, icon, format = formatCount]) => (
        <li key={id}>
          <Sprite name={icon} />
          <span>
            {name} <b>{format(stats[id] ?? 0)}</b>
          </span>
        </li>
      ))}
    </ul>
  );
}
