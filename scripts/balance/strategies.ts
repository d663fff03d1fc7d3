// Alternative bot strategies: simpler styles to compare with, and exploits that must not outscore the default.

import type { BotActions } from '../../src/bots/actions.ts';
import { type BotStrategy, playHonestly, playMove } from '../../src/bots/bot.ts';
import { evaluateHead, type HeadEvaluator } from '../../src/bots/targeting.ts';
import { CHARACTERS } from '../../src/content/characters/index.ts';
import { type Coroutine, waitSeconds } from '../../src/core/coroutine.ts';
import { secondsToTicks } from '../../src/core/time.ts';
import { MAX_HANDS, MAX_THROW_SPEED } from '../../src/sim/commands.ts';
import { FIELD_WIDTH } from '../../src/sim/field.ts';
import { getDistanceToExit } from '../../src/sim/landing-prediction.ts';
import type { PersonSnapshot } from '../../src/sim/snapshot.ts';

/** In units per second. */
const MAX_SLOW_SPEED = 110;
/** Exceeds the range of `evaluateHead`. */
const PENALTY_WEIGHT = 1000;
const UNSAFE_PENALTY = 100 * PENALTY_WEIGHT;
/** An exploit collects `dogCount` dogs for one tower, or stops after `seconds`, before the first one starts to expire. */
const DEFAULT_BATCH = { dogCount: 5, seconds: 9 };
/** `transferRiders` moves a dog when its carrier is this close to the exit. */
const TRANSFER_DISTANCE_UNITS = 150;

function createEvaluatorStrategy(evaluator: HeadEvaluator): BotStrategy {
  return (actions) => playHonestly(actions, evaluator);
}

/** Subtracts `getPenalty` from each head's value. A penalized head still ranks above an unsafe one. */
function createPenaltyStrategy(getPenalty: (head: PersonSnapshot) => number): BotStrategy {
  return createEvaluatorStrategy((head, ...rest) => {
    const value = evaluateHead(head, ...rest);
    return value < 0 ? value - UNSAFE_PENALTY : value - PENALTY_WEIGHT * getPenalty(head);
  });
}

/** Grabs the most urgent dog, if there is one, and then runs `onGrab`. */
function* grabUrgentDog(actions: BotActions, onGrab: () => Coroutine): Coroutine {
  yield* actions.waitToReact();
  const dog = actions.findUrgentDog();
  if (dog && (yield* actions.grabDog(dog))) yield* onGrab();
}

/** Holds each dog in a separate hand, until it has `batch` or a held dog's timer is below `minTimerSeconds`. */
export function* hoardDogs(actions: BotActions, batch = DEFAULT_BATCH, minTimerSeconds = 1.8): Coroutine {
  const { hand, perception } = actions;
  const isAnyDogExpiring = (): boolean =>
    perception.snapshot.dogs.some(
      ({ state, timerSeconds }) => state === 'held' && (timerSeconds ?? Infinity) < minTimerSeconds,
    );
  for (;;) {
    let heldCount = 0;
    for (
      let dueTick = Infinity;
      heldCount < batch.dogCount && perception.currentTick < dueTick && !isAnyDogExpiring();
    ) {
      hand.id = heldCount % MAX_HANDS;
      yield* grabUrgentDog(actions, function* () {
        if (heldCount++ === 0) dueTick = perception.currentTick + secondsToTicks(batch.seconds);
        yield* waitSeconds(perception.lagSeconds);
      });
    }
    for (hand.id = 0; hand.id < heldCount; hand.id++) yield* actions.placeDog();
    yield;
  }
}

/** Resets timers by grabbing each dog and releasing it at `upSpeed`, until it has `batch`. */
export function* stallDogs(actions: BotActions, upSpeed: number, batch = DEFAULT_BATCH): Coroutine {
  const { hand, perception } = actions;
  const countUnplacedDogs = (): number => perception.snapshot.dogs.filter(({ state }) => state !== 'riding').length;
  for (;;) {
    const dueTick = perception.currentTick + secondsToTicks(batch.seconds);
    while (countUnplacedDogs() < batch.dogCount && perception.currentTick < dueTick) {
      yield* grabUrgentDog(actions, function* () {
        yield;
        hand.release(0, upSpeed);
      });
    }
    while (actions.findUrgentDog()) yield* playMove(actions);
    yield;
  }
}

/** The default strategy, except that it moves the oldest rider to another head before its carrier exits. */
function* transferRiders(actions: BotActions): Coroutine {
  const { perception } = actions;
  for (;;) {
    const dog = perception.snapshot.dogs.find(({ state }) => state === 'riding');
    const carrier = perception.findPerson(dog?.carrierId ?? -1);
    if (dog && carrier && getDistanceToExit(carrier) < TRANSFER_DISTANCE_UNITS && getDistanceToExit(carrier) > 0) {
      yield* actions.waitToReact();
      if (yield* actions.grabDog(dog)) yield* actions.placeDog();
    } else if (actions.findUrgentDog()) yield* playMove(actions);
    else yield;
  }
}

/** The default strategy, except that with three unplaced dogs it throws the most urgent at the nearest edge. */
function* discardDogs(actions: BotActions): Coroutine {
  const { hand, perception } = actions;
  for (;;) {
    if (perception.snapshot.dogs.filter(({ state }) => state !== 'riding').length < 3) yield* playMove(actions);
    else {
      yield* grabUrgentDog(actions, function* () {
        yield;
        hand.release(Math.sign(hand.x - FIELD_WIDTH / 2) * MAX_THROW_SPEED, 0);
      });
    }
  }
}

export const STYLES = {
  'one a head': createPenaltyStrategy(({ riderCount }) => riderCount),
  'slow heads': createPenaltyStrategy(({ kind }) => (CHARACTERS[kind].speed > MAX_SLOW_SPEED ? 1 : 0)),
} satisfies Record<string, BotStrategy>;

export const CHEATS = {
  hoard: (actions) => hoardDogs(actions),
  regrab: (actions) => stallDogs(actions, 0),
  juggle: (actions) => stallDogs(actions, MAX_THROW_SPEED),
  pass: transferRiders,
  dump: discardDogs,
  'load at exit': createEvaluatorStrategy((head) => -getDistanceToExit(head)),
} satisfies Record<string, BotStrategy>;

export const STRATEGIES = { ...STYLES, ...CHEATS };
export type StrategyId = keyof typeof STRATEGIES;
