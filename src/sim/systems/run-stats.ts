import type { EventHandlers } from '../events.ts';
import { LOSS_CAUSES, type LossCause } from '../ids.ts';
import type { WorldHandle } from '../rules.ts';

/** Counts the events that a `RunResult` reports. */
export class RunStats {
  readonly counts = {
    spawnedCount: 0,
    landedCount: 0,
    deliveredCount: 0,
    longShotCount: 0,
    rescueCount: 0,
    lifeLossCount: 0,
    lessonTickCount: 0,
  };
  readonly lossCounts = Object.fromEntries(LOSS_CAUSES.map((cause) => [cause, 0])) as Record<LossCause, number>;

  readonly handlers: EventHandlers<Pick<WorldHandle, 'status'>> = {
    appeared: () => this.counts.spawnedCount++,
    grabbed: ({ secondsLeft }) => {
      if (secondsLeft !== null) this.counts.rescueCount++;
    },
    landed: ({ isFirstLanding }) => {
      if (isFirstLanding) this.counts.landedCount++;
    },
    delivered: ({ dogs }) => {
      this.counts.deliveredCount += dogs.length;
      this.counts.longShotCount += dogs.filter(({ isLongShot }) => isLongShot).length;
    },
    lost: ({ cause }, { status }) => {
      if (!status.isLessonActive) this.lossCounts[cause]++;
    },
    'life-lost': () => this.counts.lifeLossCount++,
  };
}
