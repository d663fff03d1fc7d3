// The composition root: it constructs every long-lived object once, and passes each one to its dependants.
import './polyfills.ts';
import { render } from 'preact';
import { connectSound, openInitialState, restoreUnfinishedRun } from './app/bootstrap.ts';
import type { Services } from './app/context.ts';
import { watchReducedMotion } from './app/context.ts';
import { createDebugHook } from './app/debug-hook.ts';
import { connectGameLoop } from './app/game-loop.ts';
import { NoticeQueue } from './app/notices.ts';
import { connectAutoPause, connectWakeLock } from './app/page-events.ts';
import type { PlayerRun } from './app/play/player-run.ts';
import { StateMachine } from './app/state-machine.ts';
import { watchForUpdates } from './app/updates.ts';
import { createSound } from './audio/sound.ts';
import { readLinkParameters } from './formats/link-parameters.ts';
import { createInputSystem } from './input/input-system.ts';
import { createProgressStore, STORAGE_NOTICE_MESSAGES } from './progress/store.ts';
import { createGraphics } from './render/graphics.ts';
import { SAVE_STORAGE_KEY } from './storage/save-slots.ts';
import { claimTabIndex } from './storage/tab-locks.ts';
import { UnfinishedRunStore } from './storage/unfinished-run-store.ts';
import { createUiContext } from './ui/context.ts';
import { connectBrowserHistory, getHistoryDepth } from './ui/navigation/browser-history.ts';
import { Root } from './ui/root.tsx';
import { makeTextTranslatable } from './ui/translatable-text.ts';

const surface = document.getElementById('field') as HTMLElement;
const canvas = surface.querySelector('canvas') as HTMLCanvasElement;
const menuRoot = document.getElementById('menus') as HTMLElement;
const parameters = readLinkParameters(location.href);

const notices = new NoticeQueue();
const sound = createSound();
const store = createProgressStore({
  getStorage: () => localStorage,
  onNotice: (notice) => notices.show(STORAGE_NOTICE_MESSAGES[notice]),
});
window.addEventListener('storage', ({ key }) => key?.startsWith(SAVE_STORAGE_KEY) && store.reconcileSave());
void claimTabIndex().then(store.setTabIndex);
const unfinishedRuns = new UnfinishedRunStore(() => localStorage);
const reducedMotion = watchReducedMotion(store.options);
const graphics = createGraphics(canvas);
const input = createInputSystem({
  surface,
  canvas,
  getContext: () => machine.getInputContext(),
  getOptions: () => store.options.peek(),
});

const services: Services = { store, unfinishedRuns, sound, notices, graphics, input, reducedMotion };
const machine: StateMachine = new StateMachine(services);
connectGameLoop(machine, services, canvas);
connectSound(machine, services);
connectAutoPause(machine);
connectWakeLock(machine);
if (parameters.has('debug')) Object.assign(window, { hotdogs: createDebugHook(machine, canvas) });

function showGame(unfinishedRun?: PlayerRun): void {
  // index.html has a static title, which records a press of Play that came before this script.
  const wasPlayPressed = menuRoot.querySelector('[data-pressed]') !== null;
  const visit = { parameters, isReload: getHistoryDepth() !== undefined, wasPlayPressed };
  const pendingChallenge = openInitialState(machine, services, visit, unfinishedRun);
  const context = createUiContext(services, machine);
  connectBrowserHistory(machine, context.menus);
  makeTextTranslatable();
  menuRoot.replaceChildren();
  render(<Root context={context} pendingChallenge={pendingChallenge} />, menuRoot);
  watchForUpdates(machine.isIdle);
}

if (unfinishedRuns.hasRuns()) void restoreUnfinishedRun(services).then(showGame);
else showGame();
