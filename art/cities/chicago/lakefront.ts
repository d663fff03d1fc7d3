// The lake and the distant skyline.

import { drawPixelMap } from '../../lib/pixel-map.ts';
import {
  darkenColour,
  drawBandedWater,
  drawDistantBuilding,
  drawGrid,
  getNoise,
  lightenColour,
  STREET_Y,
} from '../../lib/scenery.ts';
import {
  clip,
  type Drawing,
  drawMirrored,
  ellipse,
  line,
  mapRange,
  path,
  rect,
  type Shape,
  strokePath,
  translate,
} from '../../lib/shapes.ts';

export const FROST = '#f6fbfc';
const LAKE_Y = 112;
// Black steel, lightened by atmospheric perspective.
const BLACK_STEEL = '#667694';

function drawAntennae(top: number, roofY: number): Drawing {
  return drawMirrored(rect(3, top, 1, roofY - top, FROST), rect(2, roofY - 5, 2, 5, FROST));
}

/** Square tubes of different heights, centred on x = 0. */
const BUNDLED_TOWER: Drawing = [
  drawAntennae(12, 25),
  [
    [-6, 25, 12],
    [-11, 38, 8],
    [3, 48, 9],
    [-15, 60, 9],
    [7, 66, 9],
  ].map(([x = 0, y = 0, width = 0]) => [
    rect(x, y, width, STREET_Y - y, BLACK_STEEL),
    rect(x + width - 2, y, 2, STREET_Y - y, lightenColour(BLACK_STEEL, 0.16)),
    rect(x, y, 1, STREET_Y - y, darkenColour(BLACK_STEEL, 0.25)),
    mapRange((STREET_Y - y) / 2 - 3, (floor) => rect(x + 1, y + 5 + floor * 2, width - 3, 1, '#7c90ad')),
    rect(x, y + 1, width, 2, darkenColour(BLACK_STEEL, 0.3)),
  ]),
];

const fillTaper: Shape = (fill) => path('M-7 32h14l9 118h-32z', fill);

/** A tapered tower with cross-bracing, centred on x = 0. */
const BRACED_TOWER: Drawing = [
  drawAntennae(16, 32),
  clip(
    fillTaper,
    fillTaper(BLACK_STEEL),
    mapRange(56, (floor) => rect(-16, 39 + floor * 2, 32, 1, '#788ba8')),
    mapRange(7, (bay) =>
      drawMirrored(strokePath(`M${-7.5 - bay} ${38.5 + bay * 15}h${15 + bay * 2}l${-16 - bay * 2} 15`, '#a0b2c8')),
    ),
    rect(-8, 34, 16, 2, '#d5e6ee'),
  ),
];

/** Draws a cylindrical apartment tower with scalloped balconies. */
function drawCobTower(x: number, y: number): Drawing {
  return [
    rect(x + 4, y - 4, 5, 4, '#e3e6e2'),
    rect(x, y, 13, STREET_Y - y, '#a9bccd'),
    drawGrid([3, (STREET_Y - y) / 3], [5, 3], (offsetX, offsetY) =>
      rect(x - 1 + offsetX, y + offsetY + (offsetX === 5 ? 1 : 0), 5, 1, '#d9e2e4'),
    ),
  ];
}

const FAR_BLOCKS = [
  [56, 58, 16],
  [70, 48, 13],
  [108, 56, 16],
  [140, 62, 14],
  [152, 50, 12],
  [186, 60, 15],
  [198, 76, 14],
] as const;
const NEAR_BLOCKS = [
  [60, 92, 22],
  [104, 98, 20],
  [146, 94, 20],
  [184, 102, 22],
] as const;

const LIGHTHOUSE: Drawing = drawPixelMap(
  -4,
  -14,
  [
    '....+',
    '...+++',
    '...#o#',
    '..+++++',
    ...mapRange(6, () => '...-##'),
    '.++-##++',
    '.#-####-',
    '.#-####-',
    '++++++++++++++++++',
  ],
  { '#': FROST, '-': '#c9d8e2', '+': '#93a4bd', o: '#f6e6a8' },
);

export const LAKE: Drawing = [
  drawBandedWater(['#7dbfd2', '#8accd6', '#9ed8d8'], LAKE_Y, 11),
  translate(298, LAKE_Y + 4, LIGHTHOUSE),
];

export function drawWhitecaps(frame: number): Drawing {
  const crests = [
    ['', '.##'],
    ['..##', '##..#'],
    ['', '#..###'],
  ];
  return mapRange(16, (index) => {
    const [x, y] = [208 + Math.floor(getNoise(index, 3) * 106), LAKE_Y + 6 + Math.floor(index * 1.4)];
    return drawPixelMap(x, y, crests[(index + frame) % crests.length] ?? [], { '#': FROST });
  });
}

export const SAILBOAT: Drawing = [
  path('M0 -3l3 -13l5 13zM-1 -3l2 -10l-7 10z', FROST),
  line(
    [
      [-5, -1],
      [7, -1],
    ],
    BLACK_STEEL,
    2,
  ),
];

export const CHICAGO_SKYLINE: Drawing = [
  FAR_BLOCKS.map(([x, y, width]) => drawDistantBuilding(x, y, width, '#bbd5e3', '#dcecf0')),
  translate(94, 0, BUNDLED_TOWER),
  translate(174, 0, BRACED_TOWER),
  drawCobTower(117, 56),
  drawCobTower(133, 56),
  NEAR_BLOCKS.map(([x, y, width]) => drawDistantBuilding(x, y, width, '#b4bfcc', '#dfe6e6')),
  ellipse(100, 146, 118, 8, '#b9c9a4'),
];
