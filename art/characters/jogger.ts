// The jogger: a runner with a braid and a sweatband. A twist can spawn her in any city, so each city has an outfit.

import type { Face } from '../../src/render/atlas-format.ts';
import type { CityId } from '../../src/sim/ids.ts';
import { createTones, INK, type Tones, WHITE } from '../lib/colour.ts';
import { drawDroplet, drawHeads, drawRimmedEye, GAZES } from '../lib/face.ts';
import { createPixelDrawer, drawPixelMap } from '../lib/pixel-map.ts';
import { type Looks, SKIN_COLOURS } from '../lib/recolour.ts';
import {
  type BodyFrame,
  createWalkCycle,
  drawOutlinedLine,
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
  rotate,
  strokePath,
  translate,
  type Vector2,
} from '../lib/shapes.ts';

const STRIDE_PIXELS = 56;
const QUILTING_COLOUR = '#a82848';
const SKIN = createTones('#b06c42', { light: '#d4905c' });
const HAIR = createTones('#63305c', { light: '#a8609a', shadow: '#40203f' });
const GOLD = '#ffd23f';
const PALETTE = { r: '#f2556b', l: '#8e3a45', b: '#9fe6ff', p: '#e07a62', s: SKIN.shadow, h: SKIN.light };
const drawPixels = createPixelDrawer(PALETTE);

interface Outfit {
  readonly top: string;
  readonly shorts: string;
  /** The colour of the sweatband, wristbands and shoes. */
  readonly trim: string;
  readonly hasSleeves?: boolean;
  readonly hasLeggings?: boolean;
  readonly chestDetail: Drawing;
  readonly headwear?: Drawing;
}

/** The digit is one vertical bar, so that it reads as 1 when the sprite is mirrored. */
const RACE_NUMBER = [rect(2, -32, 6, 7, WHITE), rect(4, -31, 2, 5, INK)];
const OUTFITS: Readonly<Record<CityId, Outfit>> = {
  philadelphia: { top: '#22c9b0', shorts: '#7a45d6', trim: '#ff4f9a', chestDetail: RACE_NUMBER },
  'new-york': {
    top: '#ff7a2f',
    shorts: '#3c3a63',
    trim: '#b9f03c',
    hasLeggings: true,
    chestDetail: RACE_NUMBER,
    headwear: drawPixels(-13, 19, ['www', 'www', 'w', 'w', 'w']),
  },
  london: {
    top: '#ffd93b',
    shorts: '#2f56b8',
    trim: '#e8384a',
    hasSleeves: true,
    chestDetail: [rect(-9, -28, 22, 2, '#e4f0f5'), rect(5, -38, 1, 18, INK)],
  },
  chicago: {
    top: '#e8384a',
    shorts: '#34508f',
    trim: '#62c8ff',
    hasSleeves: true,
    hasLeggings: true,
    chestDetail: mapRange(4, (row) => rect(-9, -33 + 3 * row, 22, 1, QUILTING_COLOUR)),
    headwear: [rect(-14, 1, 3, 15, '#62c8ff'), drawRimmedEllipse(-13, 20, 5, 6, '#62c8ff')],
  },
  beijing: {
    top: '#2f7be0',
    shorts: '#2f7be0',
    trim: GOLD,
    hasSleeves: true,
    hasLeggings: true,
    chestDetail: [strokePath('M0 -37 L4 -30 L9 -37', '#e8384a', 2), ellipse(4.5, -27.5, 2.5, 2.5, GOLD)],
  },
  'space-station': {
    top: '#dfe6f5',
    shorts: '#b3bfdc',
    trim: '#ff7a2f',
    hasSleeves: true,
    hasLeggings: true,
    chestDetail: [rect(1, -31, 7, 5, INK), drawPixelMap(1, -30, ['..r', 'rr.r.rr', '....r'], { r: '#6dff9a' })],
    headwear: [rect(-16, 15, 7, 10, INK, 3), rect(-15, 16, 5, 8, '#dfe6f5', 2), rect(-13, 18, 2, 3, '#6dff9a')],
  },
  yamanashi: {
    top: '#8f5be0',
    shorts: '#fff0dc',
    trim: '#ffb3cf',
    chestDetail: strokePath('M9 -35 L-4 -23', GOLD, 4),
    headwear: [ellipse(-17, 7, 4, 2, '#ffb3cf'), ellipse(-18, 11, 2, 4, '#ffb3cf')],
  },
};

function drawEyes(gaze: Vector2, { top = 15, height = 7, lidRowCount = 0, pupilSize = 3, bulge = 0 } = {}): Drawing {
  const drawSingleEye = (x: number, width: number): Drawing =>
    drawRimmedEye(x, top, { width, height, gaze, pupilSize, lidRowCount, lidColour: SKIN.shadow });
  return [
    drawSingleEye(8, 8 + bulge),
    drawSingleEye(-4 - bulge, 9 + bulge),
    drawPixels(-8 - bulge, top, '#../###'),
    drawPixels(17 + bulge, top - 1, '..#/##'),
  ];
}

const SCOWLING_BROWS = strokePath('M-4 12 L5 16 M9 16 L16 12', INK, 2);
const ARCHED_BROWS = strokePath('M-5 12 Q0 8 5 11 M9 11 Q13 8 17 11', INK, 2);
const SAD_BROWS = strokePath('M-5 15 L4 11 M9 11 L16 15', INK, 2);
const SWEAT = drawDroplet(-9, 12, PALETTE.b);

const FLYING_SWEAT = drawPixels(20, 7, '...b/.bwb/bbbb/.bb././././bb../bwbb/.bb.');
const MOUTHS = {
  gritted: drawPixels(-1, 27, '.####......##./#wwww######ww#/#wwswwswwswww#/.############./.....llll.....'),
  licking: drawPixels(0, 25, '.........###./........#rrr#/##......#rrr#/.########rr#./....llll.##..'),
  agape: drawPixels(4, 28, '.####./##ww##/######/##rr##/.####.'),
  pursed: drawPixels(0, 28, '..####...../.#....####./#..lll....#'),
  smug: drawPixels(
    -2,
    26,
    '##............./.###.........##/.#ww#########w#/..#wwwwwwwwww#./...###wwww###../......####.....',
  ),
  clenched: [
    rect(-4, 26, 19, 7, INK, 2),
    mapRange(2, (row) => drawPixels(-3, 27 + row * 3, 'wwswwswwswwswwsww/wwswwswwswwswwsww')),
  ],
  wobbling: drawPixels(2, 28, '...####.../.##....##./#..llll..#/#..llll..#'),
  yelping: [
    path('M-8 34 Q-7 26 6 26 Q18 26 19 33 Q6 35 -8 34z', INK),
    rect(0, 27, 12, 2, WHITE),
    rect(1, 31, 9, 3, PALETTE.r, 1.5),
  ],
};

const EXPRESSIONS: Readonly<Record<Face, Drawing>> = {
  neutral: [drawEyes([1, 0.3]), SCOWLING_BROWS, MOUTHS.gritted],
  blink: [strokePath('M-5 18 Q0 21 5 19 M9 19 Q12 21 16 18', INK, 2), SCOWLING_BROWS, MOUTHS.gritted],
  'look-ahead': [drawEyes([1, -0.7], { top: 14, height: 8 }), translate(0, -2, SCOWLING_BROWS), MOUTHS.licking],
  'look-up': [drawEyes(GAZES['look-up'], { top: 14, height: 8 }), translate(0, -1, ARCHED_BROWS), MOUTHS.agape],
  'look-back': [
    drawEyes(GAZES['look-back'], { lidRowCount: 2 }),
    strokePath('M-5 12 Q0 9 5 13 M8 15 H16', INK, 2),
    MOUTHS.pursed,
  ],
  hit: [drawEyes(GAZES.hit, { top: 10, height: 11, pupilSize: 2, bulge: 4 }), MOUTHS.yelping],
  carry: [drawEyes(GAZES.carry), strokePath('M-5 13 L5 15 M9 12 Q13 8 16 11', INK, 2), MOUTHS.smug],
  tower: [drawEyes([0, -0.6], { top: 13, height: 9, bulge: 1 }), SWEAT, FLYING_SWEAT, MOUTHS.clenched],
  fallen: [
    drawEyes(GAZES.fallen, { pupilSize: 4 }),
    SAD_BROWS,
    drawPixels(-4, 22, 'bbb/bwb/bb/bb/bb/.b/./bb/bb'),
    MOUTHS.wobbling,
  ],
};

const JAW = 'M-13 8 H16 L17 22 Q18 28 15 32 Q13 38 8 38 Q-2 37 -9 30 Q-13 26 -13 20z';
const SQUASHED_JAW = 'M-13 8 H16 Q24 20 22 28 Q20 36 8 36 Q-17 36 -18 26 Q-18 18 -13 8z';

function drawHead(face: string, features: Drawing, { trim, headwear = false }: Outfit): Drawing {
  const band = createTones(trim);
  return [
    drawShadedShape(face === 'hit' ? SQUASHED_JAW : JAW, SKIN, 3),
    drawShadedShape('M-15 0 H15 V2 L17 5 V9 H-7 L-9 18 L-14 24 Q-18 16 -17 5 L-15 2z', HAIR),
    mapRange(6, (row) => strokePath(`M${-13 + 5 * row} 1.5 h1 l2 3`, HAIR.light)),
    path('M-17 6 L18 3 V10 L-17 13z', INK),
    path('M-18 7 L18 4 V9 L-18 12z', band.mid),
    strokePath('M-17 9.5 L17.5 6.5', WHITE),
    path('M-18 7 h4 v4.6 h-4z', band.shadow),
    ellipse(-12, 21, 3, 4, SKIN.mid),
    drawPixels(-13, 19, 'ss/s./ss'),
    strokePath('M-12.5 24.5 a3 3.5 0 1 0 .1 0', GOLD),
    rect(-6, 24, 5, 2, PALETTE.p),
    features,
    drawPixels(7, 22, '..hhh#./..hhhh#/.s..s#./..###..'),
    headwear,
  ];
}

/** A wave travels down the braid twice in each walk cycle, once for each footfall. */
function drawBraid(frame: number, droop: number, tieColour: string): Drawing {
  const knots = mapRange(5, (knot): Vector2 => {
    const wave = Math.sin((4 * Math.PI * frame) / WALK_FRAME_COUNT - knot * 0.9);
    return [
      Math.round(-20 - knot * (3.6 - droop * 0.5)),
      Math.round(-65 + knot * (1.5 + droop * 0.8) + wave * knot * 0.9),
    ];
  });
  const plait = knots.map(([x, y], knot) => drawShadedEllipse(x, y, 4.5 - knot * 0.4, 4.5 - knot * 0.4, HAIR, 1));
  return [plait.toReversed(), knots.slice(-1).map(([x, y]) => rect(x - 2, y - 2, 4, 4, tieColour, 1.5))];
}

function drawLeg(hip: Vector2, [x, y]: Vector2, outfit: Outfit, tone: keyof Tones): Drawing {
  const ankle: Vector2 = [x, y - 4];
  const knee = getJointPosition(hip, ankle, y < 0 ? 19 : 16.5, 1);
  const thigh: Vector2 = [(hip[0] + knee[0]) / 2, (hip[1] + knee[1]) / 2];
  const shorts = createTones(outfit.shorts)[tone];
  const shoe = [path('M-3 -6 h5 l1 2 q5 0 5 3 H-3z', createTones(outfit.trim)[tone]), rect(-3, -2, 11, 2, WHITE)];
  const toeDownDegrees = y < 0 ? Math.min(80, 10 - x * 4) : 0;
  return [
    drawOutlinedLine([hip, knee, ankle], outfit.hasLeggings ? shorts : SKIN[tone], 4),
    line([hip, thigh], shorts, 7),
    rotate(toeDownDegrees, ankle, translate(x, y, shoe)),
  ];
}

function drawArm(shoulder: Vector2, armSwing: number, outfit: Outfit, tone: keyof Tones): Drawing {
  const angle = armSwing * 1.2 - 0.4;
  const elbow: Vector2 = [shoulder[0] + 9 * Math.sin(angle), shoulder[1] + 9 * Math.cos(angle)];
  const getForearmPoint = (distance: number): Vector2 => [
    elbow[0] + distance * Math.cos(angle),
    elbow[1] - distance * Math.sin(angle),
  ];
  return [
    line([shoulder, elbow, getForearmPoint(7)], INK, 6),
    ellipse(...getForearmPoint(8), 4, 4, INK),
    line([shoulder, elbow, getForearmPoint(5)], (outfit.hasSleeves ? createTones(outfit.top) : SKIN)[tone], 4),
    line([getForearmPoint(3), getForearmPoint(5)], outfit.trim, 4),
    ellipse(...getForearmPoint(8), 3, 3, SKIN[tone]),
  ];
}

const TORSO = 'M-3 -37 H9 Q13 -31 9 -26 L6 -20 H-5 Q-3 -28 -3 -37z';
/** Added to a foot's x in each frame of the run: the heel kicks back, then the knee drives forward. */
const KICK_OFFSETS_PIXELS = [0, 0, 0, -9, -13, -7, 4, 9];

function createBodyFrame(
  { nearFoot, farFoot, armSwing, frame }: WalkFrame,
  outfit: Outfit,
  isRunning: boolean,
): BodyFrame {
  const bob = isRunning ? getSpringyBob(frame) : 0;
  const kickOffsets = isRunning ? KICK_OFFSETS_PIXELS : [];
  const applyKickOffset = ([x, y]: Vector2, phase: number): Vector2 => [
    x + (kickOffsets[phase % WALK_FRAME_COUNT] ?? 0),
    y,
  ];
  const torso = [
    rect(-1, -43, 7, 8, SKIN.shadow),
    rect(-5, -22, 11, 5, outfit.shorts, 1),
    drawShadedShape(TORSO, createTones(outfit.top)),
  ];
  const drawing = [
    translate(
      0,
      bob,
      drawBraid(frame, isRunning ? 0 : 3, outfit.trim),
      drawArm([4 - armSwing * 3, -32], -armSwing, outfit, 'shadow'),
    ),
    drawLeg([2, bob - 19], applyKickOffset(farFoot, frame + WALK_FRAME_COUNT / 2), outfit, 'shadow'),
    drawLeg([-1, bob - 19], applyKickOffset(nearFoot, frame), outfit, 'mid'),
    translate(0, bob, torso, clip(TORSO, outfit.chestDetail), drawArm([armSwing * 2, -32], armSwing, outfit, 'mid')),
  ];
  return { body: drawing, bob };
}

const LOOKS: Looks = {
  skin: [SKIN.mid, SKIN_COLOURS.pale, SKIN_COLOURS.olive],
  swatches: [
    [HAIR.mid, '#d9642a', '#b8b8cf'],
    [HAIR.light, '#f7a050', '#f0f0fa'],
    [HAIR.shadow, '#9c3c28', '#7f7c9f'],
    [PALETTE.l, '#c9586a', '#b04a52'], // lips
    [OUTFITS.philadelphia.top, '#3f7fe8', '#ffc93b'],
    [OUTFITS.philadelphia.shorts, '#2f3563', '#e8484a'],
    [OUTFITS.philadelphia.trim, '#4fe0c0', '#8f5be0'],
    [OUTFITS['new-york'].top, '#2fb8e0', '#f04f9a'],
    [OUTFITS['new-york'].trim, '#fff0dc', '#4fd8e0'],
    [OUTFITS.london.top, '#9fe04a', '#ff8f4a'],
    [OUTFITS.london.shorts, '#6a3fa8', '#2f6f68'],
    [OUTFITS.chicago.top, '#2fa88f', '#8355d6'],
    [QUILTING_COLOUR, '#1f7068', '#58389c'],
    [OUTFITS.chicago.trim, '#fff0dc', '#ffc93b'],
    [OUTFITS.beijing.top, '#2fae62', '#e8485a'],
    [OUTFITS['space-station'].top, '#a8e8d0', '#ffc4d6'],
    [OUTFITS['space-station'].shorts, '#5fb0a8', '#c987b0'],
    [OUTFITS.yamanashi.top, '#2fa8a0', '#f0624a'],
    [OUTFITS.yamanashi.trim, '#bfe8ff', '#c4e86f'],
  ],
};

export function createJoggerArt(cityId: CityId): PersonArt {
  const outfit = OUTFITS[cityId];
  return {
    stride: STRIDE_PIXELS,
    looks: LOOKS,
    heads: drawHeads(EXPRESSIONS, (features, face) => drawHead(face, features, outfit)),
    poses: {
      walk: {
        frames: createWalkCycle({ stride: STRIDE_PIXELS, footLift: 10, plantedFrameCount: 3 }).map((walkFrame) =>
          createBodyFrame(walkFrame, outfit, true),
        ),
      },
      stand: { frames: [createBodyFrame({ ...STANDING_FRAME, nearFoot: [-7, 0], armSwing: -0.6 }, outfit, false)] },
    },
  };
}
