// The tourist: a wide sun hat, large glasses and a camera.

import type { CityId } from '../../src/sim/ids.ts';
import { createTones, INK, mixColours, type Tones, WHITE } from '../lib/colour.ts';
import { drawHeads, GAZES } from '../lib/face.ts';
import { createPixelDrawer } from '../lib/pixel-map.ts';
import { type Looks, SKIN_COLOURS } from '../lib/recolour.ts';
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
import { drawShadedEllipse, drawShadedShape } from '../lib/shading.ts';
import {
  clip,
  type Drawing,
  drawBurst,
  ellipse,
  mapRange,
  path,
  rect,
  strokePath,
  translate,
  type Vector2,
} from '../lib/shapes.ts';

const STRIDE_PIXELS = 24;
const BAG_COLOUR = '#8b55d6';
const SOUVENIR_COLOUR = '#e23a3a';
const SPA_HAT_COLOUR = '#b5dc8a';
const ROBE_COLOUR = '#ff8fb8';
const SKIN = createTones('#c4844f', { shadow: '#9a5a42', light: '#e0a56c' });
const CURLS = createTones('#e3d8f7', { shadow: '#ab98d4', light: '#ffffff' });
const PINK = '#ff5d9e';
/** For the tongue, gums and flowers. It differs from `PINK` so that looks, which replace `PINK`, leave it unchanged. */
const ROSE = '#ff609c';
const YELLOW = '#ffd84a';
const PALETTE = { l: '#ee2f55', m: '#5c1836', p: ROSE, y: YELLOW, b: '#7fd6ff', g: '#2e9e5b', k: '#463c58' };
const drawPixels = createPixelDrawer(PALETTE);

const MOUTHS = {
  smile: drawPixels(-1, 29, '#............#/.##........##./..#########/...#wwwww#/....#####'),
  ooh: drawPixels(4, 30, '.###./#mmm#/#mmm#/#mpm#/.###.'),
  curious: drawPixels(0, 30, '#/.##/...#####'),
  grin: drawPixels(-1, 29, '##..........##/#w##########w#/.#wwwwwwwwww#./..#mmmppmmm#/...##pppp##/.....####'),
  whoop: [
    path('M-3 29 H16 Q15 38 6 38 Q-2 38 -3 29', PALETTE.m),
    rect(-1, 30, 15, 2, WHITE),
    ellipse(6, 35.5, 4, 2, ROSE),
  ],
  // An open mouth, with the dentures flying out in front of it.
  dentures: [
    ellipse(6, 30, 7, 4, PALETTE.m),
    ellipse(5, 32, 4, 1.5, ROSE),
    drawPixels(21, 27, '....pppppp/..ppppwwww/pppww.ww.ww/pp/ppww.ww.ww/.pppwwwwww/...ppppppp'),
  ],
  pout: drawPixels(1, 31, '..######/.#mmmmmm#/#m######m#/.#......#'),
};
const PUPIL = '.###./##w##/#####/#####/.###.';
const LENSES = {
  hearts: '.ll.ll./lwlllll/lllllll/.lllll./..lll../...l...',
  beaming: '......./..###../.#####./##...##/#.....#',
  closed: '///#.....#/.#####./.#.#.#.',
  teary: '..###../.#ww##./.#w###./.###w#./b.###.b/bbbbbbb',
};

interface Expression {
  readonly mouth: Drawing;
  /** A gaze direction, or a pixel map that replaces the eye in each lens. */
  readonly eyes: Vector2 | string;
  /** Pixels by which the face flattens and the glasses rise. */
  readonly squash?: number;
  readonly chinDrop?: number;
  readonly overlay?: Drawing;
}

const drawSparkle = (x: number, y: number): Drawing => drawPixels(x, y, '..y../..y../yywyy/..y../..y..');
const EXPRESSIONS = {
  neutral: { mouth: MOUTHS.smile, eyes: GAZES.neutral },
  blink: { mouth: MOUTHS.smile, eyes: LENSES.closed },
  'look-ahead': { mouth: MOUTHS.grin, eyes: GAZES['look-ahead'], overlay: drawSparkle(24, 17) },
  'look-up': { mouth: MOUTHS.ooh, eyes: GAZES['look-up'], chinDrop: 1 },
  'look-back': { mouth: MOUTHS.curious, eyes: GAZES['look-back'] },
  hit: { mouth: MOUTHS.dentures, eyes: GAZES.hit, squash: 3 },
  carry: { mouth: MOUTHS.grin, eyes: LENSES.beaming },
  tower: {
    mouth: MOUTHS.whoop,
    eyes: LENSES.hearts,
    chinDrop: 2,
    overlay: [drawSparkle(25, 16), drawSparkle(-30, 22), drawSparkle(22, 29)],
  },
  fallen: {
    mouth: MOUTHS.pout,
    eyes: LENSES.teary,
    overlay: [-5, 15].map((x) => drawPixels(x, 26, 'bb/bb/wb/bb/bb/../bb')),
  },
} satisfies Record<string, Expression>;

interface Outfit {
  readonly hat: Tones;
  readonly band: string;
  readonly hatpin: Drawing;
  readonly shirt: Tones;
  readonly print: Drawing;
  readonly shorts: Tones;
  readonly luggage: Drawing;
}

const drawFlowers = (pixelMap: string): Drawing =>
  mapRange(16, (index) => drawPixels(-19 + 9 * (index % 4) + (index & 4), -39 + 6 * Math.floor(index / 4), pixelMap));
const DEFAULT_OUTFIT: Outfit = {
  hat: createTones('#f5cf72', { shadow: '#cf964e' }),
  band: PINK,
  hatpin: drawPixels(-19, 1, '..ww.ww../.wwwwwww./g.wyyyw../gwwyyyww./.wwwwwww./..ww.ww..'),
  shirt: createTones('#19bfb0'),
  print: drawFlowers('.pp.pp/.ppppp/..pyp/.ppppp/gpp.pp'),
  shorts: createTones('#f7e8c4'),
  luggage: [rect(-19, -18, 9, 7, BAG_COLOUR, 3), rect(-18, -16, 6, 1, YELLOW)],
};
const OUTFITS: Partial<Record<CityId, Outfit>> = {
  beijing: {
    hat: createTones('#f4f1ea', { shadow: '#b9b0cc' }),
    band: SOUVENIR_COLOUR,
    hatpin: drawPixels(-19, 1, '##.....##/##wwwww##/.w##w##w./.w##w##w./.www#www./..wwwww..'),
    shirt: createTones(SOUVENIR_COLOUR),
    print: drawFlowers('..y/.yyy/yy.yy/.yyy/..y'),
    shorts: createTones('#41508f'),
    luggage: [
      ellipse(-20, -20, 7, 6, WHITE),
      drawPixels(
        -27,
        -28,
        '.kk........kk/kkkk......kkkk/.kk........kk///..kkk...kkk/.kkwk...kwkk/.kkk.....kkk/.....kk/.p..k..k..p/.....kk',
      ),
    ],
  },
  yamanashi: {
    hat: createTones(SPA_HAT_COLOUR),
    band: '#7a4bb8',
    hatpin: drawPixels(-19, 2, '.pp.pp./ppwpwpp/.ppypp./ppwpwpp/.pp.pp.'),
    shirt: createTones(ROBE_COLOUR),
    print: [drawFlowers('.w.w/wwlww/.www/.w.w'), strokePath('M-3 -35 L8 -23 M11 -34 L5 -27', '#7a4bb8', 2)],
    shorts: createTones(ROBE_COLOUR),
    luggage: [
      drawShadedShape((fill) => rect(-20, -17, 40, 7, fill, 4), createTones(YELLOW)),
      drawPixels(-23, -19, 'y/yy/yyy/.yyy'),
      drawPixels(18, -24, '.yyy/yyy#y/yyyyyll/yyyyyll/.yyy/yyy/yyy/yyy'),
    ],
  },
};

function drawGlasses({ eyes, squash = 0 }: Expression): Drawing {
  const size = 9 + squash;
  // The lenses magnify, so these pupils are larger than other characters' and have a highlight.
  const drawPupil = (x: number, y: number, [gazeX, gazeY]: Vector2): Drawing =>
    squash
      ? rect(x + 5, y + 5, 2, 2, INK)
      : drawPixels(x + 2 + Math.round(2 * gazeX), y + 2 + Math.round(2 * gazeY), PUPIL);
  const drawLens = (x: number, y: number): Drawing => [
    rect(x - 1, y, size + 2, size + 2, PALETTE.m, 4 + squash),
    rect(x - 1, y - 1, size + 2, size + 2, PINK, 4 + squash),
    rect(x, y, size, size, WHITE, 3 + squash),
    typeof eyes === 'string' ? drawPixels(x + 1, y + 2, eyes) : drawPupil(x, y, eyes),
  ];
  return [
    strokePath('M-13 18 L-5 17 M4 19 h4', PINK, 2),
    path('M-9 13 l7 2 l-4 4 z M22 13 l-7 2 l3 4 z', PINK),
    drawLens(-5 - squash, 16 - squash),
    drawLens(8, 16 - 2 * squash),
  ];
}

/** The brim slopes steeply, so that no part outside the shelf appears able to support a dog. */
function drawSunHat({ hat, band, hatpin }: Outfit, brimLift: number): Drawing {
  return [
    path(`M-23 6 H23 L25 ${14 - brimLift} Q0 8 -25 ${15 - brimLift} z`, hat.shadow),
    path(`M-23 6 H23 L24.5 ${12 - brimLift} Q0 7 -24.5 ${13 - brimLift} z`, hat.light),
    rect(-23, 0, 46, 7, hat.mid),
    rect(-23, 0, 46, 1, hat.light),
    mapRange(11, (index) => rect(-22 + 4 * index, 2 + (index % 2), 2, 1, hat.shadow)),
    rect(-23, 4, 46, 3, band),
    rect(-23, 4, 3, 3, createTones(band).shadow),
    hatpin,
  ];
}

function drawCurl(x: number, y: number): Drawing {
  return [drawShadedEllipse(x, y, 4.5, 4.5, CURLS), strokePath(`M${x - 1} ${y - 1} q3 0 1 2`, CURLS.shadow)];
}

function drawHead(expression: Expression, outfit: Outfit): Drawing {
  const { mouth, squash = 0, chinDrop = 0, overlay = false } = expression;
  const [cheekX, chinY] = [18 + squash, 38 - squash + chinDrop];
  const face = `M-14 8 H16 V22 Q${cheekX + 3} 28 ${cheekX - 3} ${chinY - 5} Q11 ${chinY} 4 ${chinY} Q${-cheekX + 2} ${chinY} -15 24 Z`;
  return [
    translate(squash, 0, drawCurl(18, 14), drawCurl(19, 21)),
    drawShadedShape(face, SKIN, 3),
    rect(-14, 10, 30, 4, SKIN.shadow),
    translate(
      -squash,
      0,
      drawCurl(-17, 27),
      drawCurl(-20, 21),
      drawCurl(-18, 14),
      drawCurl(-13, 19),
      drawCurl(-11, 13),
    ),
    drawPixels(-15, 26, '.yy./.yy./y..y/y..y/y..y/.yy.'),
    [-6, 16].map((x) => ellipse(x, 28, 3, 2, mixColours(SKIN.mid, PINK, 0.4))),
    drawSunHat(outfit, squash),
    drawGlasses(expression),
    mouth,
    translate(
      0,
      -Math.sign(squash),
      ellipse(7, 26.5, 4, 2.5, SKIN.shadow),
      ellipse(7.5, 25.5, 3.5, 2.5, SKIN.light),
      rect(7, 24, 3, 1, WHITE),
    ),
    overlay,
  ];
}

function drawCamera([x, y]: Vector2, lensLength = 0): Drawing {
  const casing = [rect(-7, -5, 14, 10, INK, 2), rect(-6, -4, 12, 8, PALETTE.k), rect(-6, -4, 12, 2, '#dcdcea')];
  const barrel = mapRange(lensLength, (ring) => rect(3 + ring, -4, 1, 8, ring % 4 ? '#7b7599' : INK));
  const glass = drawPixels(lensLength - 1, -3, '.####./#bbwb#/#bbbw#/#bbbb#/#bbbb#/.####.');
  return translate(x, y, casing, rect(-5, -6, 3, 2, PALETTE.l), barrel, glass);
}

function drawArm(hand: Vector2, { shirt }: Outfit, outlineWidth = 0): Drawing {
  const [colour, skin] = outlineWidth ? [INK, INK] : [shirt.light, SKIN.mid];
  return [
    drawLimb([-8, -28], hand, { length: 14, width: 4 + outlineWidth, bendDirection: -1, colour: skin }),
    ellipse(-8, -27, 4 + outlineWidth / 2, 4 + outlineWidth / 2, colour),
    ellipse(...hand, 2.5 + outlineWidth / 2, 2.5 + outlineWidth / 2, skin),
  ];
}

function drawBody(
  { nearFoot, farFoot, armSwing }: WalkFrame,
  outfit: Outfit,
  bob: number,
  isTakingPhoto = false,
): Drawing {
  const torso = 'M-8 -38 H9 Q15 -28 14 -15 Q0 -11 -15 -15 Q-15 -30 -8 -38';
  const drawLeg = (hip: number, [x, y]: Vector2, tone: keyof Tones): Drawing => [
    drawLimb([hip, -12], [x, y - 4], { length: 8, width: 4, bendDirection: 1, colour: SKIN[tone] }),
    drawPixels(x - 4, y - 5, '..llll/..wwww/#.wwwww/#wwkwkwww/#kkkkkkkk'),
    rect(2 * hip - 6 + Math.round(x / 3), -16, 12, 7, outfit.shorts[tone], 2),
  ];
  const hand: Vector2 = [-7 + Math.round(5 * armSwing), -18];

  const wavingHand: Vector2 = [20, -28 + Math.round(2 * armSwing)];
  const wavingArm = !isTakingPhoto && [
    drawLimb([9, -28], wavingHand, { length: 15, width: 4, bendDirection: -1, colour: SKIN.shadow }),
    ellipse(...wavingHand, 2.5, 3, SKIN.mid),
  ];
  const slungCamera = !isTakingPhoto && [strokePath('M0 -32 L2 -26 M11 -32 V-26', INK), drawCamera([7, -22 - bob])];
  const shirt = [drawShadedShape(torso, outfit.shirt, 3), clip(torso, outfit.print, drawArm(hand, outfit, 2))];
  return [
    drawLeg(2, farFoot, 'shadow'),
    drawLeg(-2, nearFoot, 'mid'),
    translate(Math.round(armSwing), bob, wavingArm, shirt, outfit.luggage, slungCamera, drawArm(hand, outfit)),
  ];
}

const drawFlash = (radius: number): Drawing =>
  translate(20, -56, drawBurst(8, radius / 2, radius, YELLOW), drawBurst(8, radius / 3, radius / 1.5, WHITE));

const LOOKS: Looks = {
  skin: [SKIN.mid, SKIN_COLOURS.pale, SKIN_COLOURS.deep],
  swatches: [
    [CURLS.mid, '#f08f45', '#5a4a68'],
    [CURLS.shadow, '#b85638', '#3a2c4a'],
    [PINK, '#2fa8d9', '#ffb52e'], // glasses
    [DEFAULT_OUTFIT.hat.mid, '#fdf3e0', '#ff8f80'],
    [DEFAULT_OUTFIT.hat.shadow, '#cdb8b8', '#cf5a68'],
    [DEFAULT_OUTFIT.shirt.mid, '#ff7a59', '#8f62e0'],
    [DEFAULT_OUTFIT.shorts.mid, '#4f7fd0', '#fff0d0'],
    [BAG_COLOUR, '#2fae72', '#19bfb0'],
    [SOUVENIR_COLOUR, '#2f8fdc', '#2fa866'],
    [SPA_HAT_COLOUR, '#9fd0f5', '#ffe08a'],
    [ROBE_COLOUR, '#6fcfb5', '#7fa8f5'],
  ],
};

export function createTouristArt(cityId: CityId): PersonArt {
  const outfit = OUTFITS[cityId] ?? DEFAULT_OUTFIT;
  const createCameraFrame = (face: string, [x, y]: Vector2, lensLength: number, flashRadius = 0): BodyFrame => ({
    face,
    body: drawBody(flashRadius ? { ...STANDING_FRAME, nearFoot: [-10, -4] } : STANDING_FRAME, outfit, 0, true),
    front: [
      flashRadius > 0 && drawFlash(flashRadius),
      drawLimb([13, -27], [x + 5, y + 5], { length: 18, width: 4, bendDirection: -1, colour: SKIN.mid }),
      ellipse(13, -27, 3.5, 3.5, outfit.shirt.light),
      drawCamera([x, y], lensLength),
      ellipse(x + 4, y + 5, 3, 2.5, SKIN.light),
    ],
  });
  const createWalkingFrame = (walkFrame: WalkFrame): BodyFrame => ({
    body: drawBody(walkFrame, outfit, getStiffBob(walkFrame.frame)),
    bob: getStiffBob(walkFrame.frame),
  });
  const eyePosition: Vector2 = [16, -49];
  const raiseFrames = [createCameraFrame('look-up', [13, -25], 0), createCameraFrame('look-ahead', [20, -37], 0)];
  const zoomFrames = [0, 4, 8, 12].map((lensLength) => createCameraFrame('neutral', eyePosition, lensLength));
  const flashFrames = [createCameraFrame('blink', eyePosition, 12, 12), createCameraFrame('carry', eyePosition, 10, 7)];
  return {
    stride: STRIDE_PIXELS,
    looks: LOOKS,
    heads: drawHeads(EXPRESSIONS, (expression) => drawHead(expression, outfit)),
    poses: {
      walk: { frames: createWalkCycle({ stride: STRIDE_PIXELS, footLift: 3 }).map(createWalkingFrame) },
      stand: { frames: [{ body: drawBody(STANDING_FRAME, outfit, 0) }] },
      frame: createOneShotAnimation([...raiseFrames, ...zoomFrames], 9),
      photo: createOneShotAnimation(
        [...flashFrames, createCameraFrame('carry', [20, -37], 4), createCameraFrame('carry', [13, -25], 0)],
        7,
      ),
    },
  };
}
