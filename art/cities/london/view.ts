// The view through the carriage's windows: three parallax layers and the rain.

import { drawPixelMap } from '../../lib/pixel-map.ts';
import type { PropArt } from '../../lib/scenery.ts';
import {
  type Drawing,
  ellipse,
  line,
  mapRange,
  path,
  rect,
  strokePath,
  translate,
  type Vector2,
} from '../../lib/shapes.ts';

const SKYLINE_WRAP_PIXELS = 480;
const TERRACE_WRAP_PIXELS = 208;
const HAZE = '#a3b6cc';
const STONE = { light: '#ead9b0', mid: '#d3bf9b', shadow: '#b3a08f' };
const SLATE = '#7d8dab';
const STEEL = '#f1f5f8';

const OVERCAST: Drawing = [
  rect(0, 46, SKYLINE_WRAP_PIXELS, 72, '#b4c8dc'),
  rect(0, 70, SKYLINE_WRAP_PIXELS, 20, '#c3d4e2'),
  rect(0, 84, SKYLINE_WRAP_PIXELS, 20, '#d5e0e6'),
  mapRange(15, (index) => ellipse(16 + index * 32, 52, 21, 6 + ((index * 5) % 7), '#9fb2cb')),
  mapRange(40, (index) => rect(index * 12, 86 + ((index * 7) % 11), 12, 20, index % 3 ? HAZE : '#afc0d3')),
  rect(0, 102, SKYLINE_WRAP_PIXELS, 16, '#8fb0bd'),
];

const CLOCK_TOWER: Drawing = [
  rect(-44, -14, 40, 14, STONE.mid),
  rect(-44, -17, 40, 3, SLATE),
  mapRange(10, (index) => [
    rect(-44 + index * 4, index % 3 ? -18 : -22, 1, 22, STONE.light),
    rect(-42 + index * 4, -11, 1, 7, SLATE),
  ]),
  rect(-5, -25, 11, 25, STONE.mid),
  mapRange(3, (index) => rect(-3 + index * 3, -22, 1, 20, STONE.shadow)),
  rect(-5, -13, 11, 1, STONE.light),
  rect(-7, -36, 15, 13, STONE.mid),
  rect(-7, -36, 2, 13, STONE.shadow),
  rect(-7, -37, 15, 1, STONE.light),
  ellipse(0.5, -29.5, 5.5, 5.5, '#fffdf2'),
  drawPixelMap(0, -33, ['#', '#', '#', '####'], { '#': '#66708f' }),
  path('M-6 -37 L-2 -42 V-44 L0.5 -50 L3 -44 V-42 L7 -37z', SLATE),
  rect(-2, -43, 5, 1, STONE.light),
];

function getWheelPoint(spoke: number, radius: number): Vector2 {
  const angle = (spoke * Math.PI) / 8;
  return [Math.round(radius * Math.cos(angle)), Math.round(radius * Math.sin(angle)) - 24];
}

const WHEEL: Drawing = [
  mapRange(16, (spoke) => line([[0, -24], getWheelPoint(spoke, 19)], '#dfe8f0')),
  strokePath('M-19 -24 a19 19 0 0 0 38 0 a19 19 0 0 0 -38 0', STEEL, 2),
  strokePath('M-9 0 L0 -24 L9 0', STEEL, 2),
  ellipse(0, -24, 2, 2, SLATE),
  mapRange(16, (spoke) =>
    translate(...getWheelPoint(spoke, 21), rect(-2, -1, 4, 3, '#7f9fc6'), rect(-1, -1, 2, 1, STEEL)),
  ),
];

const BRIDGE_TOWER: Drawing = [
  rect(-6, -32, 12, 32, STONE.mid),
  rect(-6, -32, 3, 32, STONE.shadow),
  path('M-5 -32 L0 -43 L5 -32z', SLATE),
  [-7, 5].map((x) => [rect(x, -35, 2, 31, STONE.light), rect(x, -38, 2, 3, SLATE)]),
  mapRange(3, (index) => [rect(-2, -29 + index * 7, 1, 4, SLATE), rect(1, -29 + index * 7, 1, 4, SLATE)]),
  rect(-8, -4, 16, 4, STONE.shadow),
];

const BRIDGE: Drawing = [
  strokePath('M-52 -10 Q-32 -12 -22 -28 M52 -10 Q32 -12 22 -28', '#6fa9d2', 2),
  rect(-54, -10, 108, 3, '#6fa9d2'),
  rect(-14, -30, 28, 4, '#6fa9d2'),
  mapRange(7, (index) => rect(-13 + index * 4, -29, 2, 2, STEEL)),
  [-19, 19].map((x) => translate(x, 0, BRIDGE_TOWER)),
];

const CATHEDRAL: Drawing = [
  rect(-18, -14, 36, 14, '#c9cdd6'),
  ellipse(0, -23, 10, 11, '#8fa3bb'),
  rect(-11, -23, 22, 9, '#e0e0df'),
  mapRange(7, (index) => rect(-9 + index * 3, -21, 1, 6, HAZE)),
  drawPixelMap(-2, -41, ['.#.', '###', '.#.', '.#.', '###', '###', '###', '###'], { '#': '#e0e0df' }),
];

const GLASS_TOWERS: Drawing = [
  path('M-9 0 L-1 -47 L2 -43 L10 0z', '#93b4d0'),
  path('M1 0 L-1 -47 L2 -43 L10 0z', '#dceaf3'),
  path('M22 0 Q15 -22 28 -35 Q41 -22 34 0z', '#86aebb'),
  strokePath('M22 -6 L34 -18 M22 -15 L32 -25 M24 -25 L29 -30', '#c4dfe2'),
];

const POWER_STATION: Drawing = [
  [-15, -7, 8, 16].map((x) => rect(x - 1, -36, 3, 16, STEEL)),
  rect(-18, -16, 37, 16, '#b9a3a6'),
  [-19, 6].map((x) => [
    rect(x, -22, 14, 22, '#c4aba8'),
    mapRange(4, (index) => rect(x + 2 + index * 3, -19, 1, 16, '#a8959f')),
  ]),
];

const SKYLINE: Drawing = [
  OVERCAST,
  translate(0, 103, translate(48, 0, CLOCK_TOWER), translate(94, 0, WHEEL), translate(174, 0, CATHEDRAL)),
  translate(0, 103, translate(258, 0, BRIDGE), translate(350, 0, GLASS_TOWERS), translate(424, 0, POWER_STATION)),
  mapRange(24, (index) => rect(index * 20, 104 + (index % 3) * 2, 9, 1, '#c3d8de')),
];

const TERRACED_HOUSE: Drawing = [
  rect(0, 106, 26, 12, '#8a89a6'),
  rect(0, 106, 26, 1, '#aaa9c0'),
  rect(2, 101, 7, 6, '#b8928e'),
  [3, 6].map((x) => rect(x, 99, 2, 2, '#cda48f')),
  rect(15, 109, 5, 3, '#c3d4e2'),
];

const BUS: Drawing = [
  rect(0, 95, 36, 22, '#d4716f', 3),
  mapRange(5, (index) => [98, 108].map((y) => rect(2 + index * 7, y, 5, 4, '#dceaf3'))),
  rect(6, 104, 24, 2, STONE.light),
];

// Five terraced houses followed by two buses.
const TERRACE: Drawing = [
  mapRange(5, (index) => translate(index * 26, 0, TERRACED_HOUSE)),
  [131, 170].map((x) => translate(x, 0, BUS)),
];

const SIGNAL_POST: Drawing = [rect(0, 50, 3, 66, SLATE), rect(-2, 64, 7, 13, SLATE, 2), rect(0, 66, 3, 3, '#a6f0c0')];

function drawRain(frame: number): Drawing {
  return mapRange(6, (index) => {
    const fallDistance = (index * 23 + frame * 7) % 56;
    return drawPixelMap(index * 11 - Math.round(fallDistance / 3), 52 + fallDistance, ['..#', '.#', '.#', '#'], {
      '#': '#e8f1f7',
    });
  });
}

export const VIEW_PROPS: readonly PropArt[] = [
  { x: 0, y: 0, frames: [SKYLINE], drift: -12, wrap: SKYLINE_WRAP_PIXELS, tiled: true },
  { x: 0, y: 0, frames: [TERRACE], drift: -52, wrap: TERRACE_WRAP_PIXELS, tiled: true },
  { x: 340, y: 0, frames: [SIGNAL_POST], drift: -190, wrap: 760 },
  {
    x: 0,
    y: 0,
    frames: mapRange(8, drawRain),
    ticksPerFrame: 5,
    drift: -70,
    wrap: 64,
    tiled: true,
  },
];
