// The punk: a mohawk, a studded jacket and large boots.

import type { Face } from '../../src/render/atlas-format.ts';
import type { CityId } from '../../src/sim/ids.ts';
import { createTones, INK, type Tones, WHITE } from '../lib/colour.ts';
import { drawHeads, drawRimmedEye, GAZES } from '../lib/face.ts';
import { createPixelDrawer } from '../lib/pixel-map.ts';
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
const SKIN = createTones('#f7d2b8', { shadow: '#d99c9a' });
const STUBBLE = '#b7a3b5';
const STEEL = '#dfe9f5';
const BRASS = '#d9a441';
const EYESHADOW = '#8a62b0';
const PALETTE = { r: '#ff4f7b', l: '#b82857', b: '#62c8ff', p: '#ff94a8', s: SKIN.shadow, m: STEEL, g: BRASS };
const drawPixels = createPixelDrawer(PALETTE);

const DEFAULT_OUTFIT = {
  hair: createTones('#5fdc3c', { shadow: '#25995a' }),
  jacket: createTones('#4b4468'),
  shirt: WHITE,
  badge: 'rr.rr/rrrrr/.rrr./..r..',
  legs: createTones('#4f8fe0'),
  knees: './www/ppp',
  boots: createTones('#b8304a'),
};
const LONDON_OUTFIT = {
  hair: createTones('#ff4fa8', { shadow: '#b0237f' }),
  jacket: createTones('#3f6fc4'),
  shirt: '#ffd93b',
  badge: '#.#.#/#####/#r#r#/#####',
  legs: createTones('#e8384a'),
  knees: '.g../gggg/.g../.#..',
  boots: createTones('#4b4468'),
};
type Outfit = typeof DEFAULT_OUTFIT;

/** `lidRowCounts` holds the rows that the lids cover on the near and far eyes. */
function drawEyes(gaze: Vector2, lidRowCounts: Vector2 = [0, 0], pupilSize = 2): Drawing {
  return [-3, 8].map((x, eyeIndex) =>
    drawRimmedEye(x, 16, {
      width: 8,
      height: 7,
      gaze,
      pupilSize,
      lidRowCount: lidRowCounts[eyeIndex],
      lidColour: EYESHADOW,
    }),
  );
}

function drawBrows(pathData: string): Drawing {
  return strokePath(pathData, INK, 2);
}

const SCOWLING_BROWS = drawBrows('M-5 13 L4 16 M9 14 L16 12');
const PLEADING_BROWS = drawBrows('M-5 15 L2 12 M10 12 L17 15');
const SNEER = drawPixels(
  -4,
  27,
  '..####............/.#wwww#.........../#wwswww###########/#########wwwswww#./##.......#######..',
);
const BLUSH = [drawPixels(-9, 24, '.pppppp./prpprppp/pprpprpp/.pppppp.'), drawPixels(14, 25, 'pppp/prpp/pprp')];
const TIGHTLY_CLOSED_EYES = strokePath('M-3 16 L4 20 L-3 22 M16 16 L9 20 L16 22', INK, 2);
const HEART = '.rr.rr./rwrrrrr/rrrrrrr/.rrrrl./..rrl../...l...';

const EXPRESSIONS: Readonly<Record<Face | 'clench' | 'howl', Drawing>> = {
  neutral: [drawEyes(GAZES.neutral, [3, 2]), SCOWLING_BROWS, SNEER],
  blink: [[-3, 8].map((x) => [rect(x, 17, 8, 5, INK, 2), rect(x, 16, 8, 4, EYESHADOW, 1)]), SCOWLING_BROWS, SNEER],
  'look-ahead': [
    drawEyes(GAZES['look-ahead'], [3, 0]),
    drawBrows('M-5 14 L4 16 M9 13 Q13 9 17 13'),
    drawPixels(2, 29, '....######./.###wwwww#./#...######.'),
  ],
  'look-up': [
    drawEyes(GAZES['look-up'], [0, 0], 3),
    drawBrows('M-4 13 Q0 10 4 13 M9 13 Q12 10 16 13'),
    drawPixels(1, 29, '.#######./#########/##w###w##/#lwlllwl#/.#######.'),
  ],
  'look-back': [
    drawEyes(GAZES['look-back'], [2, 3], 3),
    drawBrows('M-5 12 L4 14 M8 16 H16'),
    drawPixels(-6, 28, '#........./.######.../..#w#..###/..###.....'),
  ],
  hit: [
    drawRimmedEllipse(-2, 17, 7, 7, WHITE),
    strokePath('M-5 14 l6 6 m0 -6 l-6 6', INK, 2),
    drawRimmedEllipse(14, 19, 5, 5, WHITE),
    rect(14, 18, 2, 2, INK),
    path('M-12 33 Q-12 26 -3 27 Q5 30 13 27 Q22 26 20 33 Q4 35 -12 33z', INK),
    drawPixels(
      -8,
      28,
      'www.ww.............www.ww/www.ww.................ww/./.......rrrrrrrr/......rrrrlrrrrr/......rrrrlrrrrr',
    ),
    drawPixels(22, 9, '.ww/www/ww.'),
  ],
  carry: [
    drawEyes([0.3, -0.7], [0, 0], 4),
    translate(0, -1, PLEADING_BROWS),
    BLUSH,
    drawPixels(0, 29, '#..........#/##........##/.##########./...#w#....../...###......'),
  ],
  tower: [
    [-4, 8].map((x) => [drawRimmedEllipse(x + 4.5, 19, 5, 4.5, WHITE), drawPixels(x + 1, 16, HEART)]),
    translate(0, -1, PLEADING_BROWS),
    BLUSH,
    drawPixels(-3, 28, '################/#www#www#wwww#w#/.##############./..####rrrrr###../....#rrrrrr##...'),
    drawPixels(-6, 21, '.bb/bbb/bw./bb./bb./bb./.b.'),
    drawPixels(19, 7, HEART),
  ],
  fallen: [
    drawEyes(GAZES.fallen, [2, 2], 4),
    PLEADING_BROWS,
    drawPixels(-3, 23, 'bbbbbb/.#b.#./.#b.#./.#b.../..b.../..b.../.bb.../.bb...'),
    drawPixels(12, 23, 'bbbb/..b#/..b#/..b./..b./..bb'),
    drawPixels(2, 29, '..######../.#llllll#./#ll####ll#/###....###'),
  ],
  clench: [
    TIGHTLY_CLOSED_EYES,
    drawPixels(-4, 28, '.################./#www#www#www#wwww#/#sss#sss###sssss.#/.################.'),
  ],
  howl: [
    TIGHTLY_CLOSED_EYES,
    rect(-4, 26, 19, 9, INK, 4),
    drawPixels(-2, 27, 'www.www....wwww'),
    rect(2, 30, 10, 12, INK, 4),
    rect(3, 30, 8, 11, PALETTE.r, 3),
    drawPixels(6, 31, 'l/l/l/l/./mm/mm'),
  ],
};

const SKULL = 'M-13 16 Q-12 7 2 7 Q16 7 17 16 V23 Q21 27 19 32 Q17 36 6 36 Q-15 37 -15 27z';
const SQUASHED_SKULL = 'M-13 14 Q-12 8 2 8 Q16 8 19 16 Q26 24 23 31 Q20 36 4 36 Q-21 36 -20 27z';
const CREST = 'M-16 0 H16 V1 L13 5 H15 L10 11 L6 9 L3 12 Q-8 7 -13 20 H-22 L-17 15 L-24 11 L-17 9 L-22 4 H-15 L-16 1z';
const fillMohawk: Shape = (fill) => path(CREST, fill);

function drawHead(face: string, features: Drawing, { hair }: Outfit): Drawing {
  const skull = face === 'hit' ? SQUASHED_SKULL : SKULL;
  return [
    drawShadedShape(skull, SKIN, 3),
    clip(skull, path('M-16 6 H18 V12 H-4 L-8 15 V22 H-16z', STUBBLE)),
    translate(0, 1, fillMohawk(hair.shadow)),
    drawShadedShape(fillMohawk, hair),
    clip(
      fillMohawk,
      mapRange(7, (tuft) => strokePath(`M${-14 + tuft * 4.5} 3 L${-9 + tuft * 3} 10`, hair.shadow)),
    ),
    ellipse(-15, 24, 5.5, 5, INK),
    ellipse(-14.5, 24, 4.5, 4, SKIN.mid),
    drawPixels(-20, 22, '....sss/....s../....ss././...gg/..g..g/..g..g/..g..g/...gg'),
    features,
    drawPixels(4, 21, '..pp.../.pppww#/spppppp#/s##pp##/..g..g./...gg..'),
  ];
}

function drawLeg(hip: Vector2, [x, y]: Vector2, { legs, boots, knees }: Outfit, tone: keyof Tones): Drawing {
  const ankle: Vector2 = [x, y - 7];
  const knee = getJointPosition(hip, ankle, 13, 1);
  const upper = 'M-3 -8 h5 v3 q6 -2 6 3 v1 H-3z';
  const boot = [
    strokePath(upper, INK, 1.6),
    path(upper, boots[tone]),
    rect(-3, -2, 11, 2, BRASS),
    drawPixels(0, -7, 'ww/./ww...w'),
  ];
  return [
    line([hip, knee, ankle], legs[tone], 4),
    drawPixels(Math.round(knee[0]) - 2, Math.round(knee[1]) - 2, knees),
    rotate(y < 0 ? -x * 4 : 0, ankle, translate(x, y, boot)),
  ];
}

function drawArm(shoulder: Vector2, hand: Vector2, colour: string, hasHornsGesture: boolean): Drawing {
  const elbow = getJointPosition(shoulder, hand, 14, -1);
  const [x, y] = [Math.round(hand[0]), Math.round(hand[1])];
  return [
    drawOutlinedLine([shoulder, elbow, hand], colour, 4),
    drawRimmedEllipse(x, y, 3, 3, SKIN.mid),
    hasHornsGesture && [rect(x - 3, y - 7, 2, 7, SKIN.mid), rect(x + 1, y - 7, 2, 7, SKIN.mid)],
  ];
}

const JACKET = 'M-10 -31 H10 L8 -17 H-7z';

interface Stance extends Pick<WalkFrame, 'nearFoot' | 'farFoot'> {
  readonly nearHand: Vector2;
  readonly farHand: Vector2;
  readonly bob?: number;
  readonly face?: string;
}

function createBodyFrame({ nearFoot, farFoot, nearHand, farHand, bob = 0, face }: Stance, outfit: Outfit): BodyFrame {
  const { jacket, shirt, badge } = outfit;
  const hasHornsGesture = face === 'howl';
  const hipOffset = face === 'clench' ? bob * 1.5 : 0;
  const belt = [rect(-7, -19, 15, 3, INK), drawPixels(-6, -18, 'm.m.m.m.ggg.m')];
  const torso = [drawShadedShape(JACKET, jacket), rect(0, -31, 7, 13, shirt), drawPixels(1, -25, badge), belt];
  const studs = drawPixels(-10, -27, 'm.m/./.m....m/././......m');
  const drawing = [
    translate(0, bob, drawArm([8, -26], farHand, jacket.shadow, hasHornsGesture)),
    drawLeg([2 - hipOffset, bob - 17], farFoot, outfit, 'shadow'),
    drawLeg([-2 - hipOffset, bob - 17], nearFoot, outfit, 'mid'),
    translate(
      0,
      bob,
      rotate(hipOffset * 4, [0, -30], torso),
      drawArm([-8, -26], nearHand, jacket.mid, hasHornsGesture),
      studs,
    ),
  ];
  return { body: drawing, bob, face };
}

const STANDING_STANCE: Stance = { ...STANDING_FRAME, nearFoot: [-7, 0], nearHand: [-10, -17], farHand: [13, -18] };
const CROUCH_STANCES = [1, 2, 3].map(
  (bob): Stance => ({ ...STANDING_STANCE, nearHand: [-12 - bob * 3, -17 - bob * 2], bob, face: 'clench' }),
);
const JUMP_STANCES: readonly Stance[] = [
  { nearFoot: [-4, 0], farFoot: [4, -1], nearHand: [-22, -28], farHand: [22, -28], face: 'howl' },
  { nearFoot: [-11, -5], farFoot: [10, -7], nearHand: [-25, -35], farHand: [25, -32], face: 'howl' },
  { nearFoot: [-13, -7], farFoot: [12, -4], nearHand: [-25, -32], farHand: [25, -36], face: 'howl' },
];

function createWalkStance({ nearFoot, farFoot, armSwing, frame }: WalkFrame): Stance {
  const nearHand: Vector2 = [-9 + armSwing * 8, -18 - Math.abs(armSwing) * 3];
  return { nearFoot, farFoot, nearHand, farHand: [11 - armSwing * 6, -20], bob: getSpringyBob(frame) };
}

const LOOKS: Looks = {
  skin: [SKIN.mid, SKIN_COLOURS.deep, SKIN_COLOURS.olive],
  swatches: [
    [DEFAULT_OUTFIT.hair.mid, '#ffd23f', '#3fd0f5'],
    [DEFAULT_OUTFIT.hair.shadow, '#e08a1f', '#2f78c9'],
    [LONDON_OUTFIT.hair.mid, '#4fe8c8', '#a868ff'],
    [LONDON_OUTFIT.hair.shadow, '#1f9c9c', '#6238c0'],
    [STUBBLE, '#54404a', '#8f7580'],
    [PALETTE.p, '#c96a62', '#f58f88'], // nose and blush
    [DEFAULT_OUTFIT.jacket.mid, '#a8304a', '#2f6f5c'],
    [DEFAULT_OUTFIT.legs.mid, '#4a4660', '#c9a0e8'],
    [LONDON_OUTFIT.jacket.mid, '#7f45b8', '#3a3550'],
    [LONDON_OUTFIT.legs.mid, '#2fa872', '#f0b02e'],
  ],
};

export function createPunkArt(cityId: CityId): PersonArt {
  const outfit = cityId === 'london' ? LONDON_OUTFIT : DEFAULT_OUTFIT;
  const createBodyFrames = (stances: readonly Stance[]): BodyFrame[] =>
    stances.map((stance) => createBodyFrame(stance, outfit));
  return {
    stride: STRIDE_PIXELS,
    looks: LOOKS,
    heads: drawHeads(EXPRESSIONS, (features, face) => drawHead(face, features, outfit)),
    poses: {
      walk: { frames: createBodyFrames(createWalkCycle({ stride: STRIDE_PIXELS, footLift: 6 }).map(createWalkStance)) },
      stand: { frames: createBodyFrames([STANDING_STANCE]) },
      crouch: createOneShotAnimation(createBodyFrames(CROUCH_STANCES), 5),
      jump: { frames: createBodyFrames(JUMP_STANCES), ticksPerFrame: 6, loopFrom: 1 },
    },
  };
}
