// The businessman: a pear-shaped head with jowls and a comb-over, a suit and a briefcase.

import type { CityId } from '../../src/sim/ids.ts';
import { createTones, INK, mixColours, type Tones, WHITE } from '../lib/colour.ts';
import { drawDroplet, drawHeads, drawRoundEye, GAZES } from '../lib/face.ts';
import { createPixelDrawer } from '../lib/pixel-map.ts';
import { type Looks, SKIN_COLOURS } from '../lib/recolour.ts';
import {
  type BodyFrame,
  createOneShotAnimation,
  createWalkCycle,
  drawLimb,
  getSpringyBob,
  type PersonArt,
  STANDING_FRAME,
  type WalkFrame,
} from '../lib/rig.ts';
import { drawShadedEllipse, drawShadedShape } from '../lib/shading.ts';
import {
  clip,
  type Drawing,
  ellipse,
  line,
  mapRange,
  path,
  rect,
  type Shape,
  strokePath,
  translate,
  type Vector2,
} from '../lib/shapes.ts';

const STRIDE_PIXELS = 32;
const SUIT_COLOUR = '#4a5590';
const LAPEL_COLOUR = '#2f3563';
const DARK_RED = '#8f2440';
const SIDE_HAIR_COLOUR = '#aaa3bb';
const OVERCOAT_COLOUR = '#c9955a';
const OVERCOAT_SEAM_COLOUR = '#8a5a40';
const SCARF_COLOUR = '#2f9c72';
const ROBE_STRIPE_COLOUR = '#7d9fd6';
const ROBE_SASH_COLOUR = '#2f3f80';
const SKIN = createTones('#f2bd92', { shadow: '#d6917a', light: '#ffe0b8' });
const QUEASY_SKIN = createTones('#b5d078', { shadow: '#7da562' });
const FLUSHED_SKIN = createTones('#f59a80', { shadow: '#d16a68' });
const HAIR = '#554660';
const RED = '#dc3545';
const PALETTE = { r: '#f0647a', m: '#7a2141', b: '#7fd6ff', g: '#c9c2d6', y: '#ffd34e', e: '#b5766a' };
const drawPixels = createPixelDrawer(PALETTE);

function drawOpenMouth(x: number, y: number, width: number, height: number): Drawing {
  const fillInterior: Shape = (fill) => rect(x + 1, y + 1, width - 2, height - 2, fill, 6);
  const tongue = ellipse(x + width / 2, y + height - 2, 7, 4, PALETTE.r);
  return [
    rect(x, y, width, height, INK, 7),
    clip(fillInterior, fillInterior(PALETTE.m), rect(x, y, width, 3, WHITE), tongue),
  ];
}

const MOUTHS = {
  glum: drawPixels(-1, 31, '...#########/.###.......###/##...........##/#....eeeee....#'),
  doubt: drawPixels(1, 31, '......####/..####..../##........'),
  oh: drawPixels(3, 30, '.####./#mmmm#/#mmmm#/#mrrm#/.####.'),
  wobble: drawPixels(-1, 31, '.##...##...##./#..#.#..#.#..#/....#....#....'),
  yelp: drawOpenMouth(-7, 23, 22, 12),
  grit: [
    rect(-5, 29, 20, 7, INK, 3),
    rect(-4, 30, 18, 5, WHITE, 2),
    mapRange(4, (gap) => rect(4 * gap - 1, 30, 1, 5, PALETTE.g)),
    rect(-4, 32, 18, 1, PALETTE.g),
  ],
  bliss: drawPixels(-2, 29, '#/.##..........#/.#m##########/..#mmmrrrm#/...##rrr##/.....###'),
  sealed: drawPixels(4, 29, '#......#/.#....#./.######./.#....#./#......#'),
  gape: [drawOpenMouth(-6, 23, 23, 21), rect(4, 27, 3, 5, PALETTE.r, 1)],
};
const BROWS = {
  weary: 'M-6 11 L2 9 M10 9 L16 11',
  worried: 'M-6 9 Q0 9 2 6 M10 6 Q12 9 16 9',
  cocked: 'M-6 8 Q-2 4 2 7 M9 11 H16',
  cross: 'M-6 8 L3 11 M9 11 L16 8',
  flown: 'M-9 5 L-2 3 M11 3 L16 5',
};
const drawSweat = (x: number, y: number): Drawing => drawDroplet(x, y, PALETTE.b);

interface Expression {
  readonly brows: string;
  readonly mouth: Drawing;
  readonly gaze?: Vector2;
  readonly lidRowCount?: number;
  /** Pixels added to the diameter of each eye. */
  readonly eyeBulge?: number;
  /** Path data that replaces the open eyes. */
  readonly closedEyesPath?: string;
  /** Pixels by which the jowls widen (x) and the chin drops (y). */
  readonly jowlOffset?: Vector2;
  readonly skin?: Tones;
  readonly hairPath?: string;
  readonly overlay?: Drawing;
}

const COMB_OVER = 'M-15 5 Q-13 1.5 -8 1.5 H8 M-14 8 Q-11 3.5 -6 3.5 H3';
const FLUNG_HAIR = 'M-16 5 Q-22 0 -28 3 M-17 8 Q-24 5 -28 9 M-18 11 Q-24 11 -26 15';
const TIGHTLY_CLOSED_EYES = 'M-4 12 L2 15 L-4 17 M15 12 L10 15 L15 17';
const EXPRESSIONS = {
  neutral: { brows: BROWS.weary, mouth: MOUTHS.glum, lidRowCount: 4 },
  blink: { brows: BROWS.weary, mouth: MOUTHS.glum, lidRowCount: 9 },
  'look-ahead': { brows: BROWS.cocked, mouth: MOUTHS.doubt, gaze: GAZES['look-ahead'], lidRowCount: 2 },
  'look-up': { brows: BROWS.worried, mouth: MOUTHS.oh, gaze: GAZES['look-up'], jowlOffset: [-1, 1] },
  'look-back': { brows: BROWS.cross, mouth: MOUTHS.doubt, gaze: GAZES['look-back'], lidRowCount: 3 },
  hit: {
    brows: BROWS.flown,
    mouth: MOUTHS.yelp,
    gaze: GAZES.hit,
    eyeBulge: 4,
    jowlOffset: [6, -3],
    hairPath: FLUNG_HAIR,
  },
  carry: {
    brows: BROWS.worried,
    mouth: MOUTHS.wobble,
    gaze: GAZES.carry,
    eyeBulge: 1,
    overlay: [drawSweat(-11, 10), drawSweat(-10, 23)],
  },
  tower: {
    brows: BROWS.worried,
    mouth: MOUTHS.grit,
    gaze: GAZES.tower,
    eyeBulge: 2,
    jowlOffset: [3, -1],
    skin: FLUSHED_SKIN,
    overlay: [drawSweat(-12, 8), drawSweat(-26, 8), drawSweat(22, 6)],
  },
  fallen: {
    brows: BROWS.worried,
    mouth: MOUTHS.bliss,
    closedEyesPath: 'M-4 15 Q-1 18 3 15 M9 15 Q12 18 15 15',
    overlay: ellipse(-8, 25, 4, 2, '#f58f8a'),
  },
  peer: { brows: BROWS.cross, mouth: MOUTHS.glum, gaze: [1, 1], lidRowCount: 3 },
  late: {
    brows: BROWS.flown,
    mouth: MOUTHS.oh,
    gaze: [0.7, 0.7],
    eyeBulge: 3,
    jowlOffset: [-1, 2],
    overlay: drawSweat(-12, 9),
  },
  queasy: {
    brows: BROWS.worried,
    mouth: MOUTHS.wobble,
    gaze: [0, 0],
    lidRowCount: 3,
    jowlOffset: [1, 0],
    skin: QUEASY_SKIN,
  },
  bursting: {
    brows: BROWS.flown,
    mouth: MOUTHS.sealed,
    gaze: [0, 0],
    eyeBulge: 3,
    jowlOffset: [7, 1],
    skin: QUEASY_SKIN,
    overlay: [
      rect(6, 29, 19, 7, INK, 3),
      rect(7, 30, 17, 5, '#d9532f', 2),
      strokePath('M9 32 l2 -1 l3 2 l3 -2 l3 2', PALETTE.y),
    ],
  },
  cough: {
    brows: BROWS.cross,
    mouth: MOUTHS.gape,
    closedEyesPath: TIGHTLY_CLOSED_EYES,
    jowlOffset: [1, 8],
    skin: FLUSHED_SKIN,
    hairPath: FLUNG_HAIR,
  },
} satisfies Record<string, Expression>;

interface Outfit {
  readonly coat: Tones;
  readonly hemY: number;
  readonly legs: Tones;
  readonly shoes: string;
  readonly trim: Drawing;
  readonly headwear?: Drawing;
  readonly nose?: Tones;
}

const SUIT: Outfit = {
  coat: createTones(SUIT_COLOUR),
  hemY: -13,
  legs: createTones(SUIT_COLOUR, { shadow: '#343a68' }),
  shoes: '#7a4430',
  trim: [
    path('M0 -40 H16 V-17 H7 Q2 -24 0 -40', WHITE),
    strokePath('M-2 -35 l-1 4 l3 1 l4 9', LAPEL_COLOUR),
    rect(5, -17, 11, 2, INK),
    rect(10, -17, 3, 2, '#ffd34e'),
    path('M5 -36 h4 l4 13 l-2 4 l-4 -3 z', RED),
    rect(5, -33, 5, 1, DARK_RED),
  ],
};
const SCARF = [
  path('M-16 -40 h32 v9 H6 v12 H0 v-12 H-16', SCARF_COLOUR),
  [-30, -26, -22].map((y) => rect(0, y, 6, 2, WHITE)),
];
const ICICLE = drawPixels(10, 28, 'bwb/bwb/.wb/.b./.b./.b.');
const OUTFITS: Partial<Record<CityId, Outfit>> = {
  chicago: {
    ...SUIT,
    coat: createTones(OVERCOAT_COLOUR),
    hemY: -8,
    trim: [strokePath('M7.5 -30 V-8', OVERCOAT_SEAM_COLOUR), drawPixels(10, -25, '##/##////##/##////##/##'), SCARF],
    headwear: [rect(-17, 0, 3, 14, DARK_RED), drawShadedEllipse(-16, 19, 7, 7, createTones(RED)), ICICLE],
    nose: createTones('#ee5560'),
  },
  yamanashi: {
    coat: createTones('#e4eef5', { shadow: '#a3b2d6' }),
    hemY: -9,
    legs: SKIN,
    shoes: '#c98f4e',
    trim: [
      mapRange(6, (column) => rect(-13 + 5 * column, -40, 2, 32, ROBE_STRIPE_COLOUR)),
      path('M0 -38 L8 -25 L14 -38', SKIN.mid),
      strokePath('M-1 -37 L9 -23 M14 -36 L8 -25', ROBE_SASH_COLOUR, 2),
      rect(-16, -21, 33, 4, ROBE_SASH_COLOUR),
    ],
    // The tie, worn as a headband.
    headwear: [rect(-17, 2, 34, 3, RED), path('M-17 1 l-4 2 l-7 13 l2 5 l4 -3 l3 -12 z', RED)],
  },
};

function drawEyes({
  gaze = GAZES.neutral,
  lidRowCount = 0,
  eyeBulge = 0,
  closedEyesPath,
  skin = SKIN,
}: Expression): Drawing {
  const [size, top] = [9 + eyeBulge, 11 - Math.ceil(eyeBulge / 2) - Math.sign(eyeBulge)];
  const style = { width: size, height: size, lidRowCount, lidColour: skin.shadow, pupilSize: eyeBulge > 2 ? 2 : 3 };
  const rim = mixColours(skin.shadow, INK, eyeBulge ? 0.8 : 0.25);
  const drawOpenEye = (x: number): Drawing =>
    drawRoundEye(x, top, { ...style, gaze: [gaze[0] * 0.8, gaze[1] * 0.7] }, rim);
  return [
    strokePath('M-5 21 q4 3.5 8 0 M14 22 l2 -1', mixColours(skin.shadow, HAIR, 0.2)),
    closedEyesPath ? strokePath(closedEyesPath, INK, 1.6) : [drawOpenEye(-5 - eyeBulge), drawOpenEye(7)],
  ];
}

function drawHead(expression: Expression, outfit: Outfit): Drawing {
  const {
    brows,
    mouth,
    jowlOffset: [jowlSpread, chinDrop] = [0, 0],
    skin = SKIN,
    hairPath = COMB_OVER,
    overlay = false,
  } = expression;
  const [cheekX, chinY] = [21 + jowlSpread, 39 + chinDrop];
  const crease = mixColours(skin.shadow, INK, 0.35);
  const farJowl = `C17 20 ${cheekX} 21 ${cheekX} ${chinY - 9} Q${cheekX} ${chinY - 2} 13 ${chinY - 2}`;
  const nearJowl = `Q${-cheekX} ${chinY} ${-cheekX} ${chinY - 10} C${-cheekX} 21 -17 20 -17 13`;
  const skull = `M-17 0 H17 V13 ${farJowl} Q4 ${chinY + 3} -6 ${chinY - 1} ${nearJowl} Z`;
  const noseTones = outfit.nose ?? createTones(mixColours(skin.mid, RED, 0.2));
  const fillNose: Shape = (fill) => ellipse(9, 23.5, 5, 4.5, fill);
  const noseOffsetY = Math.abs(chinDrop) > 2 ? -3 : 0;
  return [
    drawShadedShape(skull, skin, 3),
    strokePath(`M2 ${26 + noseOffsetY} Q-5 28 -4 ${chinY - 2} M15 27 Q18 30 16 ${chinY - 3}`, skin.shadow, 1.2),
    rect(11, 2, 4, 2, WHITE),
    strokePath(hairPath, HAIR),
    drawShadedShape('M-16 5 l-4 2 l1 2 l-3 3 l2 1 l-2 4 l4 5 h5 l3 -5 v-7 z', createTones(SIDE_HAIR_COLOUR)),
    [ellipse(-17, 20, 4.5, 5, crease), ellipse(-17, 19.5, 3.5, 4, skin.mid), rect(-18, 18, 1, 4, crease)],
    outfit.headwear ?? false,
    drawEyes(expression),
    strokePath(brows, HAIR, 2),
    mouth,
    translate(
      0,
      noseOffsetY,
      translate(-1, 1, fillNose(crease)),
      drawShadedShape(fillNose, noseTones),
      rect(10, 21, 2, 1, WHITE),
    ),
    overlay,
  ];
}

function drawBriefcase([x, y]: Vector2): Drawing {
  const leather = createTones('#a35d32');
  const lid = [
    rect(-9, 3, 14, 1, leather.light),
    rect(-9, 7, 14, 1, leather.shadow),
    drawPixels(-7, 6, 'yy......yy/yy......yy'),
  ];
  return translate(
    x,
    y,
    drawPixels(-13, 5, '.www/wwgw/.www'),
    rect(-10, 2, 16, 11, INK, 1),
    rect(-9, 3, 14, 9, leather.mid),
    lid,
  );
}

function drawBody(
  { nearFoot, farFoot, armSwing }: WalkFrame,
  outfit: Outfit,
  bob: number,
  isGesturing = false,
): Drawing {
  const { coat, hemY, legs, shoes, trim } = outfit;
  const torso = `M-10 -44 H9 Q12 -34 15 -25 Q17 -17 12 ${hemY} H-13 Q-17 -34 -10 -44`;
  const drawLeg = (hip: number, [x, y]: Vector2, colour: string): Drawing => [
    drawLimb([hip, -16], [x, y - 5], { length: 11.5, width: 6, bendDirection: 1, colour }),
    translate(
      x,
      y,
      rect(-4, -4, 1, 4, INK),
      path('M-3 0 v-3 h6 q4 -1 4 3 z', shoes),
      rect(2, -3, 3, 1, createTones(shoes).light),
    ),
  ];
  const briefcaseHand: Vector2 = [-12 + Math.round(2 * armSwing), -21];
  const freeHand: Vector2 = [16 - Math.round(3 * armSwing), -18];
  const drawSleeve = (colour: string, width: number): Drawing =>
    strokePath(`M-8 -34 L${briefcaseHand[0]} -25`, colour, width);
  const freeArm = !isGesturing && [line([[9, -33], freeHand], coat.shadow, 5), ellipse(...freeHand, 3, 3, SKIN.mid)];
  const nearArm = [drawSleeve(coat.mid, 6), drawBriefcase(briefcaseHand), ellipse(...briefcaseHand, 3, 2.5, SKIN.mid)];
  return [
    drawLeg(3, farFoot, legs.shadow),
    drawLeg(-3, nearFoot, legs.mid),
    translate(0, bob, freeArm, drawShadedShape(torso, coat, 3), clip(torso, trim, drawSleeve(INK, 8)), nearArm),
  ];
}

/** Draws the far arm, for the `front` layer. The elbow bends the other way when `x` puts the hand on the stomach. */
function drawForearm([x, y]: Vector2, { coat }: Outfit, hasWatch: boolean): Drawing {
  return [
    drawLimb([14, -28], [x, y], { length: 12, width: 5, bendDirection: x > 20 ? -1 : 1, colour: coat.mid }),
    ellipse(x + 2, y - 2, 3.5, 3.5, SKIN.mid),
    hasWatch && [
      ellipse(x - 1.5, y + 0.5, 4.5, 4.5, '#f5b62e'),
      drawPixels(x - 4, y - 2, '.w#w./ww#ww/ww##w/wwwww/.www.'),
    ],
  ];
}

const LOOKS: Looks = {
  skin: [SKIN.mid, SKIN_COLOURS.deep, SKIN_COLOURS.tan],
  swatches: [
    [SUIT_COLOUR, '#2f7f68', '#8f3f58'],
    [SUIT.legs.shadow, '#245450', '#5f2c4a'],
    [LAPEL_COLOUR, '#1f4644', '#52243f'],
    [RED, '#f0a92e', '#3f9be0'], // tie and earmuffs
    [DARK_RED, '#a8621f', '#2b58a0'], // edges of the tie and earmuffs
    [SIDE_HAIR_COLOUR, '#ece8f2', '#4a3d52'],
    [HAIR, '#2b1b2f', '#3d2c42'], // brows and comb-over
    [OVERCOAT_COLOUR, '#8c9bb5', '#4f7f5c'],
    [OVERCOAT_SEAM_COLOUR, '#55607f', '#30503f'],
    [SCARF_COLOUR, '#d9485a', '#e08a2e'],
    [ROBE_STRIPE_COLOUR, '#6fbf9a', '#e08f9f'],
    [ROBE_SASH_COLOUR, '#245c4c', '#8f2f4c'],
  ],
};

export function createBusinessmanArt(cityId: CityId): PersonArt {
  const outfit = OUTFITS[cityId] ?? SUIT;
  const createGestureFrame = (face: string, bob: number, hand: Vector2, footLift = 0, hasWatch = false): BodyFrame => ({
    face,
    bob,
    body: drawBody({ ...STANDING_FRAME, farFoot: [7, -footLift] }, outfit, bob, true),
    front: drawForearm(hand, outfit, hasWatch),
  });
  const watchFrames = mapRange(6, (frame) => createGestureFrame('peer', 1, [24, -31], frame % 2 ? 0 : 3, true));
  const alarmFrame = createGestureFrame('late', 0, [26, -36], 0, true);
  const gagFrames = mapRange(4, (frame) =>
    createGestureFrame(frame < 2 ? 'queasy' : 'bursting', frame % 2, [11, -20 - (frame % 2)]),
  );
  const createBodyFrame = (walkFrame: WalkFrame, bob: number): BodyFrame => ({
    body: drawBody(walkFrame, outfit, bob),
    bob,
  });
  return {
    stride: STRIDE_PIXELS,
    looks: LOOKS,
    heads: drawHeads(EXPRESSIONS, (expression) => drawHead(expression, outfit)),
    poses: {
      walk: {
        frames: createWalkCycle({ stride: STRIDE_PIXELS, footLift: 3 }).map((walkFrame) =>
          createBodyFrame(walkFrame, getSpringyBob(walkFrame.frame)),
        ),
      },
      stand: { frames: [0, 1].map((bob) => createBodyFrame(STANDING_FRAME, bob)), ticksPerFrame: 40 },
      watch: createOneShotAnimation(
        [createGestureFrame('neutral', 0, [22, -25], 0, true), ...watchFrames, alarmFrame],
        9,
      ),
      gag: { frames: gagFrames, loopFrom: 2 },
      cough: {
        frames: [createGestureFrame('cough', 0, [26, -26], 2), createGestureFrame('cough', 1, [24, -21])],
        ticksPerFrame: 5,
      },
    },
  };
}
