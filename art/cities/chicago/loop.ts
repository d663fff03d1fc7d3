// The Loop district: the elevated railway, the theatre, the mirrored sculpture and the promenade.

import { ART_WIDTH } from '../../../src/render/atlas-format.ts';
import { drawPixelMap } from '../../lib/pixel-map.ts';
import {
  darkenColour,
  drawBricks,
  drawCornice,
  drawFoliage,
  drawGrid,
  drawPavement,
  drawSashWindow,
  drawSign,
  getNoise,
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
  strokePath,
  translate,
} from '../../lib/shapes.ts';
import { drawSignText } from '../../lib/sign-font.ts';
import { FROST } from './lakefront.ts';

export const TRACK_Y = 88;
export const POLE = '#8c9bb2';
const GIRDER = '#86a5a8';
const TERRACOTTA = '#e6dccb';
const MARQUEE = '#b0809f';
const CARRIAGE_LENGTH_PIXELS = 50;

/** Anchored on the rails, under the centre of the train. */
export function drawTrain(frame: number): Drawing {
  return mapRange(3, (car) =>
    translate(
      (car - 1.5) * CARRIAGE_LENGTH_PIXELS,
      0,
      [6, 11, 35, 40].map((x) => rect(x, -3, 3, 3, '#6f819f')),
      rect(car ? -2 : 0, -12, 2, 8, '#6f819f'),
      translate(
        0,
        -((car + frame) % 2),
        rect(0, -17, 48, 15, '#dde4ea', 2),
        rect(2, -18, 44, 2, POLE),
        rect(0, -7, 48, 2, '#74a8d8'),
        [-5, -3].map((y) => rect(0, y, 48, 1, '#b4bfd0')),
        [2, 18, 25, 41].map((x) => [
          rect(x, -14, 5, 6, '#8aa3c2'),
          getNoise(x, car) < 0.6 && drawPixelMap(x + 1, -12, ['.##', '.##', '####', '####'], { '#': '#6f819f' }),
        ]),
        [9, 32].map((x) => [
          rect(x, -15, 7, 12, '#b4bfd0'),
          rect(x + 1, -14, 2, 6, '#8aa3c2'),
          rect(x + 4, -14, 2, 6, '#8aa3c2'),
        ]),
      ),
    ),
  );
}

const VIADUCT: Drawing = [
  [84, 204, 316].map((x) =>
    translate(
      x,
      TRACK_Y,
      drawMirrored(
        rect(0, 8, 3, 54, GIRDER),
        strokePath('M2 22q2 -11 13 -13', GIRDER, 2),
        rect(0, 58, 5, 4, darkenColour(GIRDER)),
      ),
      mapRange(12, (rivet) => rect(0, 12 + rivet * 4, 1, 1, lightenColour(GIRDER, 0.4))),
    ),
  ),
  mapRange(ART_WIDTH / 10, (bay) => strokePath(`M${bay * 10} ${TRACK_Y + 2}l5 6l5 -6`, darkenColour(GIRDER, 0.1))),
  [0, 8].map((y) => [
    rect(0, TRACK_Y + y, ART_WIDTH, 2, GIRDER),
    rect(0, TRACK_Y + y, ART_WIDTH, 1, lightenColour(GIRDER)),
  ]),
];

const fillBean: Shape = (fill) =>
  path('M-30 0c-14 -4 -12 -38 30 -38s44 34 30 38c-12 3 -14 -11 -30 -11s-18 14 -30 11z', fill);

/** The mirrored sculpture, with a distorted reflection of the skyline. Anchored on the ground under its arch. */
const MIRROR_BEAN: Drawing = [
  ellipse(0, 0, 38, 3, '#b0b8c6'),
  rect(-24, -13, 48, 11, '#a9b6c8'),
  clip(
    fillBean,
    fillBean('#93a9c4'),
    ellipse(1, -18, 36, 19, '#a9d8ee'),
    ellipse(1, -13, 35, 17, '#e3f3f6'),
    mapRange(11, (tower) => {
      const [lean, height] = [tower - 5, 4 + getNoise(tower, 4) * 9];
      return path(
        `M${lean * 6 - 2} -12l${-lean * 0.5} ${-height - 5 + Math.abs(lean)}h4L${lean * 6 + 3} -12z`,
        tower % 3 ? '#a9bdd4' : '#8296b4',
      );
    }),
    path('M-40 -12q40 -11 80 0v14h-80z', '#b9c6d8'),
    drawMirrored(strokePath('M33 -11q1 6 -4 8', FROST)),
    ellipse(0, 1, 25, 15, '#8296b4'),
    strokePath('M10 -33q12 2 18 10', '#ffffff', 2),
  ),
];

const THEATRE: Drawing = [
  drawBricks(0, 52, 58, 98, TERRACOTTA),
  rect(56, 52, 2, 98, lightenColour(TERRACOTTA, 0.5)),
  drawCornice(0, 50, 58, lightenColour(TERRACOTTA, 0.5)),
  ellipse(21, 71, 15, 14, darkenColour(TERRACOTTA, 0.14)),
  ellipse(21, 71, 12, 11, '#a3bcd6'),
  [9, 18, 27].map((x) => drawSashWindow(x, 72, 7, 13, '#a3bcd6', TERRACOTTA)),
  ellipse(21, 65, 3, 3, TERRACOTTA),
  rect(2, 122, 54, 28, darkenColour(TERRACOTTA, 0.4)),
  [5, 22, 39].map((x) => [
    rect(x, 127, 14, 23, '#dcc99c'),
    [1, 8].map((pane) => rect(x + pane, 129, 5, 14, '#8f95b6')),
  ]),
  rect(45, 42, 14, 48, MARQUEE, 3),
  [...'WINDY'].map((letter, row) => drawSignText(52, 48 + row * 8, letter, FROST)),
  ellipse(33, 94, 14, 6, MARQUEE),
  rect(0, 92, 68, 31, MARQUEE, 2),
  drawSign(34, 95, 62, ['NOW SHOWING', 'GONE WITH', 'THE HAT'], '#fbf6e6', '#75729a'),
];

export function drawMarqueeBulbs(frame: number): Drawing {
  const getBulbColour = (index: number): string => (index % 3 === frame ? '#fff6cf' : '#cfa8ae');
  return [
    drawGrid([22, 2], [3, 28], (x, y) => rect(2 + x, 93 + y, 1, 1, getBulbColour(x / 3))),
    drawGrid([2, 14], [11, 3], (x, y) => rect(46 + x, 46 + y, 1, 1, getBulbColour(y / 3))),
  ];
}

const KETCHUP_NOTICE: Drawing = [
  [-20, 19].map((x) => rect(x, 20, 2, TRACK_Y - 62, POLE)),
  drawSign(0, 0, 56, ['NO KETCHUP', 'WE WILL TELL', 'YOUR MOTHER'], FROST, '#75729a'),
  ellipse(0.5, -6.5, 8.5, 8.5, MARQUEE),
  ellipse(0.5, -6.5, 7, 7, FROST),
  drawPixelMap(-2, -12, ['..+', '..+', '.+++', '.###', '#####', '#ooo#', '#ooo#', '#####', '#####', '.###'], {
    '#': '#d9989c',
    '+': POLE,
    o: FROST,
  }),
  strokePath('M-4.5 -11.500l10 10', MARQUEE),
];

function drawFrozenPuddle(x: number, y: number, halfWidth: number): Drawing {
  return [
    ellipse(x, y, halfWidth, 3, '#b7d6e2'),
    ellipse(x + halfWidth / 2, y + 2, halfWidth / 1.5, 2, '#b7d6e2'),
    [-4, 1].map((glint) => strokePath(`M${x + glint} ${y + 1}l4 -2`, FROST)),
  ];
}

const PROMENADE: Drawing = [
  [139, 144].map((y) => rect(58, y, ART_WIDTH, 1, POLE)),
  mapRange(22, (post) => rect(60 + post * 12, 138, 2, 12, POLE)),
  [68, 100, 190].map((x) => drawFoliage(x, 141, 9, '#c6c98f')),
  drawPavement('#cfd2d8', 44),
  [
    [62, 168, 17],
    [228, 162, 12],
  ].map(([x = 0, y = 0, halfWidth = 0]) => drawFrozenPuddle(x, y, halfWidth)),
  mapRange(36, (leaf) => {
    const [x, y] = [
      Math.floor(Math.sqrt(getNoise(leaf, 7)) * ART_WIDTH),
      STREET_Y + Math.floor(getNoise(leaf, 8) ** 2 * 28),
    ];
    return drawPixelMap(x, y, leaf % 2 ? ['.##', '##'] : ['###', '.#'], { '#': leaf % 3 ? '#dfd09a' : '#cdb59c' });
  }),
];

export const LOOP_STREET: Drawing = [
  VIADUCT,
  PROMENADE,
  THEATRE,
  translate(144, 152, MIRROR_BEAN),
  translate(226, 42, KETCHUP_NOTICE),
  [220, 254].map((x) => rect(x, 98, 1, 3, POLE)),
  drawSign(237, 100, 48, ['DEEP DISH:', 'NO DIVING'], '#8fb4cf', FROST),
];
