// The young professional: a wedge-shaped head with slicked hair, an earpiece and a coffee cup.

import type { CityId } from '../../src/sim/ids.ts';
import { createTones, INK, mixColours, type Tones, WHITE } from '../lib/colour.ts';
import { drawEye, drawHeads, GAZES } from '../lib/face.ts';
import { createPixelDrawer } from '../lib/pixel-map.ts';
import { type Looks, SKIN_COLOURS } from '../lib/recolour.ts';
import {
  type BodyFrame,
  createWalkCycle,
  drawLimb,
  getStiffBob,
  type PersonArt,
  STANDING_FRAME,
  type WalkFrame,
} from '../lib/rig.ts';
import { drawShadedShape } from '../lib/shading.ts';
import {
  clip,
  type Drawing,
  ellipse,
  mapRange,
  path,
  rect,
  type Shape,
  strokePath,
  translate,
  type Vector2,
} from '../lib/shapes.ts';

const STRIDE_PIXELS = 48;
const GILET_SEAM_COLOUR = '#246566';
const SUIT_COLOUR = '#8355b8';
const SUIT_SLEEVE_COLOUR = '#9668cc';
const PINSTRIPE_COLOUR = '#b795e0';
const FLIGHT_SUIT_COLOUR = '#2fb5ad';
const FLIGHT_SUIT_SLEEVE_COLOUR = '#4fcfc4';
/** The lid row count that closes an eye. */
const CLOSED_LID_ROW_COUNT = 7;
const SKIN = createTones('#e5a468', { shadow: '#bd7552', light: '#f8c88c' });
const HAIR = { light: '#6f86d6', mid: '#38345f', shadow: '#2a2344' };
const STUBBLE = mixColours(SKIN.shadow, HAIR.mid, 0.2);
const PALETTE = {
  g: '#cfc6d9',
  m: '#701d3c',
  r: '#f0647a',
  b: '#5fe0ff',
  c: '#8a4b2a',
  k: '#d9a566',
  e: '#2fae72',
  y: '#ffe45e',
  s: SKIN.mid,
};
const drawPixels = createPixelDrawer(PALETTE);

const MOUTHS = {
  smirk: drawPixels(-3, 27, '##/#w###/#wwww#######/.#wwwwwwwww#/..##wwwwww#/....######'),
  sneer: drawPixels(0, 29, '.....###./..###www#/##..####.'),
  huh: drawPixels(3, 29, '.###./#www#/#mmm#/#mrm#/.###.'),
  flat: drawPixels(-1, 29, '#/.#######'),
  shriek: [
    rect(-6, 23, 19, 11, INK, 4),
    rect(-5, 24, 17, 9, PALETTE.m, 3),
    rect(-3, 24, 13, 3, WHITE),
    ellipse(2, 31, 5, 2, PALETTE.r),
  ],
  wince: drawPixels(-5, 28, '.##############/#wwwgwwgwwgwww#/#wwwgwwgwwgwww#/#ggggggggggggg#/#wwwgw########/.#####'),
  veneers: [
    path('M-7 25 Q2 29 14 27 Q14 36 5 35 Q-4 34 -7 25', INK),
    path('M-5 27 Q2 30 13 28 Q12 35 5 34 Q-3 33 -5 27', WHITE),
    strokePath('M-2 30 Q4 32.5 11 31', PALETTE.g),
  ],
  whistle: drawPixels(6, 28, '.###/#rr#/.#m#/#rr#/.###'),
};
const BROWS = {
  arch: 'M-6 14 Q-3 10 1 13 M6 15 L12 14',
  high: 'M-6 13 L1 12 M6 12 L12 13',
  knit: 'M-6 13 L1 15 M6 15 L12 13',
  hurt: 'M-6 15 L1 12 M6 12 L12 15',
};
const drawGlint = (x: number, y: number): Drawing => drawPixels(x, y, '...w/...w/..www/wwwywww/..www/...w/...w');

interface Expression {
  readonly brows: string;
  readonly mouth: Drawing;
  readonly gaze?: Vector2;
  /** Rows that the lids cover on the near and far eyes. */
  readonly lidRowCounts?: Vector2;
  readonly isSquashed?: boolean;
  readonly overlay?: Drawing;
}

const drawStrands = (pathData: string): Drawing => strokePath(pathData, HAIR.mid, 1.6);
/** Eyes drawn as upward arrows. They are symmetrical because the head is mirrored to face left. */
const ARROW_EYES = [-6, 6].map((x) => [
  rect(x - 1, 14, 9, 10, WHITE, 2),
  drawPixels(x, 15, '...e/..eee/.eeeee/eeeeeee/..eee/..eee/..eee/..eee'),
]);
const EXPRESSIONS = {
  neutral: { brows: BROWS.arch, mouth: MOUTHS.smirk, lidRowCounts: [2, 3] },
  blink: { brows: BROWS.arch, mouth: MOUTHS.smirk, lidRowCounts: [CLOSED_LID_ROW_COUNT, CLOSED_LID_ROW_COUNT] },
  'look-ahead': { brows: BROWS.knit, mouth: MOUTHS.sneer, gaze: GAZES['look-ahead'] },
  'look-up': { brows: BROWS.high, mouth: MOUTHS.huh, gaze: GAZES['look-up'] },
  'look-back': { brows: BROWS.knit, mouth: MOUTHS.flat, gaze: GAZES['look-back'], lidRowCounts: [2, 2] },
  hit: {
    brows: 'M-9 9 L-2 7 M8 7 L15 9',
    mouth: MOUTHS.shriek,
    gaze: GAZES.hit,
    isSquashed: true,
    overlay: drawStrands('M-15 3 q-6 0 -8 5 M-15 7 q-5 1 -5 6 M15 3 q6 0 8 5'),
  },
  carry: {
    brows: BROWS.hurt,
    mouth: MOUTHS.wince,
    gaze: GAZES.carry,
    lidRowCounts: [0, 2],
    overlay: drawStrands('M14 8 q7 1 5 6 q-2 2 -3 0'),
  },
  tower: { brows: BROWS.high, mouth: MOUTHS.veneers, overlay: [ARROW_EYES, drawGlint(15, 27)] },
  fallen: {
    brows: BROWS.high,
    mouth: MOUTHS.whistle,
    gaze: GAZES.fallen,
    lidRowCounts: [2, 2],
    overlay: [ellipse(20, 30, 1.5, 1.5, WHITE), ellipse(26, 28, 3, 2.5, WHITE)],
  },
  dreamy: { brows: BROWS.hurt, mouth: MOUTHS.whistle, lidRowCounts: [CLOSED_LID_ROW_COUNT, CLOSED_LID_ROW_COUNT] },
  wink: {
    brows: BROWS.arch,
    mouth: MOUTHS.veneers,
    gaze: [0, 0],
    lidRowCounts: [1, CLOSED_LID_ROW_COUNT],
    overlay: drawGlint(15, 27),
  },
} satisfies Record<string, Expression>;

interface Outfit {
  readonly top: Tones;
  readonly sleeves: Tones;
  readonly trousers: Tones;
  readonly shoes: string;
  readonly trim: Drawing;
  /** Anchored at the hand that holds it. */
  readonly coffee: Drawing;
  readonly headwear?: Drawing;
}

const PAPER_CUP = drawPixels(
  -3,
  -9,
  '..####../########/.wwwwwg./.wwwwwg./.kkkkkk./.kccckk./.kkccck./.kkkkkk./..wwwg../..wwwg../..wwwg..',
);
const DEFAULT_OUTFIT: Outfit = {
  top: createTones('#2f8f83'),
  sleeves: createTones('#cfe6ff', { shadow: '#93a9dc' }),
  trousers: createTones('#dcb877'),
  shoes: '#93492c',
  trim: [
    mapRange(4, (row) => rect(-10, -37 + 4 * row, 20, 1, GILET_SEAM_COLOUR)),
    path('M1 -44 h6 l-1 21 h-3 z', '#cfe6ff'),
    drawPixels(3, -38, 'r.r/r.r/.r./.r./www/wbw/wgw'),
  ],
  coffee: PAPER_CUP,
};
const OUTFITS: Partial<Record<CityId, Outfit>> = {
  'new-york': {
    top: createTones(SUIT_COLOUR),
    sleeves: createTones(SUIT_SLEEVE_COLOUR),
    trousers: createTones(SUIT_COLOUR),
    shoes: WHITE,
    trim: [
      mapRange(6, (column) => rect(-9 + 3 * column, -44, 1, 22, PINSTRIPE_COLOUR)),
      path('M-2 -44 h11 l-4 17 z', INK),
      drawPixels(2, -37, 'y...y/.yyy.'),
    ],
    coffee: drawPixels(
      -3,
      -16,
      '......rrr/.....r/.....r/...wwrw/..wwwwww/.wwwwwwww/gggggggggg/gkkwwkkkkg/gkkwwkwwkg/gkkkkkwwkg/.gcckkkkg/.gccccccg/.gcwwcccg/.gcwwcccg/.gccccccg/.gccccccg/..gggggg',
    ),
    headwear: [
      rect(-12, 6, 27, 1, PALETTE.y),
      [-3, 7].map((x) => drawPixels(x, 6, 'yyyyyyyy/yrwrrrry/yrrrrrry/.yyyyyy.')),
    ],
  },
  'space-station': {
    top: createTones(FLIGHT_SUIT_COLOUR),
    sleeves: createTones(FLIGHT_SUIT_SLEEVE_COLOUR),
    trousers: createTones(FLIGHT_SUIT_COLOUR),
    shoes: '#dfe3f2',
    trim: [
      rect(-10, -42, 20, 5, '#dfe3f2'),
      rect(3, -37, 1, 13, '#dfe3f2'),
      drawPixels(-4, -34, '######/#r#by#/######/#gggg#/######'),
    ],
    headwear: [strokePath('M-15 20 L-21 11', PALETTE.g), ellipse(-21, 10, 2, 2, PALETTE.b)],
    coffee: [PAPER_CUP, drawPixels(1, -21, '....cc/....cc///.cccc/cckkcc/cccccc/.cccc///cc')],
  },
};

function drawHead(expression: Expression, { headwear = false }: Outfit): Drawing {
  const { brows, mouth, gaze = GAZES.neutral, lidRowCounts = [0, 0], isSquashed = false, overlay = false } = expression;
  const face = isSquashed
    ? 'M-13 6 H13 Q21 20 16 29 L15 35 H3 Q-20 31 -16 16 Z'
    : 'M-13 6 H13 V27 L16 36 Q16 39 11 39 H6 L-9 31 L-13 22 Z';
  const fillHair: Shape = (fill) => path('M-16 0 H16 Q19 6 13 10 Q2 8 -8 11 V21 H-10 L-12 18 L-14 22 L-16 12 Z', fill);
  const eyeBulge = isSquashed ? 3 : 0;
  return [
    drawShadedShape(face, SKIN, 3),
    clip(face, path('M-12 26 L-6 29 L5 36 L17 35 V40 H-12', STUBBLE)),
    !isSquashed && rect(11, 36, 1, 3, SKIN.shadow),
    fillHair(HAIR.mid),
    clip(
      fillHair,
      rect(-16, 11, 9, 12, mixColours(HAIR.mid, SKIN.shadow, 0.35)),
      strokePath('M-15 8 Q0 5 16 7.5', HAIR.shadow),
      rect(-16, 0, 32, 1, HAIR.light),
      path('M-13 3 H16 V5 H-15', HAIR.light),
      path('M3 1 h5 l-3 5 h-5 z M10 1 h2 l-3 5 h-2 z', '#e6f4ff'),
    ),
    headwear,
    [ellipse(-13, 22, 3, 4, SKIN.mid), drawPixels(-15 - 2 * eyeBulge, 20, '.ww/wbww/wwww/..www/....ww/.....wb')],
    lidRowCounts.map((lidRowCount, eyeIndex) => {
      const [x, y, size] = [eyeIndex ? 6 : -6 - eyeBulge, 16 - 2 * eyeBulge, 7 + eyeBulge];
      const height = size + eyeBulge;
      if (lidRowCount === CLOSED_LID_ROW_COUNT) return drawPixels(x, y + 2, '..###/.#####/##...##');
      return [
        !lidRowCount && rect(x - 1, y - 1, size + 2, height + 2, isSquashed ? INK : SKIN.shadow, 3 + eyeBulge),
        clip(
          (fill) => rect(x, y, size, height, fill, 1 + eyeBulge),
          drawEye(x, y, {
            width: size,
            height,
            gaze,
            lidRowCount,
            lidColour: SKIN.shadow,
            pupilSize: eyeBulge ? 2 : 3,
          }),
        ),
      ];
    }),
    strokePath(brows, INK, 2),
    mouth,
    translate(
      0,
      -Math.sign(eyeBulge) * 2,
      path('M4 21 L8 24 L18 22 L16 26 L6 27 Z', SKIN.light),
      strokePath('M5 26.5 H12 L16 24.5', SKIN.shadow),
    ),
    overlay,
  ];
}

function drawArm(shoulder: Vector2, hand: Vector2, colour: string, width = 4): Drawing {
  return drawLimb(shoulder, hand, { length: 18, width, bendDirection: -1, colour });
}

function drawBody(
  { nearFoot, farFoot, armSwing }: WalkFrame,
  outfit: Outfit,
  bob: number,
  isPreening = false,
): Drawing {
  const { top, sleeves, trousers, shoes, trim, coffee } = outfit;
  const torso = 'M-9 -41 L-4 -44 H6 Q11 -38 9 -32 L7 -22 H-6 Z';
  const drawLeg = (hip: number, [x, y]: Vector2, colour: string): Drawing => [
    rect(x - 1, y - 7, 3, 5, SKIN.mid),
    drawLimb([hip, -23 + bob], [x, y - 8], { length: 15.4, width: 5, bendDirection: 1, colour }),
    translate(
      x,
      y,
      path('M-3 0 v-4 h5 l7 2 v2 z', shoes),
      rect(-3, -1, 12, 1, createTones(shoes).shadow),
      rect(-4, -3, 1, 3, INK),
    ),
  ];
  const hand: Vector2 = [-6 + Math.round(9 * armSwing), -24 - Math.round(3 * Math.max(0, armSwing))];
  const cup: Vector2 = isPreening ? [17, -20] : [20, -30 - bob];
  const cupArm = [drawArm([6, -37], cup, sleeves.shadow), translate(...cup, coffee, rect(-4, -3, 4, 4, SKIN.mid, 1))];
  const belt = [rect(-8, -24, 16, 2, INK), rect(3, -24, 3, 2, PALETTE.y)];
  const chest = [drawShadedShape(torso, top), clip(torso, trim, belt, !isPreening && drawArm([-8, -39], hand, INK, 6))];
  const freeArm = !isPreening && [drawArm([-8, -39], hand, sleeves.mid), ellipse(...hand, 2.5, 2.5, SKIN.mid)];
  return [
    drawLeg(2, farFoot, trousers.shadow),
    drawLeg(-2, nearFoot, trousers.mid),
    translate(0, bob, rect(-5, -52, 10, 11, SKIN.shadow), cupArm, chest, freeArm),
  ];
}

const COMB = drawPixels(-2, -6, 'rrrrrrrrrrr/rrrrrrrrrrr/sssr.r.r.r./sssr.r.r.r./ssss/ssss');
const drawFingerGun = (isCocked: boolean): Drawing =>
  drawPixels(-1, -6, `${isCocked ? 'ss/ss' : '/.sss'}/ss/sssssssss/sssssssss/sssss/sssss/.sss`);

const LOOKS: Looks = {
  skin: [SKIN.mid, SKIN_COLOURS.pale, SKIN_COLOURS.brown],
  swatches: [
    [HAIR.mid, '#d19a3c', '#33262f'],
    [HAIR.light, '#f7d878', '#75607a'],
    [HAIR.shadow, '#9c6430', '#241a26'],
    [DEFAULT_OUTFIT.top.mid, '#3f56a0', '#c9485a'],
    [GILET_SEAM_COLOUR, '#2f3a78', '#8f2f4c'],
    [DEFAULT_OUTFIT.trousers.mid, '#c9605a', '#e6dcc8'],
    [SUIT_COLOUR, '#2f9c8c', '#e0a030'],
    [SUIT_SLEEVE_COLOUR, '#3fb3a0', '#f0b848'],
    [PINSTRIPE_COLOUR, '#8fdcc8', '#ffe08f'],
    [FLIGHT_SUIT_COLOUR, '#3f8fe0', '#9a68e0'],
    [FLIGHT_SUIT_SLEEVE_COLOUR, '#5fa8f0', '#b488f0'],
  ],
};

export function createYoungProfessionalArt(cityId: CityId): PersonArt {
  const outfit = OUTFITS[cityId] ?? DEFAULT_OUTFIT;
  const createPreenFrame = (face: string, elbow: Vector2, hand: Vector2, heldItem: Drawing, bob = 0): BodyFrame => ({
    face,
    bob,
    body: drawBody({ ...STANDING_FRAME, nearFoot: [-5, 0], farFoot: [8, 0] }, outfit, bob, true),
    front: [strokePath(`M-8 -38 L${elbow} L${hand}`, outfit.sleeves.mid, 4), translate(...hand, heldItem)],
  });
  const createWalkingFrame = (walkFrame: WalkFrame): BodyFrame => ({
    body: drawBody(walkFrame, outfit, getStiffBob(walkFrame.frame)),
    bob: getStiffBob(walkFrame.frame),
  });
  const preenFrames = [
    createPreenFrame('neutral', [-18, -35], [-20, -46], COMB),
    createPreenFrame('dreamy', [-19, -52], [-8, -68], COMB),
    createPreenFrame('dreamy', [-21, -52], [-15, -68], COMB),
    createPreenFrame('dreamy', [-22, -50], [-21, -67], [COMB, drawGlint(26, -9)]),
    ...[true, false, true, false].map((isCocked) =>
      createPreenFrame('wink', [2, -32], isCocked ? [15, -35] : [18, -33], drawFingerGun(isCocked), isCocked ? 0 : 1),
    ),
  ];
  return {
    stride: STRIDE_PIXELS,
    looks: LOOKS,
    heads: drawHeads(EXPRESSIONS, (expression) => drawHead(expression, outfit)),
    poses: {
      walk: { frames: createWalkCycle({ stride: STRIDE_PIXELS, footLift: 5 }).map(createWalkingFrame) },
      stand: { frames: [{ body: drawBody(STANDING_FRAME, outfit, 0) }] },
      preen: { frames: preenFrames, ticksPerFrame: 7, loopFrom: 6 },
    },
  };
}
