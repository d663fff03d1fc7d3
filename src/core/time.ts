export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
export const DAY_MS = 86_400_000;

export function secondsToTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** Formats an integer number of seconds as M:SS. */
export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Returns the UTC day of `date`, as YYYY-MM-DD. */
// biome-ignore lint/style/noRestrictedGlobals: used as a type only; the caller reads the clock
export function toUtcDay(date: Date): string {
  return date.toISOString().slice(0, 10);
}
