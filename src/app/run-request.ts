import { isDailyConfig } from '../content/daily.ts';
import { MODES } from '../content/modes/index.ts';
import { createPlainConfig } from '../content/run-config.ts';
import type { Challenge } from '../formats/challenge.ts';
import type { UnfinishedRun } from '../formats/unfinished-run.ts';
import type { ProgressStore } from '../progress/store.ts';
import type { RunConfig } from '../sim/config.ts';
import type { CityId, ModeId, TwistId } from '../sim/ids.ts';

/** What the player asked to play. Retry submits the same request again. */
export interface RunRequest {
  readonly city: CityId;
  readonly mode: ModeId;
  /** If absent, each try has a new random seed. */
  readonly seed?: number;
  /** If present, these replace the mode's twists. */
  readonly twists?: readonly TwistId[];
  /** A Daily Special's day. */
  readonly day?: string;
  readonly challenge?: Challenge;
}

export function createRandomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** A request with a seed must be the same for every player, so it gets no big heads, and a lesson only if the rival had one. */
export function resolveRunConfig({ city, mode, seed, twists, challenge }: RunRequest, store: ProgressStore): RunConfig {
  const { assists, bigHeads } = store.options.peek();
  const plainConfig = createPlainConfig(city, mode, seed ?? createRandomSeed());
  const isPersonal = seed === undefined;
  const optionTwists = isPersonal && bigHeads ? (['big-heads'] as const) : [];
  return {
    ...plainConfig,
    twists: [...new Set([...(twists ?? plainConfig.twists), ...optionTwists])],
    assists,
    lesson: MODES[mode].hasLesson && (challenge?.config.lesson ?? (isPersonal && !store.save.peek().isLessonDone)),
  };
}

/** Copies the rival's city, mode, seed and twists, but not the rival's assists. */
export function createChallengeRequest(challenge: Challenge): RunRequest {
  const { config, day } = challenge;
  const { city, mode, seed, twists } = config;
  // Only the day's real config can count as a first try, whatever day a link claims.
  return { city, mode, seed, twists, challenge, day: day && isDailyConfig(config, day) ? day : undefined };
}

/** Returns the request that started a stored run, for Retry. */
export function recreateRequest({ config, isSeedFixed, day, challenge }: UnfinishedRun): RunRequest {
  const { city, mode, seed, twists } = config;
  if (isSeedFixed) return { city, mode, seed, twists, day, challenge };
  return { city, mode, twists: twists.filter((twist) => twist !== 'big-heads') };
}
