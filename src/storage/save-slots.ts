// Stores the save in web storage. Text that can't be parsed in full is left untouched, for a release or a person that
// can read it, and writing moves to the next slot.

import { signal } from '@preact/signals';
import { mergeSaves } from '../formats/save/merge.ts';
import type { Save } from '../formats/save/save.ts';
import { parseStoredSave, serializeSave } from '../formats/save/stored-save.ts';

export const SAVE_STORAGE_KEY = 'heads-up-hot-dogs/save';

export type StorageNotice = 'unavailable' | 'damaged' | 'newer-version';
export type SaveStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

function getSlotKey(slotIndex: number): string {
  return slotIndex === 0 ? SAVE_STORAGE_KEY : `${SAVE_STORAGE_KEY}.${slotIndex}`;
}

export class SaveSlots {
  /** True from when storage refuses a read or write until a write succeeds. */
  readonly hasFailed = signal(false);
  readonly #getStorage: () => SaveStorage;
  readonly #onNotice: (notice: StorageNotice) => void;
  /** Null while storage can't be read, because a write could then overwrite an unread save. */
  #writableIndex: number | null = null;
  /** The caller's save already includes this, so it isn't parsed again at each checkpoint. */
  #lastWrittenText: string | undefined;
  /** What another tab had written to the writable slot, as of the last load. */
  #foreignSave: Save | undefined;

  /** `getStorage` is a function because reading `localStorage` can itself throw. */
  constructor(getStorage: () => SaveStorage, onNotice: (notice: StorageNotice) => void) {
    this.#getStorage = getStorage;
    this.#onNotice = onNotice;
  }

  /** Returns `save` merged with every slot, and selects the slot that `writeSave` uses. */
  loadSave(save: Save): Save {
    let merged = save;
    this.#writableIndex = null;
    this.#tryStorage((storage) => {
      const slots = listSlotTexts(storage).map((text) =>
        text === this.#lastWrittenText ? undefined : parseStoredSave(text),
      );
      for (const slot of slots) if (slot) merged = mergeSaves(merged, slot.save);
      const index = [...slots, undefined].findIndex((slot) => !slot?.fault);
      this.#writableIndex = index;
      this.#foreignSave = slots[index]?.save;
      // If a later slot is already in use, the player has been notified.
      const fault = index === slots.length && slots.at(-1)?.fault;
      if (fault) this.#onNotice(fault);
    });
    return merged;
  }

  writeSave(save: Save): void {
    const index = this.#writableIndex;
    if (index === null) return;
    this.#tryStorage((storage) => {
      const text = serializeSave(save);
      storage.setItem(getSlotKey(index), text);
      this.#lastWrittenText = text;
      this.hasFailed.value = false;
    });
  }

  /** Writes `save` only if the last load found a slot that lacks part of it, so that two tabs don't write in turn for ever. */
  repairSave(save: Save): void {
    const stored = this.#foreignSave;
    if (stored && serializeSave(mergeSaves(stored, save)) !== serializeSave(stored)) this.writeSave(save);
  }

  clearSlots(): void {
    this.#tryStorage((storage) => {
      for (let index = listSlotTexts(storage).length - 1; index >= 0; index--) storage.removeItem(getSlotKey(index));
      this.#writableIndex = 0;
    });
  }

  #tryStorage(action: (storage: SaveStorage) => void): void {
    try {
      action(this.#getStorage());
    } catch {
      this.hasFailed.value = true;
      this.#onNotice('unavailable');
    }
  }
}

function listSlotTexts(storage: SaveStorage): string[] {
  const texts: string[] = [];
  for (;;) {
    const text = storage.getItem(getSlotKey(texts.length));
    if (text === null) return texts;
    texts.push(text);
  }
}
