// Badge pictures for the `street` achievement group.

import { WHITE } from '../../lib/colour.ts';
import { BROWN, drawPicture, LEAF, MUSTARD, SAUSAGE, STEEL } from '../../lib/palette.ts';
import { ellipse, line, mapRange, rect, strokePath } from '../../lib/shapes.ts';
import { drawSignText } from '../../lib/sign-font.ts';
import {
  addOutline,
  drawBadgeHotDog,
  drawCaption,
  drawOutlinedPicture,
  drawSparkle,
  drawSpeedLines,
} from './motifs.ts';

const FACE = `
  mmmmmmmmmm
  mffffffffm
  ffkffffkff
  ffkffffkff
  ffffFFffff
  Fffkkkkfff
  .FFfffffF.`;

export const STREET_BADGES = {
  'first-delivery': [drawOutlinedPicture(3, 8, FACE), drawBadgeHotDog(2, 3), drawSparkle(14, 1)],
  'regular-round': [
    drawOutlinedPicture(
      1,
      0,
      `
      wwwwwwwwwwwwwW
      wwEEEEEEEEEwwW
      wwwwwwwwwwwwwW
      wwsyysswwEEwwW
      wwwwwwwwwwwwwW
      wwsyysswwEEwwW
      wwwwwwwwwwwwwW
      wwEwEwEwEwEwwW
      wwwwwwwwwwwwwW
      wwwwwwwwwwwwwW
      wwwwwwwwwwwwwW
      wwwwwwwwwwwwwW
      wwwwwwwwwwwwwW
      wwwwwwwwwwwwwW
      wwwwwwwwwwwwwW
      ww.ww.ww.ww.wW`,
    ),
    drawSignText(7.5, 9, '250', SAUSAGE.shadow),
  ],
  wholesale: [
    drawOutlinedPicture(
      0,
      3,
      `
      wwwwwwwwww......
      wwwwwwwwwwsss...
      wwwwwwwwwwsccs..
      wwwwwwwwwwscccs.
      wwwwwwwwwwssssss
      wwwwwwwwwwsssssy
      WWWWWWWWWWSSSSSS`,
    ),
    drawPicture(1, 5, 'spypypys .bbbbbb.'),
    [2, 11].map((x) => drawOutlinedPicture(x, 10, '.ee. edde edde .ee.')),
  ],
  'busy-shift': [drawCaption(8, 2, '100', MUSTARD.mid), drawBadgeHotDog(2, 10)],
  spotless: [
    addOutline(rect(2, 1, 12, 15, BROWN.light), rect(3, 3, 10, 12, WHITE)),
    drawOutlinedPicture(5, 0, '.dddd. eeeeee'),
    line(
      [
        [5, 9],
        [7, 12],
        [11, 6],
      ],
      LEAF.shadow,
      2,
    ),
  ],
  'long-shift': drawOutlinedPicture(
    3,
    1,
    `
      nnnnnnnnnn
      .cccccccc.
      .cyyyyyyc.
      .ccyyyycc.
      ..ccyycc..
      ...cyyc...
      ....yc....
      ....cy....
      ...ccyc...
      ..cccycc..
      .cccyyccc.
      .cyyyyyyc.
      .yyyyyyYY.
      mmmmmmmmmm`,
  ),
  millionaire: [
    addOutline(ellipse(8, 10, 7, 6, LEAF.shadow), drawPicture(5, 0, 'hg.ggG .gggG. ..yY.. .GGGG.')),
    drawPicture(5, 6, '..yy.. .yyyyy yy.... .yyyy. ....yy yyyyy. ..yy..'),
  ],
  rescuer: [
    addOutline(strokePath('M8 2a6 6 0 1 0 .1 0', WHITE, 3)),
    mapRange(2, (index) => [
      drawPicture(6, 1 + 12 * index, 'ssss ssss'),
      drawPicture(1 + 12 * index, 6, 'ss ss ss ss'),
    ]),
  ],
  'close-calls': [
    addOutline(ellipse(8, 9, 7, 7, STEEL.mid), ellipse(8, 9, 5.5, 5.5, WHITE), rect(6, 0, 4, 2, SAUSAGE.mid)),
    drawPicture(5, 4, '.ssk sssk .ssk ..sk ...k ..kk'),
  ],
  'long-shots': [
    addOutline(rect(0, 3, 16, 11, WHITE)),
    strokePath('M.5 3.5l7.5 6 7.5-6', STEEL.mid),
    drawPicture(0, 12, 'ss.uu.ss.uu.ss.u s.uu.ss.uu.ss.uu'),
    drawPicture(6, 7, '.ss. ssss .SS.'),
  ],
  thrower: [
    drawSpeedLines(0, 11, 3),
    drawSparkle(3, 3),
    drawOutlinedPicture(
      4,
      1,
      `
      .........pp.
      .......lpyss
      ......lpyssS
      .....lpyssb.
      ....lpyssbB.
      ...lpyssbB..
      ..lpyssbB...
      ..pyssbB....
      .pyssbB.....
      .sssbB......
      ..SS........`,
    ),
  ],
  'full-street': (
    [
      [0, 0, 'ff'],
      [9, 0, 'tt'],
      [4, 8, 'FF'],
    ] as const
  ).map(([x, y, [skin]]) =>
    drawOutlinedPicture(x, y, 'spypyps .bbbbb. .kkkkk. .00000. .0k0k0. .00000. ..000..'.replaceAll('0', skin ?? 'f')),
  ),
  litterbug: [
    drawOutlinedPicture(
      0,
      1,
      `
      .........eee....
      ........ee#ke...
      ........eeeeeoo.
      ........gggg....
      E....eeegugg....
      EE.eeddddeeee...
      .EEedddddeeee...
      ..EEEEdddeeee...
      ...EEEEEeeee....
      .....eeeeee.....
      ......o..o......
      ......oo.oo.....`,
    ),
  ],
  'empty-handed': [
    addOutline(rect(7, 10, 2, 6, BROWN.light), rect(0, 1, 16, 9, WHITE)),
    drawSignText(8, 3, 'NO!', SAUSAGE.mid),
  ],
};
