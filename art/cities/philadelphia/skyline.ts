// The distant skyline: City Hall and the glass towers.

import { drawPixelMap } from '../../lib/pixel-map.ts';
import {
  darkenColour,
  drawCornice,
  drawDistantBuilding,
  drawGrid,
  lightenColour,
  STREET_Y,
} from '../../lib/scenery.ts';
import {
  clip,
  type Drawing,
  drawMirrored,
  ellipse,
  mapRange,
  path,
  rect,
  type Shape,
  translate,
} from '../../lib/shapes.ts';

const STONE = '#f0e8dc';
const STONE_SHADE = '#cfcbd8';
const SLATE = '#9fb2cf';
const OPENING = '#a3abc9';

const FOUNDER_STATUE = [
  '...##...',
  '.#####+.',
  '...#+...',
  '..###+..',
  '.####+##',
  '.####+..',
  '.o###+..',
  '.o###+..',
  '..####..',
  '..#.#...',
  '..#.#...',
];

/** Draws a tower centred on x = 0, with `gableCount` chevron gables below a mast whose tip is at y = `top`. */
function drawGlassSpire(top: number, gableCount: number, glass: string): Drawing {
  return [
    rect(-1, top, 1, 16, lightenColour(glass, 0.6)),
    mapRange(gableCount, (gable) => {
      const [halfWidth, peakY] = [3 + gable * 4, top + 9 + gable * 6];
      const fillTier: Shape = (fill) =>
        path(`M0 ${peakY}l${halfWidth} ${halfWidth + 1}V${STREET_Y}H${-halfWidth}V${peakY + halfWidth + 1}z`, fill);
      const shadedHalf = clip(
        (fill) => rect(-halfWidth, 0, halfWidth, STREET_Y, fill),
        fillTier(darkenColour(glass, 0.13)),
      );
      return clip(fillTier, fillTier(lightenColour(glass, 0.65)), translate(0, 2, fillTier(glass), shadedHalf));
    }),
    mapRange(18, (floor) => {
      const [halfWidth, y] = [gableCount * 4 - 1, top + 8 + gableCount * 10 + floor * 4];
      return [
        rect(-halfWidth, y, halfWidth - 4, 1, lightenColour(glass, 0.15)),
        rect(4, y, halfWidth - 4, 1, lightenColour(glass, 0.45)),
      ];
    }),
    [-2, 1].map((x) => rect(x, top + 10 + gableCount * 6, 1, 90, lightenColour(glass, 0.3))),
  ];
}

function drawArch(x: number, y: number, width: number, height: number): Drawing {
  return [rect(x + 1, y, width - 2, 1, OPENING), rect(x, y + 1, width, height - 1, OPENING)];
}

function drawMansardPavilion(x: number): Drawing {
  return translate(
    x,
    88,
    path('M-6 0h12q3 4 4 12h-20q1 -8 4 -12z', SLATE),
    drawCornice(-6, -1, 12, STONE),
    ellipse(0, 7, 3, 3, STONE),
    rect(-1, 6, 2, 3, OPENING),
    rect(-10, 12, 20, 50, STONE),
    rect(-10, 12, 2, 50, STONE_SHADE),
    drawGrid([1, 3], [0, 14], (_, y) => [
      drawCornice(-10, 12 + y, 20, STONE),
      drawArch(-6, 18 + y, 4, 7),
      drawArch(2, 18 + y, 4, 7),
    ]),
  );
}

const fillDome: Shape = (fill) => path('M-2 25h4q1 7 4 10q2 3 2 7h-16q0 -4 2 -7q3 -3 4 -10z', fill);

/** Centred on x = 0. */
const CITY_HALL: Drawing = [
  rect(-36, 99, 72, 8, SLATE),
  rect(-36, 106, 72, 44, STONE_SHADE),
  drawGrid([12, 3], [6, 12], (x, y) => [drawArch(x - 34, 110 + y, 3, 6), rect(x - 36, 106 + y, 6, 1, STONE)]),
  drawPixelMap(-4, 13, FOUNDER_STATUE, { '#': '#6f8f96', '+': '#9dbcb4', o: STONE }),
  clip(
    fillDome,
    fillDome('#d9e0e6'),
    rect(-8, 25, 6, 17, SLATE),
    rect(2, 31, 1, 11, SLATE),
    rect(-1, 35, 2, 3, OPENING),
  ),
  rect(-3, 24, 6, 2, STONE),
  drawMirrored(rect(8, 39, 2, 5, SLATE), rect(11, 56, 2, 6, SLATE)),
  rect(-10, 43, 20, 18, STONE),
  rect(-10, 43, 3, 18, STONE_SHADE),
  drawCornice(-9, 42, 18, STONE),
  ellipse(0.5, 52.5, 6.5, 6.5, SLATE),
  ellipse(0.5, 52.5, 5.5, 5.5, '#ffeaa3'),
  drawPixelMap(-3, 48, ['...#', '...#', '...#', '...#', '...#', '..#', '.#'], { '#': '#7d84a8' }),
  rect(-12, 61, 24, 89, STONE),
  rect(-12, 61, 3, 89, STONE_SHADE),
  [60, 79, 104].map((y) => drawCornice(-12, y, 24, STONE)),
  [-7, -1, 5].map((x) => [drawArch(x, 66, 3, 11), rect(x + 4, 65, 1, 13, STONE_SHADE), drawArch(x, 96, 3, 6)]),
  drawArch(-2, 85, 5, 8),
  [-32, 32].map(drawMansardPavilion),
];

const FAR_BLOCKS = [
  [0, 50, 16],
  [52, 70, 18],
  [70, 62, 14],
  [86, 80, 20],
  [112, 72, 16],
  [152, 76, 18],
  [192, 66, 16],
  [262, 58, 14],
  [300, 48, 22],
] as const;

const GLASS_SLAB: Drawing = [
  path('M130 150V46l3 -12h16l3 12V150z', '#a5d2ee'),
  path('M130 150V46l3 -12h2V150z', '#98c4e8'),
  path('M135 76l17 -20v8l-17 20zM135 88l17 -20v2l-17 20z', '#c4e6f6'),
  rect(138, 37, 7, 5, '#8dbbe3'),
  mapRange(14, (floor) => rect(135, 46 + floor * 4, 17, 1, '#b7dbf1')),
];

export const PHILADELPHIA_SKYLINE: Drawing = [
  FAR_BLOCKS.map(([x, y, width]) => drawDistantBuilding(x, y, width, '#b3d7ee', '#d3ebf6')),
  GLASS_SLAB,
  translate(248, 0, drawGlassSpire(36, 3, '#92c3e6')),
  translate(220, 0, drawGlassSpire(16, 4, '#80b6e2')),
  translate(176, 0, CITY_HALL),
];
