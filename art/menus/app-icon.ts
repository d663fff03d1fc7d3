// The app icon: a startled businessman with a hot dog on his head.

import { createTones } from '../lib/colour.ts';
import { drawEye } from '../lib/face.ts';
import { BLUE, BUN, drawPicture, PAPER, SAUSAGE } from '../lib/palette.ts';
import { drawOutline, drawOutlinedShape, drawTube } from '../lib/shading.ts';
import { clip, type Drawing, drawBurst, ellipse, path, rect, translate } from '../lib/shapes.ts';
import type { SpriteArt } from '../lib/sprites.ts';

const SIZE_PIXELS = 64;
const SKIN = createTones('#f9bd8f', { shadow: '#dd8a6c' });
const HAIR = createTones('#4a3058', { light: '#75588a' });

const SHOULDERS: Drawing = [
  drawOutlinedShape((fill) => rect(12, 53, 40, 20, fill, 9), createTones('#34407e')),
  path('M25 53h14l-7 11z', PAPER.light),
  path('M30 56h4l1 8h-6z', SAUSAGE.mid),
];

const STARTLED_FACE: Drawing = [
  drawOutlinedShape((fill) => [ellipse(15, 39, 3, 4, fill), ellipse(49, 39, 3, 4, fill)], SKIN, 1),
  drawOutlinedShape((fill) => path('M16 24h32v19q0 12-16 12T16 43z', fill), SKIN, 3),
  drawOutlinedShape((fill) => path('M15 34V25q0-3 3-3h29q3 0 3 3l-1 8-2-7H19l-1 8z', fill), HAIR, 1),
  [20, 34].map((x) => [
    drawOutline((fill) => rect(x, 32, 10, 10, fill, 3)),
    drawEye(x, 32, { width: 10, height: 10, gaze: [x < 30 ? 0.4 : -0.4, -1], pupilSize: 4 }),
  ]),
  drawPicture(21, 28, '...kkkkk......kkkkk... .kkk..............kkk.'),
  drawPicture(31, 41, '.11 3113 .33.', { 1: SKIN.light, 3: SKIN.shadow }),
  [19, 42].map((x) => rect(x, 44, 4, 2, '#f58f85')),
  drawPicture(28, 46, '..kkkkk.. .k#####k. kkkkkkkkk kkkkkkkkk kkksssskk .kssppsk. ..kkkkk..'),
  drawPicture(51, 26, '..k.. .k#k. k###k k##ck .kkk.'),
];

const HOT_DOG: Drawing = [
  drawOutlinedShape((fill) => rect(15, 8, 34, 8, fill, 4), BUN),
  drawTube('M12 14.5h40', 7, SAUSAGE),
  drawPicture(17, 12, `${'.yjy..'.repeat(5)} ${'yy.yy.'.repeat(5)} ${'y...yy'.repeat(5)}`),
  drawOutlinedShape((fill) => rect(14, 17, 36, 6, fill, 3), BUN),
];

export const APP_ICON_SPRITE: SpriteArt = {
  outlinePixels: 0,
  drawing: clip(
    (fill) => rect(0, 0, SIZE_PIXELS, SIZE_PIXELS, fill),
    rect(0, 0, SIZE_PIXELS, SIZE_PIXELS, BLUE.mid),
    translate(32, 32, drawBurst(12, 26, 64, '#6cc6fa')),
    SHOULDERS,
    STARTLED_FACE,
    HOT_DOG,
  ),
};
