// Badge pictures for the `extras` achievement group.

import { WHITE } from '../../lib/colour.ts';
import { drawPicture, MUSTARD, SAUSAGE } from '../../lib/palette.ts';
import { drawBurst, path, rect, translate } from '../../lib/shapes.ts';
import { drawSignText } from '../../lib/sign-font.ts';
import { addOutline, drawCaption, drawOutlinedPicture } from './motifs.ts';

export const EXTRA_BADGES = {
  'challenge-won': drawOutlinedPicture(
    1,
    2,
    `
      ..sss....sss..
      .s#sss..sssss.
      s#ssss.sssssss
      sssss..ssssssS
      ssssss..sssssS
      .ssssss.ssssS.
      ..ssss..sssS..
      ...ss..sssS...
      ....ss.ssS....
      .....s.sS.....`,
  ),
  'challenge-ten': [
    addOutline(rect(0, 1, 16, 11, WHITE, 3), path('M2 11h5l-5 5z', WHITE)),
    drawSignText(8, 4, 'BYE', SAUSAGE.mid),
  ],
  'challenge-lost': [
    translate(8, 8, addOutline(drawBurst(8, 5.5, 8.5, MUSTARD.mid))),
    drawPicture(3, 6, 'kkkkkkkkkk .kkk..kkk. .kk....kk. .......... ...SSSS...'),
  ],
  code: drawOutlinedPicture(
    0,
    4,
    `
      .yyyy...........
      yjjyyy..........
      yj..yyyyyyyyyyyy
      yy..yYYYYYYyYYyY
      yyyyYY.....yY.yY
      .YYYY......YY.YY`,
  ),
  codes: [
    drawOutlinedPicture(1, 1, '...#... ..###.. .#####. ####### ..###.. ..###.. ..###..'),
    drawOutlinedPicture(9, 8, '..ccc.. ..ccc.. ..ccc.. ccccccc .ccccc. ..ccc.. ...c...'),
    drawCaption(13, 1, '?', MUSTARD.mid),
    drawCaption(4, 10, '!', MUSTARD.mid),
  ],
};
