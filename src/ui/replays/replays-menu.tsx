import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CITIES } from '../../content/cities/index.ts';
import { MODES } from '../../content/modes/index.ts';
import type { Replay } from '../../formats/replay/replay.ts';
import { type ListedReplay, RECENT_REPLAY_COUNT } from '../../storage/replay-retention.ts';
import { listReplays, loadReplay, removeReplay } from '../../storage/replay-store.ts';
import { Button } from '../components/controls.tsx';
import { Panel } from '../components/dialog.tsx';
import { FileButton } from '../components/files.tsx';
import { Sprite } from '../components/sprite.tsx';
import { importReplay } from './replay-files.tsx';
import { describeReplayEntry } from './replay-text.ts';
import { openViewer } from './replay-viewer.tsx';
import './replays-menu.css';
import { type UiContext, useSave, useUiContext } from '../context.ts';
import { exportReplay } from './replay-files.tsx';

interface ReplayCategory {
  readonly id: UiContext['replayCategoryId']['value'];
  readonly name: string;
  readonly icon: string;
  readonly emptyText: string;
  filterEntries(entries: readonly ListedReplay[]): readonly ListedReplay[];
}

const LATEST: ReplayCategory = {
  id: 'latest',
  name: 'Latest',
  icon: 'icon/replay',
  emptyText: 'No footage yet. Your last ten runs will be kept here, as evidence.',
  filterEntries: (entries) => entries.filter(({ isImported }) => !isImported).slice(0, RECENT_REPLAY_COUNT),
};
const CATEGORIES: readonly ReplayCategory[] = [
  LATEST,
  {
    id: 'bests',
    name: 'Bests',
    icon: 'icon/star',
    emptyText: 'Your best unassisted run in each city and mode is kept here, and goes into your exports.',
    filterEntries: (entries) => entries.filter(({ isBest }) => isBest),
  },
  {
    id: 'imported',
    name: 'Imported',
    icon: 'icon/link',
    emptyText: "Got a friend's replay file? Import it, or drop it anywhere on the game.",
    filterEntries: (entries) => entries.filter(({ isImported }) => isImported),
  },
];
const DATE_FORMAT = new Intl.DateTimeFormat('en', {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

function ReplayRow({ entry, onRemoved }: { readonly entry: ListedReplay; readonly onRemoved: () => void }): VNode {
  const context = useUiContext();
  const { city, mode } = entry.config;
  const { score, duration, trophy, tag } = describeReplayEntry(entry);
  const name = `${CITIES[city].name}, ${score}`;

  async function loadEntry(onLoad: (replay: Replay) => void): Promise<void> {
    const replay = await loadReplay(entry.id);
    if (replay) return onLoad(replay);
    context.notices.show('That replay is no longer kept.');
    onRemoved();
  }

  function removeEntry(): void {
    // The next row's button is about to move under the finger.
    context.pressGuard.blockBurst();
    void removeReplay(entry.id).then(onRemoved);
  }

  return (
    <li class="replay-item">
      <Sprite name={`pin/${city}`} />
      <p class="replay-details">
        {CITIES[city].name} {tag && <span class={entry.isRecord ? 'stamp best' : 'stamp'}>{tag}</span>}
        <small>{`${MODES[mode].name} · ${duration} · ${DATE_FORMAT.format(entry.startedAt)}`}</small>
      </p>
      <p class="replay-score">
        {score}
        <Sprite name={`trophy/${trophy ?? 'none'}`} />
      </p>
      <div class="row">
        <Button
          class="watch"
          icon="icon/play"
          label={`Watch ${name}`}
          onPress={() => void loadEntry((replay) => openViewer(context, replay))}
        />
        <Button icon="icon/download" label={`Export ${name}`} onPress={() => void loadEntry(exportReplay)} />
        {entry.isImported && (
          <Button class="remove" label={`Remove ${name}`} onPress={removeEntry}>
            X
          </Button>
        )}
      </div>
    </li>
  );
}

export function ReplaysMenu(): VNode {
  const context = useUiContext();
  const category = CATEGORIES.find(({ id }) => id === context.replayCategoryId.value) ?? LATEST;
  // Undefined while loading, and null if storage is blocked.
  const [entries, setEntries] = useState<readonly ListedReplay[] | null>();
  const { bests } = useSave();
  const refreshEntries = (): void => void listReplays(bests).then(setEntries);
  useEffect(refreshEntries, [bests]);
  const visibleEntries = category.filterEntries(entries ?? []);

  return (
    <Panel isMenu title="Reruns" class="replays">
      <div class="row replay-groups">
        {CATEGORIES.map((item) => (
          <Button
            key={item.name}
            icon={item.icon}
            isPressed={item === category}
            onPress={() => {
              context.replayCategoryId.value = item.id;
            }}
          >
            {item.name}
          </Button>
        ))}
        <FileButton icon="icon/upload" onFile={(file) => importReplay(context, file)}>
          Import
        </FileButton>
      </div>
      {visibleEntries.length > 0 && (
        <ul aria-label={category.name}>
          {visibleEntries.map((entry) => (
            <ReplayRow key={entry.id} entry={entry} onRemoved={refreshEntries} />
          ))}
        </ul>
      )}
      {visibleEntries.length === 0 && entries !== undefined && (
        <p class="empty-list">
          <Sprite name="trophy/none" />
          {entries ? category.emptyText : "This browser won't keep replays. You can still import one to watch."}
        </p>
      )}
    </Panel>
  );
}
