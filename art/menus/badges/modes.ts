// Badge pictures for the `rush-hour`, `daily` and `picnic` achievement groups.

import { INK } from '../../lib/colour.ts';
import { BROWN, drawPicture, MUSTARD, SAUSAGE } from '../../lib/palette.ts';
import { ellipse, path, strokePath } from '../../lib/shapes.ts';
import { drawSignText } from '../../lib/sign-font.ts';
import {
  addOutline,
  drawBadgeHotDog,
  drawCaption,
  drawOutlinedPicture,
  drawSparkle,
  drawSpeedLines,
  drawTower,
  TROPHY_CUP,
} from './motifs.ts';

const CALENDAR = `
  ..d........d..
  ssesssssssseSS
  sssssssssssssS
  wwwwwwwwwwwwwW
  wwwwwwwwwwwwwW
  wwwwwwwwwwwwwW
  wwwwwwwwwwwwwW
  wwwwwwwwwwwwwW
  wwwwwwwwwwwwwW
  wwwwwwwwwwwwwW
  wwwwwwwwwwwwwW
  wwwwwwwwwwwwWW
  WWWWWWWWWWWWW.`;

const CLOUD = `
      ....####......
      ..#######.##..
      .############.
      ##############
      .WWWWWWWWWWWW.`;
const BLANKET = 'ss##ss##ss##ss## ##ss##ss##ss##ss ss##ss##ss##ss##';

export const MODE_BADGES = {
  'rush-regular': [
    drawOutlinedPicture(
      0,
      3,
      `
      wwwwwwwwwwwowwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwowwww
      .wwwwwwwwwwwwww.
      .wwwwwwwwwwowww.
      .wwwwwwwwwwwwww.
      wwwwwwwwwwwowwww
      wwwwwwwwwwwwwwww
      WWWWWWWWWWWoWWWW`,
    ),
    drawSignText(6, 5, '10', SAUSAGE.mid),
  ],
  'multiplier-four': [
    drawOutlinedPicture(2, 3, '#...# .#.#. ..#.. .#.#. #...#'),
    drawOutlinedPicture(9, 1, '##.## ##.## ##.## ##### ##### ...## ...##'),
    drawSpeedLines(0, 10, 3),
    drawBadgeHotDog(4, 11),
  ],
  'multiplier-eight': [
    addOutline(
      path('M8 16C0 16-1 9 3 3l2 3 3-7 3 6 2-2c4 6 3 13-5 13z', SAUSAGE.mid),
      ellipse(8, 11, 5.5, 4.5, MUSTARD.mid),
    ),
    drawSignText(8, 9, 'X8', INK),
  ],
  downpour: [
    drawOutlinedPicture(1, 0, CLOUD),
    [1, 7, 13].map((x) => drawOutlinedPicture(x, x === 7 ? 10 : 7, 'bp by bs by bs')),
  ],
  'rush-gold': [drawSpeedLines(0, 4, 5), drawOutlinedPicture(5, 4, TROPHY_CUP)],

  'daily-three': [
    drawOutlinedPicture(1, 1, CALENDAR),
    drawPicture(5, 5, 'GGGGG. ....GG ....GG .GGGG. ....GG ....GG GGGGG.'),
  ],
  'daily-week': [
    drawOutlinedPicture(1, 1, CALENDAR),
    drawPicture(5, 5, 'SSSSSS SSSSSS ....SS ...SS. ..SS.. ..SS.. ..SS..'),
  ],
  'daily-thirty': [
    drawOutlinedPicture(
      3,
      6,
      `
      .pppppppp.
      ssssssssss
      SSSSSSSSSS
      ....de....
      ....de....
      ...ddee...
      ....de....
      ....de....
      ..ddddee..`,
    ),
    drawCaption(8, 0, '30'),
  ],
  'daily-gold': drawOutlinedPicture(
    1,
    1,
    `
      .....####.....
      .############.
      ##############
      ##############
      #############W
      .##W##W##W##W.
      ...W##W##W#...
      ...W##W##W#...
      ...########...
      ...yyjjyyyY...
      ...yyyyyyYY...
      ...WWWWWWWW...`,
  ),

  'picnic-six': [
    addOutline(strokePath('M3 8q0-7 5-7t5 7', BROWN.light, 2)),
    drawOutlinedPicture(
      1,
      7,
      `
      ss##ss##ss##ss
      ##ss##ss##ss##
      .nbnbnbnbnbnb.
      .bnbnbnbnbnbn.
      .nbnbnbnbnbnb.
      ..nbnbnbnbnb..
      ..mmmmmmmmmm..`,
    ),
  ],
  'picnic-twelve': [
    drawOutlinedPicture(0, 13, BLANKET),
    drawOutlinedPicture(
      2,
      6,
      `
      #########...
      #uuuuuuu###.
      #########..#
      .#######W##.
      ..#####W....`,
    ),
    drawTower(2, 3, [1, 0]),
  ],
  'picnic-gold': [
    drawOutlinedPicture(1, 11, CLOUD),
    drawOutlinedPicture(
      1,
      4,
      `
      ....llllll....
      ..llbSlbSlbb..
      .lbbbbbbbbbbb.
      bBbBbBbBbBbBbB
      .yyyyyyyyyyYY.
      ..yyyyyyyyYY..`,
    ),
    drawSparkle(2, 1),
    drawSparkle(13, 2),
  ],
  'picnic-regular': [
    drawBadgeHotDog(2, 2),
    drawPicture(
      0,
      7,
      `
      .....k...k.....k
      .....k...k...kk.
      .kkk..k.k..kkk..
      kkkkk.kkk.kk#kk.
      kkkkkkkkkkkkkkk.
      .kkk.k.k.k.kkk..
      ....k..k..k.....
      ...k...k...k....`,
    ),
  ],
};
