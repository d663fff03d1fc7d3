import { MAX_LIVES } from '../content/run-settings.ts';
import { type Coroutine, waitUntil } from '../core/coroutine.ts';
import { Random } from '../core/random.ts';
import type { RunView } from '../session/session.ts';
import type { Command } from '../sim/commands.ts';
import type { RunConfig } from '../sim/config.ts';
import { estimateSecondsToLoss, isInReach } from '../sim/landing-prediction.ts';
import type { PersonSnapshot } from '../sim/snapshot.ts';
import { BotActions } from './actions.ts';
import { DelayedPerception } from './perception.ts';
import { BOT_PROFILES, type BotId, type BotProfile } from './profiles.ts';
import { evaluateHead, type HeadEvaluator } from './targeting.ts';

/** A `CommandSource` that reads only the snapshot. */
export interface Bot {
  getCommands(run: Pick<RunView, 'snapshot'>): readonly Command[];
}

/** A coroutine that plays a whole run. */
export type BotStrategy = (actions: BotActions) => Coroutine;

/** The bot tickles only if no dog will be lost within this many moves. */
const TICKLE_MOVE_COUNT = 2;

function findMuncherToTickle(actions: BotActions): PersonSnapshot | undefined {
  const { snapshot } = actions.perception;
  if ((snapshot.lives ?? MAX_LIVES) >= MAX_LIVES) return undefined;
  const dog = actions.findUrgentDog();
  if (dog && estimateSecondsToLoss(dog, snapshot) < TICKLE_MOVE_COUNT * actions.profile.moveSeconds) return undefined;
  return snapshot.people.find((person) => person.signal === 'tickle' && isInReach(person, actions.profile.moveSeconds));
}

/** Waits for a task, and performs the most urgent one. */
export function* playMove(actions: BotActions, evaluate: HeadEvaluator = evaluateHead): Coroutine {
  yield* waitUntil(() => (actions.findUrgentDog() ?? findMuncherToTickle(actions)) !== undefined);
  yield* actions.waitToReact();
  const [muncher, dog] = [findMuncherToTickle(actions), actions.findUrgentDog()];
  if (muncher) yield* actions.rubBelly(muncher);
  else if (dog && (yield* actions.grabDog(dog))) yield* actions.placeDog(evaluate);
}

export function* playHonestly(actions: BotActions, evaluate: HeadEvaluator = evaluateHead): Coroutine {
  for (;;) yield* playMove(actions, evaluate);
}

export function createBotWithStrategy(profile: BotProfile, seed: number, strategy: BotStrategy): Bot {
  let state: { actions: BotActions; coroutine: Coroutine } | undefined;
  return {
    getCommands({ snapshot }) {
      if (!state) {
        const actions = new BotActions(
          profile,
          new DelayedPerception(profile.lagSeconds, snapshot),
          new Random(seed, 'player'),
        );
        state = { actions, coroutine: strategy(actions) };
      }
      state.actions.perception.addSnapshot(snapshot);
      state.coroutine.next();
      return state.actions.hand.drainCommands();
    },
  };
}

/** The same `botId` and `config` always give the same run. */
export function createBot(botId: BotId, config: RunConfig): Bot {
  return botId === 'idle'
    ? { getCommands: () => [] }
    : createBotWithStrategy(BOT_PROFILES[botId], config.seed, playHonestly);
}
