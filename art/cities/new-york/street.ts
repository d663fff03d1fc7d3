// The avenue, its buildings and traffic, and the sidewalk with the steam vents.

import { STEAM_VENT_WIDTH_UNITS, STEAM_VENT_XS } from '../../../src/content/cities/new-york.ts';
import { ART_WIDTH, UNITS_PER_ART_PIXEL } from '../../../src/render/atlas-format.ts';
import { mixColours } from '../../lib/colour.ts';
import { drawPixelMap } from '../../lib/pixel-map.ts';
import {
  darkenColour,
  drawAwning,
  drawBricks,
  drawCornice,
  drawGrid,
  drawPavement,
  drawSashWindow,
  drawSign,
  getNoise,
  lightenColour,
  STREET_Y,
} from '../../lib/scenery.ts';
import { type Drawing, drawMirrored, ellipse, mapRange, path, rect, strokePath, translate } from '../../lib/shapes.ts';
import { drawSignText } from '../../lib/sign-font.ts';
import { LAMPLIGHT } from './harbour.ts';

const FAR_KERB_Y = 134;
const STOREY_HEIGHT_PIXELS = 19;
const IRON = '#655c8e';
const SHADOW = '#686194';
const TRIM = '#c9aebf';
const SUBWAY_GREEN = '#6a9699';
const PAPER = '#eedde0';

/** Anchored at the centre of its base. */
const WATER_TOWER: Drawing = [
  drawMirrored(strokePath('M6.5 0v-7L-6.5 0', IRON)),
  rect(-8, -21, 16, 14, '#a385a2'),
  rect(-8, -21, 3, 14, '#cfa2ab'),
  [-2, 2, 5].map((x) => rect(x, -21, 1, 14, '#92789e')),
  [-17, -12, -8].map((y) => rect(-8, y, 16, 1, IRON)),
  path('M-10 -21l10 -7l10 7z', '#7b6c9e'),
  rect(0, -30, 1, 3, IRON),
];

function drawTenement(x: number, y: number, bayCount: number, wall: string): Drawing {
  const width = bayCount * 12 + 4;
  return [
    drawBricks(x, y, width, FAR_KERB_Y - y, wall),
    rect(x, y, 1, FAR_KERB_Y - y, lightenColour(wall, 0.3)),
    drawCornice(x, y, width, TRIM),
    drawGrid([bayCount, (112 - y) / STOREY_HEIGHT_PIXELS], [12, STOREY_HEIGHT_PIXELS], (offsetX, offsetY) => {
      const glass = getNoise(x + offsetX, offsetY) < 0.5 ? '#f7d9a6' : '#7d7bb0';
      return drawSashWindow(x + 5 + offsetX, y + 9 + offsetY, 5, 9, glass, lightenColour(wall, 0.2));
    }),
  ];
}

function drawFireEscape(x: number, y: number, storeyCount: number): Drawing {
  return mapRange(storeyCount, (storey) =>
    translate(
      x,
      y + storey * STOREY_HEIGHT_PIXELS,
      rect(0, 0, 25, 2, IRON),
      rect(0, -6, 25, 1, IRON),
      mapRange(9, (rail) => rect(rail * 3, -6, 1, 6, IRON)),
      storey < storeyCount - 1 && mapRange(8, (step) => rect(16 - step * 2, 2 + step * 2, 4, 1, IRON)),
      storey < storeyCount - 1 && strokePath('M20 2l-16 16', IRON),
    ),
  );
}

function drawShop(x: number, stripeCount: number, name: string, paint: string): Drawing {
  const width = stripeCount * 4;
  return [
    rect(x, 110, width, FAR_KERB_Y - 110, darkenColour(paint, 0.4)),
    rect(x + 2, 120, width - 14, 11, '#f7d9a6'),
    mapRange((width - 16) / 4, (jar) =>
      rect(x + 4 + jar * 4, 128 - (jar % 2), 3, 3 + (jar % 2), lightenColour(paint, 0.6)),
    ),
    rect(x + width - 10, 120, 8, 14, '#e3c0a6'),
    drawAwning(x, 116, stripeCount, paint, PAPER),
    rect(x, 107, width, 9, darkenColour(paint, 0.4)),
    drawSignText(x + width / 2, 109, name, LAMPLIGHT),
  ];
}

const WASHING: Drawing = [
  strokePath('M238 85q8 5 16 1', TRIM),
  drawPixelMap(240, 88, ['#####..+++', '#####..+++', '##.##..+.+', '.......+.+'], { '#': PAPER, '+': '#9fc6d6' }),
];

const DELI_CAT: Drawing = drawPixelMap(
  0,
  0,
  ['#...#', '#####', '#o#o#', '#####....#', '.#####...#', '.######..#', '.########'],
  { '#': IRON, o: '#c9f0c0' },
);

export const AVENUE: Drawing = [
  translate(263, 55, WATER_TOWER),
  translate(302, 36, WATER_TOWER),
  [214, 240].map((x) => rect(x, 68, 2, 10, IRON)),
  drawTenement(208, 74, 3, '#9a86ae'),
  drawTenement(246, 55, 3, '#ab839f'),
  drawTenement(282, 36, 3, '#9c85b0'),
  drawFireEscape(254, 74, 2),
  drawFireEscape(213, 93, 1),
  WASHING,
  drawSign(223, 47, 48, ['COZY SHELF', 'SLEEPS 3', 'ONLY $4800'], '#dcc6dc', '#7b6c9e'),
  drawShop(208, 14, 'OKAYEST PIZZA', '#6fa5a0'),
  drawShop(264, 14, 'CAT-RUN DELI', '#a583bd'),
  translate(282, 124, DELI_CAT),
  rect(284, 57, 35, 23, '#6f6498', 2),
  rect(0, 126, 208, 8, '#9887b0'),
  drawCornice(0, 124, 207, TRIM),
  rect(0, FAR_KERB_Y, ART_WIDTH, STREET_Y - FAR_KERB_Y, '#8983ae'),
  rect(0, FAR_KERB_Y, ART_WIDTH, 2, '#b1a2c2'),
  mapRange(14, (dash) => rect(dash * 24, 143, 11, 1, '#b1a2c2')),
];

/** Draws a neon advertisement whose first word flickers. */
export function drawNeonSign(isFirstWordLit: boolean): Drawing {
  return [
    drawSignText(0, 0, 'NEVER', isFirstWordLit ? '#ffc4e6' : '#7b6c9e'),
    drawSignText(0, 7, 'SLEEP', '#ffc4e6'),
    drawSignText(0, 14, 'BED CO.', '#a8ecec'),
  ];
}

/** Faces right. Anchored on the road, under the centre of the cab. */
export function drawCab(bob: number): Drawing {
  const paint = '#efcd74';
  return [
    translate(
      0,
      -bob,
      rect(-4, -19, 7, 2, PAPER),
      path('M-14 -10l4 -7h17l6 7z', paint),
      path('M-11 -10l3 -5h6v5zM0 -10v-5h6l4 5z', '#8d93c0'),
      rect(2, -14, 3, 4, IRON),
      rect(-22, -10, 45, 8, paint, 2),
      rect(-22, -4, 45, 2, darkenColour(paint, 0.25)),
      mapRange(14, (check) => rect(check * 2 - 14, -8 + (check % 2), 2, 1, '#94808f')),
      rect(21, -8, 2, 2, '#fffbe6'),
      rect(-22, -8, 1, 2, '#e08f9c'),
    ),
    [-13, 14].map((x) => [ellipse(x, -3, 4, 4, SHADOW), ellipse(x, -3, 2, 2, TRIM)]),
  ];
}

/** Anchored at the centre of its base. */
const SUBWAY_ENTRANCE: Drawing = [
  rect(-21, -20, 42, 20, SHADOW),
  mapRange(3, (step) => rect(-21, -2 - step * 3, 42, 2, mixColours('#b1a2c2', SHADOW, step * 0.38))),
  drawMirrored(strokePath('M16 -1v-10l-6 5', SUBWAY_GREEN)),
  drawMirrored(
    rect(21, -44, 3, 45, SUBWAY_GREEN),
    rect(24, -17, 10, 2, SUBWAY_GREEN),
    mapRange(3, (rail) => rect(26 + rail * 3, -16, 1, 14, SUBWAY_GREEN)),
    rect(20, -3, 14, 4, SUBWAY_GREEN),
    ellipse(22.5, -47.5, 3.5, 3.5, '#fff3d6'),
    path('M19 -48q0 -3 3.5 -3t3.5 3z', '#93dcb0'),
  ),
  rect(-26, -42, 52, 24, SUBWAY_GREEN),
  drawSignText(0, -40, 'SUBWAY', PAPER),
  rect(-25, -33, 50, 14, SHADOW),
  drawSignText(0, -32, 'NEXT TRAIN:', LAMPLIGHT),
  drawSignText(0, -25, "WE'LL SEE", LAMPLIGHT),
];

/** Anchored at the centre of its top edge. */
function drawSteamVent(width: number): Drawing {
  const left = -width / 2;
  return [
    rect(left, 0, width, 26, '#c3b8d2'),
    rect(left + 1, 1, width - 2, 24, '#9088b2'),
    drawGrid([(width - 4) / 4, 8], [4, 3], (x, y) => rect(left + 3 + x, 2 + y, 3, y % 6 ? 1 : 2, '#6a6292')),
    mapRange(width / 4, (stripe) => [0, 25].map((y) => rect(left + stripe * 4, y, 2, 1, '#efcd74'))),
  ];
}

const STREET_SIGN: Drawing = [
  rect(0, -20, 1, 22, IRON),
  drawSign(0, -36, 38, ['NO EYE', 'CONTACT'], '#dcc6dc', '#7b6c9e'),
];

export const SIDEWALK: Drawing = [
  drawPavement('#aaa0c0', 22),
  rect(0, STREET_Y - 1, ART_WIDTH, 2, '#cfc0d2'),
  STEAM_VENT_XS.map((x) =>
    translate(x / UNITS_PER_ART_PIXEL, 153, drawSteamVent(STEAM_VENT_WIDTH_UNITS / UNITS_PER_ART_PIXEL)),
  ),
  translate(160, 152, SUBWAY_ENTRANCE),
  translate(20, 151, STREET_SIGN),
  drawPixelMap(
    292,
    141,
    ['...##', '..#+##', '.######', '..#+##', '###+####', '###+####', '..#+##', '..#+##', '..#+##', '..#+##', '.######'],
    { '#': '#b57f9a', '+': '#dba6b0' },
  ),
];

/** Draws a rat that drags a slice of pizza backwards. */
export function drawRat(frame: number): Drawing {
  const rows = [
    '........++...........cc',
    '+....#####o#......yyyycc',
    '+...#########+.yyyryyycc',
    '.++#########.yyyyyyyrycc',
    '....######.....yyryyyycc',
    frame ? '...+.....+........yyyycc' : '.....+.+..........yyyycc',
  ];
  return drawPixelMap(0, -6, rows, { '#': IRON, '+': '#d5abc4', o: PAPER, c: '#cfa58f', y: '#eed9a6', r: '#cf8f9a' });
}
