import type { ReadonlySignal } from '@preact/signals';
import type { SpriteRenderer } from '../../render/canvas/sprite-renderer.ts';
import type { FrameState } from '../../render/frame-state.ts';
import { WorldRenderer } from '../../render/world-renderer.ts';
import type { FixedStepRunner } from '../../session/fixed-step-runner.ts';
import type { Session, TickListener } from '../../session/session.ts';
import type { RunConfig } from '../../sim/config.ts';

/** What the game loop advances and draws: a run, a replay, or the bot behind the title. */
export interface Scene {
  readonly config: RunConfig;
  readonly renderer: WorldRenderer;
  /** Present if the scene can move to another tick while the loop is stopped. */
  readonly playhead?: ReadonlySignal<number>;
  /** `elapsedTicks` is real time, and can be fractional. */
  advance(elapsedTicks: number): void;
  getFrameState(): FrameState;
}

/** A scene that simulates a run as it is drawn. */
export abstract class SimulatedScene implements Scene {
  readonly config: RunConfig;
  readonly renderer: WorldRenderer;
  protected abstract readonly session: Session;
  protected abstract readonly runner: FixedStepRunner;

  /** Subclasses add this to their session, to start the visual effects of its events. */
  protected readonly onRendererTick: TickListener = ({ events }) =>
    this.renderer.handleEvents(events, this.runner.previous);

  constructor(config: RunConfig, sprites: SpriteRenderer) {
    this.config = config;
    this.renderer = new WorldRenderer(sprites, config);
  }

  advance(elapsedTicks: number): void {
    this.renderer.advance(elapsedTicks, this.session.snapshot.score);
    this.runner.advance(elapsedTicks);
  }

  abstract getFrameState(): FrameState;
}
