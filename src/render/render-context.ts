import type { DogSnapshot } from '../sim/snapshot.ts';
import type { EffectDrawContext, EffectState } from './effects/effect-state.ts';
import type { FrameState } from './frame-state.ts';

/** The argument of every layer's draw function, built once per frame. */
export interface RenderContext extends EffectDrawContext {
  readonly frame: FrameState;
  readonly effects: EffectState;
  /** The element of `snapshot.dogs` that will cost a life first. */
  readonly urgentDog: DogSnapshot | undefined;
}
