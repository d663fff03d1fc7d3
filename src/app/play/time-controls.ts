// Decides when slowing or pausing the game makes a run assisted.

import { secondsToTicks } from '../../core/time.ts';
import type { TimeControls } from '../../formats/unfinished-run.ts';

/** A pause is time to plan and to aim, so one for each move would be slow motion. Interruptions are far rarer. */
const PAUSE_LIMIT = { count: 5, windowTicks: secondsToTicks(60) };

/** How many further pauses at `tick` would stay within the limit. It is negative past the limit. */
export function countPausesLeft(pauseTicks: readonly number[], tick: number): number {
  const recentTicks = pauseTicks.filter((pauseTick) => pauseTick <= tick && pauseTick > tick - PAUSE_LIMIT.windowTicks);
  return PAUSE_LIMIT.count - recentTicks.length;
}

function hasExceededPauseLimit({ pauseTicks }: TimeControls): boolean {
  return pauseTicks.some((tick) => countPausesLeft(pauseTicks, tick) < 0);
}

/** Returns `controls` after play resumes at `tick`. Pauses with no play between them count as one. */
export function addPause(controls: TimeControls, tick: number): TimeControls {
  const isIgnored = controls.pauseTicks.includes(tick) || hasExceededPauseLimit(controls);
  return isIgnored ? controls : { ...controls, pauseTicks: [...controls.pauseTicks, tick] };
}

/** The names of the assists that `controls` amounts to. */
export function listTimeAssists(controls: TimeControls): string[] {
  return [
    ...(controls.minSpeed < 1 ? [`${Math.round(controls.minSpeed * 100)}% speed`] : []),
    ...(hasExceededPauseLimit(controls) ? ['Frequent pauses'] : []),
  ];
}
