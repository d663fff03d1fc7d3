// Speech bubbles that warn of a quirk, with one pictogram for each quirk.

import type { QuirkId } from '../../src/sim/ids.ts';
import { drawCentredPicture, drawPicture } from '../lib/palette.ts';
import { splitRows } from '../lib/pixel-map.ts';
import { type Drawing, translate } from '../lib/shapes.ts';
import { createSpriteGroup, type SpriteSet } from '../lib/sprites.ts';

const PICTOGRAMS: Readonly<Record<QuirkId, string>> = {
  watch: '...mmm... ..YYYYY.. .Y..k..Y. Y...k...Y Y...kkk.Y Y.......Y .Y.....Y. ..YYYYY.. ...mmm...',
  cough: '.ggggg..... ghhhhhg...E gkkhkkg..E. ghhhhhg.... ghhhkkk.EEE ghhhksk.... gghhkkk..E. .ggggg....E',
  photo: '.ss.kkk.... kkkkkkkkkyk kEEEdddEEEk kEEducudEEk kEEdUuudEEk kEEdUUUdEEk kEEEdddEEEk kkkkkkkkkkk',
  preen: '.........y. ........yyy .uuuuuuuuy. UUUUUUUUUUU U.U.U.U.U.U U.U.U.U.U.U U.U.U.U.U.U U.U.U.U.U.U',
  pogo: '...SSSSSS ...SsssSS ...S....S ...S....S ...S....S ...S..sSS .sSS.SSSS SSSS..SS. .SS......',
  forget: '.UUUUU. UUu.uUU UU...UU ....UUU ...UUU. ..UUU.. ....... ..UUU.. ..UUU..',
  shoot: 's...sss...s .s..sss..s. ....sss.... ....sss.... ss..sSs..ss .....S..... ........... .s..sss..s. s...SSS...s',
  tickle: '.ss...ss. siss.ssss sisssssss sssssssss sssssssSS .sssssSS. ..sssSS.. ...sSS... ....S....',
  halt: '..sssss.. .sssssss. sssssssss sssssssss s#######s s#######s sssssssss .SsssssS. ..SSSSS..',
  leap: '....G.... ...GgG... ..GgggG.. .GgggggG. GGGgggGGG ..GgggG.. ..GgggG.. ..GgggG.. ..GGGGG..',
  bound: '...UUUU.... ..UUuuUU... .UU....UU.. .UU....UU.. UU...UUUUUU UU....UUUU. UU.....UU..',
  duck: '..SSSSS.. ..SoooS.. ..SoooS.. ..SoooS.. SSSoooSSS .SoooooS. ..SoooS.. ...SoS... ....S....',
  eat: '.mm.....mm. mllm...mllm mlllmmmlllm .mlllllllm. mbbbmmmbbbm mbbm...mbbm .mm.....mm.',
};

const BUBBLE = `
  ..###########..
  .#############.
  ${'############### '.repeat(9)}
  .############W.
  .####WWWWWWWW..
  .##W...........
  ##.............`;

/** Anchored at the tip of the tail. The bubble extends in the direction `facing`. */
function drawBubble(pictogram: string, facing: 1 | -1): Drawing {
  const rows = splitRows(BUBBLE);
  const orientedRows = facing > 0 ? rows : rows.map((row) => [...row].toReversed().join(''));
  return translate(
    facing * 7,
    0,
    drawPicture(-7, -15, orientedRows.join(' ')),
    translate(0, -9, drawCentredPicture(pictogram)),
  );
}

export const BUBBLE_SPRITES: SpriteSet = {
  ...createSpriteGroup('bubble/right', PICTOGRAMS, (pictogram) => drawBubble(pictogram, 1)),
  ...createSpriteGroup('bubble/left', PICTOGRAMS, (pictogram) => drawBubble(pictogram, -1)),
};
