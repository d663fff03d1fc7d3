// Badge pictures for the `people` achievement group.

import { drawPicture, MUSTARD, SAUSAGE, STEEL } from '../../lib/palette.ts';
import { rect } from '../../lib/shapes.ts';
import {
  addOutline,
  drawBadgeHotDog,
  drawCaption,
  drawOutlinedPicture,
  drawSparkle,
  drawTinyHotDog,
} from './motifs.ts';

const SHIBA_FACE = `
  .o........o.
  .oo......oo.
  .oiooooooio.
  oooooooooooo
  oowooooowooo
  ookoooookooo
  wooowkkwooow
  wwwwwkkwwwww
  .wwkwwwwkww.
  ..wwkkkkww..`;

const COP_FACE = `
  UUUUyyUUUU
  uuuuyyuuuu
  kkkkkkkkkk
  fkkkffkkkf
  ffkkffkkff
  ffmmmmmmff
  .FmffffmF.`;

const HEART = '.ss.ss. s#sssss ssssssS .ssssS. ..ssS.. ...S...';
const GLOVE = `
      ..#.#.#.
      .##.#.#.
      .######.
      .######W
      #######W
      .#####W.
      ..###W..
      ..WWWW..`;

export const PEOPLE_BADGES = {
  everyone: (
    [
      [0, 1, 'y', 'f'],
      [9, 1, 'k', 't'],
      [0, 9, 'U', 'T'],
      [9, 9, 's', 'f'],
    ] as const
  ).map(([x, y, hair, skin]) =>
    drawOutlinedPicture(
      x,
      y,
      '1111111 1111111 1000001 00k0k00 0000000 .00#00.'.replaceAll('1', hair).replaceAll('0', skin),
    ),
  ),
  tourist: [
    addOutline(
      rect(0, 5, 16, 10, STEEL.shadow, 1),
      rect(0, 5, 16, 3, STEEL.light),
      rect(5, 3, 6, 2, STEEL.light),
      rect(1, 4, 2, 1, SAUSAGE.mid),
    ),
    drawOutlinedPicture(5, 7, '.uuuu. uuuuuu uuuuuu Uuuuuu UUuuuu .UUUU.'),
    drawPicture(8, 8, '#c cc'),
    drawSparkle(13, 2),
  ],
  cough: [
    drawOutlinedPicture(
      0,
      4,
      `
      mmmmmmm
      mmffff.
      mffkfkf
      fffffff
      fffkkkk
      fffkSSk
      Ffffkkk
      .FFfff.
      .##s##.`,
    ),
    [1, 7, 13].map((y) => drawOutlinedPicture(y === 7 ? 10 : 9, y, 'spypys .bbbb.')),
  ],
  pogo: drawOutlinedPicture(
    3,
    0,
    `
      h..h..h..h
      g.gh.gh.gg
      gggggggggg
      .GGGGGGGG.
      ffffffffff
      fkkffffkkf
      ffkffffkff
      yfffFFffff
      ffkkkkkkff
      ffk#iik#ff
      .FFfiiffF.
      ..........
      .##....##.
      ...####...
      .##....##.`,
  ),
  professor: [
    drawOutlinedPicture(
      0,
      2,
      `
      ......UUUU......
      ...UUUUUUUUUU...
      UUUUUUUyyyyyyyUU
      ...UUUUUUUUUUy..
      ....kUUUUUUk.y..
      ....UUUUUUUU.yy.
      .....UUUUUU..yy.`,
    ),
    drawOutlinedPicture(2, 12, 'wwwwwsswwwww WWWWWSSWWWWW'),
  ],
  guardsman: [
    drawOutlinedPicture(
      4,
      3,
      `
      .EEEEEE.
      EkkkkkkE
      Ekkkkkk#
      Ekkkkkk#
      Ekkkkkkk
      kkkkkkkk
      kkkkkkkk
      yffffffy
      yfkkkkfy
      .yffffy.
      ssyyyyss
      ssssssss
      sssyysss`,
    ),
    drawTinyHotDog(4, 0),
  ],
  lion: drawOutlinedPicture(
    1,
    1,
    `
      .yy...yy...yy.
      yyyssssssssyyy
      .ssssyggyssss.
      s####syys####s
      s#kk#ssss#kk#s
      s#kk#ssss#kk#s
      s####sggs####s
      ysssssggsssssy
      yywwwwwwwwwwyy
      .sk#k#kk#k#ks.
      .skkkiiiikkks.
      ..wwwwwwwwww..
      ...w.wwww.w...`,
  ),
  'cop-foiled': [
    drawOutlinedPicture(
      2,
      2,
      `
      y....yy....y
      yyyyyyyyyyyy
      .yjjjjjjjyY.
      .yjyyyyyyyY.
      .yyyyyyyyyY.
      yyyyyyyyyyYY
      yyyyyyyyyyYY
      .yyyyyyyyYY.
      ..yyyyyyYY..
      ....yyYY....
      .....YY.....`,
    ),
    drawPicture(5, 5, '..UU.. UUUUUU .UUUU. .U..U.'),
    drawOutlinedPicture(10, 9, 'ss..ss .ssss. ..ss.. .ssss. ss..ss'),
  ],
  'cop-carried': [drawOutlinedPicture(3, 8, COP_FACE), drawBadgeHotDog(2, 3)],
  'cop-shot': [
    drawOutlinedPicture(0, 1, 'yykkyyyykkyyyykk ykkyyyykkyyyykky kkyyyykkyyyykkyy'),
    drawOutlinedPicture(
      0,
      7,
      `
      ..llllllllllll..
      .pppppppppppppp.
      sss#s#ssss#s#sss
      ssss#ssssss#ssss
      Sss#s#ssss#s#ssS
      .SSSSSSiiSSSSSS.
      .bbbbbbiibbbbbb.
      ..BBBBBBBBBBBB..`,
    ),
  ],
  tickle: [
    drawOutlinedPicture(
      0,
      3,
      `
      ..ffff.....
      ..fkfk.....
      ..fkkf.....
      .gggggg....
      gggghhggg..
      ggfggggggg.
      ggffffffff.
      .gfffffffff
      .ffffffkfff
      .Ffffffffff
      ..FFffffff.
      ..UUUUUUU..
      ..UU..UU...`,
    ),
    drawOutlinedPicture(9, 0, HEART),
  ],
  tickler: [drawOutlinedPicture(0, 6, GLOVE), drawOutlinedPicture(8, 7, GLOVE), drawCaption(8, 0, 'HA!', MUSTARD.mid)],
  'shiba-fed': [drawOutlinedPicture(2, 2, SHIBA_FACE), drawBadgeHotDog(2, 11)],
  'shiba-foiled': [
    drawOutlinedPicture(2, 3, SHIBA_FACE),
    drawPicture(
      3,
      9,
      `
      .c.....c.
      .u.....u.
      .u.....u.
      .u.....u.
      .u.....u.
      cuc...cuc
      uuu...uuu`,
    ),
    drawPicture(5, 11, 'wkkkkw kwwwwk'),
  ],
};
