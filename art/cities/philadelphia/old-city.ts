// The foreground: Independence Hall, the bell, the pretzel cart and the two sandwich shops.

import { drawPixelMap } from '../../lib/pixel-map.ts';
import {
  darkenColour,
  drawAwning,
  drawBricks,
  drawCornice,
  drawFoliage,
  drawGrid,
  drawPavement,
  drawSashWindow,
  drawSign,
  lightenColour,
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
  strokePath,
  translate,
} from '../../lib/shapes.ts';
import { drawSignText } from '../../lib/sign-font.ts';

export const CREAM = '#fdf3df';
const BRICK = '#d4917f';
const GLASS = '#8fa8cc';
const IRON = '#7f8ca6';
const LEAF = '#93c583';
const PAINT_SHADE = '#d8d0dc';

/** Draws one storey of the steeple, centred on x = 0. */
function drawSteepleTier(y: number, halfWidth: number, height: number): Drawing {
  return [
    rect(-halfWidth, y, halfWidth * 2, height, CREAM),
    rect(-halfWidth, y, 2, height, PAINT_SHADE),
    drawCornice(-halfWidth, y, halfWidth * 2, CREAM),
  ];
}

/** Centred on x = 0. */
const INDEPENDENCE_HALL: Drawing = [
  drawMirrored(
    drawBricks(30, 89, 8, 14, darkenColour(BRICK, 0.08)),
    rect(29, 88, 10, 1, CREAM),
    path('M0 98h34l6 8H0z', '#a0a6bd'),
  ),
  drawMirrored(
    rect(0, 94, 30, 1, CREAM),
    mapRange(10, (post) => rect(post * 3, 95, 1, 3, CREAM)),
  ),
  drawBricks(-39, 106, 78, 44, BRICK),
  drawCornice(-39, 105, 78, CREAM),
  rect(-39, 127, 78, 1, CREAM),
  [-34, -22, 16, 28].map((x) => [113, 133].map((y) => drawSashWindow(x, y, 7, 10, GLASS, CREAM))),
  rect(-14, 106, 3, 44, darkenColour(BRICK)),
  rect(0, 30, 1, 10, '#e5cb84'),
  rect(-2, 32, 5, 1, '#e5cb84'),
  path('M0.5 35l2.5 9h-5z', CREAM),
  ellipse(0, 47, 4, 4, '#a9bfc4'),
  drawSteepleTier(47, 5, 13),
  [-3, 1].map((x) => rect(x, 52, 2, 7, GLASS)),
  drawSteepleTier(60, 8, 17),
  drawMirrored(rect(9, 72, 2, 5, CREAM)),
  ellipse(0.5, 69.5, 4.5, 4.5, IRON),
  drawPixelMap(-2, 66, ['..#', '..#', '..#', '..#', '##'], { '#': '#ffeaa3' }),
  drawBricks(-11, 77, 22, 73, lightenColour(BRICK, 0.08)),
  [77, 100].map((y) => drawCornice(-11, y, 22, CREAM)),
  ellipse(0.5, 86, 4.5, 3, CREAM),
  drawSashWindow(-3, 87, 7, 9, GLASS, CREAM),
  ellipse(0.5, 111, 4.5, 4, CREAM),
  [-8, 6].map((x) => drawSashWindow(x, 115, 3, 7, GLASS, CREAM)),
  drawSashWindow(-3, 112, 7, 10, GLASS, CREAM),
  path('M0 127l9 5h-2v18h-14v-18h-2z', CREAM),
  rect(-4, 134, 8, 14, '#a5879a'),
  drawGrid([2, 2], [4, 6], (x, y) => rect(x - 3, 136 + y, 2, 4, '#b79aa6')),
  rect(-10, 148, 20, 2, PAINT_SHADE),
];

const fillBell: Shape = (fill) => path('M-4 0h8q5 1 5 8q0 8 5 13v2h-28v-2q5 -5 5 -13q0 -7 5 -8z', fill);

/** The Liberty Bell, with a sticking plaster on its crack. Anchored at the top of the bell. */
const CRACKED_BELL: Drawing = [
  drawMirrored(rect(16, -3, 2, 31, IRON), path('M0 -6h8l3 2h9v4H0z', '#b08d7b'), rect(3, -6, 1, 7, IRON)),
  rect(-1, 22, 3, 4, IRON),
  clip(
    fillBell,
    fillBell('#b8a088'),
    translate(3, 0, fillBell('#dcc596')),
    strokePath('M5 4q0 10 4 15', '#fbf0cc', 2),
    [5, 19].map((y) => rect(-14, y, 28, 1, '#b8a088')),
  ),
  strokePath('M-1.5 23l1 -4l-3 -3l3 -4l-2 -3l1 -2', '#6c6078'),
  drawPixelMap(-6, 11, ['.....###', '..#oo###', '###oo#', '###'], { '#': '#fbdcc0', o: CREAM }),
  rect(-23, 27, 46, 2, CREAM),
  drawSign(0, 29, 44, ['IT CAME', 'LIKE THAT'], '#e6dfdc', '#7c7596'),
];

const PRETZEL = ['.###.###.', '#..#.#..#', '#...#...#', '#..#.#..#', '.##...##.', '.#.###.#.'];

/** Anchored on the ground under its pole. */
const PRETZEL_CART: Drawing = [
  rect(0, -52, 1, 34, IRON),
  path('M-19 -41q3 -10 19.5 -10t19.5 10z', '#79b9a5'),
  path('M-11 -41q2 -10 11.5 -10t11.5 10z', CREAM),
  path('M-4 -41q1 -10 4.5 -10t4.5 10z', '#79b9a5'),
  mapRange(10, (scallop) => rect(scallop * 4 - 19, -41, 3, 2, '#659f99')),
  rect(-17, -35, 35, 12, IRON),
  rect(-16, -34, 33, 11, '#e4f1f1'),
  [-15, -4, 7].map((x) => drawPixelMap(x, -31, PRETZEL, { '#': '#bd8a5c' })),
  strokePath('M18 -20.500h5', IRON),
  drawSign(0, -24, 40, ['KNOT FOR', 'PIGEONS'], '#f7e3a1', '#967468'),
  [-12, 12].map((x) => [ellipse(x, -3, 4, 4, IRON), ellipse(x, -3, 2, 2, CREAM)]),
];

/** Draws two row houses, 64 pixels wide in total, with a sandwich counter on the ground floor. */
function drawSteakShop(walls: readonly [string, string], paint: string, notice: string): Drawing {
  return [
    walls.map((wall, house) => {
      const [x, roofY] = [house * 32, 82 + house * 2];
      return [
        drawBricks(x, roofY, 32, 150 - roofY, wall),
        rect(x, roofY, 1, 150 - roofY, darkenColour(wall)),
        drawCornice(x, roofY, 32, house ? CREAM : lightenColour(paint, 0.3)),
        [5, 20].map((left) => [
          rect(x + left - 3, 94, 13, 12, darkenColour(paint, 0.08)),
          drawSashWindow(x + left, 94, 7, 12, GLASS, CREAM),
        ]),
        rect(x + 3, 107, 11, 2, '#b08d7b'),
        drawPixelMap(x + 3, 104, ['.o..+..o.+', '#+##o#+##o#', '###########'], { '#': LEAF, o: '#f5b5c8', '+': CREAM }),
      ];
    }),
    rect(1, 120, 62, 30, '#dfe0e6'),
    rect(4, 124, 40, 15, darkenColour(GLASS, 0.2)),
    mapRange(4, (can) => [rect(7 + can * 9, 134, 5, 5, '#f1d27e'), rect(7 + can * 9, 136, 5, 1, CREAM)]),
    rect(2, 139, 44, 2, CREAM),
    drawGrid([14, 3], [3, 3], (x, y) => (x + y) % 2 === 0 && rect(3 + x, 141 + y, 3, 3, lightenColour(paint, 0.3))),
    rect(48, 124, 13, 26, paint),
    rect(50, 130, 9, 9, GLASS),
    rect(50, 141, 1, 2, CREAM),
    rect(46, 148, 17, 2, CREAM),
    drawAwning(0, 121, 16, paint, CREAM),
    rect(0, 112, 64, 9, darkenColour(paint, 0.3)),
    drawSignText(32, 114, notice, CREAM),
  ];
}

function drawRooftopBoard(x: number, y: number, lines: readonly string[], paint: string): Drawing {
  return [
    [-24, 12].map((left) => strokePath(`M${x + left + 0.5} 84v-14l11 14v-14z`, IRON)),
    drawSign(x, y + 10, 58, lines.slice(1), CREAM, darkenColour(paint, 0.4)),
    rect(x - 31, y - 3, 62, 14, darkenColour(paint, 0.22), 3),
    drawSignText(x, y + 3, lines[0] ?? '', CREAM),
  ];
}

const SAL_GREEN = '#6fb39a';
const HAL_BLUE = '#829ad8';
export const BOARD_TOPS = [
  [33, 50],
  [287, 45],
] as const;

/** A folding chair that reserves a parking space. */
const FOLDING_CHAIR: Drawing = drawPixelMap(
  0,
  0,
  ['#o#o#', '#o#o#', '#o#o#', '#...#', '#o#o##', '+++++++', '.+...+', '..+.+', '...+', '..+.+', '.+...+'],
  { '#': SAL_GREEN, o: CREAM, '+': IRON },
);

const SHADOW = '#c5bbc0';

/** Brick paving along the house fronts, shadows, and chalk writing. */
const SQUARE: Drawing = [
  drawPavement('#ded2c4'),
  drawBricks(0, 150, 320, 6, '#dab5a4'),
  rect(0, 150, 320, 1, '#bfa0a0'),
  rect(0, 156, 320, 1, CREAM),
  path('M0 157h60l-12 6H0zM70 157h66l-8 4h-24l-14 8h-8l-10 4l4 -4h-4l14 -8H62zM252 157h68v6h-80z', SHADOW),
  [176, 224].map((x) => ellipse(x - 3, 153, 26, 3, '#bfa0a0')),
  drawSignText(272, 171, 'SAL WAS HERE FIRST', '#a9c2ae'),
];

export const OLD_CITY: Drawing = [
  SQUARE,
  rect(60, 112, 200, 38, darkenColour(LEAF, 0.3)),
  drawFoliage(66, 100, 14, LEAF),
  mapRange(6, (crown) => drawFoliage(150 + crown * 16, 118 - (crown % 2) * 3, 13, darkenColour(LEAF, 0.1))),
  drawFoliage(246, 108, 17, LEAF),
  rect(244, 120, 3, 30, '#a08a86'),
  mapRange(10, (bush) => drawFoliage(146 + bush * 12, 140 - (bush % 3) * 2, 10, lightenColour(LEAF, 0.12))),
  rect(140, 141, 120, 1, IRON),
  mapRange(40, (rail) => rect(140 + rail * 3, 139, 1, 11, IRON)),
  translate(106, 0, INDEPENDENCE_HALL),
  drawRooftopBoard(...BOARD_TOPS[0], ["SAL'S STEAKS", 'THE ORIGINAL', 'SINCE 1930'], SAL_GREEN),
  drawRooftopBoard(...BOARD_TOPS[1], ["HAL'S STEAKS", 'SINCE JUST', 'BEFORE SAL'], HAL_BLUE),
  drawSteakShop(['#c98579', '#e2b48f'], SAL_GREEN, 'ORDER FASTER'),
  translate(256, 0, drawSteakShop(['#dea48c', '#bf8a88'], HAL_BLUE, 'WIT OR GET OUT')),
  translate(176, 106, CRACKED_BELL),
  translate(226, 152, PRETZEL_CART),
  translate(62, 143, FOLDING_CHAIR),
];
