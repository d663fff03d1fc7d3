import { type ReadonlySignal, signal } from '@preact/signals';

const DURATION_MS = { achievement: 3500, message: 9000 };

interface Notice {
  readonly id: number;
  readonly text: string;
  /** A menu sprite. Only an achievement has one. */
  readonly badge?: string;
}

/** Short messages that show over any screen, and expire. */
export class NoticeQueue {
  readonly #items = signal<readonly Notice[]>([]);
  #nextId = 0;

  get items(): ReadonlySignal<readonly Notice[]> {
    return this.#items;
  }

  /** Replaces any notice with the same `text`. Returns a function that dismisses it early. */
  show(text: string, badge?: string): () => void {
    const notice = { id: this.#nextId++, text, badge };
    this.#items.value = [...this.#items.peek().filter((item) => item.text !== text), notice];
    const dismissNotice = (): void => {
      this.#items.value = this.#items.peek().filter((item) => item !== notice);
    };
    setTimeout(dismissNotice, badge ? DURATION_MS.achievement : DURATION_MS.message);
    return dismissNotice;
  }
}
