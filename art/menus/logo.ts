// The logo: HEADS UP! above HOT DOGS, which is spelled in sausages in a bun.

import { INK } from '../lib/colour.ts';
import { BLUE, BUN, MUSTARD, PAPER, SAUSAGE } from '../lib/palette.ts';
import { drawOutlinedShape, drawTube } from '../lib/shading.ts';
import {
  type Drawing,
  line,
  mapRange,
  parsePoints,
  path,
  rect,
  strokePath,
  translate,
  type Vector2,
} from '../lib/shapes.ts';
import type { SpriteArt } from '../lib/sprites.ts';
import { drawFood } from '../props/food.ts';

const HEADLINE_PITCH_PIXELS = 16;

/** The letters of HEADS UP!. `column` is in multiples of `HEADLINE_PITCH_PIXELS`. */
const HEADLINE_LETTERS: readonly (readonly [pathData: string, column: number, offsetY: number])[] = [
  ['M0 0v15M9 0v15M0 8h9', 0, 2],
  ['M9 0H0v15h9M0 7.5h6', 1, 0],
  ['M0 15V5q0-5 4.5-5T9 5v10M0 9h9', 2, 1],
  ['M0 0v15h3q6 0 6-7.5T3 0z', 3, -1],
  ['M8.5 1C0-3-3 5 4.5 7.5S9 18 0 14', 4, 1],
  ['M0 0v10q0 5 4.5 5T9 10V0', 5.5, 0],
  ['M0 15V0h4q5 0 5 4.5T4 9H0', 6.5, 0],
  ['M1 -1L0 7M0 15v.5', 7.6, 0],
];

type Polyline = readonly Vector2[];

const LETTER_O_POINTS = '9,0 0,-1 -1,13 1,26 13,26 15,13 14,4';

/** The letters of HOT DOGS. Each of `curves` lists the control points of one sausage. */
const SAUSAGE_LETTERS: readonly (readonly [left: number, curves: readonly string[]])[] = [
  [-85, ['0,13 7,12 14,13', '0,0 -2,12 0,25', '14,0 16,12 14,25']],
  [-60, [LETTER_O_POINTS]],
  [-37, ['7,2 6,13 8,25', '0,1 7,-1 15,1']],
  [-5, ['1,0 12,0 16,12 12,25 1,25', '0,0 -1,12 0,25']],
  [20, [LETTER_O_POINTS]],
  [45, ['13,2 7,-2 -1,2 -1,24 8,26 15,23 14,14', '9,14 12,14 15,14']],
  [70, ['13,2 7,-2 -1,2 0,11 14,13 15,23 7,27 0,23']],
];

/** Applies Chaikin's corner cutting `passCount` times, keeping both end points. */
function smoothPolyline(polyline: Polyline, passCount = 5): Polyline {
  if (passCount === 0) return polyline;
  const subdivided = polyline.flatMap(([x, y], index) =>
    [polyline[index - 1], polyline[index + 1]].map(
      ([toX, toY] = [x, y]): Vector2 => [x + (toX - x) / 4, y + (toY - y) / 4],
    ),
  );
  return smoothPolyline(subdivided, passCount - 1);
}

const MUSTARD_WAVE = { wavelengthPixels: 10, amplitudePixels: 1.2 };

function applySineWave(curve: Polyline): Polyline {
  let arcLength = 0;
  return curve.flatMap(([x, y], index): Vector2[] => {
    const [previousX, previousY] = curve[index - 1] ?? [x, y];
    const segmentLength = Math.hypot(x - previousX, y - previousY);
    if (segmentLength === 0) return [];
    arcLength += segmentLength;
    const offsetRatio =
      (MUSTARD_WAVE.amplitudePixels * Math.sin((2 * Math.PI * arcLength) / MUSTARD_WAVE.wavelengthPixels)) /
      segmentLength;
    return [[x + (y - previousY) * offsetRatio, y - (x - previousX) * offsetRatio]];
  });
}

function drawSausage(controlPoints: string): Drawing {
  const curve = smoothPolyline(parsePoints(controlPoints));
  const mustard = applySineWave(curve);
  return [drawTube(`M${curve.join('L')}`, 8.4, SAUSAGE), line(mustard, MUSTARD.mid, 1.7)];
}

function drawHeadline(): Drawing {
  const drawLetters = (drawLetter: (pathData: string) => Drawing): Drawing =>
    HEADLINE_LETTERS.map(([pathData, column, offsetY]) =>
      translate(column * HEADLINE_PITCH_PIXELS + 0.5, offsetY + 0.5, drawLetter(pathData)),
    );
  return [
    drawLetters((pathData) => [
      translate(0, 1, strokePath(pathData, INK, 9)),
      translate(0, 2, strokePath(pathData, BLUE.shadow, 5)),
      translate(0, 1, strokePath(pathData, BLUE.mid, 5)),
    ]),
    drawLetters((pathData) => [
      strokePath(pathData, BLUE.light, 5),
      translate(0, -0.5, strokePath(pathData, PAPER.light, 4.2)),
    ]),
  ];
}

const BACK_BUN: Drawing = [
  drawOutlinedShape((fill) => rect(-92, 1, 184, 30, fill, 14), BUN),
  rect(-88, 6, 176, 22, BUN.light, 10),
];

const FRONT_BUN: Drawing = [
  drawOutlinedShape(
    (fill) => path('M-88 24q14 2 30 2H58q16 0 30-2q7 0 6 5q-2 7-14 7H-80q-12 0-14-7q-1-5 6-5z', fill),
    BUN,
    3,
  ),
  strokePath('M58 28.5h14M77 28.5h3', PAPER.mid),
  mapRange(11, (index) => rect(-78 + index * 12, 30 + ((index * 2) % 3), 2, 1, PAPER.mid)),
];

export const LOGO_SPRITE: SpriteArt = {
  drawing: [
    BACK_BUN,
    translate(-61, -30, drawHeadline()),
    SAUSAGE_LETTERS.map(([left, curves]) => translate(left, -3, curves.map(drawSausage))),
    FRONT_BUN,
    translate(41, -37, drawFood('hot-dog')),
  ],
};
