// Badge pictures for the `towers` achievement group.

import { WHITE } from '../../lib/colour.ts';
import { LEAF, SAUSAGE } from '../../lib/palette.ts';
import { mapRange, rect, strokePath } from '../../lib/shapes.ts';
import { addOutline, drawCaption, drawOutlinedPicture, drawSpeedLines, drawTower } from './motifs.ts';

export const TOWER_BADGES = {
  'tower-four': [drawTower(1, 12, [0, 1, 0, 1]), drawCaption(13, 6, '4')],
  'tower-six': [drawTower(0, 14, [1, 0, 1, 2, 3]), drawCaption(14, 10, '6')],
  'tower-eight': [
    drawTower(0, 14, [0, 1, 0, 1]),
    drawOutlinedPicture(5, 0, '.........## ..#......## .#u#u####W. ######WW... ....WW.....'),
    drawCaption(13, 9, '8'),
  ],
  topples: [
    drawTower(0, 14, [0, 2]),
    drawOutlinedPicture(7, 3, 'sp..... bsyp... .bbsyp. ...bbss .....b.'),
    drawOutlinedPicture(13, 9, 'bs by bs by bs bs'),
    drawSpeedLines(1, 2, 3),
  ],
  'jogger-tower': [
    drawTower(2, 4, [2, 0]),
    drawOutlinedPicture(
      2,
      8,
      `
      .uu..........
      .uuu##.......
      .uuuu#u#u....
      .uyyuuuuuuuu.
      .uuyyyuuuuuuu
      #############
      WW.WW.WW.WWW.`,
    ),
  ],
  'slick-tower': [
    addOutline(rect(0, 1, 16, 14, WHITE)),
    mapRange(4, (bar) => rect(1 + 4 * bar - (bar > 2 ? 1 : 0), 11 - 3 * bar, 3, 3 + 3 * bar, SAUSAGE.mid, 1)),
    strokePath('M1.5 7.5l6-5h-3m3 0v2', LEAF.shadow),
  ],
};
