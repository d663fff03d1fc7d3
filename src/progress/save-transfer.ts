// Exports progress and the best replays to a file, and imports them.

import type { Result } from '../core/result.ts';
import { createFailure, createSuccess } from '../core/result.ts';
import { mapValues } from '../core/schema.ts';
import { readDocumentText } from '../formats/document.ts';
import { mergeSaves } from '../formats/save/merge.ts';
import type { OptionChoice } from '../formats/save/options.ts';
import type { Save } from '../formats/save/save.ts';
import { MAX_STORED_SAVE_LENGTH, serializeSave } from '../formats/save/stored-save.ts';
import { parseSaveFile, SAVE_DOCUMENT, type SaveFileError, serializeSaveFile } from '../formats/save-file.ts';
import { listReplays, loadReplay, storeReplay } from '../storage/replay-store.ts';
import type { ProgressStore } from './store.ts';

export const SAVE_FILE_NAME = 'heads-up-hot-dogs-save.json';

interface ExportOutcome {
  readonly text: string;
  /** The best replays that were too large to include. */
  readonly omittedReplayCount: number;
}

interface ImportOutcome {
  readonly hasChanged: boolean;
  /** The file's replays that this browser's storage refused. */
  readonly unstoredReplayCount: number;
}

export async function exportSave(store: ProgressStore): Promise<ExportOutcome> {
  store.reloadSave();
  const { erasedAt, deviceId, ...portableFields } = store.save.peek();
  const entries = (await listReplays(portableFields.bests))?.filter(({ isBest }) => isBest) ?? [];
  const replays = (await Promise.all(entries.map(({ id }) => loadReplay(id)))).filter((replay) => replay !== null);
  const { text, replayCount } = serializeSaveFile(portableFields, replays);
  return { text, omittedReplayCount: replays.length - replayCount };
}

/** An option that is at its default is a choice too, so a browser that is in use takes none but a missing name. */
function selectOptions({ options }: Save, local: Save, nowMs: number): Save['options'] {
  const isInUse = Object.keys({ ...local.options, ...local.totals }).length > 0;
  const name = local.options.name ? {} : options.name && { name: options.name };
  // A choice from a clock that is ahead would outrank the player's later ones in other tabs.
  return mapValues<OptionChoice, OptionChoice>(isInUse ? { ...name } : options, ({ value, changedAt }) => ({
    value,
    changedAt: Math.min(changedAt, nowMs),
  }));
}

/** Returns the parts of `imported` that replace nothing in `local`. */
function selectAdditions(imported: Save, local: Save, nowMs: number): Save {
  const newTries = Object.entries(imported.dailyTries).filter(([day]) => !(day in local.dailyTries));
  return {
    ...imported,
    erasedAt: local.erasedAt,
    deviceId: '',
    options: selectOptions(imported, local, nowMs),
    dailyTries: Object.fromEntries(newTries),
  };
}

/** Merges `file` into the save. A file with any error changes nothing. */
export async function importSave(store: ProgressStore, file: Blob): Promise<Result<ImportOutcome, SaveFileError>> {
  const text = await readDocumentText(file, SAVE_DOCUMENT);
  const contents = text.ok ? parseSaveFile(text.value) : text;
  if (!contents.ok) return contents;

  store.reloadSave();
  const local = store.save.peek();
  const additions = selectAdditions(contents.value.save, local, store.getTime());
  const mergedText = serializeSave(mergeSaves(local, additions));
  if (mergedText.length > MAX_STORED_SAVE_LENGTH) return createFailure({ code: 'progress-too-large' });
  store.mergeChanges(() => additions);

  const { bests } = store.save.peek();
  const serializeEntryIds = async (): Promise<string | undefined> =>
    (await listReplays(bests))?.map(({ id }) => id).join();
  const previousEntryIds = await serializeEntryIds();
  let unstoredReplayCount = 0;
  for (const replay of contents.value.replays)
    if (!(await storeReplay(replay, 'restored', bests))) unstoredReplayCount++;
  const hasChanged = mergedText !== serializeSave(local) || (await serializeEntryIds()) !== previousEntryIds;
  return createSuccess({ hasChanged, unstoredReplayCount });
}
