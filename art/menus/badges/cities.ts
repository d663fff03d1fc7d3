// Badge pictures for the `cities` achievement group.

import { WHITE } from '../../lib/colour.ts';
import { BLUE, BROWN, drawPicture, MUSTARD, SAUSAGE, STEEL } from '../../lib/palette.ts';
import { clip, drawBurst, ellipse, mapRange, path, rect, strokePath, translate } from '../../lib/shapes.ts';
import { drawFood } from '../../props/food.ts';
import { addOutline, drawBadgeHotDog, drawOutlinedPicture, drawSparkle, TROPHY_CUP } from './motifs.ts';

const WISP = '.# #. #. .# .# #.';

export const CITY_BADGES = {
  'second-city': [
    addOutline(strokePath('M5.5 5v-2.5h5v2.5', BROWN.shadow), rect(0, 5, 16, 10, BROWN.light, 1)),
    [3, 12].map((x) => rect(x, 5, 1, 10, BROWN.shadow)),
    drawPicture(5, 7, 'ccc... ccc... ...yyy ...yyy .ss... .ss...'),
  ],
  'all-cities': [
    addOutline(ellipse(8, 8, 7.5, 7.5, BLUE.mid)),
    drawPicture(
      1,
      1,
      `
      ....ggg.......
      ..ghhgg...gg..
      .gghgg...gggg.
      .ggggg..ggggg.
      ..ggg....ggggg
      ...g......ggg.
      ....ggg...ggg.
      ....gggg...g..
      ....gggG......
      .....ggG......
      .....gG.......
      .....G........`,
    ),
  ],
  cheesesteak: [
    addOutline(clip((fill) => rect(0, 0, 16, 16, fill), translate(17, 8, drawFood('cheesesteak')))),
    drawPicture(8, 13, 'y....y y....y Y'),
  ],
  steam: [
    drawOutlinedPicture(1, 12, 'dddddddddddddd ekekekekekekeE EEEEEEEEEEEEEE'),
    [3, 7, 11].map((x) => drawPicture(x, 5, WISP)),
    drawBadgeHotDog(2, 0),
  ],
  lurch: [
    drawOutlinedPicture(
      1,
      1,
      `
      ...wwwwwwww...
      .wwwwwwwwwwww.
      wwwwsssssswwww
      wkkksccccskkkw
      wcccsccccscccw
      wcccsccccscccw
      wcccsccccscccw
      sssssssssssssS
      syysssssssyysS
      syysssssssyysS
      UUUUUUUUUUUUUU
      ..E........E..`,
    ),
    drawPicture(0, 14, '..dd........dd.. dd............dd'),
  ],
  gust: [
    addOutline(rect(1, 0, 1, 16, STEEL.light)),
    drawOutlinedPicture(
      3,
      1,
      `
      oo##.........
      oo##oo##.....
      oo##oo##oo##o
      oo##oo##oo##o
      oo##oo##.....
      oo##.........`,
    ),
    strokePath('M4.5 12.5h8q3 0 2-3M6.5 14.5h4', WHITE),
  ],
  firecracker: [
    mapRange(3, (index) => drawOutlinedPicture(1 + 4 * index, 8 - (index % 2), 'yyy psS psS pyS psS psS yyy')),
    strokePath('M6.5 6q0-4 5-3', WHITE),
    translate(12.5, 3.5, addOutline(drawBurst(6, 2, 4, MUSTARD.mid))),
  ],
  gravity: [
    addOutline(ellipse(8, 9, 7, 7, WHITE)),
    rect(3, 5, 10, 8, BLUE.shadow, 3),
    drawPicture(4, 8, 'spypypys .bbbbbb.'),
    drawPicture(9, 6, 'cc'),
    drawSparkle(1, 1),
    drawSparkle(14, 1),
  ],
  spring: [
    drawBadgeHotDog(2, 12),
    addOutline(
      path('M0 7a8 7 0 0 1 16 0z', SAUSAGE.mid),
      path('M5 7q0-7 3-7t3 7z', WHITE),
      rect(7, 7, 1, 4, BROWN.light),
    ),
  ],
  soup: [
    [2, 13].map((x) => drawPicture(x, 0, WISP)),
    drawOutlinedPicture(6, 2, '..ps .pys .ysb syb. ssb. sb..'),
    drawOutlinedPicture(
      0,
      8,
      `
      cccccccccccccccc
      wwwwwwwwwwwwwwwW
      .wuwuwuwuwuwuwW.
      .wwwwwwwwwwwwwW.
      ..wwwwwwwwwwwW..
      ....wwwwwwWW....
      .....WWWWWW.....`,
    ),
  ],
  menu: [
    addOutline(path('M1 12a7 8 0 0 1 14 0z', STEEL.light), rect(7, 2, 2, 2, STEEL.mid)),
    strokePath('M3.5 10.5q0-3 3-4', STEEL.mid),
    drawOutlinedPicture(0, 13, 'dddddddddddddddd .EEEEEEEEEEEEEE.'),
  ],
  gold: [drawOutlinedPicture(3, 6, TROPHY_CUP), drawBadgeHotDog(2, 1)],
  'all-gold': [
    drawOutlinedPicture(
      1,
      5,
      `
      mmmmmmmmmmmmmm
      mffffffffffffm
      ff###ffff###ff
      ff#k#ffff#k#ff
      ffffffFFffffff
      ffkffffffffkff
      Fffkkkkkkkkfff
      .FFffffffffFF.
      ......uu......
      .....uuuu.....
      .....U..U.....`,
    ),
    drawOutlinedPicture(4, 0, 'y..yy..y yy.yy.yy yyysyyyY YYYYYYYY'),
  ],
};
