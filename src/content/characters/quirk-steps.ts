// The steps that quirks are composed of.

import type { Coroutine } from '../../core/coroutine.ts';
import { waitSeconds, waitUntil } from '../../core/coroutine.ts';
import { clamp } from '../../core/math.ts';
import type { QuirkId } from '../../sim/ids.ts';
import type { PersonHandle, WorldHandle } from '../../sim/rules.ts';

/** Every quirk shows its signal for at least this long before it acts. */
export const SIGNAL_SECONDS = 0.7;
const CROUCH_SECONDS = 0.2;
const BASE_EASE_SECONDS = 0.35;
/** Units per second squared. Below this gravity, towers tip so easily that speed changes take longer. */
const BASE_EASE_GRAVITY = 700;
const MAX_EASE_SCALE = 4;

/** The duration of a stop or a start at the current gravity. */
export function getEaseSeconds({ gravity }: WorldHandle): number {
  return BASE_EASE_SECONDS * clamp(BASE_EASE_GRAVITY / gravity, 1, MAX_EASE_SCALE);
}

export function* walkToProgress(person: PersonHandle, progress: number): Coroutine {
  yield* waitUntil(() => person.progress >= progress);
}

export function startSignal(person: PersonHandle, world: WorldHandle, quirk: QuirkId): void {
  person.setSignal(quirk);
  world.emitAction('warned', quirk, person);
}

export function endSignal(person: PersonHandle, world: WorldHandle, outcome: 'acted' | 'foiled' = 'acted'): void {
  if (person.signal) world.emitAction(outcome, person.signal, person);
  person.setSignal(null);
}

/** Starts the signal and waits for `seconds`. The signal stays on until `endSignal`. */
export function* signalQuirk(
  person: PersonHandle,
  world: WorldHandle,
  quirk: QuirkId,
  seconds = SIGNAL_SECONDS,
): Coroutine {
  startSignal(person, world, quirk);
  yield* waitSeconds(seconds);
}

export function* stopWalking(person: PersonHandle, easeSeconds: number): Coroutine {
  person.easeToSpeed(0, easeSeconds);
  yield* waitUntil(() => !person.isChangingSpeed);
}

export function resumeWalking(person: PersonHandle, easeSeconds: number): void {
  person.setPose('walk');
  person.easeToSpeed(person.spec.speed, easeSeconds);
}

export function* holdPose(person: PersonHandle, pose: string, seconds: number): Coroutine {
  person.setPose(pose);
  yield* waitSeconds(seconds);
}

/** Signals, stops over `stopSeconds`, holds the pose named `quirk` for `poseSeconds`, and resumes walking. */
export function* pauseInPose(
  person: PersonHandle,
  world: WorldHandle,
  quirk: QuirkId,
  poseSeconds: number,
  stopSeconds = getEaseSeconds(world),
): Coroutine {
  yield* signalQuirk(person, world, quirk);
  yield* stopWalking(person, stopSeconds);
  endSignal(person, world);
  yield* holdPose(person, quirk, poseSeconds);
  resumeWalking(person, getEaseSeconds(world));
}

/** Signals, crouches and jumps, at constant horizontal speed. */
export function* performJump(
  person: PersonHandle,
  world: WorldHandle,
  quirk: QuirkId,
  height: number,
  seconds: number,
): Coroutine {
  yield* signalQuirk(person, world, quirk, SIGNAL_SECONDS - CROUCH_SECONDS);
  yield* holdPose(person, 'crouch', CROUCH_SECONDS);
  endSignal(person, world);
  person.jump(height, seconds);
  yield* holdPose(person, 'jump', seconds);
  person.setPose('walk');
}
