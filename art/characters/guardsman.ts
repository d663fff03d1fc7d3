// The guardsman: a tall bearskin and a rigid posture. The moustache carries most of each expression.

import { createTones, INK, WHITE } from '../lib/colour.ts';
import { drawEye, drawHeads, GAZES } from '../lib/face.ts';
import { createPixelDrawer, drawPixelMap } from '../lib/pixel-map.ts';
import { type Looks, SKIN_COLOURS } from '../lib/recolour.ts';
import {
  type BodyFrame,
  createOneShotAnimation,
  createWalkCycle,
  getStiffBob,
  type PersonArt,
  STANDING_FRAME,
  type WalkFrame,
} from '../lib/rig.ts';
import { drawShadedShape } from '../lib/shading.ts';
import {
  type Drawing,
  ellipse,
  line,
  mapRange,
  path,
  rect,
  rotate,
  strokePath,
  translate,
  type Vector2,
} from '../lib/shapes.ts';

const STRIDE_PIXELS = 32;
const MOUSTACHE_EDGE_COLOUR = '#7d2f26';
const NOSE_COLOUR = '#f58f80';
const SKIN = createTones('#fbd2b0', { shadow: '#e3a08c' });
const FLUSHED_SKIN = createTones('#f0766e');
const FUR = createTones('#3a3350', { light: '#5d5880', shadow: '#292239' });
const TUNIC = createTones('#e5343c', { light: '#ff6b57' });
const TROUSERS = createTones('#41487d');
const GINGER = createTones('#c2501c', { light: '#f08a35' });
const GOLD = createTones('#ffc933');
const PALETTE = { r: '#e0526a', b: '#58bdf5', s: SKIN.shadow };
const drawPixels = createPixelDrawer(PALETTE);

const DROPLET = ['.b..', '.bb.', 'bwbb', 'bwbb', '.bb.'];
const NOSE = ['nn', 'nnnnnnnnnnnll', 'nnnnnnnnnnnnnl', 'cnnnnnnnnnnnnn', 'cnccnnnnnnnnc', '.c..cccccccc'];
const MOUTHS = {
  stiff: ['', '..#######', '.#.......#'],
  twitch: ['.......###', '..#####ww#', '.#.....##'],
  pursed: ['.....##', '....#rr#', '.....##'],
  clenched: ['############', '#ww#ww#ww#w#', '#ww#ww#ww#w#', '.##########'],
  wobbling: ['...##..##', '.##rr##rr#', '#..rrrrr..#'],
  yelp: ['.##########', '##wwwwwwww##', '############', '####rrrr####', '.##rrrrrr##', '..########'],
  bark: ['..#######', '.##wwwww##', '.#########', '.###rrr###', '..#rrrrr#', '...#####'],
} as const;

interface Expression {
  readonly gaze: Vector2;
  readonly mouth: keyof typeof MOUTHS;
  /** Rows that the lids cover on the near and far eyes. */
  readonly lidRowCounts: Vector2;
  /** Pixels by which the near and far tips of the moustache rise. */
  readonly moustacheLifts: Vector2;
  readonly pupilSize?: number;
  readonly isFlushed?: boolean;
  /** Pixels by which the bearskin's brim drops over the face. */
  readonly hatDrop?: number;
  readonly overlay?: Drawing;
}

const drawWaterDrop = (x: number, y: number): Drawing => drawPixels(x, y, DROPLET);
const POPPED_EYES = [-1, 11].map((x) => [ellipse(x, 28, 5.5, 7, WHITE), rect(x - 1, 26, 2, 3, INK)]);
const SINGLE_TEAR = [
  rect(-3, 36, 6, 1, PALETTE.b),
  rect(7, 36, 4, 1, PALETTE.b),
  rect(-4, 36, 1, 3, PALETTE.b),
  drawWaterDrop(-5, 38),
];

const EXPRESSIONS = {
  neutral: { gaze: GAZES.neutral, mouth: 'stiff', lidRowCounts: [3, 3], moustacheLifts: [2, 2] },
  blink: { gaze: GAZES.blink, mouth: 'stiff', lidRowCounts: [7, 7], moustacheLifts: [1, 1] },
  'look-ahead': { gaze: GAZES['look-ahead'], mouth: 'stiff', lidRowCounts: [4, 0], moustacheLifts: [0, 6] },
  'look-up': { gaze: GAZES['look-up'], mouth: 'pursed', lidRowCounts: [0, 0], moustacheLifts: [5, 5] },
  'look-back': { gaze: GAZES['look-back'], mouth: 'stiff', lidRowCounts: [2, 4], moustacheLifts: [6, -1] },
  hit: {
    gaze: GAZES.hit,
    mouth: 'yelp',
    lidRowCounts: [0, 0],
    moustacheLifts: [10, 10],
    hatDrop: 8,
    overlay: POPPED_EYES,
  },
  carry: {
    gaze: GAZES.carry,
    mouth: 'twitch',
    lidRowCounts: [0, 3],
    moustacheLifts: [-2, 5],
    pupilSize: 2,
    overlay: drawWaterDrop(-9, 34),
  },
  tower: {
    gaze: GAZES.tower,
    mouth: 'clenched',
    lidRowCounts: [0, 0],
    moustacheLifts: [8, 8],
    pupilSize: 2,
    isFlushed: true,
    overlay: [drawWaterDrop(-9, 36), drawWaterDrop(-23, 35), drawWaterDrop(22, 27)],
  },
  fallen: {
    gaze: [0, 0],
    mouth: 'wobbling',
    lidRowCounts: [1, 1],
    moustacheLifts: [-10, -10],
    pupilSize: 4,
    overlay: SINGLE_TEAR,
  },
  bark: { gaze: GAZES.neutral, mouth: 'bark', lidRowCounts: [7, 7], moustacheLifts: [7, 7] },
  jolted: { gaze: GAZES.hit, mouth: 'clenched', lidRowCounts: [0, 0], moustacheLifts: [-3, -3], hatDrop: 7 },
} satisfies Record<string, Expression>;

function drawBearskin(hatDrop: number): Drawing {
  const [brimY, bulge] = [29 + hatDrop, hatDrop / 3];
  const fringe = 'l-2 2 l-2 -2 '.repeat(7);
  const outline = `M-15 0 H15 v1 Q${19 + bulge} 5 ${19 + bulge} 15 L18 ${brimY} ${fringe} l-2 8 l-3 2 l-1 -2 l-2 1 L${-20 - bulge} 18 Q-20 5 -15 1 z`;
  const drawTuft = (x: number, y: number): Drawing => drawPixelMap(x, y, 'l.l/l.l.l/..l.l', { l: FUR.light });
  return [
    drawShadedShape(outline, FUR, 5),
    mapRange(4, (row) => [
      rect(-21 - bulge, 13 + row * 4, 3, 2, FUR.shadow),
      rect(17 + bulge, 11 + row * 4, 3, 2, FUR.mid),
    ]),
    [drawTuft(7, 4), drawTuft(-2, 5), drawTuft(11, 11), drawTuft(2, 13), drawTuft(9, 20), drawTuft(-4, 21)],
    drawShadedShape('M-11 27 Q-18 16 -13 7 Q-7 14 -9 27 z', createTones(WHITE)),
    ellipse(-10, 27, 2, 2, GOLD.mid),
  ];
}

function drawMoustache([nearLift, farLift]: Vector2): Drawing {
  const getWingPath = (side: number, rise: number): string => {
    const formatPoint = (offsetX: number, y: number): string => `${8 + side * offsetX} ${y}`;
    const [upper, lower] =
      rise < 0
        ? [formatPoint(15, 41), formatPoint(12, 46)]
        : [formatPoint(12, 44 - rise / 4), formatPoint(16, 48 - rise / 4)];
    return `M8 41 Q${formatPoint(4, 40)} ${formatPoint(7, 42)} Q${upper} ${formatPoint(16, 41 - rise)} Q${lower} ${formatPoint(7, 46)} L8 44 z`;
  };
  const wings = getWingPath(-1, nearLift) + getWingPath(1, farLift);
  return [translate(0, 1, path(wings, MOUSTACHE_EDGE_COLOUR)), drawShadedShape(wings, GINGER, 1)];
}

function drawHead({
  gaze,
  mouth,
  lidRowCounts,
  moustacheLifts,
  pupilSize = 3,
  isFlushed,
  hatDrop = 0,
  overlay = false,
}: Expression): Drawing {
  const skin = isFlushed ? FLUSHED_SKIN : SKIN;
  const eyeStyle = { height: 7, gaze, pupilSize, lidColour: skin.shadow };
  return [
    drawShadedShape('M-12 26 H15 V47 Q18 56 10 56 H2 Q-11 53 -12 42 z', skin, 3),
    rect(-12, 29, 27, 3, skin.shadow),
    rect(-5, 31, 10, 7, skin.shadow, 2),
    rect(6, 31, 9, 7, skin.shadow, 2),
    drawEye(-4, 31, { ...eyeStyle, width: 8, lidRowCount: lidRowCounts[0] }),
    drawEye(7, 31, { ...eyeStyle, width: 7, lidRowCount: lidRowCounts[1] }),
    strokePath('M-12 35 Q-11 52 4 55 Q12 56 15 53', GOLD.shadow, 2),
    drawPixels(2, 47, MOUTHS[mouth]),
    drawMoustache(moustacheLifts),
    drawPixels(5, 37, NOSE, { n: NOSE_COLOUR, l: '#ffd0b8', c: '#a8485a' }),
    drawBearskin(hatDrop),
    overlay,
  ];
}

function drawLeg([x, y]: Vector2, hipX: number, colour: string): Drawing {
  const hip: Vector2 = [hipX, -19];
  const ankle: Vector2 = [x, y - 4];
  const isKneeHigh = y < -7;
  const knee: Vector2 = isKneeHigh ? [x + 1, y - 11] : hip;
  const boot = [rect(x - 3, y - 4, 10, 4, FUR.shadow, 1), rect(x + 3, y - 4, 3, 1, '#c9c6e8')];
  return [
    line([hip, knee, ankle], colour, 6),
    line([hip, knee, ankle], TUNIC.mid),
    y < 0 && !isKneeHigh && x > 0 ? rotate(-35, ankle, boot) : boot,
  ];
}

function drawStraightArm(shoulderX: number, armSwing: number, colour: string): Drawing {
  const angle = armSwing * 1.35;
  const shoulder: Vector2 = [shoulderX, -35];
  const hand: Vector2 = [shoulderX + Math.round(16 * Math.sin(angle)), Math.round(14 * Math.cos(angle)) - 35];
  return [
    line([shoulder, hand], '#7a1c38', 7),
    line([shoulder, hand], colour, 5),
    rect(hand[0] - 3, hand[1] - 2, 6, 5, WHITE, 1.5),
  ];
}

const TORSO: Drawing = [
  drawShadedShape('M-8 -43 H6 Q15 -35 8 -24 L9 -19 H-8 L-7 -24 z', TUNIC, 3),
  rect(-7, -26, 16, 3, WHITE),
  rect(4, -26, 3, 3, GOLD.mid),
  mapRange(3, (row) => rect(7 - Math.floor(row / 2), -35 + row * 3, 2, 2, GOLD.mid)),
  drawPixels(1, -34, ['bwb', 'bwb', '.g.', 'ggg'], { g: GOLD.mid }),
];

function createBodyFrame({ nearFoot, farFoot, armSwing }: WalkFrame, bob = 0, saluteHand?: Vector2): BodyFrame {
  const epaulette = rect(-8, -39, 7, 2, GOLD.mid);
  return {
    bob,
    body: [
      translate(0, bob, drawStraightArm(3, -armSwing, TUNIC.shadow)),
      drawLeg(farFoot, 2, TROUSERS.shadow),
      drawLeg(nearFoot, -2, TROUSERS.mid),
      translate(0, bob, TORSO, !saluteHand && [drawStraightArm(-4, armSwing, TUNIC.mid), epaulette]),
    ],
    front: saluteHand && [
      line([[-7, -36], [-19, -44], saluteHand], TUNIC.mid, 5),
      rotate(-35, saluteHand, rect(saluteHand[0] - 2, saluteHand[1] - 2, 9, 5, WHITE, 2)),
    ],
  };
}

const ATTENTION_FRAME: WalkFrame = { ...STANDING_FRAME, nearFoot: [-2, 0], farFoot: [3, 0] };
const createKneeUpFrame = (height: number): WalkFrame => ({
  ...ATTENTION_FRAME,
  nearFoot: [height + 2, -height],
  farFoot: [-1, 0],
  armSwing: -0.3,
});
const STOMP_DUST = [-1, 1].map((side) => [
  ellipse(2 + side * 14, -2, 3, 2, WHITE),
  ellipse(2 + side * 20, -6, 2, 2, WHITE),
]);

function createHaltFrames(): BodyFrame[] {
  const stompFrame = createBodyFrame(ATTENTION_FRAME, 1);
  return [
    ...[8, 10, 11].map((height) => ({ ...createBodyFrame(createKneeUpFrame(height)), face: 'bark' })),
    { ...stompFrame, body: [stompFrame.body, STOMP_DUST], face: 'jolted' },
    { ...createBodyFrame(ATTENTION_FRAME, 0, [-19, -51]), face: 'jolted' },
    createBodyFrame(ATTENTION_FRAME, 0, [-12, -57]),
    createBodyFrame(ATTENTION_FRAME, 0, [-13, -55]),
    { ...createBodyFrame(ATTENTION_FRAME, 0, [-12, -56]), face: 'blink' },
    createBodyFrame(ATTENTION_FRAME, 0, [-12, -56]),
  ];
}

/** The uniform is the same in every look. */
const LOOKS: Looks = {
  skin: [SKIN.mid, SKIN_COLOURS.brown, SKIN_COLOURS.olive],
  swatches: [
    [GINGER.mid, '#e6e4f0', '#55404a'],
    [GINGER.light, '#ffffff', '#8a707c'],
    [MOUSTACHE_EDGE_COLOUR, '#5f5878', '#2b1b2f'],
    [FLUSHED_SKIN.mid, '#c94a48', '#e8645a'],
    [NOSE_COLOUR, '#b8704f', '#e08f68'],
    [SKIN.shadow, '#85523c', '#c4855c'], // eyelids and shadows
  ],
};

export function createGuardsmanArt(): PersonArt {
  return {
    stride: STRIDE_PIXELS,
    looks: LOOKS,
    heads: drawHeads(EXPRESSIONS, drawHead),
    poses: {
      walk: {
        frames: createWalkCycle({ stride: STRIDE_PIXELS, footLift: 7 }).map((walkFrame) =>
          createBodyFrame(walkFrame, getStiffBob(walkFrame.frame)),
        ),
      },
      stand: { frames: [createBodyFrame(ATTENTION_FRAME)] },
      halt: createOneShotAnimation(createHaltFrames()),
    },
  };
}
