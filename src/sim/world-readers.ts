// Reads a world without changing it: into a snapshot, or into a hash.

import type { Hasher } from '../core/hash.ts';
import { TICK_SECONDS } from '../core/time.ts';
import type { Dog } from './entities/dog.ts';
import type { Person } from './entities/person.ts';
import type { DogSnapshot, HandSnapshot, PersonSnapshot, Snapshot } from './snapshot.ts';
import { getTimerDuration } from './systems/timers.ts';
import type { GameWorld } from './world.ts';

function createDogSnapshot(dog: Dog, world: GameWorld): DogSnapshot {
  const { state, expiry } = dog;
  return {
    id: dog.id,
    food: dog.food.id,
    state: dog.stateId,
    x: dog.x,
    y: dog.y,
    vx: dog.vx,
    vy: dog.vy,
    angle: dog.angle,
    lane: dog.lane,
    scale: dog.food.scale,
    carrierId: dog.carrier?.id ?? null,
    towerLevel: dog.towerLevel,
    handId: state.type === 'held' ? state.handId : null,
    timerSeconds: expiry.ticksLeft === null ? null : expiry.ticksLeft * TICK_SECONDS,
    timerDurationSeconds: getTimerDuration(dog, world.rules),
    isBonus: dog.isBonus,
  };
}

function createPersonSnapshot(person: Person, world: GameWorld): PersonSnapshot {
  return {
    id: person.id,
    kind: person.spec.kind,
    x: person.x,
    y: person.y,
    vx: person.vx,
    facing: person.facing,
    lane: person.lane,
    shelfY: person.shelfY,
    shelfWidth: person.shelfWidth,
    pose: person.pose,
    poseTicks: person.poseTicks,
    distanceWalked: person.distanceWalked,
    signal: person.signal,
    riderCount: person.riderCount,
    topY: person.topY,
    topX: person.topX,
    towerScore: world.getTowerScore(person) * world.status.multiplier,
    aim: person.aim,
  };
}

export function createSnapshot(world: GameWorld, hands: readonly HandSnapshot[]): Snapshot {
  const { status } = world;
  return {
    phase: world.isOver ? 'over' : 'playing',
    tick: world.tick,
    score: status.score,
    lives: status.lives,
    multiplier: status.multiplier,
    secondsLeft: status.secondsLeft,
    pace: status.pace,
    isLessonActive: status.isLessonActive,
    gravity: world.gravity,
    cameraY: status.cameraY,
    dogs: world.dogs.map((dog) => createDogSnapshot(dog, world)),
    people: world.people.map((person) => createPersonSnapshot(person, world)),
    hazards: world.hazards.map((hazard) => hazard.toSnapshot()),
    hands,
  };
}

/** Replays store these hashes, so a change to the values or their order is a change of rules. */
export function hashWorld(hasher: Hasher, { tick, status, gravity, dogs, people, hazards }: GameWorld): Hasher {
  hasher.addNumbers([tick, status.score, status.lives ?? -1, gravity]);
  for (const { id, x, y, vx, vy, angle, towerLevel, expiry } of dogs) {
    hasher.addNumbers([id, x, y, vx, vy, angle, towerLevel, expiry.ticksLeft ?? -1]);
  }
  for (const { id, x, y, aim } of people) hasher.addNumbers([id, x, y, aim?.angle ?? 0]);
  for (const { x, level } of hazards) hasher.addNumbers([x, level]);
  return hasher;
}
