// The astronaut: a hungry woman in a sealed helmet and a spacesuit with a jet pack.

import { createTones, INK, WHITE } from '../lib/colour.ts';
import { drawEye, drawHeads, GAZES } from '../lib/face.ts';
import { createPixelDrawer, drawPixelMap, getPixelMapWidth } from '../lib/pixel-map.ts';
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

const STRIDE_PIXELS = 40;
const SKIN = createTones('#b9764a', { light: '#d8975f' });
const HAIR = createTones('#6b2a5e', { light: '#b0558f' });
const SUIT = createTones('#eef0f8', { light: '#ffffff', shadow: '#aeb0d6' });
const ORANGE = createTones('#ff7d26');
const STEEL = createTones('#7f8fb8');
const GLASS = '#7fdbe8';
const PALETTE = { r: '#ff2f55', t: '#ff8fa3', b: '#58bdf5', g: '#ffd83d', v: '#5be08a', p: '#9a5fc0' };
const drawPixels = createPixelDrawer(PALETTE);

const MOUTHS = {
  smile: '#.........#/.##.....##./..#######',
  ooh: '.###./#####/##t##/.###',
  hungry: '###########/#wwwwwwwww#/.####ttt##/...####bb/.......bb/........b',
  doubtful: '/#####.../.....###',
  licking: '.........tt./#.......tttt/###########/.#wwwwwww#/..#######',
  cheer: '##############/#wwwwwwwwwwww#/.############/.####tttt####/..##tttttt##/....######',
  wail: '..########../.#wwwwwwww#/############/####tttt####/############',
  gritted: '.############./#ww#ww#ww#ww##/#ww#ww#ww#ww##/.############',
} as const;

const DRAWN_EYES = {
  smitten: ['.rr..rr', 'rwrrrrrr', 'rwrrrrrr', 'rrrrrrrr', '.rrrrrr', '..rrrr', '...rr'],
  dreamy: ['', '..pppp', '.pppppp', '#pppppp#', '########', '.######', '#..#..#'],
  weeping: ['', '', '.######', '########', '.bbwbbb', ...mapRange(8, () => '..wbbb')],
} as const;

interface Expression {
  readonly eyes: Vector2 | keyof typeof DRAWN_EYES;
  readonly mouth: keyof typeof MOUTHS;
  readonly lidRowCount?: number;
  /** Pixels by which the inner ends of the brows rise. A negative value lowers them. */
  readonly browTilt?: number;
  /** Whether the face is flattened against the visor. */
  readonly isSquashed?: boolean;
  readonly visorOverlay?: Drawing;
}

const TEAR_POOL = [
  path('M-16 27 q3 -3 6 0 t6 0 t6 0 t6 0 t6 0 t6 0 V38 H-16 z', PALETTE.b),
  drawPixels(-9, 27, ['.w', 'w.w', '.w', '', '....w']),
];

const PRESSED_CHEEKS = [-6, 17].map((x) => ellipse(x, 28, 4, 3, '#f0c9a8'));

const EXPRESSIONS = {
  neutral: { eyes: GAZES.neutral, mouth: 'smile', lidRowCount: 2 },
  blink: { eyes: 'dreamy', mouth: 'smile' },
  'look-ahead': { eyes: GAZES['look-ahead'], mouth: 'hungry', browTilt: -1 },
  'look-up': { eyes: GAZES['look-up'], mouth: 'ooh', browTilt: 1 },
  'look-back': { eyes: GAZES['look-back'], mouth: 'doubtful', lidRowCount: 3, browTilt: -1 },
  hit: { eyes: GAZES.hit, mouth: 'wail', isSquashed: true, visorOverlay: PRESSED_CHEEKS },
  carry: { eyes: GAZES.carry, mouth: 'licking', browTilt: 1 },
  tower: { eyes: 'smitten', mouth: 'cheer', browTilt: 1 },
  fallen: { eyes: 'weeping', mouth: 'wail', browTilt: 2, visorOverlay: TEAR_POOL },
  countdown: { eyes: [1, -1], mouth: 'gritted', lidRowCount: 3, browTilt: -2 },
  dreamy: { eyes: 'dreamy', mouth: 'cheer', browTilt: 2 },
} satisfies Record<string, Expression>;

const fillVisor: Shape = (fill) => rect(-14, 6, 34, 29, fill, 11);

function drawEyes({ eyes, lidRowCount = 0, browTilt = 0, isSquashed }: Expression): Drawing {
  if (isSquashed)
    return [-3, 12].map((x, eyeIndex) => [
      ellipse(x, 19, 8, 6 - eyeIndex, INK),
      ellipse(x, 19, 7, 5 - eyeIndex, WHITE),
      rect(x + 2 - eyeIndex * 6, 17 + eyeIndex * 2, 2, 2, INK),
    ]);
  return [-4, 8].map((x, eyeIndex) => [
    typeof eyes === 'string'
      ? drawPixels(x, 15, DRAWN_EYES[eyes])
      : [
          drawEye(x, 15, { width: 8, height: 8, gaze: eyes, pupilSize: 4, lidRowCount, lidColour: PALETTE.p }),
          drawPixels(eyeIndex ? x + 7 : x - 2, 13 + Math.max(1, lidRowCount), [eyeIndex ? '..#' : '#', '###']),
        ],
    strokePath(
      `M${x + 1} ${12.5 - (eyeIndex ? browTilt : -browTilt / 2)} L${x + 7} ${12.5 - (eyeIndex ? -browTilt / 2 : browTilt)}`,
      INK,
    ),
  ]);
}

function drawFace(expression: Expression): Drawing {
  const { mouth, isSquashed, visorOverlay = false } = expression;
  const mouthPixelMap = MOUTHS[mouth];
  const curls = mapRange(
    6,
    (curl): Vector2 => [Math.round(4 - 14 * Math.cos(curl / 2)), Math.round(18 - 14 * Math.sin(curl / 2))],
  );
  return [
    fillVisor(GLASS),
    rect(-6, 5, 22, 9, HAIR.mid),
    curls.map(([x, y]) => ellipse(x, y, 5, 5, HAIR.mid)),
    drawShadedShape(
      isSquashed
        ? (fill) => rect(-14, 12, 35, 23, fill, 8)
        : 'M-7 13 Q4 4 17 10 Q22 27 12 33 Q5 37 -3 32 Q-10 27 -7 14 z',
      SKIN,
    ),
    path('M-9 22 Q-10 8 2 6 H12 Q2 10 -3 12 Q-7 15 -6 22 z', HAIR.mid),
    curls.map(([x, y]) => drawPixelMap(x - 2, y - 1, ['.ll', 'l'], { l: HAIR.light })),
    drawPixels(-10, 24, ['.gg', 'g..g', 'g..g', '.gg']),
    rect(-4, 24, 4, 2, '#c9625a'),
    drawEyes(expression),
    drawPixelMap(5, 22, ['..ll', '.llll', 's.ss.s'], { l: SKIN.light, s: SKIN.shadow }),
    visorOverlay,
    drawPixels(7 - Math.floor(getPixelMapWidth(mouthPixelMap) / 2), 27, mouthPixelMap),
  ];
}

function drawHead(expression: Expression): Drawing {
  const aerialTip: Vector2 = expression.isSquashed ? [-29, 14] : [-22, 7];
  return [
    strokePath(`M-22.5 18 L${aerialTip[0] - 0.5} ${aerialTip[1]}`, STEEL.light),
    ellipse(...aerialTip, 2, 2, expression.eyes === 'smitten' ? PALETTE.v : PALETTE.r),
    rect(-13, 35, 28, 5, ORANGE.mid, 2),
    drawShadedShape('M-16 0 H16 v2 Q23 8 23 20 Q23 38 2 38 Q-21 38 -21 20 Q-21 8 -16 2 z', SUIT, 3),
    rect(-6, 0, 8, 6, ORANGE.mid),
    rect(4, 0, 2, 6, ORANGE.mid),
    rect(9, 1, 6, 3, PALETTE.g, 1),
    rect(-15, 5, 36, 31, INK, 12),
    clip(fillVisor, drawFace(expression), strokePath('M-11.5 16 Q-11 10 -5 8.5', WHITE)),
    drawShadedShape((fill) => rect(-23, 16, 7, 11, fill, 3), ORANGE, 1),
  ];
}

function drawLeg([x, y]: Vector2, hip: Vector2, isNear: boolean): Drawing {
  const boot = `M${x - 4} ${y} v-6 h7 q4 1 4 6 z`;
  return [
    drawLimb(hip, [x, y - 6], { length: 11, width: 9, bendDirection: 1, colour: isNear ? SUIT.mid : SUIT.shadow }),
    isNear && rect(x + 7, y - 4, 1, 4, INK),
    path(boot, isNear ? ORANGE.mid : ORANGE.shadow),
    rect(x - 4, y - 2, 11, 2, isNear ? STEEL.mid : STEEL.shadow),
  ];
}

function drawArm(shoulder: Vector2, [x, y]: Vector2, isNear: boolean): Drawing {
  const sleeve = { length: 12, bendDirection: -1 } as const;
  return [
    isNear && drawLimb(shoulder, [x, y], { ...sleeve, width: 9, colour: STEEL.shadow }),
    drawLimb(shoulder, [x, y], { ...sleeve, width: 7, colour: isNear ? SUIT.light : SUIT.shadow }),
    drawShadedShape((fill) => [ellipse(x, y + 1, 3.5, 3.5, fill), rect(x + 1, y - 3, 3, 3, fill)], ORANGE, 1),
  ];
}

function drawTorso(isLit: boolean): Drawing {
  return [
    drawShadedShape((fill) => rect(-23, -39, 15, 23, fill, 3), STEEL),
    rect(-21, -17, 6, 3, STEEL.shadow),
    rect(-23, -34, 14, 2, ORANGE.mid),
    rect(-21, -29, 2, 8, PALETTE.v),
    drawShadedShape((fill) => rect(-11, -40, 24, 26, fill, 9), SUIT, 3),
    rect(-10, -20, 22, 2, ORANGE.mid),
    rect(2, -32, 10, 8, STEEL.shadow, 1),
    drawPixels(3, -31, isLit ? ['rr.vv.gg', 'rr.vv.gg', '', '', 'bbbbbb'] : ['##.vv.##', '##.vv.##', '', '', 'bbb']),
  ];
}

/** `armSpreadRatio` runs from 0 (arms at the sides) to 1 (arms horizontal). A `flameLength` of 0 draws no flame. */
function createBodyFrame(
  { nearFoot, farFoot, armSwing, frame }: WalkFrame,
  { bob = 0, armSpreadRatio = 0, flameLength = 0 } = {},
): BodyFrame {
  const [swingOffset, spreadOffset, handDrop] = [
    Math.round(armSwing * 5),
    Math.round(armSpreadRatio * 12),
    Math.round(10 - armSpreadRatio * 12),
  ];
  const flame = [path(`M-22 -14 q4 ${flameLength * 2} 8 0 z`, GLASS), path(`M-20 -14 q2 ${flameLength} 4 0 z`, WHITE)];
  return {
    bob,
    body: [
      translate(
        0,
        bob,
        flameLength > 0 && flame,
        drawArm([9, -31], [16 - swingOffset + spreadOffset * 0.75, handDrop - 33], false),
      ),
      drawLeg(farFoot, [5, bob - 16], false),
      drawLeg(nearFoot, [-4, bob - 16], true),
      translate(
        0,
        bob,
        drawTorso(frame < 4),
        drawArm([-6, -31], [swingOffset - spreadOffset - 7, handDrop - 31], true),
      ),
    ],
  };
}

const BRACED_FRAME: WalkFrame = { ...STANDING_FRAME, nearFoot: [-7, 0], farFoot: [6, 0] };

function createCountdownFrame(frame: number): BodyFrame {
  const walkFrame = { ...BRACED_FRAME, frame: (frame % 2) * 4 };
  return { ...createBodyFrame(walkFrame, { bob: Math.min(4, frame + 2), flameLength: frame * 2 }), face: 'countdown' };
}

/** Creates one frame of a split leap. `splitRatio` runs from 0 (legs together) to 1 (legs fully apart). */
function createJumpFrame(splitRatio: number, frame: number): BodyFrame {
  const [footOffsetX, footLift] = [Math.round(5 + splitRatio * 12), Math.round(splitRatio * 7)];
  const walkFrame: WalkFrame = {
    ...STANDING_FRAME,
    nearFoot: [-footOffsetX, -footLift],
    farFoot: [footOffsetX, -footLift],
  };
  return { ...createBodyFrame(walkFrame, { armSpreadRatio: splitRatio, flameLength: 12 - frame * 4 }), face: 'dreamy' };
}

const LOOKS: Looks = {
  skin: [SKIN.mid, SKIN_COLOURS.pale, SKIN_COLOURS.tan],
  swatches: [
    [HAIR.mid, '#e0a030', '#2f2a45'],
    [HAIR.light, '#ffdc78', '#62709f'],
    [ORANGE.mid, '#3f86e8', '#e84a8f'], // trim
  ],
};

export function createAstronautArt(): PersonArt {
  return {
    stride: STRIDE_PIXELS,
    looks: LOOKS,
    heads: drawHeads(EXPRESSIONS, drawHead),
    poses: {
      walk: {
        frames: createWalkCycle({ stride: STRIDE_PIXELS, footLift: 6 }).map((walkFrame) =>
          createBodyFrame(walkFrame, { bob: getSpringyBob(walkFrame.frame), armSpreadRatio: 0.2 }),
        ),
      },
      stand: { frames: [0, 4].map((frame) => createBodyFrame({ ...BRACED_FRAME, frame })), ticksPerFrame: 30 },
      crouch: { frames: mapRange(4, createCountdownFrame), ticksPerFrame: 6, loopFrom: 2 },
      jump: createOneShotAnimation([0, 0.4, 0.8, 1, 0.8, 0.3].map(createJumpFrame), 11),
    },
  };
}
