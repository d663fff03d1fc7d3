// The format of the atlases that art/bake.ts writes and the renderer reads. Lengths are in art pixels, with y down.
// The field names are JSON keys.

import type { PersonId } from '../sim/ids.ts';

export const ART_WIDTH = 320;
export const ART_HEIGHT = 180;
export const UNITS_PER_ART_PIXEL = 2;

/** A sprite's rectangle in the image, then the offset of its top left corner from its anchor. */
export type Frame = readonly [x: number, y: number, width: number, height: number, left: number, top: number];

/** The faces that every character has. A pose frame can name an additional one. */
export const FACES = [
  'neutral',
  'blink',
  'look-ahead',
  'look-up',
  'look-back',
  'hit',
  'carry',
  'tower',
  'fallen',
] as const;
export type Face = (typeof FACES)[number];

export interface PoseFrame {
  /** Overrides every face that the renderer would select, except `hit`. */
  readonly face?: string;
  /** The head's downward offset. Riders are drawn with the same offset, so it should be small. */
  readonly bob?: number;
}

export interface Pose {
  readonly frames: readonly PoseFrame[];
  /** Ignored by `walk`, whose frame depends on the distance walked. */
  readonly ticksPerFrame: number;
  /** The index of the first frame that loops. The last index holds the final frame. */
  readonly loopFrom: number;
}

/** Returns the LOOK prefix of a character's sprite names. */
export function getLookName(kind: PersonId, lookIndex: number): string {
  return lookIndex === 0 ? kind : `${kind}${lookIndex}`;
}

/**
 * A character's animation data. Its sprites are `LOOK/head/FACE`, `LOOK/POSE/FRAME`, an optional
 * `LOOK/POSE/FRAME/front` that is drawn over the head, and `LOOK/NAME` for extras.
 */
export interface Puppet {
  /** The distance walked in one walk cycle. */
  readonly stride: number;
  /** The number of colour variants. */
  readonly looks: number;
  readonly poses: Readonly<Record<string, Pose>>;
}

/** One element of a city's scenery. Its sprites are `scenery/INDEX/FRAME`. */
export interface SceneryProp {
  readonly x: number;
  readonly y: number;
  readonly frameCount: number;
  readonly ticksPerFrame?: number;
  /** Horizontal velocity, in pixels per second. */
  readonly drift?: number;
  /** The period of a drifting prop's x, which ranges from 160 - wrap / 2 to 160 + wrap / 2. */
  readonly wrap?: number;
  /** Repeats the prop every `wrap` pixels across the field. */
  readonly tiled?: boolean;
  /**
   * The number of equal groups that the frames are divided into. The hazard's level, from -1 to 1, selects the group,
   * so that flags follow the wind and straps follow the carriage.
   */
  readonly hazardGroups?: number;
  /** Drawn in front of people, and behind loose dogs. */
  readonly front?: boolean;
}

export interface Atlas {
  readonly size: readonly [width: number, height: number];
  readonly frames: Readonly<Record<string, Frame>>;
}

export interface CityAtlas extends Atlas {
  readonly puppets: Readonly<Partial<Record<PersonId, Puppet>>>;
  readonly scenery: readonly SceneryProp[];
  /** The colour of the backdrop's top edge, which fills the area above it when the camera rises. */
  readonly sky: string;
}
