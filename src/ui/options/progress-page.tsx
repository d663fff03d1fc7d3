// The player's name, and the export, import and erasure of progress.
import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { MAX_NAME_LENGTH } from '../../formats/challenge.ts';
import { describeSaveError } from '../../formats/error-messages.ts';
import { exportSave, importSave, SAVE_FILE_NAME } from '../../progress/save-transfer.ts';
import type { ProgressStore } from '../../progress/store.ts';
import { eraseReplays } from '../../storage/replay-store.ts';
import { ConfirmMenu } from '../components/confirm-menu.tsx';
import { Button } from '../components/controls.tsx';
import { downloadFile, FileButton } from '../components/files.tsx';
import { type UiContext, useOptions, useUiContext } from '../context.ts';
import { Setting } from './setting.tsx';

/** The outcome of the latest action, if there has been one. */
type Status = Signal<string | undefined>;

function EraseMenu({ status }: { readonly status: Status }): VNode {
  const { menus, store, unfinishedRuns } = useUiContext();
  async function eraseProgress(): Promise<void> {
    store.eraseProgress();
    unfinishedRuns.eraseRuns();
    menus.close();
    status.value = (await eraseReplays())
      ? 'Erased. The pigeons remember nothing.'
      : 'Progress is erased, but this browser would not let replays be erased.';
  }
  return (
    <ConfirmMenu
      title="Erase it all?"
      icon="trophy/cardboard"
      cancelLabel="Keep it"
      confirmLabel="Erase everything"
      onConfirm={eraseProgress}
    >
      Your records, trophies, badges, open cities, replays and name all go in the bin. This can't be undone.
    </ConfirmMenu>
  );
}

async function exportFile(store: ProgressStore): Promise<string> {
  const { text, omittedReplayCount } = await exportSave(store);
  downloadFile(SAVE_FILE_NAME, new Blob([text], { type: 'application/json' }));
  const warning =
    omittedReplayCount > 0 ? ` ${omittedReplayCount} of your best replays didn't fit: Reruns exports each.` : '';
  return `Wrapped to go, as ${SAVE_FILE_NAME}.${warning}`;
}

async function importFile({ sound, store }: UiContext, file: File): Promise<string> {
  const result = await importSave(store, file);
  sound.playCue(result.ok ? 'toggle' : 'denied');
  if (!result.ok) return `${describeSaveError(result.error)} Nothing has changed.`;
  const { hasChanged, unstoredReplayCount } = result.value;
  if (unstoredReplayCount > 0) return "Imported, but this browser won't keep its replays, so keep the file.";
  return hasChanged ? 'Imported, and added to what you had.' : 'You already have all the progress in this file.';
}

function setName(store: ProgressStore, text: string): void {
  // An input method can compose past `maxLength`.
  store.setOptions({ name: [...text].slice(0, MAX_NAME_LENGTH).join('') });
}

export function ProgressPage(): VNode {
  const context = useUiContext();
  const { menus, store, progressSafety } = context;
  const { name } = useOptions();
  const status = useSignal<string>();
  const installGame = progressSafety.installGame.value;
  async function showOutcome(outcome: Promise<string>): Promise<void> {
    status.value = await outcome;
  }
  return (
    <>
      <Setting isWide icon="badge/challenge-ten" name="Your name" hint="Goes on your challenge links.">
        <input
          class="name-field"
          aria-label="Your name"
          placeholder="A stranger"
          autocomplete="off"
          spellcheck={false}
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onInput={({ currentTarget }) => setName(store, currentTarget.value)}
        />
      </Setting>
      <Setting isWide icon="badge/second-city" name="To go" hint="Progress and best replays, in a file.">
        <div class="radio-group">
          <Button icon="icon/download" onPress={() => showOutcome(exportFile(store))}>
            Export
          </Button>
          <FileButton icon="icon/upload" onFile={(file) => showOutcome(importFile(context, file))}>
            Import
          </FileButton>
          {installGame && <Button onPress={installGame}>Install</Button>}
        </div>
      </Setting>
      <Setting icon="badge/litterbug" name="Start over" hint="Feed it all to the pigeons.">
        <Button class="danger" onPress={() => menus.open(<EraseMenu status={status} />)}>
          Erase
        </Button>
      </Setting>
      <p class="inset" role="status">
        {status.value ?? progressSafety.description.value}
      </p>
    </>
  );
}
