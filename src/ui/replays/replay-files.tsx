// Export of replay files, and their import by the file picker or by a drop anywhere on the page.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readReplayFile } from '../../formats/replay/replay-file.ts';
import { storeReplay } from '../../storage/replay-store.ts';
import { Sprite } from '../components/sprite.tsx';
import { openViewer } from './replay-viewer.tsx';
import './replays-menu.css';
import { describeReplayError } from '../../formats/error-messages.ts';
import type { Replay } from '../../formats/replay/replay.ts';
import { getReplayFileName, serializeReplay } from '../../formats/replay/replay-file.ts';
import { downloadFile } from '../components/files.tsx';
import type { UiContext } from '../context.ts';
import { useUiContext } from '../context.ts';

function isInRun({ machine }: UiContext): boolean {
  const { name } = machine.state.peek();
  return name === 'playing' || name === 'paused';
}

export function exportReplay(replay: Replay): void {
  downloadFile(getReplayFileName(replay), new Blob([serializeReplay(replay)], { type: 'application/json' }));
}

/** Stores a replay file and opens it in the viewer, or shows why it is invalid. */
export async function importReplay(context: UiContext, file: File): Promise<void> {
  const { machine, notices, sound, store } = context;
  const initialState = machine.state.peek();
  const result = await readReplayFile(file);
  if (!result.ok) {
    sound.playCue('denied');
    notices.show(describeReplayError(result.error));
    return;
  }
  if (!(await storeReplay(result.value, 'imported', store.save.peek().bests)))
    notices.show("This browser can't keep the replay, so keep the file.");
  context.replayCategoryId.value = 'imported';
  // A large file takes time to read, and the player may have started a run meanwhile.
  if (machine.state.peek() === initialState) openViewer(context, result.value);
}

export function DropZone(): VNode | null {
  const context = useUiContext();
  const [isDragOver, setIsDragOver] = useState(false);
  useEffect(() => {
    const abortController = new AbortController();
    const addListener = (type: 'dragover' | 'dragleave' | 'drop', listener: (event: DragEvent) => void): void =>
      window.addEventListener(type, listener, { signal: abortController.signal });
    // By default, the browser would navigate to the dropped file.
    addListener('dragover', (event) => {
      event.preventDefault();
      setIsDragOver(!isInRun(context) && Boolean(event.dataTransfer?.types.includes('Files')));
    });
    addListener('dragleave', ({ relatedTarget }) => relatedTarget || setIsDragOver(false));
    addListener('drop', (event) => {
      event.preventDefault();
      setIsDragOver(false);
      const file = event.dataTransfer?.files[0];
      if (file && isInRun(context)) context.notices.show('Finish this run first, then drop the file again.');
      else if (file) void importReplay(context, file);
    });
    return () => abortController.abort();
  }, []);
  return isDragOver ? (
    <p class="drop-zone">
      <Sprite name="icon/replay" />
      Drop a replay to watch it
    </p>
  ) : null;
}
