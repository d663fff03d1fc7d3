import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { CITIES } from '../../content/cities/index.ts';
import { MODES } from '../../content/modes/index.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import type { MarkKind, Replay, ReplayMark } from '../../formats/replay/replay.ts';
import { Button } from '../components/controls.tsx';
import { Sprite } from '../components/sprite.tsx';
import { formatDuration } from '../format.ts';
import './replay-viewer.css';
import type { ReplayScene, ReplaySpeed } from '../../app/scenes/replay-scene.ts';
import { REPLAY_SPEEDS } from '../../app/scenes/replay-scene.ts';
import { BackButton } from '../components/dialog.tsx';
import type { UiContext } from '../context.ts';
import { focusMainControl } from '../navigation/focus.ts';

const MAX_FLAG_COUNT = 200;
const SPEED_NAMES: Readonly<Record<ReplaySpeed, string>> = { 0.25: '1/4', 0.5: '1/2', 1: '1', 2: '2', 4: '4' };

const MARK_STYLES: Readonly<Record<MarkKind, { readonly icon: string; getCaption(value: number): string }>> = {
  tower: { icon: 'icon/star', getCaption: (levels) => `A tower of ${levels}` },
  delivery: { icon: 'icon/check', getCaption: (dogs) => `${dogs} delivered at once` },
  'long-shot': { icon: 'icon/flame', getCaption: () => 'A long shot' },
  'life-lost': {
    icon: 'life-lost',
    getCaption: (lives) => (lives > 0 ? `A life lost: ${lives} left` : 'The last life'),
  },
  'life-gained': { icon: 'icon/medal', getCaption: () => 'A life won back' },
  downpour: { icon: 'icon/download', getCaption: () => 'The downpour' },
};

/** Opens the viewer. Closing it restores the menus that are open now. */
export function openViewer({ machine, menus }: UiContext, replay: Replay): void {
  const openMenus = menus.items.peek();
  machine.openReplay(replay, () => openMenus.forEach(menus.open));
}

interface SceneProps {
  readonly scene: ReplayScene;
}

/** Shows at most one mark in each of `MAX_FLAG_COUNT` equal parts of the timeline. */
function listMarkFlags(marks: readonly ReplayMark[], tickCount: number): VNode[] {
  const marksByPart = new Map(marks.map((mark) => [Math.floor((MAX_FLAG_COUNT * mark.tick) / tickCount), mark]));
  return Array.from(marksByPart, ([part, { kind, tick }]) => (
    <span key={part} class={`timeline-mark ${kind}`} style={{ '--position': `${tick / tickCount}` }}>
      <Sprite name={MARK_STYLES[kind].icon} />
    </span>
  ));
}

/** Its unit is one second, so that it renders once a second and one key press moves it a useful amount. */
function Timeline({ scene }: SceneProps): VNode {
  const { config, result, marks } = scene.replay;
  const lastSecond = Math.ceil(result.tickCount / TICKS_PER_SECOND);
  const second = useComputed(() =>
    scene.playhead.value >= result.tickCount ? lastSecond : Math.floor(scene.playhead.value / TICKS_PER_SECOND),
  ).value;
  const mark = useComputed(() => scene.findMarkNear(scene.playhead.value)).value;
  const flags = useMemo(() => listMarkFlags(marks, lastSecond * TICKS_PER_SECOND), [marks, lastSecond]);
  const [positionText, lengthText] = [
    formatDuration(Math.min(second * TICKS_PER_SECOND, result.tickCount)),
    formatDuration(result.tickCount),
  ];
  return (
    <div class="timeline" style={{ '--position': `${second / lastSecond}` }}>
      <p class={mark ? 'caption active-mark' : 'caption'} role="status">
        {mark
          ? MARK_STYLES[mark.kind].getCaption(mark.value)
          : `${CITIES[config.city].name}, ${MODES[config.mode].name}`}
      </p>
      <p class="clock">{`${positionText} / ${lengthText}`}</p>
      <div class="track">{flags}</div>
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={`${positionText} of ${lengthText}`}
        min={0}
        max={lastSecond}
        value={second}
        onInput={({ currentTarget }) => scene.seekTo(currentTarget.valueAsNumber * TICKS_PER_SECOND)}
      />
    </div>
  );
}

function SpeedControl({ scene }: SceneProps): VNode {
  const speed = scene.speed.value;
  const stepSpeed = (steps: number): void =>
    scene.setSpeed(REPLAY_SPEEDS[REPLAY_SPEEDS.indexOf(speed) + steps] ?? speed);
  return (
    <div class="speed">
      <Button label="Slower" onPress={() => stepSpeed(-1)}>
        -
      </Button>
      <output aria-label="Speed">{`${SPEED_NAMES[speed]}x`}</output>
      <Button label="Faster" onPress={() => stepSpeed(1)}>
        +
      </Button>
    </div>
  );
}

export function ReplayViewer({ scene, onClose }: SceneProps & { readonly onClose: () => void }): VNode {
  useLayoutEffect(focusMainControl, []);
  const isPaused = scene.isPaused.value;
  return (
    <div class="viewer">
      <h1 class="visually-hidden">Replay</h1>
      <BackButton onPress={onClose} />
      <div class="transport">
        <Button class="jump" label="Previous big moment" onPress={() => scene.seekToPreviousMark()}>
          {'<'}
          <Sprite name="icon/star" />
        </Button>
        <Button
          isPrimary
          icon={isPaused ? 'icon/play' : 'icon/pause'}
          label={isPaused ? 'Resume' : 'Pause'}
          onPress={() => scene.setPaused(!isPaused)}
        />
        <Button class="jump" icon="icon/star" label="Next big moment" onPress={() => scene.seekToNextMark()}>
          {'>'}
        </Button>
      </div>
      <Timeline scene={scene} />
      <SpeedControl scene={scene} />
    </div>
  );
}
