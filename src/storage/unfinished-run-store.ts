// Keeps each run in progress in web storage. Unlike IndexedDB, a write to it completes while the page is closing, and
// in the same task as the save's.
import * as v from 'valibot';
import { UNFINISHED_RUN_CODEC, type UnfinishedRun } from '../formats/unfinished-run.ts';
import { tryAcquireLock } from './tab-locks.ts';

const KEY_PREFIX = 'heads-up-hot-dogs/run/';
/** About an hour of unbroken dragging. More would compete with the save for the origin's quota. */
const MAX_TEXT_LENGTH = 1_000_000;

const StoredRunSchema = v.pipe(v.string(), v.parseJson(), UNFINISHED_RUN_CODEC.schema);

/** One run's key in storage. No other tab can claim it until it is closed, or its tab is. */
export interface RunSlot {
  writeRun(run: UnfinishedRun): void;
  /** Deletes the run. */
  close(): void;
}

export interface ClaimedRun {
  readonly run: UnfinishedRun;
  readonly slot: RunSlot;
}

export class UnfinishedRunStore {
  readonly #getStorage: () => Storage;

  /** `getStorage` is a function because reading `localStorage` can itself throw. */
  constructor(getStorage: () => Storage) {
    this.#getStorage = getStorage;
  }

  createSlot(): RunSlot {
    const key = KEY_PREFIX + crypto.getRandomValues(new BigUint64Array(1)).join();
    return this.#openSlot(key, tryAcquireLock(key));
  }

  /** Resolves to the stored runs that no open tab is playing, newest first. It deletes any that can't be parsed. */
  async claimRuns(): Promise<ClaimedRun[]> {
    const claimedRuns: ClaimedRun[] = [];
    for (const key of this.#listKeys()) {
      const lock = tryAcquireLock(key);
      if (!(await lock)) continue;
      const slot = this.#openSlot(key, lock);
      const text = this.#tryStorage((storage) => storage.getItem(key));
      const { success, output: run } = v.safeParse(StoredRunSchema, text);
      if (success) claimedRuns.push({ run, slot });
      else slot.close();
    }
    return claimedRuns.sort((a, b) => b.run.baseline.startedAt - a.run.baseline.startedAt);
  }

  hasRuns(): boolean {
    return this.#listKeys().length > 0;
  }

  eraseRuns(): void {
    for (const key of this.#listKeys()) this.#tryStorage((storage) => storage.removeItem(key));
  }

  #listKeys(): string[] {
    return (this.#tryStorage(Object.keys) ?? []).filter((key) => key.startsWith(KEY_PREFIX));
  }

  #openSlot(key: string, lock: ReturnType<typeof tryAcquireLock>): RunSlot {
    const removeRun = (): void => this.#tryStorage((storage) => storage.removeItem(key));
    return {
      writeRun: (run) => {
        const text = JSON.stringify(UNFINISHED_RUN_CODEC.encode(run));
        const isWritten =
          text.length <= MAX_TEXT_LENGTH &&
          this.#tryStorage((storage) => {
            storage.setItem(key, text);
            return true;
          });
        // An earlier state must not remain, or resuming it would count the ticks since then twice.
        if (!isWritten) removeRun();
      },
      close() {
        removeRun();
        void lock.then((releaseLock) => releaseLock?.());
      },
    };
  }

  /** The progress store tells the player if storage is blocked or full. */
  #tryStorage<Value>(action: (storage: Storage) => Value): Value | undefined {
    try {
      return action(this.#getStorage());
    } catch {
      return undefined;
    }
  }
}
