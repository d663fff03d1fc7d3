// The interior of the module. The window is transparent.

import { GRAVITY_GAUGE } from '../../../src/content/cities/space-station.ts';
import { ART_HEIGHT, UNITS_PER_ART_PIXEL } from '../../../src/render/atlas-format.ts';
import { mixColours } from '../../lib/colour.ts';
import { drawPixelMap } from '../../lib/pixel-map.ts';
import { darkenColour, drawGrid, drawPavement, drawSign, getNoise, lightenColour } from '../../lib/scenery.ts';
import {
  type Drawing,
  drawMirrored,
  ellipse,
  line,
  mapRange,
  path,
  rect,
  rotate,
  strokePath,
  translate,
  type Vector2,
} from '../../lib/shapes.ts';
import { drawSignText } from '../../lib/sign-font.ts';

export const HULL = { light: '#f6f9fc', mid: '#dde5f0', shadow: '#b9c4dc', deep: '#96a2c6' };
const SCREEN = '#6584ac';
export const PHOSPHOR = '#b4f4dc';
const TEAL = '#7ccbc8';
const LABEL = '#6c79ac';
const DIAL_RADIUS_PIXELS = 20;
const GAUGE_HUB: Vector2 = [
  GRAVITY_GAUGE.x / UNITS_PER_ART_PIXEL,
  ART_HEIGHT - GRAVITY_GAUGE.y / UNITS_PER_ART_PIXEL + DIAL_RADIUS_PIXELS / 2,
];

/** Winds anticlockwise, so that it cuts a hole in the clockwise wall path. */
const WINDOW = 'M50 46 V92 Q50 120 78 120 H242 Q270 120 270 92 V46 Q270 18 242 18 H78 Q50 18 50 46z';

const HOSES: Drawing = [
  strokePath('M66 12 Q88 30 112 12', HULL.deep, 3),
  strokePath('M66 11 Q88 29 112 11', HULL.mid),
  [63, 109].map((x) => rect(x, 10, 6, 4, HULL.deep, 1)),
];

const WALL: Drawing = [
  path(`M0 0 H320 V150 H0z ${WINDOW}`, HULL.mid),
  rect(44, 122, 232, 28, '#cbd5e8'),
  rect(0, 0, 320, 10, HULL.shadow),
  mapRange(8, (index) => [rect(6 + index * 40, 3, 28, 4, HULL.light, 2), rect(index * 40, 0, 1, 10, HULL.deep)]),
  rect(0, 10, 320, 2, TEAL),
  strokePath(WINDOW, HULL.shadow, 10),
  strokePath(WINDOW, HULL.light, 7),
  translate(0, 1, strokePath(WINDOW, HULL.shadow, 1)),
  mapRange(12, (index) => [16, 122].map((y) => rect(77 + index * 15, y, 1, 1, HULL.deep))),
  translate(160, 0, drawMirrored(HOSES)),
];

function getDialPoint(dialRatio: number, radius: number): Vector2 {
  return [-radius * Math.cos(dialRatio * Math.PI), -radius * Math.sin(dialRatio * Math.PI)];
}

const DIAL_COLOURS = ['#58a6ee', '#74cfe0', '#a2dfa8', '#f2e08e', '#f4a676', '#e8646c'];
const FEATHER = [
  '......###',
  '....###+#',
  '...###+##',
  '..###+##.',
  '..##+###.',
  '.##+###..',
  '.#+###...',
  '.+##.....',
  '+........',
];
const ANVIL = ['+++++++++++', '.##########', '...#######.', '.....###...', '.....###...', '....#####..', '..#########'];

/** Anchored at the dial's hub. The renderer draws the needles. */
const GAUGE: Drawing = [
  drawMirrored(rect(12, -36, 6, 16, HULL.shadow), rect(13, -36, 2, 16, HULL.light)),
  [1, 0].map((layer) => {
    const colour = layer ? HULL.deep : HULL.light;
    return translate(0, layer * 2, path('M-25 0 a25 25 0 0 1 50 0z', colour), rect(-38, -12, 76, 23, colour, 5));
  }),
  path('M-22 2 v-2 a22 22 0 0 1 44 0 v2z', HULL.deep),
  DIAL_COLOURS.map((colour, index) => {
    const [from, to] = [getDialPoint(index / 6, DIAL_RADIUS_PIXELS), getDialPoint((index + 1) / 6, DIAL_RADIUS_PIXELS)];
    return path(`M0 0 L${from} A${DIAL_RADIUS_PIXELS} ${DIAL_RADIUS_PIXELS} 0 0 1 ${to}z`, colour);
  }),
  path('M-14 0 a14 14 0 0 1 28 0z', '#fffdf4'),
  mapRange(5, (index) => line([getDialPoint((index + 1) / 6, 11), getDialPoint((index + 1) / 6, 13)], HULL.deep)),
  ellipse(0, 0, 3, 3, LABEL),
  drawPixelMap(-35, -8, FEATHER, { '#': '#58a6ee', '+': '#c4e4fa' }),
  drawPixelMap(25, -6, ANVIL, { '#': '#d85868', '+': '#f09a9c' }),
  drawSignText(0, 4, "TODAY'S GRAVITY", LABEL),
];

function drawPanel(x: number, y: number, width: number, height: number, colour = HULL.light): Drawing {
  return [rect(x, y, width, height, HULL.shadow, 2), rect(x + 1, y + 1, width - 2, height - 3, colour, 1)];
}

const ARROW = ['...#...', '..###..', '.#####.', '#######', '..###..', '..###..', '..###..'];

const LEFT_RACK: Drawing = [
  drawPanel(2, 14, 42, 29),
  ['DAYS', 'SINCE', 'SOUP GOT', 'LOOSE: 0'].map((text, row) => drawSignText(23, 16 + row * 6, text, LABEL)),
  drawPanel(2, 44, 42, 26),
  rect(5, 47, 36, 19, SCREEN, 2),
  drawPanel(2, 72, 42, 14),
  drawPanel(2, 88, 42, 60, HULL.mid),
  rect(5, 104, 36, 44, HULL.deep, 10),
  rect(7, 106, 32, 40, HULL.light, 8),
  ellipse(23, 116, 7, 7, HULL.shadow),
  ellipse(23, 116, 5, 5, '#5761ac'),
  drawPixelMap(20, 113, ['...#', '', '#', '....#'], { '#': HULL.light }),
  strokePath('M17 134 a6 6 0 0 0 12 0 a6 6 0 0 0 -12 0 h12 M23 128 v12', TEAL, 2),
  [114, 134].map((y) => rect(3, y, 6, 4, HULL.deep, 1)),
  drawSignText(23, 91, 'AIRLOCK,', LABEL),
  drawSignText(23, 97, 'NOT LOO', LABEL),
];

const RIGHT_RACK: Drawing = [
  drawPanel(276, 14, 42, 27),
  drawSignText(297, 17, 'THIS WAY', LABEL),
  drawSignText(297, 23, 'UP', LABEL),
  drawPixelMap(281, 30, ARROW, { '#': TEAL }),
  drawPixelMap(306, 30, ARROW.toReversed(), { '#': TEAL }),
  translate(301, 30, rotate(90, [0, 0], drawPixelMap(0, 0, ARROW, { '#': TEAL }))),
  drawPanel(276, 42, 42, 62),
  rect(279, 46, 36, 40, '#e2d0f2', 3),
  path('M286 48 H308 L315 84 H279z', '#f0e2fa'),
  rect(284, 45, 26, 3, '#c9a0e4', 1),
  rect(279, 82, 36, 5, TEAL, 1),
  drawSignText(297, 89, 'MUSTARD', LABEL),
  drawSignText(297, 95, 'ETA 2 YRS', LABEL),
  ['LUNCH', 'EX-LUNCH', 'SPARE AIR'].map((label, index) => [
    drawPanel(276, 106 + index * 14, 42, 14),
    drawSignText(297, 108 + index * 14, label, HULL.deep),
    rect(291, 115 + index * 14, 12, 2, TEAL),
  ]),
];

const CONSOLES: Drawing = [
  path('M56 126 H264 L270 138 H50z', HULL.shadow),
  rect(50, 138, 220, 12, HULL.deep),
  rect(50, 138, 220, 2, HULL.light),
  mapRange(11, (index) => rect(54 + index * 20, 142, 12, 1, HULL.shadow)),
  mapRange(11, (index) => rect(54 + index * 20, 145, 12, 1, HULL.shadow)),
  [62, 216].map((left) =>
    drawGrid([9, 3], [5, 3], (x, y) => rect(left + x, 128 + y, 3, 2, getNoise(left + x, y) < 0.3 ? TEAL : HULL.light)),
  ),
  drawSign(160, 125, 102, ['PLEASE KEEP WINDOW SHUT'], HULL.light, LABEL),
];

const DECK_COLOUR = '#b4bdd8';

const DECK: Drawing = [
  drawPavement(DECK_COLOUR, 40),
  rect(0, 150, 320, 3, lightenColour(DECK_COLOUR, 0.5)),
  mapRange(40, (index) => path(`M${index * 8 + 2} 150 h4 l-2 3 h-4z`, mixColours(TEAL, DECK_COLOUR, 0.3))),
  [60, 260].map((x) => mapRange(10, (index) => rect(x - 19 + index * 4, 160, 2, 5, darkenColour(DECK_COLOUR)))),
  path('M84 157 H236 L256 176 H64z', '#dcf6ff30'),
];

export const MODULE: Drawing = [WALL, translate(...GAUGE_HUB, GAUGE), LEFT_RACK, RIGHT_RACK, CONSOLES, DECK];
