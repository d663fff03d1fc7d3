import { useEffect, useState } from 'preact/hooks';
import { toUtcDay } from '../../core/time.ts';
import { addDays } from '../../progress/records.ts';
import { useUiContext } from '../context.ts';

const MINUTE_MS = 60_000;
const POLL_MS = 1000;

interface DailyClock {
  /** The UTC day, as YYYY-MM-DD. */
  readonly today: string;
  readonly minutesLeft: number;
}

/** Polls, because a timer set for midnight would fire late after the device sleeps. */
export function useDailyClock(): DailyClock {
  const { store } = useUiContext();
  const getCurrentMinute = (): number => Math.floor(store.getTime() / MINUTE_MS);
  const [minute, setMinute] = useState(getCurrentMinute);
  useEffect(() => {
    const timer = setInterval(() => setMinute(getCurrentMinute()), POLL_MS);
    return () => clearInterval(timer);
  }, []);
  const today = toUtcDay(new Date(minute * MINUTE_MS));
  return { today, minutesLeft: Date.parse(addDays(today, 1)) / MINUTE_MS - minute };
}
