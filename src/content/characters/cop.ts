import type { Coroutine } from '../../core/coroutine.ts';
import { tween } from '../../core/coroutine.ts';
import { secondsToTicks } from '../../core/time.ts';
import type { ArmDimensions, GunArm } from '../../sim/entities/gun-arm.ts';
import type { DogHandle, PersonHandle, WorldHandle } from '../../sim/rules.ts';
import type { Character } from './character.ts';
import { DEFAULT_SHELF_FRICTION } from './character.ts';
import { endSignal, getEaseSeconds, resumeWalking, startSignal } from './quirk-steps.ts';

/** The shoulder, ahead of and above the soles, and the distance from it to the muzzle. */
export const GUN_ARM: ArmDimensions = { x: 8, y: 68, length: 52 };
const RANGE_UNITS = 260;
/** Long enough for the player to place a held dog and then reach the target. */
export const LOCK_SECONDS = 2;
const LOCK_TICKS = secondsToTicks(LOCK_SECONDS);
/** After this many foiled shots he gives up, so he can't be kept standing. */
const MAX_ATTEMPTS = 2;
// Angles are radians above straight ahead, and speeds are radians per second.
const SWEEP = { minAngle: -0.6, maxAngle: 0.75, speed: 1.7, toleranceRadians: 0.02 };
const REST_ANGLE_RADIANS = -1.2;
const TRACKING_SPEED = 6;
/** He walks fast, so he eases for longer than others. */
const EASE_SCALE = 1.5;

function turnArm(cop: PersonHandle, arm: GunArm, angle: number, speed: number): void {
  arm.turnTowards(angle, speed);
  cop.setAim({ angle: arm.angle, targetDogId: null, lockProgress: 0 });
}

function* sweepForTarget(cop: PersonHandle, arm: GunArm): Coroutine<DogHandle> {
  for (let targetAngle = SWEEP.maxAngle; ;) {
    yield;
    if (cop.riderCount > 0) {
      turnArm(cop, arm, REST_ANGLE_RADIANS, TRACKING_SPEED);
      continue;
    }
    if (Math.abs(arm.angle - targetAngle) < SWEEP.toleranceRadians) {
      targetAngle = targetAngle === SWEEP.maxAngle ? SWEEP.minAngle : SWEEP.maxAngle;
    }
    turnArm(cop, arm, targetAngle, SWEEP.speed);
    const dog = cop.progress > 0.05 && cop.progress < 0.8 ? arm.raycastTarget(RANGE_UNITS) : null;
    if (dog) return dog;
  }
}

/** Returns whether the lock lasted to the end. A grab of `dog` breaks it, and so does a rider on his cap. */
function* trackTarget(cop: PersonHandle, arm: GunArm, dog: DogHandle, world: WorldHandle): Coroutine<boolean> {
  for (let tick = 0; tick < LOCK_TICKS; tick++) {
    arm.turnTowards(arm.getAngleTo(dog), TRACKING_SPEED);
    cop.setAim({ angle: arm.angle, targetDogId: dog.id, lockProgress: tick / LOCK_TICKS });
    if (cop.vx === 0) cop.setPose('aim');
    yield;
    // A tap can grab and release within one tick, which the dog's state alone wouldn't show.
    const wasGrabbed = world.events.some((event) => event.type === 'grabbed' && event.dogId === dog.id);
    if (wasGrabbed || !dog.isExposed || cop.riderCount > 0) return false;
  }
  return true;
}

function* shootOneDog(cop: PersonHandle, world: WorldHandle): Coroutine {
  const arm = cop.attachGunArm(GUN_ARM);
  const lowerArm = (): void => turnArm(cop, arm, REST_ANGLE_RADIANS, TRACKING_SPEED);
  turnArm(cop, arm, 0, 0);
  for (let attempt = 0, hasFired = false; attempt < MAX_ATTEMPTS && !hasFired; attempt++) {
    const dog = yield* sweepForTarget(cop, arm);
    startSignal(cop, world, 'shoot');
    cop.easeToSpeed(0, EASE_SCALE * getEaseSeconds(world));
    hasFired = yield* trackTarget(cop, arm, dog, world);
    endSignal(cop, world, hasFired ? 'acted' : 'foiled');
    if (hasFired) world.loseDog(dog, 'shot');
    cop.setPose(hasFired ? 'fire' : cop.vx === 0 ? 'stand' : 'walk');
    yield* tween(0.4, () => turnArm(cop, arm, arm.angle, 0));
    resumeWalking(cop, EASE_SCALE * getEaseSeconds(world));
    yield* tween(1, lowerArm);
  }
  yield* tween(Infinity, lowerArm);
}

export const COP: Character = {
  kind: 'cop',
  name: 'Cop',
  hint: 'Grab his target, or put a dog on his cap.',
  height: 162,
  shelfWidth: 72,
  speed: 150,
  deliveryMultiplier: 4,
  friction: DEFAULT_SHELF_FRICTION,
  minSpawnGapSeconds: 14,
  quirk: shootOneDog,
  remarks: {
    poor: [
      "I'm going to need a lot more chalk.",
      'Do you know how fast you were dropping?',
      'That poor frank was two days from retirement.',
    ],
    decent: [
      'Suspect is six inches long and believed to be with relish.',
      "I've searched everywhere. Why is everyone looking at my cap?",
      "I'm letting you off with a napkin.",
    ],
    great: [
      'This goes all the way to the top. Of my head.',
      "You're a loose cannon, but you get lunch done.",
      'We grilled every one of them. Nobody talked.',
    ],
  },
};
