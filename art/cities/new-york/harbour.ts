// The harbour and the Manhattan skyline.

import { drawPixelMap } from '../../lib/pixel-map.ts';
import {
  darkenColour,
  drawBandedWater,
  drawCornice,
  drawDistantBuilding,
  drawGrid,
  getNoise,
  lightenColour,
} from '../../lib/scenery.ts';
import {
  type Drawing,
  drawMirrored,
  ellipse,
  line,
  mapRange,
  path,
  rect,
  strokePath,
  translate,
} from '../../lib/shapes.ts';

export const LAMPLIGHT = '#ffe3ac';
const HORIZON_Y = 92;
const SUN_X = 46;
const TOWER = '#8f83bd';
const TOWER_LIT = '#c4a0c6';
const GRANITE = '#ab90b4';

export const SETTING_SUN: Drawing = [ellipse(SUN_X, 86, 23, 23, '#fbd0ae'), ellipse(SUN_X, 86, 17, 17, '#fff0c8')];

const STATUE = [
  '..o',
  '.ooo',
  '.ooo',
  '.##+',
  '..#+',
  '..#+...#',
  '..#+.#.#.+',
  '..#+..##+',
  '..#+####+++',
  '..##+.##+',
  '...#+.##+',
  '...###.#',
  '....####++',
  '....##+##++.+',
  '....###+##+++',
  '....#-##+#-++',
  '....#-###+-++',
  '....##-###-+',
  '....###-##+',
  '....#-##-#+',
  '....#-###-+',
  '....#-#+##+',
  '....#-#+##+',
  '...##-#+##+',
  '...##-#+#-++',
  '...##-#+#-++',
];

const STATUE_OF_LIBERTY: Drawing = [
  drawPixelMap(-7, -42, STATUE, { '#': '#72aea9', '+': '#a6d6bd', '-': '#63949f', o: '#fff0b0' }),
  path('M-4 -16h9l2 12h-13z', GRANITE),
  drawCornice(-4, -16, 9, lightenColour(GRANITE)),
  [-2, 0, 2].map((x) => rect(x, -11, 1, 3, darkenColour(GRANITE, 0.3))),
  rect(-11, -4, 23, 4, darkenColour(GRANITE, 0.1)),
  ellipse(0, 1, 18, 2, TOWER),
];

const WATER = drawBandedWater(['#d5abc4', '#bb9fc8', '#a393c4', '#9189bd'], HORIZON_Y, 9);

/** Draws the sun's reflection on the water. */
export function drawGlitter(frame: number): Drawing {
  return mapRange(9, (row) =>
    mapRange(3, (glint) => {
      const x = SUN_X - 17 + glint * 11 + Math.floor(getNoise(row * 3 + glint, frame) * 7);
      return rect(x, HORIZON_Y + 1 + row * 3, 7 - Math.floor(row / 2), 1, row < 4 ? '#ffe6c4' : '#e5bcc4');
    }),
  );
}

export const FERRY: Drawing = drawPixelMap(
  0,
  0,
  ['.......++', '...###########', '..#o#o#o#o#o#o#', '#################', '.+++++++++++++++~~.~'],
  { '#': '#e3ae9c', o: LAMPLIGHT, '+': TOWER, '~': '#eed9e2' },
);

/** Centred on x = 0 at its tower. */
const BRIDGE: Drawing = [
  drawMirrored(
    strokePath('M9 60q10 32 41 44', '#8c7cb0'),
    mapRange(3, (stay) =>
      line(
        [
          [7, 63],
          [16 + stay * 9, 105],
        ],
        '#a893bf',
      ),
    ),
    [
      [11, 71],
      [18, 82],
      [27, 92],
      [38, 99],
    ].map(([x = 0, y = 0]) => rect(x, y, 1, 1, LAMPLIGHT)),
    path('M0 60h11v64H0zM2 104h6V77l-3 -6l-3 6z', GRANITE),
    rect(0, 111, 12, 17, darkenColour(GRANITE, 0.12)),
  ),
  rect(-11, 60, 1, 44, TOWER_LIT),
  drawCornice(-11, 58, 22, lightenColour(GRANITE, 0.15)),
  rect(-11, 66, 22, 1, darkenColour(GRANITE)),
  rect(-92, 105, 160, 4, '#8c7cb0'),
  mapRange(40, (lamp) => rect(lamp * 4 - 92, 106, 1, 1, lamp % 2 ? TOWER_LIT : LAMPLIGHT)),
];

/** Draws one ribbed tier of a skyscraper, centred on x = 0 and lit from the left. */
function drawSetback(y: number, halfWidth: number, wall: string): Drawing {
  return [
    rect(-halfWidth, y, halfWidth * 2 + 1, 130 - y, wall),
    rect(-halfWidth, y, 1, 130 - y, TOWER_LIT),
    rect(-halfWidth, y, halfWidth * 2 + 1, 1, lightenColour(wall, 0.3)),
    drawGrid([Math.floor((halfWidth * 2 - 1) / 3), (128 - y) / 3], [3, 3], (x, offsetY) => {
      const isLit = getNoise(x + halfWidth, y + offsetY) < 0.28;
      return rect(x - halfWidth + 2, y + 3 + offsetY, 1, isLit ? 2 : 3, isLit ? '#f3d2b0' : darkenColour(wall, 0.14));
    }),
  ];
}

const EMPIRE_STATE: Drawing = [
  rect(0, 12, 1, 10, '#e9dcf0'),
  path('M-1 20h3v9l3 5h-9l3 -5z', '#e9dcf0'),
  rect(0, 22, 1, 10, LAMPLIGHT),
  drawSetback(34, 5, '#e3d0e6'),
  drawSetback(39, 8, '#c3b0dc'),
  drawSetback(48, 11, '#9d90c8'),
  drawSetback(84, 14, TOWER),
  drawSetback(96, 17, TOWER),
];

const CHRYSLER: Drawing = [
  path('M0 20h1l2 20h-5z', '#ded6ee'),
  mapRange(5, (tier) => {
    const [halfWidth, y] = [2.5 + tier * 1.5, 42 + tier * 6];
    return [
      ellipse(0.5, y, halfWidth, 7, '#ded6ee'),
      ellipse(0.5, y + 1, halfWidth - 1, 6, '#a79bcf'),
      mapRange(tier + 1, (ray) => rect(ray * 2 - tier, y - 4 + Math.abs(ray * 2 - tier), 1, 2, LAMPLIGHT)),
    ];
  }),
  rect(-11, 66, 23, 1, '#ded6ee'),
  drawSetback(67, 8, '#9d90c8'),
];

const FAR_BLOCKS = [
  [112, 76, 14],
  [124, 62, 13],
  [158, 56, 14],
  [170, 68, 14],
  [196, 52, 15],
  [214, 60, 18],
] as const;
const NEAR_BLOCKS = [
  [116, 94, 18],
  [163, 86, 17],
  [178, 96, 20],
  [196, 78, 18],
] as const;

export const HARBOUR: Drawing = [
  FAR_BLOCKS.map(([x, y, width]) => drawDistantBuilding(x, y, width, '#bd9fc8', '#e9c2c0', 0.3)),
  WATER,
  translate(22, HORIZON_Y, STATUE_OF_LIBERTY),
];

export const MANHATTAN: Drawing = [
  translate(92, 0, BRIDGE),
  translate(146, 0, EMPIRE_STATE),
  translate(186, 0, CHRYSLER),
  NEAR_BLOCKS.map(([x, y, width]) => drawDistantBuilding(x, y, width, '#8379b2', '#f3d2b0', 0.35)),
];
