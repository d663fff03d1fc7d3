// The structure of a character's art, and helpers for limbs and walk cycles. Characters face right, with the origin
// between their soles. The "near" limb is on the viewer's side of the body, and the "far" limb is behind it.

import type { Face, PoseFrame } from '../../src/render/atlas-format.ts';
import { INK } from './colour.ts';
import type { Looks } from './recolour.ts';
import { type Drawing, ellipse, line, mapRange, type Vector2 } from './shapes.ts';
import type { SpriteSet } from './sprites.ts';

export const WALK_FRAME_COUNT = 8;

export interface BodyFrame extends PoseFrame {
  /** Anchored between the soles, and drawn behind the head. */
  readonly body: Drawing;
  /** Anchored like `body`, and drawn in front of the head, for an item such as a camera. */
  readonly front?: Drawing;
}

export interface PoseAnimation {
  readonly frames: readonly BodyFrame[];
  /** Defaults to 8. */
  readonly ticksPerFrame?: number;
  /** The index of the first frame that repeats. Defaults to 0. */
  readonly loopFrom?: number;
}

/** One character in one city's outfit. */
export interface PersonArt {
  /** Must equal the `stride` passed to `createWalkCycle`. */
  readonly stride: number;
  /** Omitted for a character with only the base look. */
  readonly looks?: Looks;
  /** Each is anchored at the centre of its flat top, which must span the character's shelf width along y = 0. */
  readonly heads: Readonly<Record<Face, Drawing> & Record<string, Drawing>>;
  /** Besides `walk` and `stand`, one for each pose name that the character's quirk sets. */
  readonly poses: Readonly<{ walk: PoseAnimation; stand: PoseAnimation } & Record<string, PoseAnimation>>;
  /** Parts that the renderer positions separately, such as the cop's gun arm. */
  readonly extraSprites?: SpriteSet;
}

/**
 * Solves two-bone inverse kinematics for a limb of total `length`. A `bendDirection` of 1 puts the joint of a
 * hanging limb in front, like a knee; -1 puts it behind, like an elbow.
 */
export function getJointPosition(
  [fromX, fromY]: Vector2,
  [toX, toY]: Vector2,
  length: number,
  bendDirection: 1 | -1,
): Vector2 {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const distance = Math.hypot(dx, dy) || 1;
  const offsetRatio = (bendDirection * Math.sqrt(Math.max(0, length ** 2 - distance ** 2))) / 2 / distance;
  return [fromX + dx / 2 + dy * offsetRatio, fromY + dy / 2 - dx * offsetRatio];
}

interface LimbStyle {
  readonly length: number;
  readonly width: number;
  readonly bendDirection: 1 | -1;
  readonly colour: string;
}

export function drawLimb(from: Vector2, to: Vector2, { length, width, bendDirection, colour }: LimbStyle): Drawing {
  const joint = getJointPosition(from, to, length, bendDirection);
  return [line([joint, to], colour, width), line([from, joint], colour, width)];
}

/** Draws a line with a one-pixel outline, which separates a limb from the body behind it. */
export function drawOutlinedLine(points: readonly Vector2[], colour: string, width: number): Drawing {
  return [line(points, INK, width + 2), line(points, colour, width)];
}

/** Draws an arm and its fist inside one outline. */
export function drawBareArm(
  shoulder: Vector2,
  hand: Vector2,
  style: Pick<LimbStyle, 'length' | 'width' | 'colour'>,
  outlineColour = INK,
): Drawing {
  const drawLayer = (width: number, colour: string): Drawing => [
    drawLimb(shoulder, hand, { length: style.length, width, bendDirection: -1, colour }),
    ellipse(...hand, (width + 1) / 2, (width + 1) / 2, colour),
  ];
  return [drawLayer(style.width + 2, outlineColour), drawLayer(style.width, style.colour)];
}

interface Gait {
  /** Pixels covered by one cycle of two steps. A multiple of 8 keeps the feet at integer coordinates. */
  readonly stride: number;
  /** Maximum height of a swinging foot, in pixels. */
  readonly footLift: number;
  /** Frames in each cycle for which a foot is on the ground: 5 for a walk, 2 or 3 for a run. */
  readonly plantedFrameCount?: number;
}

export interface WalkFrame {
  /** Sole positions, relative to the point on the ground under the hips. */
  readonly nearFoot: Vector2;
  readonly farFoot: Vector2;
  /** The near arm's swing, from -1 (back) to 1 (forward). */
  readonly armSwing: number;
  readonly frame: number;
}

/** A planted foot moves back by exactly the distance that the body advances, so that it does not slide. */
export function createWalkCycle({ stride, footLift, plantedFrameCount = 5 }: Gait): WalkFrame[] {
  const pixelsPerFrame = stride / WALK_FRAME_COUNT;
  const maxOffset = (pixelsPerFrame * (plantedFrameCount - 1)) / 2;
  const getFootPosition = (frame: number): Vector2 => {
    if (frame < plantedFrameCount) return [Math.round(maxOffset - pixelsPerFrame * frame), 0];
    const swingRadians = (Math.PI * (frame - plantedFrameCount + 1)) / (WALK_FRAME_COUNT - plantedFrameCount + 1);
    return [Math.round(-maxOffset * Math.cos(swingRadians)), -Math.round(footLift * Math.sin(swingRadians))];
  };
  return mapRange(WALK_FRAME_COUNT, (frame) => ({
    nearFoot: getFootPosition(frame),
    farFoot: getFootPosition((frame + WALK_FRAME_COUNT / 2) % WALK_FRAME_COUNT),
    armSwing: -Math.cos((2 * Math.PI * frame) / WALK_FRAME_COUNT),
    frame,
  }));
}

/** Both feet on the ground, for standing poses. */
export const STANDING_FRAME: WalkFrame = { nearFoot: [-4, 0], farFoot: [5, 0], armSwing: 0, frame: 0 };

/** Returns a `bob` of 1 for the first half of each step, and otherwise 0. */
export function getSpringyBob(frame: number): number {
  return frame % (WALK_FRAME_COUNT / 2) < WALK_FRAME_COUNT / 4 ? 1 : 0;
}

/** Returns a `bob` of 1 for the frame in which a foot lands, and otherwise 0. */
export function getStiffBob(frame: number): number {
  return frame % (WALK_FRAME_COUNT / 2) === 0 ? 1 : 0;
}

/** Creates an animation that plays once and then holds its last frame. */
export function createOneShotAnimation(frames: readonly BodyFrame[], ticksPerFrame?: number): PoseAnimation {
  return { frames, ticksPerFrame, loopFrom: frames.length - 1 };
}
