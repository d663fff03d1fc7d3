import type { ActionId, FoodId, LossCause, PersonId } from './ids.ts';

export interface DeliveredDog {
  readonly dogId: number;
  readonly food: FoodId;
  readonly isSpecial: boolean;
  /** 1 for a dog directly on the shelf. */
  readonly towerLevel: number;
  /** The distance carried on this head. */
  readonly distanceRidden: number;
  readonly isLongShot: boolean;
}

/** The fields of each event, besides its type and position. */
interface EventDetails {
  appeared: { dogId: number; food: FoodId; isSpecial: boolean };
  /** `secondsLeft` is the time left on the dog's timer if it was rescued from the ground, and otherwise null. */
  grabbed: { dogId: number; secondsLeft: number | null; heldCount: number };
  released: { dogId: number; isThrown: boolean; speed: number };
  /** A dog hit a floor, wall or ceiling at `speed` units per second. */
  bounced: { dogId: number; speed: number };
  landed: {
    dogId: number;
    personId: number;
    kind: PersonId;
    towerLevel: number;
    isFirstLanding: boolean;
    isSpecial: boolean;
    isLongShot: boolean;
    speed: number;
  };
  /** A dog fell off a head that had `riderCount` riders, including this one. */
  slipped: { dogId: number; personId: number; kind: PersonId; riderCount: number };
  /** A dog's timer shows a new number: 3, 2, 1. */
  countdown: { dogId: number; count: number };
  /** A dog was carried another scoring interval. */
  rode: { dogId: number; isSpecial: boolean };
  delivered: { personId: number; kind: PersonId; deliveryMultiplier: number; dogs: readonly DeliveredDog[] };
  /** The run's tallest tower rose to `levelCount`. */
  towered: { levelCount: number };
  /** Losing a bonus dog has no penalty. */
  lost: { dogId: number; food: FoodId; cause: LossCause; isBonus: boolean };
  /** A grounded dog was removed, in a mode without timers. */
  tidied: { dogId: number };
  arrived: { personId: number; kind: PersonId };
  /** A quirk or hazard is about to act. `personId` is null for a hazard. */
  warned: { action: ActionId; personId: number | null };
  acted: { action: ActionId; personId: number | null };
  /** The player prevented an action after its warning: the cop's shot, or the shiba's meal. */
  foiled: { action: ActionId; personId: number | null };
  /** A belly is being rubbed; `progress` runs from 0 to 1. */
  rubbed: { personId: number; progress: number };
  /** A belly has been rubbed enough. The mode decides the reward. */
  tickled: { personId: number };
  scored: { points: number; reason: 'landing' | 'ride' | 'delivery' | 'height' };
  'life-lost': { cause: LossCause; lives: number };
  'life-gained': { lives: number };
  /** Rush Hour's multiplier rose, or fell back to 1. */
  multiplied: { multiplier: number };
  downpour: { dogCount: number };
  /** One of the last seconds of a timed run began. */
  'clock-ticked': { secondsLeft: number };
  ended: { reason: EndReason };
}

export type EndReason = 'lives' | 'time' | 'finished';
export type EventType = keyof EventDetails;

export type GameEvent<Type extends EventType = EventType> = {
  [T in Type]: Readonly<{ type: T; x: number; y: number } & EventDetails[T]>;
}[Type];

const CLOSE_CALL_SECONDS = 0.5;

/** Whether a grab rescued a dog in the last moment before it spoiled. */
export function isCloseCall({ secondsLeft }: GameEvent<'grabbed'>): boolean {
  return secondsLeft !== null && secondsLeft < CLOSE_CALL_SECONDS;
}

/** A handler for each event type of interest. */
export type EventHandlers<Context> = { readonly [T in EventType]?: (event: GameEvent<T>, context: Context) => void };

export function dispatchGameEvent<Context>(handlers: EventHandlers<Context>, event: GameEvent, context: Context): void {
  // The table's type pairs each key with its event, but the compiler can't follow that through a lookup.
  (handlers[event.type] as ((event: GameEvent, context: Context) => void) | undefined)?.(event, context);
}
