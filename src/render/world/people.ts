import { GUN_ARM } from '../../content/characters/cop.ts';
import { CHARACTERS } from '../../content/characters/index.ts';
import { minBy } from '../../core/math.ts';
import type { Point } from '../../core/point.ts';
import { getFloorY } from '../../sim/field.ts';
import type { AimSnapshot, DogSnapshot, PersonSnapshot } from '../../sim/snapshot.ts';
import { type CitySheet, getCharacterSheet } from '../assets.ts';
import { type Face, getLookName, type PoseFrame, type Puppet, UNITS_PER_ART_PIXEL } from '../atlas-format.ts';
import { COLOURS } from '../canvas/palette.ts';
import type { RenderContext } from '../render-context.ts';
import { drawDog } from './dogs.ts';

/** With at least this many riders, a carrier has the `tower` face and sweats. */
export const TALL_TOWER_RIDER_COUNT = 3;
const HIT_FACE_TICKS = 20;
const FALLEN_FACE_TICKS = 60;
const GAZE_RANGE_UNITS = 150;
/** A dog within this horizontal distance counts as overhead. */
const OVERHEAD_UNITS = 36;
const BLINK = { periodTicks: 190, durationTicks: 8, phaseTicksPerId: 67 };
/** How far, and for how long, a landing lowers the head. */
const FLINCH = { units: 6, durationTicks: 12 };
/** Riders follow a head that drops by up to this much: a nod, but not a duck. */
const MAX_RIDER_DROP_UNITS = 14;
const RECOIL_TICKS = 12;
const MUZZLE_FLASH_TICKS = 8;

interface NamedPoseFrame {
  /** `POSE/INDEX`. */
  readonly name: string;
  readonly frame: PoseFrame;
}

/** Drawn in place of an unknown pose, which an old replay can name. */
const FALLBACK_POSE_FRAME: NamedPoseFrame = { name: 'stand/0', frame: {} };

function findPoseFrame({ stride, poses }: Puppet, person: PersonSnapshot): NamedPoseFrame | undefined {
  const pose = poses[person.pose];
  if (!pose) return undefined;
  const { frames, ticksPerFrame, loopFrom } = pose;
  const walkCycles = person.distanceWalked / UNITS_PER_ART_PIXEL / stride;
  const step = Math.floor(person.pose === 'walk' ? walkCycles * frames.length : person.poseTicks / ticksPerFrame);
  const index = step < frames.length ? step : loopFrom + ((step - loopFrom) % (frames.length - loopFrom));
  return { name: `${person.pose}/${index}`, frame: frames[index] ?? {} };
}

/** Returns the nearest dog within range that is not riding. */
function findGazeTarget({ x, shelfY }: PersonSnapshot, dogs: readonly DogSnapshot[]): DogSnapshot | undefined {
  return minBy(dogs, (dog) => {
    const distance = Math.hypot(dog.x - x, dog.y - shelfY);
    return dog.state !== 'riding' && distance < GAZE_RANGE_UNITS ? distance : Infinity;
  });
}

function getGazeFace({ snapshot, timeTicks }: RenderContext, person: PersonSnapshot): Face {
  const dog = findGazeTarget(person, snapshot.dogs);
  if (!dog) {
    const phaseTicks = (timeTicks + person.id * BLINK.phaseTicksPerId) % BLINK.periodTicks;
    return phaseTicks < BLINK.durationTicks ? 'blink' : 'neutral';
  }
  const distanceAhead = (dog.x - person.x) * person.facing;
  if (Math.abs(distanceAhead) < OVERHEAD_UNITS) return 'look-up';
  return distanceAhead > 0 ? 'look-ahead' : 'look-back';
}

/** The conditions are in priority order. Returns a `Face`, or a face that only `poseFrame` names. */
function selectFace(context: RenderContext, person: PersonSnapshot, poseFrame: PoseFrame): string {
  if (context.effects.getTicksSince('hit', person.id) < HIT_FACE_TICKS) return 'hit';
  if (poseFrame.face !== undefined) return poseFrame.face;
  if (context.effects.getTicksSince('drop', person.id) < FALLEN_FACE_TICKS) return 'fallen';
  if (person.riderCount > 0) return person.riderCount >= TALL_TOWER_RIDER_COUNT ? 'tower' : 'carry';
  return getGazeFace(context, person);
}

/** Returns the point at `distance` from the shoulder, along the gun arm at `angle`. */
export function getArmPoint({ x, y, facing }: PersonSnapshot, angle: number, distance: number): Point {
  return { x: x + facing * (GUN_ARM.x + distance * Math.cos(angle)), y: y + GUN_ARM.y + distance * Math.sin(angle) };
}

function drawGunArm(
  { renderer, effects }: RenderContext,
  sheet: CitySheet,
  person: PersonSnapshot,
  aim: AimSnapshot,
): void {
  const ticksSinceShot = effects.getTicksSince('fire', person.id);
  const angle = aim.angle + 0.6 * Math.max(0, 1 - ticksSinceShot / RECOIL_TICKS);
  const style = { angle: person.facing * angle, scaleX: person.facing };
  const shoulder = getArmPoint(person, 0, 0);
  renderer.drawSheetSprite(sheet, `${person.kind}/arm`, shoulder.x, shoulder.y, style);
  if (ticksSinceShot >= MUZZLE_FLASH_TICKS) return;
  const muzzle = getArmPoint(person, angle, GUN_ARM.length);
  renderer.drawSprite(`fx/muzzle/${ticksSinceShot < MUZZLE_FLASH_TICKS / 2 ? 0 : 1}`, muzzle.x, muzzle.y, style);
}

export function drawPersonShadow({ renderer }: RenderContext, { x, y, lane }: PersonSnapshot): void {
  const floorY = getFloorY(lane);
  renderer.fillEllipse(x, floorY, Math.max(16, 32 - (y - floorY) / 4), 4, COLOURS.ink, 0.25);
}

/** Draws `person` and their riders. If no loaded sheet has the character, starts loading one and draws nothing. */
export function drawPerson(context: RenderContext, person: PersonSnapshot): void {
  const { renderer, effects, snapshot } = context;
  const { assets } = renderer;
  const { x, y, kind, facing } = person;
  const sheet = getCharacterSheet(assets, kind);
  const puppet = sheet.puppets[kind];
  if (!puppet) {
    assets.onMissing(kind);
    assets.requestCharacter(kind);
    return;
  }
  const poseFrame = findPoseFrame(puppet, person);
  if (!poseFrame) assets.onMissing(`${kind}/${person.pose}`);
  const { name, frame } = poseFrame ?? FALLBACK_POSE_FRAME;
  const lookName = getLookName(kind, person.id % puppet.looks);
  const flinchRatio = Math.sin(Math.PI * Math.min(1, effects.getTicksSince('hit', person.id) / FLINCH.durationTicks));
  const dropUnits = (frame.bob ?? 0) * UNITS_PER_ART_PIXEL + FLINCH.units * flinchRatio;
  // A twist can widen the shelf, and the head is drawn at the shelf's width.
  const headScale = person.shelfWidth > 0 ? person.shelfWidth / CHARACTERS[kind].shelfWidth : 1;
  const headName = `${lookName}/head/${selectFace(context, person, frame)}`;
  const frontName = `${lookName}/${name}/front`;

  renderer.drawSheetSprite(sheet, `${lookName}/${name}`, x, y, { scaleX: facing });
  renderer.drawSheetSprite(sheet, headName, x, person.shelfY - dropUnits, {
    scaleX: facing * headScale,
    scaleY: headScale,
  });
  // Optional: only frames in which a limb or a held object covers the head have a front sprite.
  if (frontName in sheet.frames) renderer.drawSheetSprite(sheet, frontName, x, y, { scaleX: facing });
  if (person.aim) drawGunArm(context, sheet, person, person.aim);
  for (const dog of snapshot.dogs) {
    if (dog.carrierId === person.id) drawDog(context, dog, dropUnits > MAX_RIDER_DROP_UNITS ? 0 : dropUnits);
  }
}
