// The bathhouse, the spring, and the dry ground on each side of it.

import { SPRING } from '../../../src/content/cities/yamanashi.ts';
import { UNITS_PER_ART_PIXEL } from '../../../src/render/atlas-format.ts';
import { drawPixelMap } from '../../lib/pixel-map.ts';
import {
  darkenColour,
  drawFoliage,
  drawGrid,
  drawSign,
  getNoise,
  lightenColour,
  scatterPoints,
} from '../../lib/scenery.ts';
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
} from '../../lib/shapes.ts';

export const WATER = { foam: '#f0fffa', light: '#aeeee0', mid: '#7fdcd2', shadow: '#62c4c6' };
const BAMBOO = '#8cba84';
export const SPRING_LEFT_X = SPRING.left / UNITS_PER_ART_PIXEL;
export const SPRING_RIGHT_X = SPRING.right / UNITS_PER_ART_PIXEL;
const CEDAR = '#b9a6a2';
const TIMBER = '#a58a88';
const PAPER = '#fbf2e0';
const ROCK = '#aaa8bc';
const MOSS = '#8fbc9c';
const TILE = '#8a94b4';
const INDIGO = '#7584bc';

function drawRock(x: number, y: number, radius: number): Drawing {
  const fillLump: Shape = (fill) =>
    rect(x - radius, y - Math.round(radius * 0.7), radius * 2, Math.round(radius * 1.4), fill, radius * 0.6);
  const colour = lightenColour(ROCK, getNoise(x, y) * 0.2);
  return [
    fillLump(darkenColour(colour, 0.25)),
    clip(
      fillLump,
      translate(1, -2, fillLump(colour)),
      ellipse(x + 1, y - radius * 0.5, radius * 0.6, radius * 0.25, lightenColour(colour, 0.35)),
    ),
  ];
}

const FENCE: Drawing = [
  mapRange(80, (index) => {
    const caneColour = index % 3 ? '#d6cda4' : '#c9c49c';
    return [
      rect(index * 4, 108 + (index % 2), 4, 42, caneColour),
      rect(index * 4, 109, 1, 41, darkenColour(caneColour)),
      rect(index * 4, 116 + (index % 4) * 3, 4, 1, darkenColour(caneColour)),
    ];
  }),
  [112, 134].map((y) => rect(0, y, 320, 2, TIMBER)),
];

const STEAM_MARK = ['..#..#..#..', '.#..#..#...', '..#..#..#..', '#..#..#..##', '#.........#', '.#########.'];
const fillEaves: Shape = (fill) => path('M0 44 H52 Q60 58 84 59 l-3 5 H0z', fill);

const BATHHOUSE: Drawing = [
  rect(0, 62, 72, 88, PAPER),
  rect(0, 62, 72, 4, darkenColour(PAPER, 0.25)),
  rect(0, 130, 72, 20, CEDAR),
  mapRange(12, (index) => rect(index * 6, 130, 1, 20, darkenColour(CEDAR))),
  rect(4, 94, 34, 56, darkenColour(TIMBER, 0.2)),
  drawGrid([3, 3], [10, 9], (x, y) => [
    rect(7 + x, 120 + y, 8, 7, darkenColour(TIMBER, 0.32)),
    (x + y) % 4 > 0 && rect(8 + x, 124 + y, 6, 3, lightenColour(INDIGO, 0.5), 1),
  ]),
  drawGrid([4, 5], [6, 7], (x, y) => rect(43 + x, 95 + y, 5, 6, '#ffe9c0')),
  [0, 38, 68].map((x) => rect(x, 64, 4, 86, TIMBER)),
  rect(0, 90, 72, 3, TIMBER),
  mapRange(3, (index) => rect(5 + index * 11, 93, 10, 24, INDIGO)),
  rect(5, 93, 32, 16, INDIGO),
  drawPixelMap(15, 98, STEAM_MARK, { '#': PAPER }),
  drawSign(36, 65, 64, ['NO MUSTARD', 'IN THE BATH.', 'NOT AGAIN.'], PAPER, darkenColour(TIMBER, 0.3)),
  fillEaves(TILE),
  clip(
    fillEaves,
    drawGrid([21, 5], [4, 4], (x, y) => [
      rect(x, 44 + y, 1, 4, darkenColour(TILE)),
      rect(x + 1, 47 + y, 3, 1, lightenColour(TILE, 0.2)),
    ]),
    rect(0, 62, 84, 2, darkenColour(TILE, 0.3)),
  ),
  rect(0, 42, 54, 3, lightenColour(TILE, 0.2)),
  rect(51, 39, 4, 6, lightenColour(TILE, 0.2), 1),
];

const STONE_LANTERN: Drawing = [
  rect(-3, -16, 6, 16, ROCK),
  rect(-7, -3, 14, 3, darkenColour(ROCK)),
  rect(-7, -19, 14, 3, darkenColour(ROCK)),
  rect(-5, -27, 10, 8, ROCK),
  rect(-2, -25, 4, 5, '#ffe9c0'),
  path('M-11 -26 Q-4 -29 0 -35 Q4 -29 11 -26z', darkenColour(ROCK)),
];

const BUCKETS: Drawing = [
  [256, 143],
  [269, 143],
  [262, 136],
].map(([x = 0, y = 0]) => [
  rect(x, y, 12, 7, '#e6d2b0', 1),
  rect(x, y, 3, 7, darkenColour('#e6d2b0')),
  [1, 5].map((hoop) => rect(x, y + hoop, 12, 1, TIMBER)),
]);

const NOTICES: Drawing = [
  [264, 296].map((x) => rect(x, 120, 3, 30, TIMBER)),
  drawSign(281, 104, 56, ['PLEASE KNOT', 'YOUR TOWEL', 'TWICE'], PAPER, darkenColour(TIMBER, 0.3)),
  [140, 178].map((x) => rect(x, 100, 2, 22, TIMBER)),
  drawSign(160, 93, 76, ['FUJI (ACTUAL SIZE)'], PAPER, darkenColour(TIMBER, 0.3)),
];

const DECK: Drawing = [
  rect(0, 148, 320, 32, CEDAR),
  mapRange(6, (row) => [
    rect(0, 150 + row * 5, 320, 1, darkenColour(CEDAR, 0.2)),
    mapRange(9, (index) => {
      const x = index * 44 - ((row * 17) % 44);
      return [
        rect(x, 151 + row * 5, 43, 4, lightenColour(CEDAR, getNoise(index, row) * 0.22)),
        rect(x + 9, 153 + row * 5, 12, 1, darkenColour(CEDAR, 0.05)),
      ];
    }),
  ]),
  rect(0, 148, 320, 3, darkenColour(CEDAR, 0.2)),
  mapRange(7, (index) =>
    drawPixelMap(238 + index * 11, 166 + (index % 2) * 5, ['.###.#', '####.#'], { '#': darkenColour(CEDAR, 0.2) }),
  ),
  scatterPoints(24, [2, 3], 152, 27).map(([x, y]) => rect(x, y, 2, 1, '#f0d0dc')),
];

const fillPool: Shape = (fill) =>
  path(
    `M${SPRING_LEFT_X} 180 V150 Q76 146 82 134 Q86 124 110 124 H214 Q240 124 242 136 Q242 146 ${SPRING_RIGHT_X} 150 V180z`,
    fill,
  );

const HOT_SPRING: Drawing = [
  mapRange(14, (index) => drawRock(82 + index * 12, 122 + (index % 2) * 2 + (index % 13 ? 0 : 6), 7 + (index % 3))),
  fillPool(WATER.mid),
  clip(
    fillPool,
    rect(70, 124, 180, 4, WATER.shadow),
    path('M112 130 H208 Q176 146 170 166 H150 Q144 146 112 130z', '#96e5da'),
    mapRange(6, (index) => rect(140 + index * 2 - (index % 2) * 3, 150 + index * 3, 42 - index * 5, 1, WATER.light)),
    [SPRING_LEFT_X, SPRING_RIGHT_X].map((x) =>
      mapRange(6, (index) => [
        ellipse(x, 151 + index * 6, 7 - (index % 2) * 2, 4, WATER.light),
        ellipse(x, 151 + index * 6, 2, 3, WATER.foam),
      ]),
    ),
  ),
  // The rocks end exactly at the edges of `SPRING`, because those edges decide whether a landing dog is lost.
  [-1, 1].map((side) => {
    const edgeX = side < 0 ? SPRING_LEFT_X : SPRING_RIGHT_X;
    return [
      ellipse(edgeX + side * 16, 147, 16, 6, MOSS),
      drawRock(edgeX + side * 24, 144, 8),
      drawRock(edgeX + side * 22, 136, 7),
      drawRock(edgeX + side * 15, 145, 7),
      mapRange(6, (index) => drawRock(edgeX + side * (5 + (index % 2)), 150 + index * 6, 5 + (index % 2))),
    ];
  }),
];

const SPOUT: Drawing = [
  rect(238, 104, 4, 26, BAMBOO),
  [109, 120].map((y) => rect(238, y, 4, 1, darkenColour(BAMBOO, 0.3))),
  strokePath('M246 105 L222 110', darkenColour('#74a888'), 5),
  strokePath('M246 104 L222 109', lightenColour(BAMBOO), 2),
];

export const BATHS: Drawing = [
  FENCE,
  NOTICES,
  DECK,
  BATHHOUSE,
  drawFoliage(312, 140, 9, MOSS),
  BUCKETS,
  translate(82, 128, STONE_LANTERN),
  SPOUT,
  HOT_SPRING,
];
