// The cop: a large chest, chin and moustache on short legs. The gun arm is a separate sprite.

import { GUN_ARM } from '../../src/content/characters/cop.ts';
import { UNITS_PER_ART_PIXEL } from '../../src/render/atlas-format.ts';
import type { CityId } from '../../src/sim/ids.ts';
import { createTones, INK, mixColours, type Tones, WHITE } from '../lib/colour.ts';
import { drawDroplet, drawHeads, drawRoundEye, type EyeStyle, GAZES } from '../lib/face.ts';
import { createPixelDrawer } from '../lib/pixel-map.ts';
import {
  type BodyFrame,
  createOneShotAnimation,
  createWalkCycle,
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
  strokePath,
  translate,
  type Vector2,
} from '../lib/shapes.ts';

const STRIDE_PIXELS = 48;
const SKIN = createTones('#f5a98c', { shadow: '#d47a72', light: '#ffcfae' });
const ANGRY_SKIN = createTones('#ee6a5e', { shadow: '#bb4058' });
const GINGER = createTones('#b8501f', { shadow: '#7d2f22', light: '#e58438' });
const BOOT = '#463d5e';
const GOLD = '#ffd34e';
const PALETTE = {
  g: '#c4c6dc',
  y: GOLD,
  o: '#d9902f',
  m: '#701d3c',
  r: '#e8384f',
  p: '#ff8fc0',
  b: '#6fd8ff',
  e: '#58b868',
};
const drawPixels = createPixelDrawer(PALETTE);

const MOUTHS = {
  stern: drawPixels(2, 33, '.#######./#.......#'),
  agape: drawPixels(3, 31, '#mmmmm#/#mmmmm#/#mmrrm#/.#rrr#./..###..'),
  bellow: [drawRimmedEllipse(7, 31, 7, 5.5, PALETTE.m), ellipse(7, 34.5, 4, 2, PALETTE.r)],
  gnash: drawPixels(
    -2,
    31,
    '#wwwgwwwgwwwgwww#/#wwwgwwwgwwwgwww#/#ggggggggggggggg#/#wwwgwwwgwwwgwww#/.###############.',
  ),
  quiver: drawPixels(1, 32, '.##..##..##/#..##..##..#'),
  tongue: drawPixels(3, 32, '########/....#pp#/....#ppp#/.....###'),
  whistle: drawPixels(5, 31, '#########/#gggwwwgg#/.###gg#gg#/...#ggggg#/....#####'),
  proud: drawPixels(-1, 31, '#wwwwwwwwwwww#/.#wwwwwwwwww#./..##wwwwww##/....######'),
};
const BROWS = {
  scowl: 'M-6 14 L3 17 M9 17 L16 14',
  cocked: 'M-6 14 Q-2 11 2 14 M9 18 L16 16',
  high: 'M-6 14 L2 13 M9 13 L16 14',
  dread: 'M-7 16 L2 13 M9 13 L17 16',
};

interface Expression {
  readonly brows: string;
  readonly mouth: Drawing;
  readonly gaze?: Vector2;
  /** Heights of the near and far eyes, in pixels. A height of 0 closes the eye. */
  readonly eyeHeights?: Vector2;
  /** The pixel map of a closed eye. The default is a tightly closed eye. */
  readonly closedEyes?: string;
  /** Pixels by which the tips of the moustache rise. A negative value lowers them. */
  readonly moustacheLift?: number;
  readonly squash?: number;
  readonly skin?: Tones;
  readonly overlay?: Drawing;
}

const SWEAT = drawDroplet(-11, 15, PALETTE.b);
const drawSteam = (x: number, y: number): Drawing => drawPixels(x, y, '..www../.wwwww./wwwwwww/wgwwwgw/.ggwgg.');
const EXPRESSIONS = {
  neutral: { brows: BROWS.scowl, mouth: MOUTHS.stern },
  blink: { brows: BROWS.scowl, mouth: MOUTHS.stern, eyeHeights: [0, 0], closedEyes: '//#######/.#####' },
  'look-ahead': {
    brows: BROWS.cocked,
    mouth: MOUTHS.whistle,
    gaze: GAZES['look-ahead'],
    eyeHeights: [8, 5],
    moustacheLift: 2,
  },
  'look-up': { brows: BROWS.high, mouth: MOUTHS.agape, gaze: GAZES['look-up'], eyeHeights: [8, 8] },
  'look-back': {
    brows: BROWS.cocked,
    mouth: MOUTHS.stern,
    gaze: GAZES['look-back'],
    eyeHeights: [7, 4],
    moustacheLift: -2,
  },
  hit: { brows: '', mouth: MOUTHS.bellow, gaze: GAZES.hit, eyeHeights: [14, 12], moustacheLift: 4, squash: 4 },
  carry: {
    brows: BROWS.dread,
    mouth: MOUTHS.quiver,
    gaze: GAZES.carry,
    eyeHeights: [8, 8],
    moustacheLift: -3,
    overlay: SWEAT,
  },
  tower: {
    brows: 'M-8 11 L3 14 M9 14 L18 11',
    mouth: MOUTHS.gnash,
    gaze: [0.4, -0.3],
    eyeHeights: [10, 10],
    moustacheLift: -5,
    squash: 1,
    skin: ANGRY_SKIN,
    overlay: [drawSteam(-27, 16), drawSteam(-26, 8), drawSteam(23, 15)],
  },
  fallen: {
    brows: BROWS.high,
    mouth: MOUTHS.proud,
    eyeHeights: [0, 0],
    closedEyes: '..###/.#####/##...##',
    moustacheLift: 6,
  },
  squint: { brows: BROWS.cocked, mouth: MOUTHS.tongue, gaze: [1, 0], eyeHeights: [8, 0], moustacheLift: 1 },
  flinch: { brows: BROWS.dread, mouth: MOUTHS.gnash, eyeHeights: [0, 0], moustacheLift: -3, squash: 2 },
} satisfies Record<string, Expression>;

interface Uniform {
  readonly cap: Tones;
  readonly band: Drawing;
  readonly tunic: Tones;
  readonly trousers: Tones;
  readonly trim: Drawing;
  /** The item in the free hand, anchored at that hand. */
  readonly heldItem: Drawing;
  readonly headwear?: Drawing;
}

const drawChequers = (y: number, darkColour: string): Drawing => [
  rect(-20, y, 40, 4, WHITE),
  mapRange(20, (index) => rect(-20 + 2 * index, y + 2 * (index % 2), 2, 2, darkColour)),
];
const FLEECE = createTones('#f3e6cc', { shadow: '#c2a58f' });
const NAVY = createTones('#3f54a8', { shadow: '#2f3670' });
const DEFAULT_UNIFORM: Uniform = {
  cap: createTones('#3d5fc4'),
  band: [rect(-20, 6, 40, 4, NAVY.shadow), rect(-4, 8, 22, 1, GOLD)],
  tunic: createTones('#5b93ea'),
  trousers: NAVY,
  trim: [
    path('M1 -42 l5 6 l4 -4 l5 3 l2 -5', '#bcd9ff'),
    path('M8 -42 h4 l3 16 l-2 3 l-3 -3 z', NAVY.shadow),
    rect(-10, -28, 8, 1, NAVY.mid),
    rect(-7, -27, 2, 1, GOLD),
  ],
  heldItem: [
    ellipse(-4, 5, 6, 5.5, PALETTE.o),
    ellipse(-4, 4, 6, 4.5, PALETTE.p),
    drawPixels(-9, 1, '..w/.....b/y...##/...####.w/.b..##/......y'),
  ],
};
const UNIFORMS: Partial<Record<CityId, Uniform>> = {
  london: {
    cap: createTones('#3b3a5c'),
    band: drawChequers(6, INK),
    tunic: createTones('#d8ee3a', { shadow: '#93b23a' }),
    trousers: createTones('#3b3a5c'),
    trim: [rect(-20, -29, 42, 3, '#dfe6f5'), drawChequers(-38, '#3d5fc4')],
    heldItem: drawPixels(-10, -7, '.woooooow/.wwwwwwww/wwbwbwbww/w.wwwwwww/.wwwwwww/...wwww/gggggggggg'),
  },
  chicago: {
    cap: createTones('#46507a'),
    band: rect(-20, 5, 40, 5, FLEECE.mid),
    tunic: createTones('#6e4a3c'),
    trousers: NAVY,
    trim: [path('M-20 -46 H20 V-38 L11 -33 L4 -38 L-20 -36 Z', FLEECE.mid), strokePath('M11 -33 Q15 -27 12 -22', GOLD)],
    heldItem: drawPixels(-9, -5, 'oooo/orrrrrr/orwrrrerrr/oyyyyyyyyy/orrrrrrrrr/oooooooooo'),
    headwear: [
      rect(-21, 7, 12, 22, FLEECE.shadow, 5),
      rect(-20, 7, 11, 21, FLEECE.mid, 5),
      rect(-18, 7, 7, 18, '#46507a', 3),
    ],
  },
  beijing: {
    cap: createTones('#f1f1f7', { shadow: '#b4b2d0' }),
    band: [rect(-20, 6, 40, 4, NAVY.mid), rect(-20, 6, 40, 1, PALETTE.r)],
    tunic: createTones('#2f4a86'),
    trousers: createTones('#2b3a6c'),
    trim: [strokePath('M-12 -42 L10 -22', WHITE, 2), mapRange(3, (row) => rect(14, -37 + 5 * row, 2, 2, GOLD))],
    heldItem: drawPixels(-7, -6, '.ggg./ggggg/bbbwb/yyywy/yeywy/yyeyy/yyyyy/yeyey/eeeee/.bbb.'),
  },
  'space-station': {
    cap: createTones('#8d6ae0'),
    band: [
      rect(-20, 6, 40, 4, BOOT),
      rect(-14, 7, 7, 2, PALETTE.r),
      rect(-6, 7, 7, 2, PALETTE.b),
      rect(10, 7, 7, 2, PALETTE.r),
    ],
    tunic: createTones('#dfe3f2', { shadow: '#9fa2cc' }),
    trousers: createTones('#8d6ae0'),
    trim: [rect(-20, -44, 42, 6, '#8d6ae0'), drawPixels(9, -31, '#######/#r#e#b#/#######')],
    heldItem: drawPixels(-7, -6, '..ww./.gggg/.pppp/.pyyp/.ypyp/.pyyp/.pppp/gggggg'),
    headwear: [
      drawShadedEllipse(-16, 21, 5, 6, createTones('#dfe3f2')),
      strokePath('M-19 18 L-24 9', PALETTE.g),
      ellipse(-24, 8, 2, 2, PALETTE.r),
    ],
  },
};

function drawPeakedCap({ cap, band }: Uniform): Drawing {
  const crown = 'M-18 0 H18 V3 L16 6 V10 H-15 V6 L-18 3 Z';
  return [
    drawShadedShape(crown, cap),
    clip(crown, rect(-18, 0, 36, 1, cap.light), band),
    path('M-7 10 H17 Q22 10 24 13 H8 Q-3 13 -7 10', BOOT),
    rect(11, 11, 8, 1, '#8f88b5'),
    drawPixels(3, 1, 'y.yy.y/yyywyy/yyooyy/yyooyy/.yyyy./..yy..'),
  ];
}

function drawHead(expression: Expression, uniform: Uniform): Drawing {
  const {
    brows,
    mouth,
    gaze = GAZES.neutral,
    eyeHeights = [6, 6],
    moustacheLift = 0,
    squash = 0,
    skin = SKIN,
  } = expression;
  const { closedEyes, overlay = false } = expression;
  const [jawX, chinY, moustacheTipY] = [19 + squash, 41 - squash, 32 - moustacheLift];
  const skull = `M-15 8 H16 L${jawX} 28 Q${jawX + 2} ${chinY} 12 ${chinY} H-6 Q${-jawX} ${chinY} ${2 - jawX} 28 Z`;
  const fillMoustache: Shape = (fill) =>
    path(
      `M7 24 Q-3 22 ${-9 - squash} ${moustacheTipY} Q-3 ${34 - squash} 7 28 Q17 ${34 - squash} ${24 + squash} ${moustacheTipY} Q18 22 7 24`,
      fill,
    );
  const stubble = [ellipse(7, 37, 17, 11, mixColours(skin.mid, '#7d6a94', 0.3)), rect(7, chinY - 4, 1, 3, '#a8727c')];
  const shadedMoustache = [
    translate(0, 1, fillMoustache(INK)),
    drawShadedShape(fillMoustache, GINGER),
    strokePath('M1 26 l-2 3 M13 26 l2 3', GINGER.shadow),
  ];
  return [
    drawShadedShape(skull, skin, 3),
    clip(skull, stubble, rect(-16, 10, 34, 4, skin.shadow)),
    path('M-16 10 h7 v13 h-3 v-5 h-4 z', GINGER.mid),
    [ellipse(-16, 21, 4, 4.5, skin.mid), strokePath('M-15 19 q-3 1 -1 4', skin.shadow)],
    drawPeakedCap(uniform),
    uniform.headwear ?? false,
    eyeHeights.map((height, eyeIndex) => {
      const width = Math.max(7, height - 1);
      const [x, y] = [eyeIndex ? 9 : 3 - width, 23 - height];
      if (!height) return drawPixels(x, 18, closedEyes ?? (eyeIndex ? '....###/.####/#######' : '###/..####/#######'));
      const style: EyeStyle = { width, height, gaze: [gaze[0] * 0.7, gaze[1] * 0.6], pupilSize: 2 };
      return drawRoundEye(x, y, style, height > 9 ? INK : skin.shadow);
    }),
    brows !== '' && strokePath(brows, GINGER.shadow, 2.6),
    mouth,
    translate(0, -Math.floor(squash / 2), shadedMoustache),
    [ellipse(7.5, 24, 5, 3.5, ANGRY_SKIN.shadow), ellipse(8, 23, 4.5, 3.5, ANGRY_SKIN.mid), rect(9, 21, 2, 1, WHITE)],
    overlay,
  ];
}

function drawBody({ nearFoot, farFoot, armSwing }: WalkFrame, uniform: Uniform, hipDrop = 0): Drawing {
  const { tunic, trousers, trim, heldItem } = uniform;
  const chest = 'M-12 -47 H11 Q22 -40 19 -30 Q17 -22 10 -17 H-9 Q-22 -36 -12 -47';
  const drawLeg = (hip: number, [x, y]: Vector2, colour: string): Drawing => [
    drawLimb([hip, -18 + hipDrop], [x, y - 5], { length: 13, width: 6, bendDirection: 1, colour }),
    translate(x, y, path('M-4 0 v-6 h7 v1 q6 0 6 5 z', BOOT), rect(3, -4, 3, 1, '#a9a3cc'), rect(-5, -6, 1, 6, INK)),
  ];
  const hand: Vector2 = [-20 - Math.round(3 * armSwing), -24 - Math.round(2 * armSwing)];
  return [
    drawLeg(3, farFoot, trousers.shadow),
    drawLeg(-3, nearFoot, trousers.mid),
    drawLimb([-11, -38], hand, { length: 18, width: 6, bendDirection: -1, colour: mixColours(tunic.shadow, INK, 0.2) }),
    translate(...hand, ellipse(0, 1, 3, 3, SKIN.mid), heldItem),
    drawShadedShape(chest, tunic, 4),
    clip(chest, trim, drawPixels(-12, -37, 'y.y.y/yywyy/yyoyy/.yyy./..y..')),
    [
      rect(-11, -21, 24, 4, BOOT, 1),
      drawPixels(5, -21, 'yyyyy/y##yy/y##yy/yyyyy'),
      drawPixels(-9, -19, '.g./g.g/.gg/..g.g/...g'),
    ],
  ];
}

/** Anchored at the shoulder, with the barrel along y = 0. */
function drawGunArm({ tunic }: Uniform): Drawing {
  const steel = createTones('#aab2d0', { shadow: '#666c98' });
  const muzzleX = GUN_ARM.length / UNITS_PER_ART_PIXEL;
  return [
    drawShadedShape('M-3 -4 Q2 -4 2 3 H8 V9 H-2 Q-7 8 -7 1 Q-7 -4 -3 -4', tunic),
    drawPixels(-5, -1, 'y...y/.y.y/y.y.y/.y.y/..y'),
    rect(7, 3, 2, 6, WHITE),
    path('M10 0 h5 l-1 11 h-6 z', GINGER.shadow),
    [
      rect(12, -3, muzzleX - 12, 5, steel.mid),
      rect(12, -3, muzzleX - 12, 1, WHITE),
      rect(12, 1, muzzleX - 12, 1, steel.shadow),
    ],
    [rect(muzzleX - 3, -4, 3, 7, '#ff8a3a'), drawPixels(9, -6, 'gg/.gg/..g')],
    [
      rect(11, -4, 8, 8, INK, 1),
      rect(11, -4, 7, 7, steel.shadow, 1),
      rect(12, -3, 5, 1, steel.light),
      rect(12, 0, 5, 1, steel.light),
    ],
    [rect(9, 3, 7, 6, SKIN.mid, 2), rect(14, 3, 4, 2, SKIN.mid), rect(13, 6, 3, 1, SKIN.shadow)],
  ];
}

export function createCopArt(cityId: CityId): PersonArt {
  const uniform = UNIFORMS[cityId] ?? DEFAULT_UNIFORM;
  const createBracedFrame = (face: string, armSwing: number, farFoot: Vector2 = [11, 0], bob = 1): BodyFrame => ({
    face,
    bob,
    body: drawBody({ ...STANDING_FRAME, nearFoot: [-10, 0], farFoot, armSwing }, uniform, 1),
  });
  const recoilFrames = [createBracedFrame('flinch', 2, [15, -9], 0), createBracedFrame('flinch', 1.4, [14, -6], 0)];
  const walkFrames = createWalkCycle({ stride: STRIDE_PIXELS, footLift: 7 }).map((walkFrame) => ({
    body: drawBody(walkFrame, uniform),
    bob: getStiffBob(walkFrame.frame),
  }));
  return {
    stride: STRIDE_PIXELS,
    heads: drawHeads(EXPRESSIONS, (expression) => drawHead(expression, uniform)),
    poses: {
      walk: { frames: walkFrames },
      stand: { frames: [{ body: drawBody(STANDING_FRAME, uniform) }] },
      aim: {
        frames: [
          createBracedFrame('look-ahead', 0, [9, -5], 0),
          createBracedFrame('squint', 0),
          createBracedFrame('squint', 0.4),
        ],
        loopFrom: 1,
      },
      fire: createOneShotAnimation(
        [...recoilFrames, createBracedFrame('hit', 0.6, [12, -2]), createBracedFrame('fallen', 0)],
        6,
      ),
    },
    extraSprites: { arm: { drawing: drawGunArm(uniform) } },
  };
}
