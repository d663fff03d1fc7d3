// The view through the window. Land and clouds scroll behind a mask of night sky, so that the Earth appears to rotate.

import { drawPixelMap } from '../../lib/pixel-map.ts';
import { createStaticProp, getNoise, type PropArt } from '../../lib/scenery.ts';
import { clip, type Drawing, ellipse, mapRange, path, rect, rotate, strokePath, translate } from '../../lib/shapes.ts';

const STRIP_WRAP_PIXELS = 360;
const NIGHT = '#4d549c';
const STAR = '#dfe4ff';

const COASTS = [
  'M52 74 l14 -8 l26 -2 l8 5 l14 -3 l6 6 l-12 6 l-4 8 l-12 1 l-2 6 l8 6 l16 2 l12 8 l-8 14 h-18 l-4 -14 l-14 -10 l-10 -10 l-12 -3z',
  'M168 78 l8 -7 l10 2 l6 -8 l30 -3 l40 8 l14 10 l-14 4 l-2 10 l-10 -2 l-6 10 l-8 -12 l-14 -2 l-10 -6 l-20 -1 l-8 3z',
  'M166 92 l12 -6 l24 2 l8 12 l8 1 l-10 12 l-4 12 h-14 l-2 -18 l-18 -4z',
  'M276 108 l14 -7 l8 3 l6 -4 l10 12 l-6 9 l-14 -5 l-16 2z M134 66 l14 -3 l4 4 l-12 5z M156 76 l5 -5 l2 7z M10 96 l9 -3 l4 4 l-8 3z',
  'M316 84 l10 -6 l14 3 l-3 5 l-12 3z M338 100 l7 -2 l5 5 l-7 3z M20 74 l12 -5 l6 4 l-11 5z M300 72 l6 -4 l2 6z',
];

const LAND: Drawing = [
  COASTS.map((coast) => [
    strokePath(coast, '#80c2ec', 11),
    strokePath(coast, '#92d2ee', 5),
    strokePath(coast, '#97d0a4', 2),
    path(coast, '#97d0a4'),
  ]),
  path(
    'M172 93 l8 -4 l20 2 l5 8 l-24 1z M222 76 l24 -2 l10 6 l-22 3z M284 108 l14 -2 l6 7 l-16 1z M70 76 l10 -2 l4 12 l-6 -1z',
    '#dfe0b0',
  ),
  path('M80 68 l12 -1 l12 7 l-8 6z M104 106 l12 2 l4 6 l-12 3z M200 67 l22 -2 l20 5 l-36 3z', '#7cbf9e'),
  clip(
    COASTS.join(''),
    mapRange(260, (index) =>
      drawPixelMap(Math.floor(getNoise(index, 1) * 340), 62 + Math.floor(getNoise(index, 2) * 58), ['.#', '##+'], {
        '#': '#7cbf9e',
        '+': '#c4e4b8',
      }),
    ),
  ),
];

function drawCloudBank(length: number): Drawing {
  return mapRange(4, (row) => {
    const [x, width] = [Math.floor(getNoise(length, row) * 10) - row * 2, row % 3 ? length : length / 2];
    return [rect(x - 1, row * 2 + 2, width, 2, '#4d549c30', 1), rect(x, row * 2, width, 2, '#eef8ff', 1)];
  });
}

const HURRICANE: Drawing = [
  [0, 180].map((turn) => rotate(turn, [0, 0], path('M-5 1 Q-6 -9 14 -6 Q4 -5 5 1z', '#eef8ff'))),
  ellipse(0, 0, 7, 4, '#eef8ff'),
  rect(-1, -1, 2, 2, '#92d2ee'),
];

const WEATHER: Drawing = [
  mapRange(12, (index) => translate(index * 30, 64 + ((index * 23) % 48), drawCloudBank(10 + ((index * 6) % 14)))),
  translate(146, 98, HURRICANE),
];

/** Fills the area above the horizon, with the horizon raised by `height` pixels. */
function drawAboveHorizon(height: number, colour: string): Drawing {
  return path(`M0 10 H320 V${122 - height} Q160 ${2 - height} 0 ${122 - height}z`, colour);
}

const NIGHT_MASK: Drawing = [
  drawAboveHorizon(0, '#dcf6ff'),
  drawAboveHorizon(2, '#9cd0f4'),
  drawAboveHorizon(4, '#7c9cdc'),
  drawAboveHorizon(8, '#6475be'),
  drawAboveHorizon(16, '#5761ac'),
  drawAboveHorizon(30, NIGHT),
  ellipse(240, 38, 9, 9, '#b4b8dc'),
  ellipse(241, 37, 8, 8, '#e6e6f4'),
  drawPixelMap(236, 32, ['...##', '...##', '', '.......##', '##', '##..###', '....###'], { '#': '#c8cae4' }),
];

function drawStars(frame: number): Drawing {
  return mapRange(60, (index) => {
    const [x, y] = [index * 6, 16 + Math.floor(getNoise(index, 7) * 38)];
    return (index + frame * 4) % 12 === 0
      ? drawPixelMap(x - 1, y - 1, ['.+.', '+#+', '.+.'], { '#': STAR, '+': '#949cd8' })
      : rect(x, y, 1, 1, index % 3 ? '#949cd8' : STAR);
  });
}

function drawSatellite(isLit: boolean): Drawing {
  return [
    rect(-16, 0, 32, 1, '#c8cae4'),
    [-17, 6].map((x) => [
      rect(x, -3, 11, 7, '#b4d0f4'),
      mapRange(3, (index) => rect(x + 1 + index * 3, -2, 2, 5, '#7c9cdc')),
    ]),
    rect(-3, -4, 6, 9, '#e6e6f4', 1),
    rect(-3, -1, 6, 2, '#b4b8dc'),
    drawPixelMap(-3, -8, ['..o...', '#.#..#', '######', '.####.'], {
      '#': '#c8cae4',
      o: isLit ? '#a6f0c0' : '#7c9cdc',
    }),
  ];
}

/** Draws a cow in a space helmet. `kick` moves its legs and tail, in pixels. */
function drawCow(kick: number): Drawing {
  return [
    strokePath(`M-5 3 l${-2 - kick} 5 M-2 3 l${kick} 5 M4 3 l${-kick} 5 M7 3 l${2 + kick} 5`, '#e6e6f4', 2),
    strokePath(`M8 -3 q4 0 4 ${-3 - kick}`, '#e6e6f4'),
    rect(-7, -5, 16, 10, '#f8fcff', 3),
    [ellipse(0, -3, 3, 2, '#8488b8'), ellipse(5, 1, 2, 2, '#8488b8')],
    ellipse(-11, -5, 7, 7, '#b4d0f4'),
    ellipse(-11, -5, 6, 6, '#7c9cdc'),
    drawPixelMap(-15, -9, ['.h...h.', '#######', '.e###e.', '.#####.', 'ppppppp', 'pepppep', '.ppppp.'], {
      '#': '#f8fcff',
      h: '#dfe0b0',
      e: NIGHT,
      p: '#f2c4d4',
    }),
  ];
}

const TILED_STRIP = { x: 0, y: 0, wrap: STRIP_WRAP_PIXELS, tiled: true };

export const ORBIT_PROPS: readonly PropArt[] = [
  { x: 0, y: 0, frames: [rect(40, 56, 240, 70, '#74b6e8')] },
  { ...TILED_STRIP, frames: [LAND], drift: 3 },
  { ...TILED_STRIP, frames: [WEATHER], drift: 5 },
  createStaticProp(NIGHT_MASK),
  { ...TILED_STRIP, frames: mapRange(3, drawStars), ticksPerFrame: 40, drift: -1.5 },
  { x: 88, y: 34, frames: [true, false].map(drawSatellite), ticksPerFrame: 45, drift: 9, wrap: 400 },
  { x: 222, y: 56, frames: [0, 1].map(drawCow), ticksPerFrame: 30, drift: -6, wrap: 460 },
];
