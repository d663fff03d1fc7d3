import type { VNode } from 'preact';
import { CITIES } from '../../content/cities/index.ts';
import { createDailyConfig } from '../../content/daily.ts';
import { TWISTS } from '../../content/twists.ts';
import type { DailyTry } from '../../formats/save/save.ts';
import { addDays, getCurrentStreak } from '../../progress/records.ts';
import { Button } from '../components/controls.tsx';
import { Panel } from '../components/dialog.tsx';
import { Sprite } from '../components/sprite.tsx';
import { formatCount } from '../format.ts';
import { getGameUrl, shareText } from '../share/share-actions.tsx';
import { useDailyClock } from './daily-clock.ts';
import { formatDailyResult } from './daily-result-text.ts';
import './daily-menu.css';
import { useSave, useUiContext } from '../context.ts';

const CALENDAR_DAY_COUNT = 7;

interface DayProps {
  readonly day: string;
}

function formatDay(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}

function DailyDescription({ day }: DayProps): VNode {
  const { city, twists } = createDailyConfig(day);
  return (
    <div class="daily-twists">
      <p class="daily-date">{formatDay(day, { weekday: 'long', day: 'numeric', month: 'long' })}</p>
      <h2>
        <Sprite name={`pin/${city}`} />
        {CITIES[city].name}
      </h2>
      <dl>
        {twists.map((twist, index) => (
          <div key={twist}>
            <dt>
              <span>{index === 0 ? 'served with' : 'and a side of'}</span> {TWISTS[twist].name}
            </dt>
            <dd>{TWISTS[twist].description}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function TryMarker({ dailyTry }: { readonly dailyTry: DailyTry }): VNode {
  const label = `${formatCount(dailyTry.score)} points${dailyTry.trophy ? `, ${dailyTry.trophy}` : ''}`;
  return (
    <Sprite
      name={dailyTry.trophy ? `trophy/${dailyTry.trophy}` : 'icon/check'}
      label={label}
      class={dailyTry.trophy ? 'trophy-icon' : ''}
    />
  );
}

function StreakCalendar({ day: today }: DayProps): VNode {
  const save = useSave();
  const streak = getCurrentStreak(save, today);
  const days = Array.from({ length: CALENDAR_DAY_COUNT }, (_, index) => addDays(today, index + 1 - CALENDAR_DAY_COUNT));
  return (
    <div class="streak-card">
      <h2>
        <Sprite name="icon/flame" />
        {streak > 0 ? `${streak}-day streak` : 'Start a streak'}
      </h2>
      <ol aria-label="Recent days">
        {days.map((day) => {
          const dailyTry = save.dailyTries[day];
          return (
            <li key={day} aria-current={day === today ? 'date' : undefined}>
              {formatDay(day, { weekday: 'short' })}
              <span class="stamp">
                {dailyTry ? <TryMarker dailyTry={dailyTry} /> : <span class="visually-hidden">not tried</span>}
              </span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function FirstTry({ dailyTry }: { readonly dailyTry: DailyTry | undefined }): VNode {
  return (
    <p class="first-try" id="first-try">
      {dailyTry ? 'Your first try scored' : 'Make it a good one:'}{' '}
      <b>{dailyTry ? formatCount(dailyTry.score) : 'first try counts'}</b>{' '}
      {dailyTry
        ? `${dailyTry.isAssisted ? 'Assisted. ' : ''}Second helpings are free.`
        : 'Later ones are just for fun.'}
    </p>
  );
}

export function DailyMenu(): VNode {
  const [context, save] = [useUiContext(), useSave()];
  const { today, minutesLeft } = useDailyClock();
  const { city, seed } = createDailyConfig(today);
  const dailyTry = save.dailyTries[today];
  return (
    <Panel isMenu title="Daily Special" class="daily" describedBy="first-try">
      <div class="daily-columns">
        <DailyDescription day={today} />
        <div class="daily-record">
          <StreakCalendar day={today} />
          <FirstTry dailyTry={dailyTry} />
          <div class="row main-actions">
            <Button isPrimary onPress={() => context.machine.startRun({ city, mode: 'daily', seed, day: today })}>
              Play
            </Button>
            {dailyTry && (
              <Button
                icon="icon/share"
                onPress={() => void shareText(context, `${formatDailyResult(today, dailyTry)}\n${getGameUrl()}`)}
              >
                Share
              </Button>
            )}
          </div>
          <p class="daily-next">
            Next in {Math.floor(minutesLeft / 60)} h {minutesLeft % 60} min, at midnight UTC
          </p>
        </div>
      </div>
    </Panel>
  );
}
