import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Replay } from '../formats/replay/replay.ts';
import type { InputContext } from '../input/device.ts';
import { getFurthestCity } from '../progress/records.ts';
import type { SpriteRenderer } from '../render/canvas/sprite-renderer.ts';
import type { CityId } from '../sim/ids.ts';
import type { Services } from './context.ts';
import { PlayerRun, type RunReport } from './play/player-run.ts';
import type { RunRequest } from './run-request.ts';
import { AttractScene } from './scenes/attract-scene.ts';
import { PlayScene } from './scenes/play-scene.ts';
import { ReplayScene } from './scenes/replay-scene.ts';
import type { Scene } from './scenes/scene.ts';

/** Each state has one screen, and menus open on top of it. */
export type AppState =
  | { readonly name: 'title' | 'crashed' }
  /** `progress` is from 0 to 1, and is present while a stored run is simulated again. */
  | { readonly name: 'loading'; readonly progress?: ReadonlySignal<number> }
  | { readonly name: 'load-failed'; retryLoad(): void }
  | { readonly name: 'playing' | 'paused'; readonly scene: PlayScene }
  | { readonly name: 'ended'; readonly scene: PlayScene; readonly report: RunReport }
  | { readonly name: 'watching'; readonly scene: ReplayScene; closeReplay(): void };

/** Every transition of the app. Whether the loop runs and the music plays is derived from the state, and never set. */
export class StateMachine {
  readonly #services: Services;
  readonly #state = signal<AppState>({ name: 'title' });
  /** Not part of the state, because it loads and restarts while the title and its menus stay as they are. */
  readonly #attractScene = signal<Scene | undefined>(undefined);
  readonly #pendingRun = signal<PlayerRun | undefined>(undefined);
  #wasInterruptedWhileLoading = false;

  /** An unfinished run that has no scene, which the title offers. Starting another run closes it. */
  readonly pendingRun = computed(() => {
    void this.#services.store.save.value;
    return this.#pendingRun.value?.wasErased ? undefined : this.#pendingRun.value;
  });

  /** The UI sets these two. A music preview lets the volume slider be heard during a pause. */
  readonly isMenuOpen = signal(false);
  readonly isPreviewingMusic = signal(false);

  readonly scene = computed((): Scene | undefined => {
    const state = this.#state.value;
    if (state.name === 'title') return this.#attractScene.value;
    return 'scene' in state ? state.scene : undefined;
  });

  readonly isLoopRunning = computed(() => {
    const state = this.#state.value;
    if (state.name === 'title') return this.scene.value !== undefined && !this.isMenuOpen.value;
    return state.name === 'playing' || (state.name === 'watching' && !state.scene.isPaused.value);
  });

  readonly isMusicPaused = computed(() => {
    const state = this.#state.value;
    if (state.name === 'paused') return !this.isPreviewingMusic.value;
    if (state.name === 'watching') return state.scene.isPaused.value || state.scene.speed.value !== 1;
    return state.name === 'crashed';
  });

  /** True while a reload would interrupt nothing. */
  readonly isIdle = computed(
    () => this.#state.value.name === 'title' && !this.isMenuOpen.value && !this.pendingRun.value,
  );

  constructor(services: Services) {
    this.#services = services;
  }

  get state(): ReadonlySignal<AppState> {
    return this.#state;
  }

  /** The scene of the run that is in progress, paused or just ended. */
  getPlayScene(): PlayScene | undefined {
    const state = this.#state.peek();
    return 'scene' in state && state.name !== 'watching' ? state.scene : undefined;
  }

  /** Undefined unless a run is in progress, so that nothing can be grabbed during a pause. */
  getInputContext(): InputContext | undefined {
    const state = this.#state.peek();
    return state.name === 'playing' ? state.scene.input : undefined;
  }

  showTitle(): void {
    const state = { name: 'title' } as const;
    this.#attractScene.value = undefined;
    this.#leaveScene(state);
    const city = getFurthestCity(this.#services.store.save.peek());
    const startAttractScene = (sprites: SpriteRenderer): void => {
      if (this.#state.peek() !== state) return;
      this.runGuarded(() => {
        this.#attractScene.value = new AttractScene(city, sprites, () => startAttractScene(sprites));
      });
    };
    // If the city fails to load, the title shows without it, and Play offers a retry.
    this.#services.graphics.loadRenderer(city).then(startAttractScene, () => undefined);
  }

  startRun(request: RunRequest): void {
    void this.#loadCity(request.city, (sprites) => {
      this.setPendingRun(undefined);
      const scene = this.#createPlayScene(PlayerRun.startRun(this.#services, request), sprites);
      this.#state.value = { name: 'playing', scene };
    });
  }

  /** Replaces the pending run, and closes the previous one. */
  setPendingRun(run: PlayerRun | undefined): void {
    this.#pendingRun.peek()?.close();
    this.#pendingRun.value = run;
  }

  /** Shows the pending run as paused, and then calls `onOpen`. */
  openPendingRun(onOpen?: () => void): void {
    const run = this.pendingRun.peek();
    if (!run) return;
    const openRun = (sprites: SpriteRenderer, isRestored: boolean): void => {
      if (!isRestored) {
        this.#discardPendingRun();
        return;
      }
      this.#pendingRun.value = undefined;
      this.#state.value = { name: 'paused', scene: this.#createPlayScene(run, sprites) };
      onOpen?.();
    };
    void this.#loadCity(run.config.city, openRun, run);
  }

  /** Pauses the run or replay. A run that is already over goes to its end screen. */
  interruptScene(): void {
    const state = this.#state.peek();
    if (state.name === 'loading') this.#wasInterruptedWhileLoading = true;
    if (state.name === 'watching') state.scene.setPaused(true);
    if (state.name !== 'playing' && state.name !== 'paused') return;
    const { scene } = state;
    const { report } = scene.run;
    if (report) {
      const { unlockedCity, isRecord } = report.outcome;
      this.#state.value = { name: 'ended', scene, report };
      this.#services.sound.playCue(unlockedCity ? 'unlock' : isRecord ? 'record' : 'game-over');
    } else if (state.name === 'playing') {
      this.#state.value = { name: 'paused', scene };
      scene.suspendRun();
      this.#services.sound.playCue('pause');
    }
  }

  resumeRun(): void {
    const state = this.#state.peek();
    if (state.name !== 'paused') return;
    state.scene.run.recordResume();
    this.#state.value = { name: 'playing', scene: state.scene };
    this.#services.sound.playCue('resume');
  }

  /** Ends the run at the player's request. */
  finishRun(): void {
    this.getPlayScene()?.finishRun();
    this.interruptScene();
  }

  /** `onClose` is called after the return to the current state. A replay that replaces another keeps its return path. */
  openReplay(replay: Replay, onClose: () => void): void {
    const origin = this.#state.peek();
    const returnToOrigin = (): void => {
      if ('scene' in origin) this.#state.value = origin;
      else this.showTitle();
      onClose();
    };
    void this.#loadCity(replay.config.city, (sprites) => {
      const scene = new ReplayScene(this.#services.sound, replay, sprites);
      const closeReplay = origin.name === 'watching' ? origin.closeReplay : returnToOrigin;
      this.#state.value = { name: 'watching', scene, closeReplay };
    });
  }

  /** The transition for Escape or the gamepad's B button, while no menu is open. */
  goBack(): void {
    const state = this.#state.peek();
    if (state.name === 'playing') this.interruptScene();
    else if (state.name === 'paused') this.resumeRun();
    else if (state.name === 'watching') state.closeReplay();
    else if (state.name !== 'title' && state.name !== 'loading') this.showTitle();
  }

  /** The transition for the browser's Back, while no menu is open. It leads to the title, and never ends a run. */
  navigateBack(): void {
    const state = this.#state.peek();
    if (state.name === 'paused') this.setPendingRun(state.scene.run);
    if (state.name === 'paused' || state.name === 'loading') this.showTitle();
    else this.goBack();
  }

  /**
   * Shows the crash screen if `action` throws. The game's own work goes through here, and there is no handler on the
   * window, where the errors of in-app browsers and extensions arrive too.
   */
  runGuarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.showCrashScreen(error);
    }
  }

  showCrashScreen(error: unknown): void {
    reportError(error);
    this.#leaveScene({ name: 'crashed' });
  }

  #createPlayScene(run: PlayerRun, sprites: SpriteRenderer): PlayScene {
    return new PlayScene(this.#services, run, sprites, () => this.interruptScene());
  }

  #discardPendingRun(): void {
    this.setPendingRun(undefined);
    this.showTitle();
    this.#services.notices.show("Your unfinished run is damaged, so it can't go on. It counts as it stood.");
  }

  /** Sets `nextState` first, in case saving throws. Then saves any run in progress, and closes it unless it is pending. */
  #leaveScene(nextState: AppState): void {
    const scene = this.getPlayScene();
    this.#state.value = nextState;
    scene?.suspendRun();
    if (scene?.run !== this.#pendingRun.peek()) scene?.run.close();
  }

  /** Also waits for `run` to be restored. Calls `onLoad` only if no other transition has happened meanwhile. */
  async #loadCity(
    city: CityId,
    onLoad: (sprites: SpriteRenderer, isRestored: boolean) => void,
    run?: PlayerRun,
  ): Promise<void> {
    const state = { name: 'loading', progress: run?.restoredRatio } as const;
    this.#leaveScene(state);
    this.#wasInterruptedWhileLoading = false;
    const [sprites, isRestored = true] = await Promise.all([
      this.#services.graphics.loadRenderer(city).catch(() => undefined),
      run?.waitUntilRestored(),
    ]);
    if (this.#state.peek() !== state) return;
    if (!sprites) {
      this.#state.value = { name: 'load-failed', retryLoad: () => void this.#loadCity(city, onLoad, run) };
      return;
    }
    this.runGuarded(() => onLoad(sprites, isRestored));
    if (this.#wasInterruptedWhileLoading || document.hidden) this.interruptScene();
  }
}
