import { createBot } from '../../bots/bot.ts';
import { createPlainConfig } from '../../content/run-config.ts';
import type { SpriteRenderer } from '../../render/canvas/sprite-renderer.ts';
import type { FrameState } from '../../render/frame-state.ts';
import { FixedStepRunner } from '../../session/fixed-step-runner.ts';
import { Session } from '../../session/session.ts';
import type { CityId } from '../../sim/ids.ts';
import { createRandomSeed } from '../run-request.ts';
import { SimulatedScene } from './scene.ts';

/** The run behind the title, which a bot plays. */
export class AttractScene extends SimulatedScene {
  protected readonly session: Session;
  protected readonly runner: FixedStepRunner;

  constructor(city: CityId, sprites: SpriteRenderer, onRunEnd: () => void) {
    super(createPlainConfig(city, 'tour', createRandomSeed()), sprites);
    this.session = new Session(this.config, [this.onRendererTick, ({ run }) => run.isOver && onRunEnd()]);
    this.runner = new FixedStepRunner(this.session, createBot('regular', this.config));
  }

  getFrameState(): FrameState {
    return { ...this.runner.frame, showCursors: true };
  }
}
