// Props and sprites that show the wind's direction and strength.

import { drawPixelMap } from '../../lib/pixel-map.ts';
import { darkenColour, drawFoliage, type PropArt } from '../../lib/scenery.ts';
import { type Drawing, ellipse, mapRange, path, rect, scale, strokePath, translate } from '../../lib/shapes.ts';
import { createSpriteSequence, type SpriteSet } from '../../lib/sprites.ts';
import { FROST } from './lakefront.ts';
import { POLE } from './loop.ts';

const WIND_LEVELS = [-2, -1, 0, 1, 2];
const FLUTTER_FRAME_COUNT = 3;
const FLAG_BLUE = '#58b0e4';
// Greenish yellow, so that buns contrast with it.
const AUTUMN_LEAF = '#d9dc8c';
const BARK = '#9a8c92';

/** Calls `drawFrame` for each wind level from -2 to 2, at each phase of the flutter animation. */
function createWindProp(
  x: number,
  y: number,
  drawFrame: (windLevel: number, phaseRadians: number) => Drawing,
): PropArt {
  const frames = WIND_LEVELS.flatMap((windLevel) =>
    mapRange(FLUTTER_FRAME_COUNT, (frame) => drawFrame(windLevel, (2 * Math.PI * frame) / FLUTTER_FRAME_COUNT)),
  );
  return { x, y, frames, hazardGroups: WIND_LEVELS.length, ticksPerFrame: 8 };
}

/** Horizontal scale, downward slope and ripple amplitude of cloth, indexed by the absolute wind level. */
const CLOTH_SHAPES = [
  { scaleX: 0.2, slope: 0.5, amplitude: 0.3 },
  { scaleX: 0.76, slope: 0.42, amplitude: 1 },
  { scaleX: 1, slope: 0, amplitude: 1.7 },
] as const;

/** Draws cloth attached to a pole at x = 0, as `length` vertical slices. */
function drawCloth(
  length: number,
  windLevel: number,
  phaseRadians: number,
  drawSlice: (sliceIndex: number, isFold: boolean) => Drawing,
): Drawing {
  const { scaleX, slope, amplitude } = CLOTH_SHAPES[Math.abs(windLevel)] ?? CLOTH_SHAPES[0];
  // At wind level 0 the cloth is centred on the pole, so that it indicates no direction.
  const startX = windLevel === 0 ? -3 : 1;
  const slices = mapRange(length, (sliceIndex) => {
    const waveRadians = sliceIndex / 3.2 - phaseRadians;
    const offsetY = sliceIndex * slope + Math.sin(waveRadians) * amplitude * Math.min(1, sliceIndex / 8);
    return translate(
      startX + Math.floor(sliceIndex * scaleX),
      Math.round(offsetY),
      drawSlice(sliceIndex, Math.cos(waveRadians) < -0.5),
    );
  });
  return scale(windLevel < 0 ? -1 : 1, 1, slices);
}

function drawPole(height: number): Drawing {
  return [rect(-1, -1, 2, height, POLE), ellipse(0, -2, 2, 2, AUTUMN_LEAF)];
}

/** The columns of one star and the gap after it. The flag has two stripes and four stars. */
const STAR_COLUMNS = ['', '.#.', '###', '.#.', '', ''];

export function createFlagProp(x: number, y: number, poleHeight: number): PropArt {
  return createWindProp(x, y, (windLevel, phaseRadians) => [
    drawPole(poleHeight),
    drawCloth(26, windLevel, phaseRadians, (sliceIndex, isFold) => {
      const getFoldColour = (colour: string): string => darkenColour(colour, isFold ? 0.12 : 0);
      const star =
        sliceIndex > 0 && sliceIndex < 24 ? (STAR_COLUMNS[(sliceIndex - 1) % STAR_COLUMNS.length] ?? '') : '';
      return [
        rect(0, 0, 1, 15, getFoldColour(FROST)),
        [2, 11].map((top) => rect(0, top, 1, 2, getFoldColour(FLAG_BLUE))),
        drawPixelMap(0, 6, [...star], { '#': '#e0788c' }),
      ];
    }),
  ]);
}

export function createWindsockProp(x: number, y: number, poleHeight: number): PropArt {
  return createWindProp(x, y, (windLevel, phaseRadians) => [
    drawPole(poleHeight),
    drawCloth(28, windLevel, phaseRadians, (sliceIndex) => {
      const taper = Math.floor(sliceIndex / 6);
      const stripe = Math.floor(sliceIndex / 4) % 2 ? FROST : '#e08cae';
      return rect(0, taper, 1, 12 - taper * 2, sliceIndex === 0 ? POLE : stripe);
    }),
  ]);
}

const BOUGHS = [
  [-15, -60, 9],
  [15, -58, 9],
  [-12, -76, 11],
  [12, -75, 11],
  [0, -89, 11],
  [1, -68, 11],
] as const;

/** (x, y) is the base of the trunk. */
export function createTreeProp(x: number, y: number): PropArt {
  return createWindProp(x, y, (windLevel, phaseRadians) => {
    const getSwayOffset = (height: number): number =>
      Math.round((windLevel * 7 + Math.sin(phaseRadians - height) * windLevel * 0.6) * (height / 80) ** 2);
    return [
      path(`M-4 0q3 -30 ${2 + getSwayOffset(-66)} -66h3Q2 -30 4 0z`, BARK),
      BOUGHS.map(([offsetX, offsetY]) =>
        strokePath(`M${getSwayOffset(-42)} -42L${offsetX + getSwayOffset(offsetY)} ${offsetY}`, BARK, 2),
      ),
      BOUGHS.map(([offsetX, offsetY, radius]) =>
        translate(
          offsetX + getSwayOffset(offsetY),
          offsetY + Math.abs(windLevel),
          drawFoliage(0, 0, radius, AUTUMN_LEAF),
        ),
      ),
      mapRange(Math.abs(windLevel) * 3, (leaf) => {
        const flightOffset = Math.sign(windLevel) * Math.round(26 + ((leaf * 7 + phaseRadians * 3) % 19));
        return rect(getSwayOffset(-80) + flightOffset, -92 + ((leaf * 11) % 30), 2, 1, darkenColour(AUTUMN_LEAF, 0.2));
      }),
    ];
  });
}

function drawLeaf(colour: string): Drawing {
  return drawPixelMap(-3, -3, ['...#.#', '.#####', '.##+##', '##+###', '.+##', '+'], {
    '#': colour,
    '+': darkenColour(colour, 0.35),
  });
}

const NEWSPAPER: Drawing = [
  path('M-8 -5l8 1l8 -2v10l-8 2l-8 -1z', FROST),
  rect(0, -4, 1, 10, '#b4bfd0'),
  rect(-7, -3, 6, 2, '#75729a'),
  rect(2, -3, 4, 3, POLE),
  [
    [-7, 0],
    [-7, 2],
    [2, 1],
    [2, 3],
  ].map(([x = 0, y = 0]) => rect(x, y, 5, 1, '#b4bfd0')),
];

const LOST_HAT: Drawing = drawPixelMap(
  -7,
  -3,
  ['....##.###', '...#######o', '...#######o', '...++++++++', '#..++++++++..#', '##############', '.############'],
  { '#': '#7d7396', o: '#a69cb8', '+': '#d9c68a' },
);

const INSIDE_OUT_UMBRELLA: Drawing = [
  strokePath('M0.5 0v8q-2 3 -4 0', '#5f5f85'),
  path('M0.5 2q-7 -2 -9 -10l5 2l4 -3l4 3l5 -2q-2 8 -9 10z', '#7f7fd0'),
  path('M0.5 2l-4 -8l4 -3l4 3z', '#b4b4ec'),
  strokePath('M-8.5 -8l-1 -2M9.5 -8l1 -2M0.5 -9v-1', '#5f5f85'),
];

const LITTER_DRAWINGS = [
  drawLeaf('#e6c85c'),
  drawLeaf('#a9b565'),
  drawLeaf('#c9a070'),
  NEWSPAPER,
  LOST_HAT,
  INSIDE_OUT_UMBRELLA,
];

export const LITTER_SPRITES: SpriteSet = createSpriteSequence('gust/litter', LITTER_DRAWINGS);
