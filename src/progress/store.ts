import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import type { Achievement } from '../content/achievements.ts';
import { mapValues } from '../core/schema.ts';
import { mergeSaves } from '../formats/save/merge.ts';
import type { OptionChoice, Options } from '../formats/save/options.ts';
import { DEFAULT_OPTIONS } from '../formats/save/options.ts';
import type { Save } from '../formats/save/save.ts';
import { EMPTY_SAVE, SAVE_CODEC } from '../formats/save/save.ts';
import { serializeSave } from '../formats/save/stored-save.ts';
import type { SaveStorage, StorageNotice } from '../storage/save-slots.ts';
import { SaveSlots } from '../storage/save-slots.ts';
import { listDueAchievements } from './achievement-progress.ts';
import { getLifetimeStats } from './lifetime-stats.ts';

export const STORAGE_NOTICE_MESSAGES: Readonly<Record<StorageNotice, string>> = {
  unavailable:
    "This browser's storage is blocked or full, so progress won't be kept. You can still export it to a file.",
  damaged: 'Part of your save could not be read. The rest is here, and the original is untouched.',
  'newer-version': 'Your save is from a newer release. It is untouched, and what you earn here is kept beside it.',
};

interface ProgressStoreOptions {
  getStorage(): SaveStorage;
  /** Called at most once for each notice, possibly before `createProgressStore` returns. */
  onNotice?(notice: StorageNotice): void;
  getTime?(): number;
}

/** `totalsKey` is the row of `totals` that this tab adds to. */
type ChangeFactory = (save: Save, totalsKey: string) => Partial<Save>;

export interface ProgressStore {
  /** The value changes only when the contents do. */
  readonly save: ReadonlySignal<Save>;
  readonly options: ReadonlySignal<Options>;
  getTime(): number;
  /** True from when storage refuses a read or write until a write succeeds. */
  readonly isUnsaved: ReadonlySignal<boolean>;
  /** Gives this tab its own row of `totals`. No other open tab may have the same `index`. */
  setTabIndex(index: number): void;
  /** Merges in what other tabs have saved. */
  reloadSave(): void;
  /** Also writes back whatever another tab's simultaneous write has replaced. Call it on the `storage` event. */
  reconcileSave(): void;
  /** Merges in the changes that `getChanges` derives from the latest save, and returns the achievements that they earn. */
  mergeChanges(getChanges: ChangeFactory): readonly Achievement[];
  /** Throws, and changes nothing, if a value is out of range. */
  setOptions(changes: Partial<Options>): void;
  markHintSeen(id: string): void;
  finishLesson(): void;
  markCodeFound(id: string): readonly Achievement[];
  /** Erases progress and the player's name, in every tab. The other options are kept. */
  eraseProgress(): void;
}

function createDeviceId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}

export function createProgressStore({ getStorage, onNotice, getTime = Date.now }: ProgressStoreOptions): ProgressStore {
  const reportedNotices = new Set<StorageNotice>();
  const slots = new SaveSlots(getStorage, (notice) => {
    if (!reportedNotices.has(notice)) onNotice?.(notice);
    reportedNotices.add(notice);
  });
  const save = signal(slots.loadSave(EMPTY_SAVE));
  let tabIndex = 0;

  function setSave(nextSave: Save): void {
    if (serializeSave(nextSave) !== serializeSave(save.peek())) save.value = nextSave;
  }

  /** Always later than `previousTime`, even if the clock has been set back. */
  function getTimeAfter(previousTime = 0): number {
    return Math.max(getTime(), previousTime + 1);
  }

  function mergeChanges(getChanges: ChangeFactory): readonly Achievement[] {
    const loaded = slots.loadSave(save.peek());
    const latest = { ...loaded, deviceId: loaded.deviceId || createDeviceId() };
    const totalsKey = tabIndex === 0 ? latest.deviceId : `${latest.deviceId}.${tabIndex}`;
    // An invalid value must throw here, or it would make the stored save unreadable.
    const changes = SAVE_CODEC.encode({ ...getChanges(latest, totalsKey), erasedAt: latest.erasedAt, deviceId: '' });
    const merged = mergeSaves(latest, v.parse(SAVE_CODEC.schema, changes));
    const stats = getLifetimeStats(merged);
    const earned = listDueAchievements(merged, (id) => stats[id] ?? 0);
    const nextSave = { ...merged, achievements: [...merged.achievements, ...earned.map(({ id }) => id)].sort() };
    slots.writeSave(nextSave);
    setSave(nextSave);
    return earned;
  }

  return {
    save,
    options: computed(() => ({
      ...DEFAULT_OPTIONS,
      ...mapValues<OptionChoice, unknown>(save.value.options, ({ value }) => value),
    })),
    isUnsaved: slots.hasFailed,
    getTime,
    setTabIndex(index) {
      tabIndex = index;
    },
    reloadSave: () => setSave(slots.loadSave(save.peek())),
    reconcileSave() {
      setSave(slots.loadSave(save.peek()));
      slots.repairSave(save.peek());
    },
    mergeChanges,
    setOptions(changes) {
      mergeChanges(({ options }) => ({
        options: mapValues<unknown, OptionChoice>(changes, (value, name) => ({
          value,
          changedAt: getTimeAfter(options[name as keyof Options]?.changedAt),
        })),
      }));
    },
    markHintSeen: (id) => void mergeChanges(() => ({ seenHints: [id] })),
    finishLesson: () => void mergeChanges(() => ({ isLessonDone: true })),
    markCodeFound: (id) => mergeChanges(() => ({ foundCodes: [id] })),
    eraseProgress() {
      const latest = slots.loadSave(save.peek());
      // Big heads is a reward, so it is erased with the trophies that unlocked it.
      const { name, bigHeads, ...options } = latest.options;
      const erasedSave = { ...EMPTY_SAVE, erasedAt: getTimeAfter(latest.erasedAt), options };
      slots.clearSlots();
      slots.writeSave(erasedSave);
      setSave(erasedSave);
    },
  };
}
