import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MODES } from '../../content/modes/index.ts';
import { MAX_NAME_LENGTH, sanitizeName } from '../../formats/challenge.ts';
import { createChallengeLink } from '../../formats/challenge-link.ts';
import type { Replay } from '../../formats/replay/replay.ts';
import { renderTowerPicture } from '../../render/tower-picture.ts';
import type { Snapshot } from '../../sim/snapshot.ts';
import { Button } from '../components/controls.tsx';
import { Panel } from '../components/dialog.tsx';
import { downloadFile } from '../components/files.tsx';
import { Sprite } from '../components/sprite.tsx';
import { formatDailyResult } from '../daily/daily-result-text.ts';
import { type FinishedRun, listPictureCaptions } from '../end/result-text.ts';
import { formatCount } from '../format.ts';
import { exportReplay } from '../replays/replay-files.tsx';
import { copyText, getGameUrl, hasShareSheet, sharePicture, shareText } from './share-actions.tsx';
import './share-menu.css';
import { useUiContext } from '../context.ts';

type PictureState = { readonly file: File; readonly url: string } | 'rendering' | 'failed';

/** Renders as the menu opens, because a share sheet must be requested immediately after the tap. */
function useTowerPicture({ scene, report }: FinishedRun, snapshot: Snapshot): PictureState {
  const [picture, setPicture] = useState<PictureState>('rendering');
  useEffect(() => {
    const [{ config }, { score, trophy }] = [scene, report.outcome];
    const captions = listPictureCaptions({ scene, report });
    const rendering = renderTowerPicture({
      assets: scene.assets,
      config,
      snapshot,
      score,
      trophy,
      captions,
    }).then(
      (blob): PictureState => ({
        file: new File([blob], `hot-dogs-${config.city}-${score}.png`, { type: blob.type }),
        url: URL.createObjectURL(blob),
      }),
      (): PictureState => 'failed',
    );
    void rendering.then(setPicture);
    return () => void rendering.then((old) => typeof old === 'object' && URL.revokeObjectURL(old.url));
  }, [scene, report, snapshot]);
  return picture;
}

function PicturePlaceholder({ text }: { readonly text: string }): VNode {
  return (
    <p class="picture-preview empty">
      <Sprite name="icon/picture" />
      {text}
    </p>
  );
}

function TowerPicture({ snapshot, ...finishedRun }: FinishedRun & { readonly snapshot: Snapshot }): VNode {
  const context = useUiContext();
  const picture = useTowerPicture(finishedRun, snapshot);
  if (picture === 'rendering') return <PicturePlaceholder text="Developing…" />;
  if (picture === 'failed') return <PicturePlaceholder text="The picture could not be made. Check your connection." />;
  const { file, url } = picture;
  const canSend = hasShareSheet({ files: [file] });
  return (
    <>
      <div class="picture-preview">
        <img src={url} alt={`Your tallest tower, and your score of ${formatCount(finishedRun.report.outcome.score)}`} />
      </div>
      <div class="row">
        <Button icon={canSend ? 'icon/share' : 'icon/picture'} onPress={() => void sharePicture(context, file)}>
          {canSend ? 'Send picture' : 'Copy picture'}
        </Button>
        <Button icon="icon/download" onPress={() => downloadFile(file.name, file)}>
          Save<span class="visually-hidden"> picture</span>
        </Button>
      </div>
    </>
  );
}

function ChallengeForm({ replay, report: { result, outcome } }: FinishedRun & { readonly replay: Replay }): VNode {
  const context = useUiContext();
  const { store } = context;
  const [name, setName] = useState(store.options.peek().name);
  const createLink = (): string => createChallengeLink(getGameUrl(), replay, name, result);
  const createDailyText = (): string =>
    `${formatDailyResult(replay.day, { ...result, ...outcome })}${outcome.isFirstTry ? '' : '\n(Not my first try)'}\n${getGameUrl()}`;
  const canSend = hasShareSheet({ text: getGameUrl() });

  function updateName(text: string): void {
    setName(text);
    store.setOptions({ name: sanitizeName(text) ?? '' });
  }

  return (
    <div class="link-section">
      <h2>Dare a friend</h2>
      <p>They get your street, and race your score.</p>
      <label>
        From
        <input
          class="text-field"
          placeholder="Name (optional)"
          autocomplete="nickname"
          spellcheck={false}
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onInput={({ currentTarget }) => updateName(currentTarget.value)}
        />
      </label>
      <div class="row">
        <Button
          isPrimary
          icon={canSend ? 'icon/share' : 'icon/link'}
          onPress={() => void shareText(context, createLink())}
        >
          {canSend ? 'Send link' : 'Copy link'}
        </Button>
        {canSend && <Button icon="icon/link" label="Copy link" onPress={() => void copyText(context, createLink())} />}
      </div>
      <div class="row">
        {MODES[replay.config.mode].isDaily && (
          <Button onPress={() => void shareText(context, createDailyText())}>Daily result</Button>
        )}
        <Button icon="icon/replay" onPress={() => exportReplay(replay)}>
          Export<span class="visually-hidden"> this run</span>
        </Button>
      </div>
    </div>
  );
}

export function ShareMenu(finishedRun: FinishedRun): VNode {
  const { replay, towerSnapshot } = finishedRun.report;
  return (
    <Panel isMenu title="Share" class={replay ? 'share' : 'share picture-only'}>
      <div class="picture-section">
        {towerSnapshot ? (
          <TowerPicture {...finishedRun} snapshot={towerSnapshot} />
        ) : (
          <PicturePlaceholder text="No tower, no photo. Keep a dog on a head!" />
        )}
      </div>
      {replay && <ChallengeForm {...finishedRun} replay={replay} />}
    </Panel>
  );
}
