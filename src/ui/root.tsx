import { Fragment, type VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import './navigation/focus.css';
import './forced-colours.css';
import type { AppState } from '../app/state-machine.ts';
import type { Challenge } from '../formats/challenge.ts';
import { ChallengeMenu } from './challenge/challenge-menu.tsx';
import { NoticeList } from './components/notice-list.tsx';
import type { UiContext } from './context.ts';
import { UI_CONTEXT } from './context.ts';
import { EndScreen } from './end/end-screen.tsx';
import { PressGuardOverlay } from './navigation/press-guard-overlay.tsx';
import { PauseScreen } from './play/pause-screen.tsx';
import { PlayScreen } from './play/play-screen.tsx';
import { DropZone } from './replays/replay-files.tsx';
import { ReplayViewer } from './replays/replay-viewer.tsx';
import { CrashScreen, LoadFailedScreen, LoadingScreen } from './status-screens.tsx';
import { TitleScreen } from './title/title-screen.tsx';

function Screen({ state }: { readonly state: AppState }): VNode {
  switch (state.name) {
    case 'title':
      return <TitleScreen />;
    case 'loading':
      return <LoadingScreen progress={state.progress} />;
    case 'load-failed':
      return <LoadFailedScreen onRetry={state.retryLoad} />;
    case 'playing':
      return <PlayScreen scene={state.scene} />;
    case 'paused':
      return <PauseScreen scene={state.scene} />;
    case 'ended':
      return <EndScreen scene={state.scene} report={state.report} />;
    case 'watching':
      return <ReplayViewer scene={state.scene} onClose={state.closeReplay} />;
    case 'crashed':
      return <CrashScreen />;
  }
}

interface RootProps {
  readonly context: UiContext;
  /** The challenge in the URL that the page was opened with. */
  readonly pendingChallenge: Challenge | undefined;
}

export function Root({ context, pendingChallenge }: RootProps): VNode {
  const { machine, menus, input, reducedMotion } = context;
  const { classList, dataset } = document.documentElement;

  useErrorBoundary((error) => machine.showCrashScreen(error));
  useLayoutEffect(() => pendingChallenge && menus.open(<ChallengeMenu challenge={pendingChallenge} />), []);
  useLayoutEffect(() => reducedMotion.subscribe((isReduced) => classList.toggle('reduced-motion', isReduced)), []);
  useLayoutEffect(() => input.lastDevice.subscribe((device) => Object.assign(dataset, { input: device })), []);
  useLayoutEffect(() => machine.state.subscribe(({ name }) => Object.assign(dataset, { state: name })), []);

  // Layers are in the DOM from the top down, and page.css hides those that follow an open menu. They stay mounted, so
  // they keep their state and scroll position, and a closing dialog can return focus to them.
  return (
    <UI_CONTEXT.Provider value={context}>
      <PressGuardOverlay />
      {menus.items.value.map((menu, depth) => <Fragment key={depth}>{menu}</Fragment>).reverse()}
      <div class="layer">
        <Screen state={machine.state.value} />
      </div>
      <DropZone />
      <NoticeList />
    </UI_CONTEXT.Provider>
  );
}
