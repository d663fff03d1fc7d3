// The muncher: a man with a large bare belly, a bib and a fork.

import { BELLY } from '../../src/content/characters/muncher.ts';
import { type Face, UNITS_PER_ART_PIXEL } from '../../src/render/atlas-format.ts';
import type { CityId } from '../../src/sim/ids.ts';
import { createTones, INK, type Tones, WHITE } from '../lib/colour.ts';
import { drawHeads, drawRimmedEye, GAZES } from '../lib/face.ts';
import { drawPixelMap } from '../lib/pixel-map.ts';
import {
  type BodyFrame,
  createOneShotAnimation,
  createWalkCycle,
  drawBareArm,
  getJointPosition,
  type PersonArt,
  STANDING_FRAME,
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
  strokePath,
  translate,
  type Vector2,
} from '../lib/shapes.ts';

const STRIDE_PIXELS = 24;
const ARM_LENGTH_PIXELS = 15;
const BELLY_X = BELLY.x / UNITS_PER_ART_PIXEL;
const BELLY_Y = -BELLY.y / UNITS_PER_ART_PIXEL;
const BELLY_RADIUS_PIXELS = BELLY.radius / UNITS_PER_ART_PIXEL;
const SKIN = createTones('#f7b48a', { shadow: '#d9826e' });
const GINGER = createTones('#d9622b');
const ROSY = '#f5807a';
const TONGUE = '#f2556b';
const WATER = '#8fdcff';
const RED = '#e8384a';
const ORANGE = '#ff8a2f';
const STEEL = '#dfe9f5';

interface Outfit {
  readonly shirt: string;
  readonly trousers: string;
  readonly hat: string;
  readonly trim: string;
  readonly pattern: Drawing;
  readonly hatDetail?: Drawing;
  /** Drawn behind the head. */
  readonly hood?: Drawing;
  /** Replaces the bib. */
  readonly collar?: Drawing;
  /** The colour of gloves and boots. If set, the sleeves are long. The belly is bare in every outfit. */
  readonly gloves?: string;
}

const drawHoops = (colour: string): Drawing =>
  mapRange(5, (row) => strokePath(`M-22 ${-46 + row * 6} q26 9 50 0`, colour, 2));
const drawPleats = (colour: string): Drawing =>
  mapRange(7, (column) => strokePath(`M${-9 + column * 4} -48 q${(column - 3) * 4} 10 ${(column - 3) * 4} 30`, colour));
const FLEECE = createTones('#f0dcc0');
const QUILTING = [drawHoops('#27458f'), translate(0, 2, drawHoops('#6f9fe8'))];
const SCARF = [
  rect(-13, -43, 35, 10, INK, 4),
  rect(-12, -42, 33, 8, RED, 3),
  rect(8, -35, 9, 12, INK),
  rect(9, -36, 7, 12, RED),
  mapRange(3, (stripe) => rect(9, -33 + stripe * 3, 7, 1, WHITE)),
];
const HELMET = [
  drawRimmedEllipse(2, 21, 25, 18, '#4f9fcf', STEEL),
  strokePath('M-20 22 Q-20 15 -17 12 M23 14 l1 3', WHITE),
];
const LIFE_SUPPORT = [
  rect(-14, -42, 35, 8, INK, 3),
  rect(-13, -41, 33, 6, ORANGE, 2),
  drawPixelMap(5, -34, '###########/#rr#gg#bb##/#rr#gg#bb##/###########', { '#': INK, r: RED, g: '#6dff9a', b: WATER }),
];
const DEFAULT_OUTFIT: Outfit = {
  shirt: '#ffd23f',
  trousers: '#3f6fc4',
  hat: WHITE,
  trim: RED,
  pattern: drawHoops(ORANGE),
};
const OUTFITS: Readonly<Partial<Record<CityId, Outfit>>> = {
  london: {
    shirt: '#4f9c5a',
    trousers: '#7a5a48',
    hat: '#e8c878',
    trim: '#34508f',
    pattern: [drawHoops('#3a7850'), drawPleats('#c8e08a')],
    hatDetail: rect(-21, 6, 44, 2, '#e8c878'),
  },
  chicago: {
    shirt: '#3f6fc4',
    trousers: '#5a4a70',
    hat: RED,
    trim: WHITE,
    pattern: QUILTING,
    hatDetail: [
      drawShadedShape((fill) => rect(-18, 3, 37, 5, fill, 2), FLEECE, 1),
      rect(-21, 5, 10, 21, INK, 4),
      drawShadedShape((fill) => rect(-20, 5, 8, 20, fill, 4), FLEECE),
    ],
    collar: SCARF,
    gloves: RED,
  },
  beijing: {
    shirt: '#ff6f61',
    trousers: '#2f9c8c',
    hat: '#e0b060',
    trim: '#a8703c',
    pattern: mapRange(12, (dot) =>
      ellipse(-15 + (dot % 6) * 8, -36 + (dot % 2) * 4 + Math.floor(dot / 6) * 8, 2, 2, '#ffe9a8'),
    ),
    // Slats that make the hat a steamer basket.
    hatDetail: mapRange(8, (slat) => rect(-14 + slat * 4, 1, 1, 6, '#a8703c')),
  },
  'space-station': {
    shirt: '#e6eaf6',
    trousers: '#e6eaf6',
    hat: STEEL,
    trim: ORANGE,
    pattern: strokePath('M-22 -31 q26 9 50 0', ORANGE, 2),
    hood: HELMET,
    collar: LIFE_SUPPORT,
    gloves: ORANGE,
  },
};

function drawEyes(gaze: Vector2, { width = 6, height = 7, pupilSize = 4, lidRowCount = 0 } = {}): Drawing {
  return [5 - width, 9].map((x) =>
    drawRimmedEye(x, 18 - height, { width, height, gaze, pupilSize, lidRowCount, lidColour: SKIN.mid }),
  );
}

/** Draws an open mouth with two front teeth. `top` is the y coordinate of its upper edge. */
function drawMouth(outline: string, top: number, tongueY: number): Drawing {
  return [
    path(outline, INK),
    clip(outline, ellipse(6, tongueY, 6, 3, TONGUE), rect(3, top + 1, 3, 2, WHITE), rect(7, top + 1, 3, 2, WHITE)),
  ];
}

const drawDrip = (x: number, y: number, length: number): Drawing => [
  rect(x, y, 1, length, WATER),
  ellipse(x + 0.5, y + length, 1.5, 2, WATER),
];
const SMILING_EYES = strokePath('M-1 16 Q2 11 5 16 M10 16 Q13 11 16 16', INK, 2);
const CHEEKS_UP = [
  rect(-2, 17, 8, 2, SKIN.mid),
  rect(8, 17, 8, 2, SKIN.mid),
  strokePath('M-2 17.5 h7 M9 17.5 h7', SKIN.shadow),
];
const SMILE = drawMouth('M-4 22 Q6 25 16 22 Q14 30 6 30 Q-2 30 -4 22z', 23, 30);
const GUFFAW = drawMouth('M-7 21 Q6 24 19 21 Q17 34 6 34 Q-5 34 -7 21z', 22, 33);
const WORRIED_BROWS = [
  path('M-3 8 H5 L-3 14z M9 8 H17 V14z', SKIN.mid),
  strokePath('M-3 13 L4 9 M10 9 L17 13', INK, 2),
];
const LICK = [strokePath('M-3 23 Q6 29 16 23', INK), drawRimmedEllipse(13, 23, 3, 3, TONGUE)];
const STAR = ['...#...', '..###..', '#######', '.#####.', '..###..', '.##.##.'];
const STARS = [-3, 10].map((x) => drawPixelMap(x, 10, STAR, { '#': '#f59a1f' }));
const GAPE = drawMouth('M0 23 H13 Q15 34 6 34 Q-2 34 0 23z', 23, 33);
const SIDELONG_SMILE = drawMouth('M-5 22 Q4 25 13 24 Q10 30 3 29 Q-3 28 -5 22z', 24, 31);
const YELP = drawMouth('M-12 27 Q-10 21 6 24 Q22 21 23 27 Q21 34 6 31 Q-10 34 -12 27z', 23, 31);
const WAIL = drawMouth('M-3 31 Q-2 24 6 24 Q14 24 15 31 Q6 27 -3 31z', 24, 32);
const QUIVER = strokePath('M-2 27 q2 -3 4 0 t4 0 t4 0 t4 0', INK, 1.5);
const SEALED_LIPS = strokePath('M2 23 q2 3 0 6 M12 23 q-2 3 0 6 M4 26.5 h6', INK);
/** The tongue, reaching towards a dog on the hat. */
const TONGUE_PATH = 'M11 28 Q24 28 22 13';

type MealFace = 'starving' | 'giggle' | 'guffaw' | 'brewing' | 'belch' | 'bliss';
const EXPRESSIONS: Readonly<Record<Face | MealFace, Drawing>> = {
  neutral: [drawEyes([1, 0.4]), CHEEKS_UP, SMILE],
  blink: [strokePath('M-1 15 Q2 18 5 15 M10 15 Q13 18 16 15', INK, 2), SMILE],
  'look-ahead': [drawEyes(GAZES['look-ahead'], { height: 8 }), LICK],
  'look-up': [drawEyes(GAZES['look-up'], { height: 9 }), GAPE, drawDrip(13, 30, 5)],
  'look-back': [drawEyes(GAZES['look-back'], { lidRowCount: 2 }), SIDELONG_SMILE, drawDrip(-3, 25, 4)],
  hit: [drawEyes(GAZES.hit, { width: 11, height: 12, pupilSize: 2 }), YELP],
  carry: [
    drawEyes(GAZES.carry, { height: 8 }),
    SMILE,
    strokePath(TONGUE_PATH, INK, 6),
    translate(-1, 0, strokePath(TONGUE_PATH, TONGUE, 4)),
  ],
  tower: [
    drawEyes(GAZES.tower, { width: 9, height: 10, pupilSize: 0 }),
    STARS,
    GUFFAW,
    drawDrip(-4, 26, 9),
    drawDrip(16, 27, 7),
  ],
  fallen: [drawEyes(GAZES.fallen, { height: 8 }), WORRIED_BROWS, WAIL, drawDrip(-2, 18, 7), drawDrip(16, 18, 5)],
  starving: [drawEyes([0.4, 1], { height: 8 }), WORRIED_BROWS, QUIVER, drawDrip(12, 28, 5)],
  giggle: [SMILING_EYES, SMILE, drawDrip(-5, 15, 2)],
  guffaw: [
    strokePath('M-1 11 L5 14 L-1 17 M16 11 L10 14 L16 17', INK, 2),
    GUFFAW,
    drawDrip(-8, 11, 2),
    drawDrip(22, 10, 2),
  ],
  brewing: [drawEyes(GAZES.hit, { width: 7, height: 8, pupilSize: 2 }), SEALED_LIPS],
  belch: [
    drawEyes(GAZES['look-up'], { lidRowCount: 4 }),
    drawMouth('M2 28 a9 5.5 0 0 1 18 0 a9 5.5 0 0 1 -18 0z', 16, 32),
  ],
  bliss: [SMILING_EYES, strokePath('M-4 23 Q6 31 16 23', INK, 2)],
};

function drawCurl(x: number, y: number): Drawing {
  return drawShadedEllipse(x, y, 3.5, 3.5, GINGER, 1);
}

function drawHead(face: string, features: Drawing, { hat, trim, hatDetail = false, hood = false }: Outfit): Drawing {
  const cheekBulge = face === 'hit' || face === 'brewing' ? 4 : 0;
  const jowls = `M-13 6 H16 L17 14 Q${24 + cheekBulge} 19 ${22 + cheekBulge} 26 Q19 35 4 35 Q${-17 - cheekBulge} 35 ${-18 - cheekBulge} 24 Q-18 17 -14 14z`;
  return [
    hood,
    drawShadedShape(jowls, SKIN, 3),
    strokePath('M-2 31.5 Q6 34.5 14 31.5', SKIN.shadow),
    [drawCurl(18, 9), drawCurl(-15, 9), drawCurl(-10, 9), drawCurl(-17, 13), drawCurl(-12, 13)],
    drawShadedShape('M-16 0 H16 V3 L17 7 H-16z', createTones(hat)),
    rect(-16, 4, 33, 2, trim),
    rect(-15, 7, 32, 1, INK),
    ellipse(-7, 22, 4 + cheekBulge / 2, 3, ROSY),
    ellipse(19 + cheekBulge, 22, 2, 3, ROSY),
    hatDetail,
    features,
    ellipse(8, 20.5, 4, 3, SKIN.shadow),
    ellipse(8.5, 19.5, 3.5, 2.5, ROSY),
    rect(9, 18, 2, 1, WHITE),
  ];
}

function drawLeg([x, y]: Vector2, hipX: number, { trousers, gloves }: Outfit, tone: keyof Tones): Drawing {
  return [
    strokePath(`M${hipX} -10 L${hipX + x} ${y - 5}`, createTones(trousers)[tone], 8),
    gloves !== undefined && rect(hipX + x - 4, y - 6, 9, 5, createTones(gloves)[tone], 1),
    rect(hipX + x - 4, y - 3, 12, 3, createTones(gloves ?? '#8a4a3a')[tone], 1.5),
  ];
}

function drawArm(shoulder: Vector2, hand: Vector2, sleeve: string, gloves?: string): Drawing {
  const elbow = getJointPosition(shoulder, hand, ARM_LENGTH_PIXELS, -1);
  const cuff: Vector2 = [(shoulder[0] + elbow[0]) / 2, (shoulder[1] + elbow[1]) / 2];
  return [
    drawBareArm(shoulder, hand, { length: ARM_LENGTH_PIXELS, width: 6, colour: gloves ? sleeve : SKIN.mid }),
    line([shoulder, cuff], sleeve, 7),
    ellipse(...hand, 3.5, 3.5, gloves ?? SKIN.light),
  ];
}

const fillBib: Shape = (fill) => path('M-8 -44 H19 Q20 -34 10 -27 Q-3 -32 -8 -44z', fill);
const GINGHAM = mapRange(7, (check) => [
  rect(-7 + check * 4, -44, 2, 18, '#ffa8a8'),
  mapRange(4, (row) => rect(-7 + check * 4, -41 + row * 4, 2, 2, RED)),
]);
const NAPKIN = [translate(0, 1, fillBib(INK)), fillBib(WHITE), clip(fillBib, GINGHAM)];
const FORK = ['#.#.#', '#.#.#', '#.#.#', '#####', '.###.', '..#', '..#', '..#', '..#'];

/** `bellySquash` widens and flattens the belly, in pixels. */
function drawBelly(bellySquash: number, { shirt, trousers, pattern, collar = NAPKIN }: Outfit): Drawing {
  const fillPaunch: Shape = (fill) =>
    ellipse(BELLY_X, BELLY_Y, BELLY_RADIUS_PIXELS + bellySquash, BELLY_RADIUS_PIXELS - 1 - bellySquash / 2, fill);
  const hem = `M-24 -12 Q-8 -12 0 ${-19 + bellySquash} Q12 ${-28 + bellySquash} 30 -21`;
  const top = `${hem} V-50 H-24z`;
  const seat = 'M-24 -15 Q2 -3 30 -10 V0 H-24z';
  return [
    drawShadedShape(fillPaunch, SKIN, 4),
    clip(top, drawShadedShape(fillPaunch, createTones(shirt), 4), clip(fillPaunch, pattern)),
    clip(seat, drawShadedShape(fillPaunch, createTones(trousers), 3)),
    clip(fillPaunch, strokePath(hem, INK)),
    strokePath(`M${17 + bellySquash} -20 q3 1 3 4`, SKIN.light, 2),
    drawPixelMap(9 + bellySquash, -15 + bellySquash, '#..#/.##./.##', { '#': '#8e3a45' }),
    collar,
  ];
}

interface Stance extends WalkFrame, Omit<BodyFrame, 'body'> {
  readonly hand: Vector2;
  readonly bellySquash: number;
}

function createBodyFrame(
  { nearFoot, farFoot, armSwing, hand, bellySquash, bob = 0, face, front }: Stance,
  outfit: Outfit,
): BodyFrame {
  const sleeve = createTones(outfit.shirt);
  const forkY = -32 + Math.round(armSwing * 2);
  const legs = [drawLeg(farFoot, 5, outfit, 'shadow'), drawLeg(nearFoot, -2, outfit, 'mid')];
  const forkArm = [
    drawPixelMap(26, forkY - 12, FORK, { '#': STEEL }),
    drawArm([17, -35], [28, forkY], sleeve.shadow, outfit.gloves),
  ];
  return {
    body: [legs, forkArm, drawBelly(bellySquash, outfit), drawArm([-13, bob - 33], hand, sleeve.light, outfit.gloves)],
    bob,
    face,
    front,
  };
}

function drawPuff(x: number, y: number, size: number): Drawing {
  const fillCloud: Shape = (fill) =>
    mapRange(3, (lobe) => ellipse(x + (lobe * size) / 1.5, y - (lobe % 2) * size, size, size, fill));
  return drawShadedShape(fillCloud, createTones('#cdf0b0'), 1);
}

const WALK_BELLY_SQUASH_PIXELS = [0, 1, 0, -1];
const STANDING_STANCE: Stance = {
  ...STANDING_FRAME,
  nearFoot: [-4, 0],
  farFoot: [4, 0],
  hand: [-15, -20],
  bellySquash: 0,
};
const HUNGRY_STANCES = mapRange(4, (frame): Stance => {
  const bellySquash = frame % 2;
  const front = mapRange(1 + bellySquash, (wave) =>
    strokePath(`M${28 + wave * 5} ${-21 - wave * 2} q${4 + wave} ${5 + wave * 2} -1 ${11 + wave * 4}`, WHITE, 2),
  );
  return { ...STANDING_STANCE, hand: bellySquash ? [2, -17] : [-1, -23], bellySquash, face: 'starving', front };
});
const TICKLED_STANCES: readonly Stance[] = [
  { ...STANDING_STANCE, armSwing: -1, hand: [-26, -28], bellySquash: -1, face: 'giggle' },
  { ...STANDING_STANCE, armSwing: 1, hand: [-26, -41], bellySquash: 2, nearFoot: [-6, -3], bob: 1, face: 'guffaw' },
  { ...STANDING_STANCE, armSwing: -1, hand: [-27, -33], bellySquash: -1, face: 'guffaw' },
  { ...STANDING_STANCE, armSwing: 1, hand: [-25, -42], bellySquash: 2, farFoot: [8, -3], bob: 1, face: 'guffaw' },
];
const BURP_STANCES: readonly Stance[] = [
  { ...STANDING_STANCE, bellySquash: 2, face: 'brewing' },
  { ...STANDING_STANCE, bellySquash: -1, face: 'belch', hand: [-25, -28], front: drawPuff(22, -47, 3) },
  { ...STANDING_STANCE, bellySquash: -2, face: 'belch', hand: [-27, -35], front: drawPuff(29, -51, 5) },
  { ...STANDING_STANCE, bellySquash: 1, face: 'bliss', hand: [-1, -22], front: drawPuff(33, -59, 3) },
  { ...STANDING_STANCE, face: 'bliss', hand: [2, -18] },
];

export function createMuncherArt(cityId: CityId): PersonArt {
  const outfit = OUTFITS[cityId] ?? DEFAULT_OUTFIT;
  const createBodyFrames = (stances: readonly Stance[]): BodyFrame[] =>
    stances.map((stance) => createBodyFrame(stance, outfit));
  const walkStances = createWalkCycle({ stride: STRIDE_PIXELS, footLift: 3 }).map((walkFrame): Stance => {
    const bellySquash = WALK_BELLY_SQUASH_PIXELS[walkFrame.frame % 4] ?? 0;
    return {
      ...walkFrame,
      bellySquash,
      bob: Math.max(0, bellySquash),
      hand: [-16 + Math.round(walkFrame.armSwing * 5), -20],
    };
  });
  return {
    stride: STRIDE_PIXELS,
    heads: drawHeads(EXPRESSIONS, (features, face) => drawHead(face, features, outfit)),
    poses: {
      walk: { frames: createBodyFrames(walkStances) },
      stand: { frames: createBodyFrames([STANDING_STANCE]) },
      hungry: { frames: createBodyFrames(HUNGRY_STANCES), ticksPerFrame: 9 },
      tickled: { frames: createBodyFrames(TICKLED_STANCES), ticksPerFrame: 4 },
      burp: createOneShotAnimation(createBodyFrames(BURP_STANCES), 10),
    },
  };
}
