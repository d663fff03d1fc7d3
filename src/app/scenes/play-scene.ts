import { secondsToTicks } from '../../core/time.ts';
import { getRivalScore } from '../../formats/challenge.ts';
import type { CityAssets } from '../../render/assets.ts';
import type { SpriteRenderer } from '../../render/canvas/sprite-renderer.ts';
import type { FrameState } from '../../render/frame-state.ts';
import { FixedStepRunner } from '../../session/fixed-step-runner.ts';
import type { Session } from '../../session/session.ts';
import { listFixtureOutlines } from '../../sim/physics/outlines.ts';
import { countPlayedTicks, type Snapshot } from '../../sim/snapshot.ts';
import type { Services } from '../context.ts';
import { createFeedbackListener } from '../play/feedback.ts';
import { HintPresenter } from '../play/hints.ts';
import { PlayerInput } from '../play/player-input.ts';
import type { PlayerRun } from '../play/player-run.ts';
import { SimulatedScene } from './scene.ts';

/** The last moment stays on screen before the end screen. A tap skips it, unless it comes too soon to be deliberate. */
const OUTRO_TICKS = { full: secondsToTicks(1.4), unskippable: secondsToTicks(0.6) };
const SLOW_MOTION_SCALE = 0.35;
/** On the last life, time slows while a loose dog has less than this left. */
const SLOW_MOTION_TIMER_SECONDS = 0.25;

/** The ratio of simulated time to real time. It changes only the tick rate, and never the physics. */
function getTimeScale({ phase, lives, dogs }: Snapshot): number {
  const isAboutToLose =
    lives === 1 &&
    dogs.some((dog) => !dog.isBonus && dog.state === 'loose' && (dog.timerSeconds ?? 1) < SLOW_MOTION_TIMER_SECONDS);
  return isAboutToLose || (phase === 'over' && lives === 0) ? SLOW_MOTION_SCALE : 1;
}

/** Connects a player's run, at any tick, to the input devices, the renderer and sound, and controls its timing. */
export class PlayScene extends SimulatedScene {
  readonly run: PlayerRun;
  readonly assets: CityAssets;
  readonly input: PlayerInput;
  readonly hints: HintPresenter;
  protected readonly session: Session;
  protected readonly runner: FixedStepRunner;
  readonly #services: Services;
  readonly #onOutroEnd: () => void;
  #outroTicks = 0;

  constructor(services: Services, run: PlayerRun, sprites: SpriteRenderer, onOutroEnd: () => void) {
    super(run.config, sprites);
    this.run = run;
    this.assets = sprites.assets;
    this.session = run.session;
    this.#services = services;
    this.#onOutroEnd = onOutroEnd;
    this.hints = new HintPresenter(services, this.config);
    this.input = new PlayerInput(this.session, services.input.devices);
    this.runner = new FixedStepRunner(this.session, this.input);
    this.renderer.resetTo(this.session.snapshot);
    run.sceneListeners = [this.onRendererTick, this.input.onTick, this.hints.onTick, createFeedbackListener(services)];
  }

  override advance(elapsedTicks: number): void {
    const { speed } = this.#services.store.options.peek();
    super.advance(elapsedTicks * speed * getTimeScale(this.session.snapshot));
    if (!this.run.report) return;
    this.#outroTicks += elapsedTicks;
    const isSkipped = this.input.commandBuffer.drainCommands().some(({ type }) => type === 'grab');
    if (this.#outroTicks > (isSkipped ? OUTRO_TICKS.unskippable : OUTRO_TICKS.full)) this.#onOutroEnd();
  }

  getFrameState(): FrameState {
    const { challenge } = this.run.request;
    const { session } = this;
    return {
      ...this.runner.frame,
      showHud: true,
      heldDogs: this.input.listHeldDogs(),
      highlightedDogId: this.input.getHighlightedDogId(),
      rivalScore: challenge && getRivalScore(challenge, countPlayedTicks(session.getResult())),
      outlines: this.#services.store.options.peek().xray ? listFixtureOutlines(session.simulation.world) : undefined,
    };
  }

  /** Releases every dog, and saves the run. */
  suspendRun(): void {
    this.input.commandBuffer.releaseAll();
    this.run.saveRun();
  }

  finishRun(): void {
    if (!this.session.isOver) this.runner.step([{ type: 'finish' }]);
  }
}
