import { secondsToTicks } from '../core/time.ts';
import { MAX_MARK_COUNT, type MarkKind, type ReplayMark } from '../formats/replay/replay.ts';
import type { EventHandlers, GameEvent } from '../sim/events.ts';
import { dispatchGameEvent } from '../sim/events.ts';

const MIN_TOWER_LEVELS = 3;
/** Marks of one kind that are closer than this are merged. */
const MIN_GAP_TICKS = secondsToTicks(3);

/** Finds a run's notable moments in its events. */
export class MarkDetector {
  readonly marks: ReplayMark[] = [];

  readonly #handlers: EventHandlers<number> = {
    towered: ({ levelCount }, tick) => {
      if (levelCount >= MIN_TOWER_LEVELS) this.#addMark(tick, 'tower', levelCount);
    },
    landed: ({ towerLevel, isLongShot }, tick) => {
      if (isLongShot) this.#addMark(tick, 'long-shot', towerLevel);
    },
    delivered: ({ dogs }, tick) => {
      if (dogs.length >= MIN_TOWER_LEVELS) this.#addMark(tick, 'delivery', dogs.length);
    },
    'life-lost': ({ lives }, tick) => this.#addMark(tick, 'life-lost', lives),
    'life-gained': ({ lives }, tick) => this.#addMark(tick, 'life-gained', lives),
    downpour: ({ dogCount }, tick) => this.#addMark(tick, 'downpour', dogCount),
  };

  handleEvent(event: GameEvent, tick: number): void {
    dispatchGameEvent(this.#handlers, event, tick);
  }

  #addMark(tick: number, kind: MarkKind, value: number): void {
    const lastIndex = this.marks.findLastIndex((mark) => mark.kind === kind);
    // The later mark replaces the earlier, since it has the taller tower or the fewer lives.
    if (tick - (this.marks[lastIndex]?.tick ?? -Infinity) < MIN_GAP_TICKS) this.marks.splice(lastIndex, 1);
    if (this.marks.length < MAX_MARK_COUNT) this.marks.push({ tick, kind, value });
  }
}
