// One illustration for each game mode.

import type { ModeId } from '../../src/sim/ids.ts';
import { BLUE, drawPicture, LEAF, MUSTARD, PAPER, SAUSAGE, STEEL } from '../lib/palette.ts';
import { drawOutlinedShape } from '../lib/shading.ts';
import { clip, type Drawing, ellipse, mapRange, path, rect, type Shape, scale, strokePath } from '../lib/shapes.ts';
import { drawSignText } from '../lib/sign-font.ts';
import { createSpriteGroup, type SpriteSet } from '../lib/sprites.ts';
import { drawSmallHotDog } from '../props/food.ts';

const fillEarth: Shape = (fill) => ellipse(0, 2, 10, 9, fill);

const GLOBE: Drawing = [
  drawOutlinedShape(fillEarth, BLUE),
  clip(fillEarth, path('M-10 -4h7l1 2-4 3 4 2-1 5-2 1-1-5-4-3zM2 -5h8v6l-3-1-1 7-3-1V2L0 0l3-2z', LEAF.light)),
  strokePath('M-10 2q-7 6 3 5t17-6q5-4 0-3', PAPER.light),
  drawSmallHotDog(0, -9),
];

const ALARM_CLOCK: Drawing = [
  [-1, 1].map((side) =>
    scale(
      side,
      1,
      strokePath('M5 8l2 2', STEEL.mid, 2),
      drawOutlinedShape((fill) => path('M3 -9q6-5 8 4z', fill), MUSTARD, 1),
      drawPicture(11, -2, '## .. .. ##'),
    ),
  ),
  drawOutlinedShape((fill) => ellipse(0, 1, 9, 9, fill), SAUSAGE),
  ellipse(0, 1, 6.5, 6.5, PAPER.light),
  path('M0 1V-5.5A6.5 6.5 0 0 1 6.5 1z', MUSTARD.mid),
  drawPicture(-1, -4, 'kk.... kk.... kk.... kk.... kkkkkk kkkkkk'),
];

const CALENDAR: Drawing = [
  drawOutlinedShape((fill) => rect(-12, -9, 24, 20, fill, 2), PAPER, 1),
  rect(-12, -9, 24, 8, BLUE.shadow, 1),
  drawSignText(0, -7, 'TODAY', PAPER.light),
  [-8, 6].map((x) => rect(x, -11, 2, 3, STEEL.light)),
  drawSmallHotDog(0, 4),
];

const BLANKET_TOWER: Drawing = [
  clip(
    'M-10 5h20l3 6h-26z',
    rect(-13, 5, 26, 6, PAPER.light),
    mapRange(3, (row) =>
      mapRange(5, (column) => rect(-14 + column * 6 + (row % 2) * 3, 5 + row * 2, 3, 2, SAUSAGE.mid)),
    ),
  ),
  drawSmallHotDog(0, 3),
  drawSmallHotDog(-2, -3),
  drawSmallHotDog(1, -9),
];

const MODE_ICONS: Readonly<Record<ModeId, Drawing>> = {
  tour: GLOBE,
  'rush-hour': ALARM_CLOCK,
  daily: CALENDAR,
  picnic: BLANKET_TOWER,
};

export const MODE_SPRITES: SpriteSet = createSpriteGroup('mode', MODE_ICONS, (drawing) => drawing);
