import type { Point } from '../core/point.ts';
import type { DeliveredDog, EventHandlers, GameEvent } from '../sim/events.ts';
import type { WorldHandle } from '../sim/rules.ts';

const LANDING_POINTS = 25;
const RIDE_POINTS = 10;
const DELIVERY_POINTS = 100;
const SPECIAL_MULTIPLIER = 3;
const LONG_SHOT_MULTIPLIER = 2;
/** A shorter ride ignores the tower level and the carrier, so that loading a head at the exit gains nothing. */
export const MIN_FULL_RIDE_UNITS = 160;

function getFoodMultiplier(isSpecial: boolean): number {
  return isSpecial ? SPECIAL_MULTIPLIER : 1;
}

/** The triangular numbers 1, 3, 6, 10. With 1, 2, 3, 4, a tower would barely repay its risk. */
export function getLevelMultiplier(towerLevel: number): number {
  return (towerLevel * (towerLevel + 1)) / 2;
}

export function getDeliveryScore(dogs: readonly DeliveredDog[], deliveryMultiplier: number): number {
  let total = 0;
  for (const { towerLevel, distanceRidden, isSpecial, isLongShot } of dogs) {
    const isFullRide = distanceRidden >= MIN_FULL_RIDE_UNITS;
    const basePoints = DELIVERY_POINTS * (isFullRide ? getLevelMultiplier(towerLevel) * deliveryMultiplier : 1);
    total += basePoints * getFoodMultiplier(isSpecial) * (isLongShot ? LONG_SHOT_MULTIPLIER : 1);
  }
  return total;
}

/** Adds `basePoints` times the run's multiplier, and emits `scored` at the given position. */
export function addScore(
  world: WorldHandle,
  basePoints: number,
  reason: GameEvent<'scored'>['reason'],
  { x, y }: Point,
): void {
  const { score, multiplier } = world.status;
  const points = basePoints * multiplier;
  world.updateStatus({ score: score + points });
  world.emit({ type: 'scored', points, reason, x, y });
}

export const SCORING_LISTENER: EventHandlers<WorldHandle> = {
  landed: (event, world) => {
    if (event.isFirstLanding) addScore(world, LANDING_POINTS * getFoodMultiplier(event.isSpecial), 'landing', event);
  },
  rode: (event, world) => addScore(world, RIDE_POINTS * getFoodMultiplier(event.isSpecial), 'ride', event),
  delivered: (event, world) =>
    addScore(world, getDeliveryScore(event.dogs, event.deliveryMultiplier), 'delivery', event),
};
