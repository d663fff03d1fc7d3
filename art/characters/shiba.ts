// The shiba: a small dog in a sweater and scarf, or in a spacesuit on the space station.

import type { CityId } from '../../src/sim/ids.ts';
import { createTones, WHITE } from '../lib/colour.ts';
import { drawHeads } from '../lib/face.ts';
import { createPixelDrawer, drawPixelMap } from '../lib/pixel-map.ts';
import {
  type BodyFrame,
  createOneShotAnimation,
  createWalkCycle,
  getSpringyBob,
  type PersonArt,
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
  type Vector2,
} from '../lib/shapes.ts';

const STRIDE_PIXELS = 16;
const COAT = createTones('#f0963a', { shadow: '#c4652f' });
const CREAM = createTones('#fff0d2', { shadow: '#e3bd9e' });
const WOOL = createTones('#3d8fdc');
const SUIT = createTones('#eef0f8', { shadow: '#aeb0d6' });
const RED = '#e23b3f';
const PALETTE = { t: '#ff7d9c', b: '#58bdf5', r: RED, y: '#ffd83d', n: '#e9ae5c' };
const drawPixels = createPixelDrawer(PALETTE);

const EYES = {
  smug: ['', '####', 'ww##', '.w#'],
  shut: ['', '', '####'],
  greedy: ['##', '..##', '##'],
  merry: ['', '.##', '#..#'],
  ahead: ['.w##', 'ww##', 'wwww', '.ww'],
  up: ['.##', 'w##w', 'wwww', '.ww'],
  back: ['', '####', '##ww', '.ww'],
  popped: ['.www', 'wwwww', 'ww#ww', 'wwwww', '.###'],
  smitten: ['rr.rr', 'rrrrr', '.rrr', '..r'],
  pleading: ['.##', '##w#', '####', 'bbbb', 'b'],
} as const;
const MOUTHS = {
  smirk: ['#', '.#.....#', '..#####.#'],
  flat: ['', '', '...#####'],
  panting: ['#', '.#.....#', '..#####.#', '...ttt', '...ttt', '....t'],
  drooling: ['#', '.#.....#', '..#####.#', '..bb', '..b'],
  ooh: ['', '', '....###', '....#t#'],
  yelp: ['', '..#####', '.#w###w#', '.##ttt##', '..#####'],
  glum: ['', '', '...####', '..#....#'],
  chomp: ['', '.######', '##w#w#nnnnnnn', '####rrryrryrrr', '.#w#wnnnnnnnn', '..####'],
  stuffed: ['', '..#', '...#####nnn', '..#...#ryrrr', '.......nnnn'],
} as const;

interface Expression {
  readonly eyes: keyof typeof EYES;
  readonly mouth: keyof typeof MOUTHS;
  /** Outward rotation of the ears, in multiples of 16 degrees. */
  readonly earDroop?: number;
  /** Pixels by which the cheeks widen. */
  readonly cheekBulge?: number;
  /** Pixels by which the nose drops. */
  readonly noseDrop?: number;
}

const EXPRESSIONS = {
  neutral: { eyes: 'smug', mouth: 'smirk' },
  blink: { eyes: 'shut', mouth: 'smirk' },
  'look-ahead': { eyes: 'ahead', mouth: 'drooling' },
  'look-up': { eyes: 'up', mouth: 'ooh', noseDrop: -1 },
  'look-back': { eyes: 'back', mouth: 'flat', earDroop: 1 },
  hit: { eyes: 'popped', mouth: 'yelp', earDroop: 4, cheekBulge: 2 },
  carry: { eyes: 'merry', mouth: 'panting' },
  tower: { eyes: 'smitten', mouth: 'panting', cheekBulge: 1 },
  fallen: { eyes: 'pleading', mouth: 'glum', earDroop: 5 },
  sniff: { eyes: 'shut', mouth: 'flat', noseDrop: 2 },
  snuffle: { eyes: 'smug', mouth: 'smirk', noseDrop: 1, earDroop: 1 },
  chomp: { eyes: 'greedy', mouth: 'chomp', earDroop: 2 },
  chew: { eyes: 'merry', mouth: 'stuffed', cheekBulge: 3, earDroop: 1 },
  gulp: { eyes: 'shut', mouth: 'smirk', cheekBulge: 2 },
} satisfies Record<string, Expression>;

type Outfit = 'scarf' | 'spacesuit';

function drawEar(x: number, side: 1 | -1, earDroop: number): Drawing {
  const shape = [
    path(`M${x - 4} 8 Q${x - 4} 2 ${x} -0.5 Q${x + 4} 2 ${x + 4} 8 z`, COAT.mid),
    path(`M${x - 2} 6 L${x} 1 L${x + 2} 6 z`, '#f7c3b0'),
  ];
  return rotate(side * (8 + earDroop * 16), [x, 8], shape);
}

function drawHead({ eyes, mouth, earDroop = 0, cheekBulge = 0, noseDrop = 0 }: Expression, outfit: Outfit): Drawing {
  const fillSkull: Shape = (fill) => [
    ellipse(11, 10, 9, 7, fill),
    ellipse(11, 13, 10 + cheekBulge, 4 + cheekBulge / 2, fill),
  ];
  const hasHelmet = outfit === 'spacesuit';
  return [
    hasHelmet && [drawRimmedEllipse(12, 9, 13, 10, '#4f9fcf', '#e6fbff')],
    drawEar(6, -1, earDroop),
    drawEar(16, 1, earDroop),
    drawShadedShape(fillSkull, COAT),
    clip(fillSkull, ellipse(7, 16, 7 + cheekBulge, 4 + cheekBulge / 2, CREAM.mid), ellipse(18, 16, 8, 5, CREAM.mid)),
    ellipse(18, 14 + noseDrop, 5, 3.5, CREAM.mid),
    [6, 13].map((x) => [rect(x + 1, 5, 2, 1, CREAM.mid), drawPixels(x, eyes === 'popped' ? 5 : 7, EYES[eyes])]),
    cheekBulge > 1 && rect(3, 13, 3, 2, PALETTE.t),
    drawPixels(12, 13 + noseDrop, MOUTHS[mouth]),
    drawPixels(18, 10 + noseDrop, ['.###', '#g##', '.##'], { g: '#8a7a96' }),
    hasHelmet && [strokePath('M0.5 9 Q0.5 5 2 3', WHITE), rect(5, 18, 12, 2, RED, 1)],
  ];
}

function drawLeg([x, y]: Vector2, hip: Vector2, colour: string, boot: string): Drawing {
  const footX = hip[0] + x;
  return [line([hip, [footX, y - 2]], colour, 3), rect(footX - 2, y - 2, 4, 2, boot)];
}

function drawTail(x: number, y: number): Drawing {
  return [
    ellipse(x, y, 5, 5, CREAM.mid),
    ellipse(x + 1, y + 1, 4, 4, COAT.mid),
    drawPixelMap(x - 1, y - 1, ['.##', '#..#', '...#', '.##'], { '#': COAT.shadow }),
  ];
}

function drawClothes(outfit: Outfit, torsoPath: string, scarfOffset: number): Drawing {
  if (outfit === 'spacesuit')
    return [
      drawShadedShape(torsoPath, SUIT),
      clip(torsoPath, rect(-9, -20, 2, 20, RED)),
      drawShadedShape((fill) => rect(-9, -20, 9, 4, fill, 2), createTones('#ff7d26'), 1),
    ];
  return [
    clip(
      torsoPath,
      rect(-8, -20, 22, 20, WOOL.mid),
      rect(-8, -20, 1, 20, WHITE),
      mapRange(4, (index) => drawPixels(-7 + index * 4, -14, ['w', '.w.w', '..w'])),
    ),
    strokePath('M1 -14 Q4 -6 13 -8', RED, 4),
    strokePath(`M1 -13 L${-2 - Math.abs(scarfOffset)} -7`, RED, 3),
  ];
}

interface Stance extends Pick<WalkFrame, 'nearFoot' | 'farFoot'> {
  readonly bob?: number;
  readonly tailOffset?: number;
  readonly face?: string;
}

/** Diagonally opposite legs move together, as in a trot. A larger `bob` lowers the chest and raises the hips. */
function createBodyFrame({ nearFoot, farFoot, bob = 0, tailOffset = 0, face }: Stance, outfit: Outfit): BodyFrame {
  const bodyTilt = Math.floor(bob / 3);
  const torsoPath = `M-11 ${-16 - bodyTilt} L6 ${bodyTilt - 16} q6 1 6 6 q0 5 -6 5 L-11 ${-6 - bodyTilt} q-6 0 -6 -5 t6 -5 z`;
  const [colours, boot] = outfit === 'spacesuit' ? [SUIT, RED] : [COAT, CREAM.mid];
  return {
    bob,
    face,
    body: [
      drawLeg(nearFoot, [-9, -8], colours.shadow, CREAM.shadow),
      drawLeg(farFoot, [8, -7], colours.shadow, CREAM.shadow),
      drawLeg(farFoot, [-13, -9], colours.mid, boot),
      drawLeg(nearFoot, [4, -7], colours.mid, boot),
      drawShadedShape(torsoPath, COAT),
      drawClothes(outfit, torsoPath, tailOffset),
      drawTail(tailOffset - 14, -20 - bodyTilt),
    ],
  };
}

const STANDING_STANCE: Stance = { nearFoot: [0, 0], farFoot: [0, 0] };
const EAT_KEYFRAMES: readonly (readonly [face: string, bob: number])[] = [
  ['chomp', 7],
  ['chew', 5],
  ['chomp', 4],
  ['chew', 1],
  ['chomp', 2],
  ['chew', 0],
  ['gulp', 1],
  ['chew', 0],
  ['carry', 0],
];

export function createShibaArt(cityId: CityId): PersonArt {
  const outfit = cityId === 'space-station' ? 'spacesuit' : 'scarf';
  const createStandingFrame = (frame: number, face?: string, bob = 0): BodyFrame =>
    createBodyFrame({ ...STANDING_STANCE, bob, face, tailOffset: frame % 2 ? 2 : -1 }, outfit);
  return {
    stride: STRIDE_PIXELS,
    heads: drawHeads(EXPRESSIONS, (expression) => drawHead(expression, outfit)),
    poses: {
      walk: {
        frames: createWalkCycle({ stride: STRIDE_PIXELS, footLift: 3 }).map((walkFrame) =>
          createBodyFrame(
            { ...walkFrame, bob: getSpringyBob(walkFrame.frame), tailOffset: Math.round(walkFrame.armSwing) },
            outfit,
          ),
        ),
      },
      stand: { frames: mapRange(2, (frame) => createStandingFrame(frame)), ticksPerFrame: 14 },
      sniff: {
        frames: [3, 6, 7, 6, 7, 6].map((bob, frame) =>
          createStandingFrame(frame, frame % 2 ? 'sniff' : 'snuffle', bob),
        ),
        ticksPerFrame: 7,
        loopFrom: 2,
      },
      eat: createOneShotAnimation(
        EAT_KEYFRAMES.map(([face, bob], frame) => createStandingFrame(frame, face, bob)),
        6,
      ),
    },
  };
}
