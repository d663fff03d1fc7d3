// The towel man: an old bather with pink skin, a folded towel on his head and a loose towel at his waist.

import { DUCK_DEPTH_UNITS } from '../../src/content/characters/towel-man.ts';
import { UNITS_PER_ART_PIXEL } from '../../src/render/atlas-format.ts';
import { createTones, INK, WHITE } from '../lib/colour.ts';
import { drawHeads, drawRimmedEye, GAZES } from '../lib/face.ts';
import { createPixelDrawer, drawPixelMap } from '../lib/pixel-map.ts';
import type { Looks } from '../lib/recolour.ts';
import {
  type BodyFrame,
  createOneShotAnimation,
  createWalkCycle,
  drawBareArm,
  drawLimb,
  getStiffBob,
  type PersonArt,
  STANDING_FRAME,
  type WalkFrame,
} from '../lib/rig.ts';
import { drawRimmedEllipse, drawShadedEllipse, drawShadedShape } from '../lib/shading.ts';
import {
  clip,
  type Drawing,
  ellipse,
  mapRange,
  path,
  rect,
  type Shape,
  translate,
  type Vector2,
} from '../lib/shapes.ts';

const STRIDE_PIXELS = 24;
const DUCK_DEPTH_PIXELS = DUCK_DEPTH_UNITS / UNITS_PER_ART_PIXEL;
const SKIN = createTones('#ffb0a0', { light: '#ffd6bd', shadow: '#e4818a' });
const FLUSHED_SKIN = createTones('#f7716f');
const TOWEL = createTones('#f4f8ff', { light: '#ffffff', shadow: '#b5c3e3' });
const INDIGO = '#3f6cc4';
const CREASE = '#a84a63';
const WOOD = createTones('#c98a4b');
const PALETTE = { r: '#e8456b', b: '#58bdf5', y: '#ffd83d', d: '#e9a426', o: '#ff6a26', c: CREASE };
const drawPixels = createPixelDrawer(PALETTE);

const RUBBER_DUCK = [
  '.....yyy',
  '....yyyyy',
  '....yy#yooo',
  'y...yyyyoo',
  'yyyyyyyy',
  'yyddyyyyy',
  'yyydddyyy',
  '.yyyyyyy',
];
const MOUTHS = {
  content: 'c..........c/.#........#/..########//....cccc',
  sigh: '/...######/....#rr#/.....##',
  ooh: '.....###/....#####/....##r##/.....###',
  gummy: '############/.###ww#####/..###rrr##/....####',
  wry: '/.#####/......###/...cc',
  bliss: '##############/###ww####ww###/.############/.####rrrr####/..##rrrrrr##/....######',
  howl: '..##########/.##ww####ww##/##############/##############/####rrrrrr####/.##rrrrrrrr##/..##########',
  pout: '/...######/..#rrrrrr#/.#..cccc..#',
  grimace: '.###########/#ww#ww#ww#ww#/#############/#ww#ww#ww#ww#/.###########',
} as const;
const CLOSED_EYES = {
  serene: ['', '', '', '#.....#', '.#####', '', '.cccc'],
  resting: ['', '', '', '', '#######', '', '.cccc'],
  merry: ['', '..###', '.#####', '##...##', '#.....#'],
} as const;

type Eye = Vector2 | keyof typeof CLOSED_EYES;

interface Expression {
  readonly eyes: readonly [near: Eye, far: Eye];
  readonly mouth: keyof typeof MOUTHS;
  /** Pixels by which the outer ends of the eyebrows rise. */
  readonly browLift: number;
  readonly lidRowCount?: number;
  readonly hasBulgingEyes?: boolean;
  readonly isFlushed?: boolean;
  /** Pixels by which the jowls widen. */
  readonly squash?: number;
  readonly overlay?: Drawing;
}

const createEyePair = (eye: Eye): [Eye, Eye] => [eye, eye];
const PUFF = ['..ww', '.wwwww', 'wwwwwww', 'wwwwwww', '.tt.tt'];
const EAR_STEAM = [-1, 1].map((side) => [
  ellipse(side * 25, 22, 2, 1, WHITE),
  drawPixelMap(side * 29 - 3, 12, PUFF, { w: WHITE, t: TOWEL.shadow }),
]);
const TEARS = [-5, 13].map((x) => drawPixels(x, 21, ['bb', 'bb', 'bb', 'bwb', 'bbb']));

const EXPRESSIONS = {
  neutral: { eyes: createEyePair('serene'), mouth: 'content', browLift: 0 },
  blink: { eyes: createEyePair('resting'), mouth: 'sigh', browLift: -2 },
  'look-ahead': { eyes: ['serene', GAZES['look-ahead']], mouth: 'ooh', browLift: 3 },
  'look-up': { eyes: createEyePair(GAZES['look-up']), mouth: 'ooh', browLift: 5 },
  'look-back': { eyes: createEyePair(GAZES['look-back']), mouth: 'wry', browLift: 2, lidRowCount: 3 },
  hit: { eyes: createEyePair(GAZES.hit), mouth: 'howl', browLift: 7, hasBulgingEyes: true, squash: 4 },
  carry: { eyes: [GAZES.carry, 'merry'], mouth: 'gummy', browLift: 4 },
  tower: { eyes: createEyePair('merry'), mouth: 'bliss', browLift: 6, isFlushed: true, overlay: EAR_STEAM },
  fallen: { eyes: createEyePair(GAZES.fallen), mouth: 'pout', browLift: -4, lidRowCount: 2, overlay: TEARS },
  draught: { eyes: createEyePair([0, 0]), mouth: 'wry', browLift: 3, lidRowCount: 3 },
  dawning: { eyes: createEyePair([0, 1]), mouth: 'ooh', browLift: 7 },
  horror: { eyes: createEyePair([0, 0.8]), mouth: 'howl', browLift: 7, hasBulgingEyes: true, isFlushed: true },
  'shifty-ahead': { eyes: createEyePair([1, 0]), mouth: 'grimace', browLift: 2, isFlushed: true, overlay: EAR_STEAM },
  'shifty-back': { eyes: createEyePair([-1, 0]), mouth: 'grimace', browLift: 2, isFlushed: true },
} satisfies Record<string, Expression>;

const FOLDED_TOWEL: Drawing = [
  rect(-16, 0, 32, 7, TOWEL.mid),
  rect(-17, 2, 34, 4, TOWEL.mid),
  rect(-16, 3, 29, 1, TOWEL.shadow),
  rect(-16, 6, 32, 1, TOWEL.shadow),
  [-12, -9, 9].map((x) => rect(x, 0, 2, 7, INDIGO)),
  rect(-14, 7, 28, 1, INK),
];

function drawExpressionEye(eye: Eye, x: number, { lidRowCount = 0, hasBulgingEyes }: Expression): Drawing {
  if (typeof eye === 'string') return drawPixels(x, 14, CLOSED_EYES[eye]);
  const [left, top, width, height] = hasBulgingEyes ? [x - 1, 13, 10, 10] : [x, 14, 7, 7];
  const style = { width, height, gaze: eye, pupilSize: hasBulgingEyes ? 2 : 3, lidRowCount, lidColour: SKIN.shadow };
  return drawRimmedEye(left, top, style, CREASE);
}

function drawEyebrow(x: number, side: 1 | -1, rise: number): Drawing {
  const arch = Math.round(rise / 3);
  const tuft = `M${x} ${13 - arch} v-3 q${side * 10} -2 ${side * 12} ${9 - rise / 2} q${side * -4} ${rise / 2 - 7} ${side * -12} ${rise / 2 - 6} z`;
  return [translate(0, 1, path(tuft, CREASE)), path(tuft, WHITE)];
}

function drawHead(expression: Expression): Drawing {
  const { eyes, mouth, browLift, isFlushed, squash = 0, overlay = false } = expression;
  const skin = isFlushed ? FLUSHED_SKIN : SKIN;
  const jowlX = 21 + squash;
  const skull = `M-12 6 H13 Q16 11 16 19 Q${jowlX + 2} 29 15 35 Q3 ${41 - squash / 2} -10 35 Q${-jowlX} 30 -15 19 Q-16 11 -12 6 z`;
  return [
    path('M-13 9 l-8 1 l3 2 l-5 3 l4 1 l-2 3 h8 z', TOWEL.mid),
    drawShadedShape(skull, skin, 3),
    drawShadedShape('M-13 18 q-7 -3 -7 4 q2 4 1 7 q3 4 6 -1 z', skin, 1),
    drawPixels(-18, 20, ['cc', '..c', '..c', '.c']),
    [-6, 16].map((x) => ellipse(x, 25, 4 - Math.sign(x), 2, isFlushed ? '#d93a55' : '#ff8585')),
    drawExpressionEye(eyes[0], -5, expression),
    drawExpressionEye(eyes[1], 8, expression),
    drawPixels(-1, 28, MOUTHS[mouth]),
    ellipse(7, 24, 5, 4, CREASE),
    drawShadedEllipse(8, 23, 5, 4, FLUSHED_SKIN, 1),
    rect(9, 21, 2, 1, WHITE),
    FOLDED_TOWEL,
    drawEyebrow(1, -1, browLift),
    drawEyebrow(9, 1, browLift),
    overlay,
  ];
}

function drawLeg([x, y]: Vector2, hip: Vector2, colour: string): Drawing {
  const clog = ['.ssrs', 'sssrsss', 'wwwwwwwww', '.d....d'];
  return [
    drawLimb(hip, [x, y - 4], { length: 12, width: 4, bendDirection: 1, colour }),
    drawPixelMap(x - 3, y - 4, clog, { s: colour, r: INDIGO, w: WOOD.mid, d: WOOD.shadow }),
  ];
}

function drawArm(shoulder: Vector2, hand: Vector2, colour: string): Drawing {
  return drawBareArm(shoulder, hand, { length: 13, width: 4, colour }, CREASE);
}

function drawTrunks(fillTrunks: Shape, x: number, y: number): Drawing {
  const heart = ['r.r', 'rrr', '.r'];
  return [
    fillTrunks(PALETTE.y),
    clip(
      fillTrunks,
      mapRange(10, (index) => drawPixels(x + index * 3, y + (index % 2) * 4, heart)),
    ),
  ];
}

/** Draws the waist towel `towelDrop` pixels below the waist. It is compressed where it meets the ground. */
function drawWaistTowel(towelDrop: number, sway = 0): Drawing {
  const [top, hemY] = [towelDrop - 19, Math.min(0, towelDrop - 10)];
  const cloth = `M-11 ${top} q12 3 24 0 L${14 + sway + towelDrop / 4} ${hemY} H${sway - 12 - towelDrop / 4} z`;
  return [
    drawShadedShape(cloth, TOWEL),
    clip(cloth, rect(-18, hemY - 3, 36, 2, INDIGO), rect(5 + sway, top, 1, 12, TOWEL.shadow)),
    drawPixelMap(-14, top - 1, ['ww', '.www', 'wwww', 'w.w'], { w: TOWEL.mid }),
  ];
}

const BELLY: Drawing = [
  drawShadedShape('M-7 -38 H7 Q8 -32 13 -29 Q21 -18 9 -16 H-8 Q-14 -22 -7 -38 z', SKIN, 3),
  drawPixels(0, -30, ['c...c..c..c', '.ccc....cc', '', '', '', '', '............c', '...........cc']),
];

interface Stance extends WalkFrame {
  readonly bob?: number;
  readonly towelDrop?: number;
  /** Pixels by which the hands rise. */
  readonly handLift?: number;
}

function createBodyFrame(
  { nearFoot, farFoot, armSwing, bob = 0, towelDrop = 0, handLift = 0 }: Stance,
  face?: string,
): BodyFrame {
  const rubberDuckHand: Vector2 = [22, -23 - handLift / 2];
  return {
    bob,
    face,
    body: [
      drawLeg(farFoot, [4, -15], SKIN.shadow),
      drawLeg(nearFoot, [-3, -15], SKIN.mid),
      translate(
        0,
        bob,
        drawArm([7, -31], rubberDuckHand, SKIN.shadow),
        drawPixels(
          19 + Math.min(handLift, 3),
          rubberDuckHand[1] - 9 - Math.round(armSwing) - handLift * 1.5,
          RUBBER_DUCK,
        ),
        BELLY,
      ),
      towelDrop > 0 && drawTrunks((fill) => path('M-10 -18 H13 V-9 H3 l-1 -3 l-1 3 H-10 z', fill), -9, -17),
      translate(
        0,
        bob,
        drawWaistTowel(towelDrop, Math.round(armSwing)),
        drawArm([-6, -31], [Math.round(armSwing * 4) - 7 - handLift, -20 - handLift], SKIN.mid),
      ),
    ],
  };
}

/** Creates one frame of the duck: bent forward with the hips raised, holding the towel under the chin. */
function createDuckFrame(frame: number): BodyFrame {
  const shiver = frame % 2;
  return {
    bob: DUCK_DEPTH_PIXELS,
    face: frame % 4 < 2 ? 'shifty-ahead' : 'shifty-back',
    body: [
      drawLeg([-8, 0], [-12, -11], SKIN.shadow),
      drawLeg([-17, 0], [-18, -11], SKIN.mid),
      ellipse(-4, -14, 14, 8, SKIN.shadow),
      drawTrunks((fill) => ellipse(shiver - 18, -14, 9, 7, fill), shiver - 27, -18),
      drawPixels(17, -8, RUBBER_DUCK),
    ],
    front: translate(
      shiver,
      0,
      drawShadedShape('M-7 -12 Q3 -8 13 -12 L14 -1 H-8 z', TOWEL),
      rect(-8, -4, 22, 2, INDIGO),
      [-7, 13].map((x) => [drawRimmedEllipse(x, -11, 2.5, 2.5, SKIN.mid, CREASE)]),
    ),
  };
}

const SLIP_FRAMES = [
  createBodyFrame({ ...STANDING_FRAME, towelDrop: 2 }, 'neutral'),
  createBodyFrame({ ...STANDING_FRAME, towelDrop: 4 }, 'draught'),
  createBodyFrame({ ...STANDING_FRAME, towelDrop: 8 }, 'dawning'),
  createBodyFrame({ ...STANDING_FRAME, towelDrop: 13, handLift: 2 }, 'dawning'),
  createBodyFrame({ ...STANDING_FRAME, towelDrop: 14, handLift: 10 }, 'horror'),
  createBodyFrame({ ...STANDING_FRAME, towelDrop: 14, handLift: 14 }, 'horror'),
];

const LOOKS: Looks = {
  skin: [SKIN.mid, '#e8a784', '#a8684c'],
  swatches: [
    [INDIGO, '#2f9c6a', '#d9455a'], // towel stripes
  ],
};

export function createTowelManArt(): PersonArt {
  return {
    stride: STRIDE_PIXELS,
    looks: LOOKS,
    heads: drawHeads(EXPRESSIONS, drawHead),
    poses: {
      walk: {
        frames: createWalkCycle({ stride: STRIDE_PIXELS, footLift: 3 }).map((walkFrame) =>
          createBodyFrame({ ...walkFrame, bob: getStiffBob(walkFrame.frame) }),
        ),
      },
      stand: { frames: [createBodyFrame(STANDING_FRAME)] },
      slip: createOneShotAnimation(SLIP_FRAMES, 7),
      duck: { frames: mapRange(4, createDuckFrame), ticksPerFrame: 7 },
    },
  };
}
