import type { AssistId, CityId, ModeId, TwistId } from './ids.ts';

/** Everything that determines a run apart from its commands. Links, replays and the command line all carry it. */
export interface RunConfig {
  readonly city: CityId;
  readonly mode: ModeId;
  /** An integer from 0 to `MAX_SEED`. */
  readonly seed: number;
  readonly twists: readonly TwistId[];
  readonly assists: readonly AssistId[];
  /** If true, timers and dog spawns are suspended until the first dog lands. */
  readonly lesson: boolean;
}
