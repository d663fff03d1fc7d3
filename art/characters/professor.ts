// The professor: a stooped figure with a mortarboard, thick glasses and a stack of books.

import type { Face } from '../../src/render/atlas-format.ts';
import type { CityId } from '../../src/sim/ids.ts';
import { createTones, INK, type Tones, WHITE } from '../lib/colour.ts';
import { drawDroplet, drawHeads, GAZES } from '../lib/face.ts';
import { drawPixelMap } from '../lib/pixel-map.ts';
import { type Looks, SKIN_COLOURS } from '../lib/recolour.ts';
import {
  type BodyFrame,
  createOneShotAnimation,
  createWalkCycle,
  drawOutlinedLine,
  getJointPosition,
  getSpringyBob,
  type PersonArt,
  STANDING_FRAME,
  type WalkFrame,
} from '../lib/rig.ts';
import { drawRimmedEllipse, drawShadedShape } from '../lib/shading.ts';
import {
  clip,
  type Drawing,
  ellipse,
  line,
  mapRange,
  path,
  rect,
  rotate,
  type Shape,
  strokePath,
  translate,
  type Vector2,
} from '../lib/shapes.ts';

const STRIDE_PIXELS = 40;
const SHOE_COLOUR = '#8a4a3a';
const SKIN = createTones('#dca274', { light: '#f3c596' });
const NOSE = createTones('#e29478', { light: '#f8c4a2' });
const HAIR = createTones('#eef0f7', { light: '#ffffff', shadow: '#b4b2d4' });
const BOARD = createTones('#454070');
const LENS = '#dff6ff';
const WATER = '#62c8ff';
const GOLD = '#ffd23f';
const RED = '#e8384a';

/** Draws a long scarf. `flutter` displaces its loose end, in pixels. */
function drawScarf(flutter: number): Drawing {
  const wool = `M6 -36 Q-2 -36 -7 -42 Q-15 ${-44 + flutter} -24 ${-37 - flutter}`;
  return [strokePath(wool, INK, 7), strokePath(wool, RED, 5), rect(-15, -43, 2, 4, GOLD), rect(-9, -44, 2, 5, GOLD)];
}

/** Draws a bow tie and a conference badge. */
function drawBowTie(): Drawing {
  const badge = [strokePath('M-1 -34 L1 -29 L4 -34', GOLD), rect(-2, -29, 6, 5, WHITE), rect(-1, -27, 4, 1, INK)];
  return [badge, path('M-3 -39 L9 -33 V-39 L-3 -33z', RED)];
}

const DEFAULT_OUTFIT = {
  coat: createTones('#6f9a4a'),
  trousers: createTones('#6b5a80'),
  tassel: GOLD,
  drawNeckwear: drawScarf,
};
const BEIJING_OUTFIT = {
  coat: createTones('#62aee0'),
  trousers: createTones('#e8d09a'),
  tassel: RED,
  drawNeckwear: drawBowTie,
};
type Outfit = typeof DEFAULT_OUTFIT;

interface Expression {
  /** If omitted, the eyes are closed. */
  readonly gaze?: Vector2;
  readonly pupilSize?: number;
  readonly lidRowCount?: number;
  /** For each brow, its rise in pixels and the angle in degrees by which its inner end lifts. */
  readonly brows: readonly [nearRise: number, nearTilt: number, farRise: number, farTilt: number];
  /** Horizontal and vertical radii of the open mouth. If omitted, the mouth is closed. */
  readonly mouthRadii?: Vector2;
  /** Pixels by which the tips of the moustache rise. */
  readonly moustacheLift: number;
  readonly overlay?: Drawing;
}

const EXPRESSIONS: Readonly<Record<Face | 'puzzled' | 'inspired', Expression>> = {
  neutral: { gaze: [0.4, 0.3], lidRowCount: 2, brows: [0, 10, 2, 10], moustacheLift: -2 },
  blink: { brows: [-1, 0, 0, 0], moustacheLift: -3 },
  'look-ahead': { gaze: GAZES['look-ahead'], brows: [-2, -15, 3, 0], moustacheLift: 0, mouthRadii: [2, 2] },
  'look-up': { gaze: GAZES['look-up'], brows: [3, 10, 3, 10], moustacheLift: -2, mouthRadii: [3, 3] },
  'look-back': { gaze: [-1, 0], lidRowCount: 3, brows: [3, -10, -1, -15], moustacheLift: -4 },
  hit: { gaze: GAZES.hit, pupilSize: 2, brows: [6, 25, 5, 25], moustacheLift: -1, mouthRadii: [8, 3] },
  carry: { gaze: GAZES.carry, pupilSize: 5, brows: [1, -10, 4, 10], moustacheLift: 5, mouthRadii: [5, 2] },
  tower: {
    gaze: GAZES.tower,
    pupilSize: 0,
    brows: [3, 25, 3, 25],
    moustacheLift: 7,
    mouthRadii: [5, 4],
    overlay: drawDroplet(-11, 11, WATER),
  },
  fallen: {
    gaze: GAZES.fallen,
    pupilSize: 5,
    lidRowCount: 2,
    brows: [0, 30, 0, 30],
    moustacheLift: -8,
    overlay: drawDroplet(-7, 25, WATER),
  },
  puzzled: { gaze: [0, 1], lidRowCount: 2, brows: [-2, -20, 4, 25], moustacheLift: -5 },
  inspired: { gaze: [0.3, -0.3], pupilSize: 5, brows: [4, 10, 4, 10], moustacheLift: 6, mouthRadii: [5, 3] },
};

/** Draws one lens and the magnified eye behind it. A `pupilSize` of 0 draws a spiral. */
function drawLens(x: number, y: number, radius: number, { gaze, pupilSize = 4, lidRowCount = 0 }: Expression): Drawing {
  const fillGlass: Shape = (fill) => ellipse(x, y, radius, radius, fill);
  const spiral = ['.######.', '#......#', '#.####.#', '#.#..#.#', '#.#.##.#', '#.#....#', '#..####.'];
  const drawPupil = ([gazeX, gazeY]: Vector2): Drawing => {
    const [left, top] = [Math.round(x + gazeX * 3 - pupilSize / 2), Math.round(y + gazeY * 3 - pupilSize / 2)];
    if (pupilSize === 0) return drawPixelMap(x - 4, y - 4, spiral, { '#': '#7a45d6' });
    return [
      rect(left, top, pupilSize, pupilSize, INK, pupilSize > 3 ? 1.8 : 0),
      pupilSize > 3 && rect(left + pupilSize - 2, top + 1, 1, 1, WHITE),
    ];
  };
  const eyelid = lidRowCount > 0 && [
    rect(x - radius, y - radius, 2 * radius, lidRowCount + 1, INK),
    rect(x - radius, y - radius, 2 * radius, lidRowCount, SKIN.light),
  ];
  return [
    drawRimmedEllipse(x, y, radius + 1, radius + 1, GOLD),
    clip(
      fillGlass,
      gaze
        ? [fillGlass(LENS), drawPupil(gaze), eyelid]
        : [fillGlass(SKIN.light), strokePath(`M${x - 4} ${y + 0.5} q4 4 8 0`, INK)],
    ),
  ];
}

function drawBrow(x: number, side: 1 | -1, rise: number, tiltDegrees: number): Drawing {
  const tuft = `M${x - side * 4} ${12 - rise} h${side * 8} l${side * 2} -1`;
  return rotate(side * tiltDegrees, [x, 12 - rise], strokePath(tuft, INK, 4.6), strokePath(tuft, HAIR.light, 3));
}

const HAIR_PATH = 'M-12 6 l-10 -1 4 4 -9 2 7 3 -6 6 7 0 -3 7 7 -3 2 6 5 -8 H14 l10 -3 -3 -4 5 -4 -7 -2 2 -3z';
const SHOCKED_HAIR_PATH = 'M-12 6 l-15 -4 7 7 -11 0 10 6 -9 5 10 1 -6 9 11 -5 -1 9 8 -10 H28 l-6 -8 8 -5 -9 -2 6 -6z';
const NOSE_PATH = 'M6 20 Q11 22 17 25 Q21 29 16 30 Q8 30 5 27z';
const LONG_FACE = 'M-11 6 H14 V26 Q15 35 12 39 Q6 44 0 39 Q-7 34 -10 25z';
const SQUASHED_FACE = 'M-11 6 H14 Q23 22 20 34 Q16 41 4 41 Q-14 39 -15 26z';

function drawOpenMouth([radiusX, radiusY]: Vector2): Drawing {
  const fillHole: Shape = (fill) => ellipse(6, 32 + radiusY, radiusX, radiusY + 1, fill);
  return [fillHole(INK), clip(fillHole, ellipse(6, 33 + 2 * radiusY, 3, 2, '#f2556b'), rect(3, 34, 2, 2, WHITE))];
}

function drawHead(face: string, expression: Expression, { tassel }: Outfit): Drawing {
  const { brows, mouthRadii, moustacheLift, overlay = false } = expression;
  const isHit = face === 'hit';
  const moustache = `M7 28 Q0 27 -6 ${31 - moustacheLift} Q0 35 7 32 Q14 35 19 ${31 - moustacheLift} Q14 27 7 28z`;
  return [
    drawShadedShape(isHit ? SHOCKED_HAIR_PATH : HAIR_PATH, HAIR),
    strokePath('M-20 11 L-13 13 M-20 18 L-14 17', HAIR.shadow),
    drawShadedShape(isHit ? SQUASHED_FACE : LONG_FACE, SKIN, 3),
    ellipse(-11, 21, 3, 5, SKIN.mid),
    strokePath('M-10.5 18.5 q-3 2 0 6', SKIN.shadow),
    drawShadedShape('M-13 3 H14 V8 Q0 6 -13 10z', BOARD),
    rect(-18, 0, 36, 3, BOARD.mid),
    rect(-18, 0, 36, 1, BOARD.light),
    rect(-18, 3, 36, 1, INK),
    rect(-16, 1, 1, 8, tassel),
    rect(-18, 8, 5, 8, INK, 1),
    rect(-17, 8, 3, 7, tassel),
    mouthRadii ? drawOpenMouth(mouthRadii) : rect(4, 36, 5, 1, INK),
    rect(-11, 17, 5, 1, GOLD),
    drawLens(14, isHit ? 16 : 19, isHit ? 7 : 5, expression),
    drawLens(isHit ? -3 : -1, isHit ? 21 : 19, isHit ? 8 : 6, expression),
    drawBrow(-1, -1, brows[0], brows[1]),
    drawBrow(14, 1, brows[2], brows[3]),
    translate(0, 1, path(moustache, INK)),
    drawShadedShape(moustache, HAIR, 1),
    translate(0, 1, path(NOSE_PATH, INK)),
    drawShadedShape(NOSE_PATH, NOSE, 1),
    overlay,
  ];
}

function drawLeg(hip: Vector2, [x, y]: Vector2, { trousers }: Outfit, tone: keyof Tones, sock: string): Drawing {
  const cuff: Vector2 = [x - 5, y - 7];
  return [
    rect(x - 6, y - 7, 2, 5, sock),
    line([hip, getJointPosition(hip, cuff, 15, 1), cuff], trousers[tone], 4),
    rotate(y < 0 ? -x * 2 : 0, [x - 5, y - 2], rect(x - 8, y - 3, 12, 3, createTones(SHOE_COLOUR)[tone], 1.5)),
  ];
}

function drawArm(shoulder: Vector2, hand: Vector2, colour: string): Drawing {
  const joints = [shoulder, getJointPosition(shoulder, hand, 22, -1), hand];
  return [drawOutlinedLine(joints, colour, 4), drawRimmedEllipse(...hand, 2.5, 2.5, SKIN.light)];
}

/** `gap` separates the books, in pixels, for the frames in which they are released in mid-air. */
function drawBooks(sway: number, gap: number): Drawing {
  return [RED, '#3f6fc4', GOLD].map((cover, level) => {
    const [x, y] = [6 + (level % 2) * (2 + gap) + Math.round((sway * level) / 2), -25 - level * (4 + gap) + gap * 4];
    return [rect(x - 1, y - 1, 15, 6, INK), rect(x, y, 13, 4, cover), rect(x + 2, y + 1, 11, 2, WHITE)];
  });
}

const POINTING_HAND = ['##', '##', '##', '##', '##s####', '##s#s#s#', '########', '####ssss', '########', '.######'];
const COAT = 'M3 -42 Q-16 -48 -17 -32 L-18 -15 L-9 -18 L0 -17 Q-1 -28 5 -35z';

interface Stance extends WalkFrame, Omit<BodyFrame, 'body'> {
  readonly hand: Vector2;
  /** If set, the far hand releases the books and points upwards from this position. */
  readonly pointingHand?: Vector2;
}

function createBodyFrame(
  { nearFoot, farFoot, armSwing, hand, pointingHand, bob = 0, face, front }: Stance,
  outfit: Outfit,
): BodyFrame {
  const { coat, drawNeckwear } = outfit;
  const tweed = mapRange(6, (row) =>
    mapRange(5, (fleck) => rect(fleck * 4 + (row % 2) * 2 - 16, row * 4 - 41, 1, 1, coat.light)),
  );
  const upperBody = [
    drawArm([4, -32], pointingHand ?? [14, -20], coat.shadow),
    pointingHand
      ? [
          drawPixelMap(pointingHand[0] - 3, pointingHand[1] - 8, POINTING_HAND, { '#': SKIN.light, s: SKIN.shadow }),
          drawBooks(0, 3),
        ]
      : drawBooks(armSwing, 0),
    drawShadedShape(COAT, coat, 3),
    clip(COAT, tweed),
    drawNeckwear(Math.round(armSwing * 2)),
    drawArm([-9, -35], hand, coat.mid),
  ];
  const legs = [
    drawLeg([-5, bob - 20], farFoot, outfit, 'shadow', GOLD),
    drawLeg([-8, bob - 20], nearFoot, outfit, 'mid', RED),
  ];
  return { body: [legs, translate(0, bob, upperBody)], bob, face, front };
}

const BULB = ['..#####', '.####ww#', '######w##', '#########', '#########', '.#######', '.#######', '..#####'];
const POCKETS: readonly Vector2[] = [
  [-4, -21],
  [-19, -21],
  [0, -29],
];

/** Two frames for each pocket. Each pocket adds one dot to the thought bubble. */
const PONDER_STANCES = POCKETS.flatMap(([x, y], pocket) =>
  mapRange(2, (bob): Stance => {
    const front = mapRange(pocket + 1, (dot) => ellipse(29 + dot * 6, -64 - dot * 3, 2, 2, WHITE));
    return { ...STANDING_FRAME, hand: [x, y - 4 * bob], bob, face: pocket === 1 ? 'look-back' : 'puzzled', front };
  }),
);

const EUREKA_STANCES = [-34, -44, -41, -42].map((y, frame): Stance => {
  const front = [
    drawPixelMap(27, -73, BULB, { '#': frame > 0 ? GOLD : LENS, w: WHITE }),
    rect(29, -64, 5, 3, HAIR.shadow),
  ];
  return {
    ...STANDING_FRAME,
    hand: [-18, -24],
    pointingHand: [25, y + 4],
    face: frame === 3 ? 'look-back' : 'inspired',
    front,
  };
});

const LOOKS: Looks = {
  skin: [SKIN.mid, SKIN_COLOURS.pale, SKIN_COLOURS.brown],
  swatches: [
    [HAIR.mid, '#e8894a', '#8f8ca3'],
    [HAIR.shadow, '#b0522f', '#5a5675'],
    [BOARD.mid, '#2f5560', '#70304c'], // mortarboard
    [DEFAULT_OUTFIT.coat.mid, '#4f6fb0', '#a8485c'],
    [BEIJING_OUTFIT.coat.mid, '#6fbf8a', '#b08fe0'],
    [BEIJING_OUTFIT.trousers.mid, '#7f6a8f', '#55668f'],
    [RED, '#2fa89a', '#f08a2e'], // scarf and bow tie
    [SHOE_COLOUR, '#5a3a48', '#3d3550'],
  ],
};

export function createProfessorArt(cityId: CityId): PersonArt {
  const outfit = cityId === 'beijing' ? BEIJING_OUTFIT : DEFAULT_OUTFIT;
  const createBodyFrames = (stances: readonly Stance[]): BodyFrame[] =>
    stances.map((stance) => createBodyFrame(stance, outfit));
  const walkStances = createWalkCycle({ stride: STRIDE_PIXELS, footLift: 5 }).map(
    (walkFrame): Stance => ({
      ...walkFrame,
      hand: [-10 + Math.round(walkFrame.armSwing * 6), -19],
      bob: getSpringyBob(walkFrame.frame),
    }),
  );
  return {
    stride: STRIDE_PIXELS,
    looks: LOOKS,
    heads: drawHeads(EXPRESSIONS, (expression, face) => drawHead(face, expression, outfit)),
    poses: {
      walk: { frames: createBodyFrames(walkStances) },
      stand: { frames: createBodyFrames([{ ...STANDING_FRAME, hand: [-8, -17] }]) },
      ponder: { frames: createBodyFrames(PONDER_STANCES), ticksPerFrame: 9 },
      eureka: createOneShotAnimation(createBodyFrames(EUREKA_STANCES), 9),
    },
  };
}
