// The lion dancer: one small dancer in trainers, under a festival lion's head that is wide enough for two towers.

import { createTones, INK, WHITE } from '../lib/colour.ts';
import { drawHeads, GAZES } from '../lib/face.ts';
import { createPixelDrawer, drawPixelMap } from '../lib/pixel-map.ts';
import { type Looks, SKIN_COLOURS } from '../lib/recolour.ts';
import {
  type BodyFrame,
  createOneShotAnimation,
  createWalkCycle,
  getJointPosition,
  getSpringyBob,
  type PersonArt,
  STANDING_FRAME,
  WALK_FRAME_COUNT,
  type WalkFrame,
} from '../lib/rig.ts';
import { drawRimmedEllipse, drawShadedEllipse, drawShadedShape } from '../lib/shading.ts';
import {
  clip,
  type Drawing,
  ellipse,
  line,
  mapRange,
  path,
  rect,
  type Shape,
  translate,
  type Vector2,
} from '../lib/shapes.ts';

const STRIDE_PIXELS = 32;
const LACQUER = createTones('#e63238', { light: '#ff6a4d' });
const GOLD = createTones('#ffc22e', { shadow: '#e0862a' });
const JADE = createTones('#22b58e');
const FLEECE = createTones(WHITE, { shadow: '#dcc0cb' });
const THROAT = '#4d1533';
const PALETTE = { s: '#eab183', r: '#e0526a', b: '#58bdf5', g: GOLD.mid, j: JADE.mid };
const drawPixels = createPixelDrawer(PALETTE);

// The dancer's face, visible between the lion's jaws.
const DANCER_FACES = {
  curious: 'ssw##wssssw##wss/ssw##wssssw##wss/sswwwwsssswwwwss/ssssssssssssssss/.ssssss##ssssss/..sssss##sssss',
  peering: 'ss####ssss####ss/ss##wwssss##wwss/ss##wwssss##wwss/ssssssssssssssss/.sssss####sssss',
  dazed:
    'sss#s#ssss#s#sss/ssss#ssssss#ssss/sss#s#ssss#s#sss/ssssssssssssssss/sssss######sssss/.ssss##rr##ssss/..sssssrrsssss/....ssssssss',
  beaming:
    'sss##ssssss##sss/ss#ss#ssss#ss#ss/rrssssssssssssrr/ssss########ssss/ssss#wwwwww#ssss/.ssss######ssss/...ssssssssss',
  sheepish: 'sswwwwsssswwwwsb/ss##wwssss##wwbb/rr##wwssss##wwbb/ssssssssssssssss/.sssss####sssss/..sss#ssss#sss',
} as const;

interface Expression {
  readonly gaze: Vector2;
  /** Pixels by which the jaw opens. */
  readonly jawDrop: number;
  /** The fraction of each eye that its lid covers, from 0 to 1. */
  readonly lidRatio?: number;
  /** Pixels by which the inner ends of the brows drop. A negative value raises them. */
  readonly browTilt?: number;
  readonly eyes?: 'popped' | 'crossed' | 'starry' | 'streaming';
  readonly dancer?: keyof typeof DANCER_FACES;
  readonly hasTongue?: boolean;
}

const EXPRESSIONS = {
  neutral: { gaze: GAZES.neutral, jawDrop: 5 },
  blink: { gaze: GAZES.blink, jawDrop: 2, lidRatio: 1 },
  'look-ahead': { gaze: GAZES['look-ahead'], jawDrop: 7, browTilt: 2, hasTongue: true },
  'look-up': { gaze: GAZES['look-up'], jawDrop: 10, browTilt: -1, dancer: 'curious' },
  'look-back': { gaze: GAZES['look-back'], jawDrop: 8, lidRatio: 0.4, dancer: 'peering' },
  hit: { gaze: GAZES.hit, jawDrop: 13, browTilt: -1, eyes: 'popped', dancer: 'dazed' },
  carry: { gaze: GAZES.carry, jawDrop: 4, browTilt: -2, eyes: 'crossed', hasTongue: true },
  tower: { gaze: GAZES.hit, jawDrop: 11, eyes: 'starry', dancer: 'beaming' },
  fallen: { gaze: GAZES.fallen, jawDrop: 9, lidRatio: 0.45, browTilt: -2, eyes: 'streaming', dancer: 'sheepish' },
  fierce: { gaze: [1, 0], jawDrop: 1, lidRatio: 0.45, browTilt: 3 },
  roar: { gaze: GAZES.neutral, jawDrop: 7, browTilt: 3, hasTongue: true },
} satisfies Record<string, Expression>;

/** Draws a row of pompoms between two points, along a curve that dips by `sag` pixels at its midpoint. */
function drawFleece([fromX, fromY]: Vector2, [toX, toY]: Vector2, sag = 0, radius = 2, colours = FLEECE): Drawing {
  const segmentCount = Math.ceil(Math.hypot(toX - fromX, toY - fromY) / (radius * 1.7));
  const bobbles = mapRange(segmentCount + 1, (index): Vector2 => {
    const lengthRatio = index / segmentCount;
    return [
      Math.round(fromX + (toX - fromX) * lengthRatio),
      Math.round(fromY + (toY - fromY) * lengthRatio + sag * Math.sin(lengthRatio * Math.PI)),
    ];
  });
  return [
    bobbles.map(([x, y]) => ellipse(x, y + 1, radius, radius, colours.shadow)),
    bobbles.map(([x, y]) => ellipse(x, y, radius, radius, colours.mid)),
  ];
}

const STAR = ['....g', '...ggg', 'ggggggggg', '.gggwggg', '..ggggg', '.ggg.ggg', '.g.....g'];

/** `inwardSign` is 1 for the eye whose inner corner is on its right, and -1 for the other. */
function drawLionEye(x: number, inwardSign: 1 | -1, { gaze, lidRatio = 0, browTilt = 0, eyes }: Expression): Drawing {
  const y = 15;
  const radius = eyes === 'popped' ? 8 : 7;
  const fillEyeball: Shape = (fill) => ellipse(x, y, radius, radius, fill);
  const [irisX, irisY] = [x + Math.round((eyes === 'crossed' ? inwardSign : gaze[0]) * 3), y + Math.round(gaze[1] * 3)];
  const brow: [Vector2, Vector2] = [
    [x - inwardSign * 9, 6 - Math.min(browTilt, 2)],
    [x + inwardSign * 7, 5 + browTilt],
  ];
  const lidEdgeY = y - radius + Math.round(lidRatio * 11);
  const iris = [drawRimmedEllipse(irisX, irisY, 3, 3, INK, JADE.mid), rect(irisX, irisY - 2, 2, 2, WHITE)];
  return [
    ellipse(x, y, radius + 3, radius + 2, GOLD.mid),
    ellipse(x, y, radius + 1, radius + 1, INK),
    clip(
      fillEyeball,
      fillEyeball(eyes === 'starry' ? THROAT : WHITE),
      eyes === 'popped'
        ? [ellipse(x, y, 2, 2, JADE.mid), rect(x - 1, y - 1, 2, 2, INK)]
        : eyes === 'starry'
          ? drawPixels(x - 4, y - 3, STAR)
          : iris,
      lidRatio > 0 && [
        rect(x - 8, lidEdgeY - 14, 16, 14, JADE.mid),
        rect(x - 8, lidEdgeY - 2, 16, 1, JADE.light),
        rect(x - 8, lidEdgeY, 16, 1, INK),
      ],
    ),
    eyes === 'streaming' && [
      rect(x - 5, y + 5, 10, 2, PALETTE.b),
      rect(x - inwardSign * 4 - 1, y + 6, 3, 6, PALETTE.b),
    ],
    translate(0, 1, drawFleece(...brow, -2, 2, createTones(INK))),
    drawFleece(...brow, -2),
  ];
}

function drawJaw({ jawDrop, dancer, hasTongue = false }: Expression): Drawing {
  const chinY = 28 + jawDrop;
  const fillMouth: Shape = (fill) =>
    path(`M-16 21 H33 Q33 ${chinY + 2} 14 ${chinY + 2} H3 Q-16 ${chinY + 2} -16 21 z`, fill);
  return [
    mapRange(5, (index) =>
      path(`M${-4 + index * 5} ${chinY + 2} h7 l-4 ${8 - Math.abs(index - 2)} z`, index % 2 ? FLEECE.shadow : WHITE),
    ),
    translate(0, 3, fillMouth(GOLD.mid)),
    fillMouth(THROAT),
    dancer !== undefined &&
      clip(fillMouth, rect(0, 26, 18, 7, INK), rect(1, 29, 16, 2, PALETTE.s), drawPixels(1, 31, DANCER_FACES[dancer])),
    jawDrop > 6 && [-6, 19].map((x) => path(`M${x} 26 h6 l-3 6 z`, WHITE)),
    drawFleece([-11, chinY - 2], [28, chinY - 2], 5),
    hasTongue && [rect(5, chinY - 2, 10, 9, '#ff7d9c', 4), rect(9, chinY - 1, 1, 5, PALETTE.r)],
  ];
}

const SKULL: Drawing = [
  mapRange(5, (tuft) =>
    path(`M${-33 + tuft * 3} ${16 + tuft * 3} l-6 ${8 + tuft} l11 -3 z`, tuft % 2 ? JADE.shadow : JADE.mid),
  ),
  drawShadedShape('M-31 0 H31 v2 Q35 14 32 27 L20 32 H-22 Q-36 26 -31 2 z', LACQUER, 4),
  rect(-31, 0, 62, 3, GOLD.mid),
  mapRange(10, (index) => rect(-29 + index * 6, 1, 3, 2, GOLD.shadow)),
  drawPixels(-28, 16, ['.ggggg', 'g.....g', 'g.ggg.g', 'g.g.j.g', 'g.g..g', 'g..gg', '.g']),
  drawFleece([-33, 20], [-16, 33], 4, 2),
  path('M-21 14 Q-23 3 -37 5 Q-36 18 -21 14 z', WHITE),
  path('M-23 13 Q-26 7 -34 7 Q-32 14 -23 13 z', JADE.mid),
];

const SNOUT: Drawing = [
  drawRimmedEllipse(8, 7, 3, 3, '#bfeaff', GOLD.shadow),
  rect(8, 5, 2, 2, WHITE),
  drawFleece([-17, 20], [8, 24], 3),
  drawFleece([8, 24], [33, 20], 3),
  ellipse(9, 20, 7, 5, INK),
  drawShadedEllipse(9, 20, 6, 4, JADE, 1),
  [5, 11].map((x) => rect(x, 20, 2, 2, INK)),
  [-18, 35].map((x) => drawShadedEllipse(x, 20, 3, 3, createTones('#ff6fae'), 1)),
];

function drawHead(expression: Expression): Drawing {
  return [SKULL, drawJaw(expression), drawLionEye(-5, 1, expression), drawLionEye(21, -1, expression), SNOUT];
}

function drawLeg([x, y]: Vector2, hip: Vector2, isNear: boolean): Drawing {
  const ankle: Vector2 = [x, y - 6];
  const isSquatting = hip[1] > -20;
  const knee = getJointPosition(hip, ankle, 17, isNear && isSquatting ? -1 : 1);
  const trainer = ['.wwww', 'wbwwwww', 'wwbbwbwww', 'wwwwbwwwww', 'rrrrrrrrrr'];
  return [
    line([hip, knee, ankle], isNear ? GOLD.mid : '#c26d2e', 7),
    drawFleece([x - 2, y - 8], [x + 2, y - 8], 0, 2, LACQUER),
    drawPixels(x - 3, y - 5, trainer, { w: isNear ? WHITE : FLEECE.shadow }),
  ];
}

/** `phaseTurns` is the phase of the cape's ripple. `tailLift` raises its rear end, in pixels. */
function drawCape(phaseTurns: number, tailLift: number): Drawing {
  const getRippleOffset = (lengthRatio: number): number =>
    Math.round(lengthRatio * (2 * Math.sin((lengthRatio - phaseTurns) * 2 * Math.PI) - tailLift));
  const panels = mapRange(7, (index) => {
    const lengthRatio = 1 - index / 6;
    const [x, hemY] = [-48 + index * 8, -15 + getRippleOffset(lengthRatio)];
    const top = hemY - 13 - index * 3;
    const colours = index % 2 ? GOLD : LACQUER;
    return [
      drawShadedShape((fill) => rect(x - 3, top, 14, hemY - top, fill, 5), colours),
      mapRange(3, (row) =>
        drawPixelMap(x - 1, hemY - 6 - row * 4, ['s..s', '.ss'], { s: index % 2 ? LACQUER.mid : GOLD.mid }),
      ),
      drawFleece([x - 1, hemY], [x + 7, hemY]),
    ];
  });
  return [drawFleece([-49, -27 + getRippleOffset(1)], [-51, -32 + getRippleOffset(1)], 0, 3), panels];
}

function createBodyFrame({ nearFoot, farFoot, frame }: WalkFrame, bob = 0, tailLift = 0): BodyFrame {
  return {
    bob,
    body: [
      drawLeg(farFoot, [3, bob - 21], false),
      drawLeg(nearFoot, [-3, bob - 21], true),
      translate(0, bob - 3, drawCape(frame / WALK_FRAME_COUNT, tailLift)),
    ],
  };
}

const createSquatFrame = (spread: number, frame: number): WalkFrame => ({
  nearFoot: [-spread, 0],
  farFoot: [spread, 0],
  armSwing: 0,
  frame,
});
const createKickFrame = (nearFoot: Vector2, farFoot: Vector2, frame: number): WalkFrame => ({
  nearFoot,
  farFoot,
  armSwing: 0,
  frame,
});

const LOOKS: Looks = {
  skin: [PALETTE.s, SKIN_COLOURS.brown, SKIN_COLOURS.pale],
  swatches: [
    [LACQUER.mid, '#2f6fdc', '#8f45c9'],
    [LACQUER.light, '#5fa8f5', '#c07ff0'],
    [JADE.mid, '#f0524a', '#ff8a3a'], // nose and eyelids
  ],
};

export function createLionDancerArt(): PersonArt {
  return {
    stride: STRIDE_PIXELS,
    looks: LOOKS,
    heads: drawHeads(EXPRESSIONS, drawHead),
    poses: {
      walk: {
        frames: createWalkCycle({ stride: STRIDE_PIXELS, footLift: 8 }).map((walkFrame) =>
          createBodyFrame(walkFrame, getSpringyBob(walkFrame.frame)),
        ),
      },
      stand: {
        frames: mapRange(4, (frame) => createBodyFrame({ ...STANDING_FRAME, frame: frame * 2 })),
        ticksPerFrame: 12,
      },
      crouch: {
        frames: [2, 3, 4, 4].map((bob, frame) => ({
          ...createBodyFrame(createSquatFrame(6 + bob, frame * 2), bob, (frame % 2) * 5),
          face: 'fierce',
        })),
        ticksPerFrame: 6,
        loopFrom: 2,
      },
      jump: createOneShotAnimation(
        [
          createBodyFrame(createKickFrame([-5, 0], [1, 0], 0), 0, -7),
          createBodyFrame(createKickFrame([-13, -2], [14, -4], 2), 0, -2),
          createBodyFrame(createKickFrame([-19, -4], [22, -6], 4), 0, 5),
          createBodyFrame(createKickFrame([-14, -2], [16, -3], 6), 0, 11),
          createBodyFrame(createKickFrame([-6, -1], [7, 0], 0), 0, 14),
        ].map((frame) => ({ ...frame, face: 'roar' })),
      ),
    },
  };
}
