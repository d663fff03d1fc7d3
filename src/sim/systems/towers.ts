// The life cycle of a rider: it lands on a head, is carried, and then slips off or is delivered.

import { clamp } from '../../core/math.ts';
import { secondsToTicks, TICK_SECONDS } from '../../core/time.ts';
import type { Dog, RidingState } from '../entities/dog.ts';
import type { Person } from '../entities/person.ts';
import type { DeliveredDog } from '../events.ts';
import { FIELD_WIDTH } from '../field.ts';
import type { GameWorld } from '../world.ts';

const LONG_SHOT_UNITS = 160;
/** A `rode` event is emitted each time a dog has been carried this far. */
const RIDE_INTERVAL_UNITS = 64;
/** A rider slips once its centre is this far below the shelf, or its end this far beyond the shelf's end. */
const SLIP_MARGIN_UNITS = 4;
/** A very tall tower topples as one piece. Riders slip at this horizontal offset, or they would fall through a wall. */
const MAX_RIDER_OFFSET_UNITS = 200;
/** One dog is on another if they overlap horizontally and it is higher by this ratio of their mean thickness. */
const STACKED_HEIGHT_RATIO = 0.5;
/** A height counts towards the tallest tower once it has lasted this long. A toppling tower can briefly measure more. */
const STABLE_TICKS = secondsToTicks(1);
/** This far past the edge, a shelf and its riders are off screen. */
const DELIVERY_MARGIN_UNITS = 6;
/** This far past the edge, the whole person is off screen. */
const EXIT_MARGIN_UNITS = 130;

function listRiders({ tower }: Person): (readonly [Dog, RidingState])[] {
  return tower.flatMap((dog) => (dog.state.type === 'riding' ? [[dog, dog.state] as const] : []));
}

function measureTowerLevel(dog: Dog, tower: readonly Dog[]): number {
  let level = 1;
  for (const rider of tower) {
    const minRise = (STACKED_HEIGHT_RATIO * (dog.food.thickness + rider.food.thickness)) / 2;
    const isBeneath = dog.y - rider.y > minRise && Math.abs(dog.x - rider.x) < dog.halfWidth + rider.halfWidth;
    if (isBeneath) level = Math.max(level, rider.towerLevel + 1);
  }
  return level;
}

export function landDog(world: GameWorld, dog: Dog, carrier: Person, speed: number): void {
  const { id, x, y, state, rideHistory } = dog;
  const thrownFromX = state.type === 'loose' ? state.thrownFromX : undefined;
  const isLongShot = thrownFromX !== undefined && Math.abs(x - thrownFromX) >= LONG_SHOT_UNITS;
  const isFirstLanding = !rideHistory.hasLanded;
  const towerLevel = measureTowerLevel(dog, carrier.tower);
  dog.setState({ type: 'riding', carrier, isLongShot, towerLevel, distanceRidden: 0 });
  dog.expiry.clearTimer();
  rideHistory.hasLanded = true;
  world.emit({
    type: 'landed',
    dogId: id,
    personId: carrier.id,
    kind: carrier.spec.kind,
    towerLevel,
    isFirstLanding,
    isSpecial: dog.food.isSpecial,
    isLongShot,
    speed,
    x,
    y,
  });
}

function hasSlipped(dog: Dog, carrier: Person): boolean {
  const offset = Math.abs(dog.x - carrier.x);
  const gap = offset - dog.halfWidth - carrier.spec.shelfWidth / 2;
  return (
    dog.y < carrier.shelfY - SLIP_MARGIN_UNITS ||
    (dog.towerLevel === 1 && gap > SLIP_MARGIN_UNITS) ||
    offset > MAX_RIDER_OFFSET_UNITS
  );
}

function releaseSlippedRiders(world: GameWorld, carrier: Person): void {
  for (const dog of carrier.tower.filter((rider) => hasSlipped(rider, carrier))) {
    const { id, spec, riderCount } = carrier;
    dog.setState({ type: 'loose', isGrounded: false });
    world.emit({ type: 'slipped', dogId: dog.id, personId: id, kind: spec.kind, riderCount, x: dog.x, y: dog.y });
  }
}

/** A dog's total is capped at one field width, so moving it from head to head earns no extra `rode` events. */
function addRideDistance(world: GameWorld, dog: Dog, distance: number): void {
  const { rideHistory } = dog;
  const previousIntervalCount = Math.floor(rideHistory.distance / RIDE_INTERVAL_UNITS);
  rideHistory.distance = Math.min(FIELD_WIDTH, rideHistory.distance + distance);
  if (Math.floor(rideHistory.distance / RIDE_INTERVAL_UNITS) > previousIntervalCount) {
    world.emit({ type: 'rode', dogId: dog.id, isSpecial: dog.food.isSpecial, x: dog.x, y: dog.y });
  }
}

function measureTower(world: GameWorld, carrier: Person): void {
  carrier.topX = carrier.x;
  carrier.topY = carrier.shelfY;
  carrier.towerLevelCount = 0;
  if (carrier.riderCount === 0) return;

  carrier.tower.sort((a, b) => a.y - b.y);
  for (const [dog, state] of listRiders(carrier)) state.towerLevel = measureTowerLevel(dog, carrier.tower);
  releaseSlippedRiders(world, carrier);
  const distance = Math.abs(carrier.vx) * TICK_SECONDS;
  for (const [dog, state] of listRiders(carrier)) {
    state.distanceRidden += distance;
    addRideDistance(world, dog, distance);
    carrier.towerLevelCount = Math.max(carrier.towerLevelCount, state.towerLevel);
    if (dog.top > carrier.topY) [carrier.topX, carrier.topY] = [dog.x, dog.top];
  }
}

function updateStableHeight(world: GameWorld, carrier: Person): void {
  const { ticksByLevel, towerLevelCount } = carrier;
  ticksByLevel.length = Math.min(ticksByLevel.length, towerLevelCount);
  for (let index = 0; index < towerLevelCount; index++) ticksByLevel[index] = (ticksByLevel[index] ?? 0) + 1;
  world.recordTowerHeight(ticksByLevel.findLastIndex((tickCount) => tickCount >= STABLE_TICKS) + 1, carrier);
}

/** Negative once the person is past the delivery point. */
function getDistanceToDelivery({ progress, spec }: Person): number {
  return (1 - progress) * FIELD_WIDTH + spec.shelfWidth / 2 + DELIVERY_MARGIN_UNITS;
}

/** Projects the tower to the delivery point, so that the score shown on the way equals the score paid. */
export function listDeliveredDogs(carrier: Person): DeliveredDog[] {
  const remainingDistance = getDistanceToDelivery(carrier);
  return listRiders(carrier).map(([{ id, food }, { towerLevel, distanceRidden, isLongShot }]) => ({
    dogId: id,
    food: food.id,
    isSpecial: food.isSpecial,
    towerLevel,
    distanceRidden: Math.max(0, distanceRidden + remainingDistance),
    isLongShot,
  }));
}

function deliverTower(world: GameWorld, carrier: Person): void {
  const { kind, deliveryMultiplier } = carrier.spec;
  const [dogs, x] = [listDeliveredDogs(carrier), clamp(carrier.x, 0, FIELD_WIDTH)];
  world.emit({ type: 'delivered', personId: carrier.id, kind, deliveryMultiplier, dogs, x, y: carrier.shelfY });
  world.recordTowerHeight(carrier.towerLevelCount, carrier);
  for (const dog of [...carrier.tower]) world.removeDog(dog);
}

export function updateTowers(world: GameWorld): void {
  for (const person of world.people) {
    measureTower(world, person);
    updateStableHeight(world, person);
    if (person.riderCount > 0 && getDistanceToDelivery(person) < 0) deliverTower(world, person);
    if ((person.progress - 1) * FIELD_WIDTH > EXIT_MARGIN_UNITS) world.removePerson(person);
  }
}
