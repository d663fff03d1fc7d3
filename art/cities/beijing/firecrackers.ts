// Sprites for Beijing's firecracker hazard.

import { drawPixelMap } from '../../lib/pixel-map.ts';
import type { Drawing } from '../../lib/shapes.ts';
import { createSpriteSequence, type SpriteSet } from '../../lib/sprites.ts';

/** Magenta and jade, because a red and yellow string would be mistaken for a tower of dogs. */
const CRACKER_PALETTE = { r: '#e0286e', l: '#ff8fc0', s: '#9c1450', g: '#5fe8c0', f: '#fffbe6' };
const SPARK_PALETTE = { g: '#ffd447', w: '#fffbe6', o: '#ff9838' };

/** Two crackers on the fuse. The `link` sprite is two pairs, and tiles vertically every 12 pixels. */
const CRACKER_PAIR = [
  '......ff......',
  '....lgffgl....',
  '..llrgffgrll..',
  'glrrrsffsrrrlg',
  'grrss.ff.ssrrg',
  'gss...ff...ssg',
];

/** Draws a centred spark by mirroring `quarter`, its top left quadrant including the centre row and column. */
function drawSpark(quarter: readonly string[]): Drawing {
  const topHalf = quarter.map((row) => row + [...row].toReversed().slice(1).join(''));
  return drawPixelMap(-6, -6, [...topHalf, ...topHalf.toReversed().slice(1)], SPARK_PALETTE);
}

export const FIRECRACKER_SPRITES: SpriteSet = {
  'firecracker/link': { drawing: drawPixelMap(-7, -12, [...CRACKER_PAIR, ...CRACKER_PAIR], CRACKER_PALETTE) },
  ...createSpriteSequence('firecracker/spark', [
    drawSpark(['......o', '......g', '..g...g', '.....og', '....ogw', '...ogww', 'ogggwww']),
    drawSpark(['o......', '.g....w', '..go...', '..oggoo', '...gwgg', '...ogww', '.w.ogww']),
  ]),
};
