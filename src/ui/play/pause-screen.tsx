import type { VNode } from 'preact';
import type { PlayerRun } from '../../app/play/player-run.ts';
import { TWISTS } from '../../content/twists.ts';
import { ConfirmMenu } from '../components/confirm-menu.tsx';
import { Button, Switch } from '../components/controls.tsx';
import { Panel } from '../components/dialog.tsx';
import { OptionsMenu } from '../options/options-menu.tsx';
import './pause-screen.css';
import type { PlayScene } from '../../app/scenes/play-scene.ts';
import { useOptions, useUiContext } from '../context.ts';

type NoteLine = readonly [label: string, text: string];

function FirstTryRestartMenu({ onConfirm }: { readonly onConfirm: () => void }): VNode {
  return (
    <ConfirmMenu
      title="One first try"
      icon="mode/daily"
      cancelLabel="Keep going"
      confirmLabel="Restart anyway"
      onConfirm={onConfirm}
    >
      This is today's first try. Restart, and its score so far stands as your result for the day.
    </ConfirmMenu>
  );
}

/** What the player should know before choosing. */
function listWarnings(run: PlayerRun): NoteLine[] {
  const warnings: NoteLine[] = [];
  if (run.isFirstTry) warnings.push(['First try', "Leaving now makes this today's result."]);
  if (run.isAtPauseLimit) warnings.push(['Many pauses', 'Another one soon makes this run assisted.']);
  return warnings;
}

/** The twists and assists that apply to this run. */
function listModifiers(run: PlayerRun): NoteLine[] {
  const twists = run.config.twists.map((id): NoteLine => [TWISTS[id].name, TWISTS[id].description]);
  const assists = run.listAssistNames();
  return assists.length > 0 ? [...twists, ['Assists', assists.join(', ')]] : twists;
}

export function PauseScreen({ scene: { run } }: { readonly scene: PlayScene }): VNode {
  const { machine, menus, store } = useUiContext();
  const { xray } = useOptions();
  const notes = [...listWarnings(run), ...(xray ? [] : listModifiers(run))];
  const restartRun = (): void => machine.startRun(run.request);
  function requestRestart(): void {
    if (run.isFirstTry) menus.open(<FirstTryRestartMenu onConfirm={restartRun} />);
    else restartRun();
  }
  return (
    <Panel
      title="Paused"
      class={`pause ${xray ? 'compact' : ''} ${notes.length > 0 ? 'with-notes' : ''}`}
      backdropClass={xray ? 'undimmed' : ''}
    >
      {notes.length > 0 && (
        <div class="run-notes inset">
          {notes.map(([label, text]) => (
            <p key={label}>
              <b>{label}:</b> {text}
            </p>
          ))}
        </div>
      )}
      <div class="pause-actions main-actions">
        <Button isPrimary icon="icon/play" cue={null} onPress={() => machine.resumeRun()}>
          Resume
        </Button>
        <Button icon="icon/retry" onPress={requestRestart}>
          Restart
        </Button>
        <Button icon="icon/flag" onPress={() => machine.finishRun()}>
          Finish
        </Button>
        <Button icon="icon/options" onPress={() => menus.open(<OptionsMenu />)}>
          Options
        </Button>
        <Button icon="icon/home" onPress={() => machine.showTitle()}>
          Title
        </Button>
        <Switch isOn={xray} onChange={(isOn) => store.setOptions({ xray: isOn })}>
          X-ray
        </Switch>
      </div>
    </Panel>
  );
}
