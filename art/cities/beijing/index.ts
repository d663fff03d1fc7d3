// Beijing: a New Year fair at dusk, in front of the Temple of Heaven.

import { drawPixelMap } from '../../lib/pixel-map.ts';
import {
  type CityArt,
  createStaticProp,
  darkenColour,
  drawPavement,
  drawSign,
  lightenColour,
  type MapPinArt,
  scatterPoints,
} from '../../lib/scenery.ts';
import { type Drawing, ellipse, mapRange, rect, strokePath, translate } from '../../lib/shapes.ts';
import { FIRECRACKER_SPRITES } from './firecrackers.ts';
import { COURTYARD_WALL, drawTiledRoof, GATE, GLOW, GOLD, HILLS, JADE, LACQUER, SILK, TEMPLE } from './monuments.ts';
import { DUSK_COLOURS, SKY_PROPS } from './sky.ts';

const BAMBOO = '#dcbc9c';
const SWAY_PIXELS = [0, 1, 1, 0, -1, -1];

function drawSteamer(x: number, y: number): Drawing {
  return [
    rect(x, y, 18, 5, BAMBOO, 1),
    rect(x, y + 4, 18, 1, darkenColour(BAMBOO, 0.3)),
    rect(x + 1, y + 1, 16, 1, lightenColour(BAMBOO, 0.4)),
  ];
}

function drawBun(x: number, y: number): Drawing {
  return drawPixelMap(x, y, ['...#...', '.#+#+#.', '#######', '#######', '.+++++.'], {
    '#': '#fff6ec',
    '+': '#e3cfd0',
  });
}

const BUN_STALL: Drawing = [
  rect(254, 86, 62, 44, '#c9989f'),
  ellipse(285, 110, 26, 18, '#d8a8a4'),
  rect(254, 86, 62, 5, '#a87f9c'),
  [252, 314].map((x) => rect(x, 84, 4, 66, LACQUER)),
  translate(285, 87, drawTiledRoof(39, 9, JADE)),
  drawSign(285, 62, 64, ['OUR BUNS LET', 'OFF STEAM'], '#f7e3d2', darkenColour(LACQUER)),
  mapRange(4, (index) => drawSteamer(259, 121 - index * 5)),
  mapRange(2, (index) => drawSteamer(294, 121 - index * 5)),
  [drawBun(261, 101), drawBun(268, 101), drawBun(296, 111), drawBun(303, 111)],
  rect(250, 126, 70, 3, BAMBOO),
  rect(253, 129, 64, 21, darkenColour(LACQUER, 0.1)),
  drawSign(285, 131, 56, ['TODAY: BUNS', 'LATER: BUNS'], LACQUER, GLOW),
];

/** The pavement, with patches of lantern light and scraps of firecracker paper. */
const SQUARE: Drawing = [
  drawPavement('#ad9ebb', 24),
  [48, 176, 285].map((x) => [ellipse(x, 156, 44, 8, '#ffd9b820'), ellipse(x, 154, 30, 4, '#ffd9b828')]),
  scatterPoints(36, [5, 6], 152, 27).map(([x, y], index) => rect(x, y, 2, 1, index % 3 ? '#c98ea6' : '#d9c2ac')),
];

const LANTERN = [
  '...ggg...',
  '.ssrrrss.',
  'ssrrlrrss',
  'srrlllrrs',
  'srrlllrrs',
  'ssrrlrrss',
  '.ssrrrss.',
  '...ggg...',
];

function drawLantern(x: number, y: number, sway: number): Drawing {
  return [
    rect(x, y, 1, 2, GOLD),
    drawPixelMap(x - 4 + sway, y + 2, LANTERN, { g: GOLD, s: darkenColour(SILK, 0.12), r: SILK, l: GLOW }),
    rect(x + sway, y + 10, 1, 2, GOLD),
    rect(x + sway * 2, y + 12, 1, 3, SILK),
  ];
}

/** Draws `lanternCount` lanterns on a sagging cord, anchored at its left end. */
function drawLanternString(lanternCount: number, frame: number): Drawing {
  const span = (lanternCount + 1) * 13;
  return [
    strokePath(`M0 0 q${span / 2} 14 ${span} 0`, '#d9b9c4'),
    mapRange(lanternCount, (index) => {
      const spanRatio = (index + 1) / (lanternCount + 1);
      return drawLantern(
        (index + 1) * 13,
        Math.round(28 * spanRatio * (1 - spanRatio)),
        SWAY_PIXELS[(frame + index) % SWAY_PIXELS.length] ?? 0,
      );
    }),
  ];
}

function drawBunSteam(frame: number): Drawing {
  return [
    [-4, 0],
    [3, 0],
    [31, 10],
    [38, 10],
  ].map(([x = 0, y = 0]) =>
    mapRange(
      14,
      (rise) =>
        (rise - frame + x + 12) % 6 < 4 &&
        rect(x + Math.round(1.5 * Math.sin(((rise - frame) * Math.PI) / 6)), y - rise, rise < 9 ? 2 : 1, 1, '#fdf0ee'),
    ),
  );
}

/** Draws a beckoning cat figurine. `pawDrop` lowers its raised paw, in pixels. */
function drawLuckyCat(pawDrop: number): Drawing {
  const palette = { '#': '#fff6ec', e: '#8d6f96', r: SILK, g: GOLD };
  return [
    drawPixelMap(
      0,
      -11,
      [
        '#.....#',
        '##...##',
        '#######',
        '#e###e#',
        '###r###',
        '.rrrrr.',
        '###g###',
        '#######',
        '#######',
        '#######',
        '.##.##.',
      ],
      palette,
    ),
    rect(7, -10 + pawDrop, 2, 6 - pawDrop, palette['#']),
  ];
}

/** The Temple of Heaven. */
const MAP_PIN: MapPinArt = {
  skyColour: '#ffd45c',
  landmark: `
    .......SS.......
    .......UU.......
    .......UU.......
    ......UUuU......
    ....UUUUuuUU....
    ......sSSs......
    .....UUUuuU.....
    ..UUUUUUUuuUUU..
    .....sSsSss.....
    ....UUUUUuuU....
    .UUUUUUUUUuuUUU.
    ....sSsMMsSs....
    ....sSsMMsSs....
    ..############..
    WWWWWWW##WWWWWWW
    WWWWWW####WWWWWW
    WWWWW######WWWWW
    WWWW########WWWW`,
};

export const BEIJING_ART: CityArt = {
  sky: DUSK_COLOURS[0],
  scenery: [
    ...SKY_PROPS,
    createStaticProp(HILLS, COURTYARD_WALL, translate(176, 0, TEMPLE), translate(48, 0, GATE), BUN_STALL, SQUARE),
    { x: 92, y: 85, frames: mapRange(SWAY_PIXELS.length, (frame) => drawLanternString(3, frame)), ticksPerFrame: 14 },
    { x: 212, y: 90, frames: mapRange(SWAY_PIXELS.length, (frame) => drawLanternString(2, frame)), ticksPerFrame: 15 },
    { x: 22, y: 83, frames: mapRange(SWAY_PIXELS.length, (frame) => drawLanternString(3, frame)), ticksPerFrame: 16 },
    { x: 268, y: 100, frames: mapRange(12, drawBunSteam), ticksPerFrame: 9 },
    { x: 281, y: 126, frames: [0, 1, 3, 1].map(drawLuckyCat), ticksPerFrame: 12 },
  ],
  hazardSprites: FIRECRACKER_SPRITES,
  mapPin: MAP_PIN,
};
