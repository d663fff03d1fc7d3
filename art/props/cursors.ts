// The player's glove cursors, the crosshair and the arrow marker.

import { drawPicture, PAPER, SAUSAGE } from '../lib/palette.ts';
import { mapRange, rotate, strokePath, translate } from '../lib/shapes.ts';
import type { SpriteSet } from '../lib/sprites.ts';

const CROSSHAIR_RING = 'M-9 0a9 9 0 0 0 18 0a9 9 0 0 0 -18 0';

const OPEN_GLOVE = `
  .......##.......
  ....##.##.##....
  ....##k##k##....
  ....##k##k##.##.
  ....##k##k##k##.
  ....##k##k##k##.
  ##..##W##W##W##.
  ###.###########.
  W##k###########.
  .W####W#W#W####.
  ..W###W#W#W###W.
  ...W##########W.
  ....WW######WW..
  .....kkkkkkkk...
  ....W#########..
  ....WWWWWWWWWW..`;

const CLOSED_GLOVE = `
  ....##.##.##....
  ...###k##k##k##.
  ...W##k##k##k##.
  .##k##W##W##W##.
  ###k###########.
  W#####W#W#W####.
  .WW###W#W#W###W.
  ...W##########W.
  ....WW######WW..
  .....kkkkkkkk...
  ....W#########..
  ....WWWWWWWWWW..`;

export const CURSOR_SPRITES: SpriteSet = {
  mark: { drawing: drawPicture(-3, -5, '###.### .#####. ..###.. ...#...') },
  crosshair: {
    drawing: translate(
      0.5,
      0.5,
      strokePath(CROSSHAIR_RING, SAUSAGE.mid, 2),
      mapRange(4, (quarter) => rotate(90 * quarter, [0, 0], strokePath('M0 -11v5', PAPER.light))),
    ),
  },
  'hand/open': { drawing: drawPicture(-7, -4, OPEN_GLOVE) },
  'hand/grab': { drawing: drawPicture(-7, 0, CLOSED_GLOVE) },
};
