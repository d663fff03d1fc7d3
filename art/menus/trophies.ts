// One illustration for each trophy, and an empty plinth for no trophy.

import type { TrophyId } from '../../src/sim/ids.ts';
import { createTones, INK, type Tones } from '../lib/colour.ts';
import {
  BLUE,
  BROWN,
  BUN,
  createTonePalette,
  drawPicture,
  LEAF,
  SAUSAGE,
  STEEL,
  TROPHY_TONES,
} from '../lib/palette.ts';
import { drawOutlinedShape, drawTube } from '../lib/shading.ts';
import { type Drawing, ellipse, path, rect, rotate, scale, strokePath } from '../lib/shapes.ts';
import { drawSignText } from '../lib/sign-font.ts';
import { createSpriteGroup, type SpriteSet } from '../lib/sprites.ts';
import { drawSmallHotDog } from '../props/food.ts';

const { cardboard, bronze, silver, gold } = TROPHY_TONES;
const MARBLE = createTones('#54466e');
const PINE = createTones('#d9a262');
const TAPE = '#dfe6f2';

function drawPlinth(stone: Tones, label: string, colour: string): Drawing {
  return [
    drawOutlinedShape((fill) => [rect(-11, 11, 22, 7, fill), rect(-13, 17, 26, 2, fill)], stone, 1),
    rect(-11, 11, 22, 1, stone.light),
    drawSignText(0, 13, label, colour),
  ];
}

const SOGGY_CUP: Drawing = [
  rect(-15, 17, 30, 2, BLUE.light, 1),
  drawOutlinedShape((fill) => path('M-10 10l19 1 2 8h-22z', fill), cardboard, 1),
  drawSignText(0, 13, 'MEH', BROWN.shadow),
  drawOutlinedShape((fill) => path('M-3 11l2-5-1-5h5l1 5-2 5z', fill), cardboard, 1),
  rotate(
    14,
    [0, 2],
    strokePath('M-9 -11h-5v6l7 2', cardboard.shadow, 2),
    drawOutlinedShape((fill) => path('M-10 -14l5 1 3-2 5 1 1 4 2-3h3l-2 11-6 5h-3l-6-5z', fill), cardboard),
    path('M-8 -4q3-3 5 0t5 0l3 1-4 4h-3z', cardboard.shadow),
  ),
  strokePath('M11 -3q4 3 2 8', cardboard.shadow, 2),
  drawPicture(-2, -9, 'M...M. M...M. ...... .MMM.. M...M.'),
  strokePath('M-2 3l7 4M-2 7l7-4M8 -3l4-2', TAPE, 2),
  drawPicture(-10, 1, '.c. .c. c#c ucc'),
];

const WHITTLED_LOG: Drawing = [
  drawOutlinedShape((fill) => path('M-10 10h20l1 6 3 3h-28l3-3z', fill), BROWN),
  ellipse(0, 10, 10, 2, BUN.mid),
  drawSignText(0, 13, 'OAKY', BUN.light),
  drawOutlinedShape((fill) => rect(-2, -2, 4, 12, fill), BROWN, 1),
  strokePath('M6 -12q0-2 2-4', LEAF.shadow, 1.5),
  drawPicture(4, -19, '......hhh gg...hhgg hgg.hggG. .gGgGG...'),
  drawOutlinedShape((fill) => rect(-10, -12, 20, 7, fill, 3), PINE, 1),
  drawTube('M-12 -7h24', 7, BROWN),
  drawPicture(-8, -8, '.ll...ll...ll...ll l..l.l..l.l..l.l.. ....l....l....l...'),
  drawOutlinedShape((fill) => rect(-10, -4, 20, 7, fill, 3), PINE, 1),
  drawPicture(-8, -2, 'nnn...nnn...nnnn ...nnn.M.nnn.... nn....nnn....nn.'),
  ellipse(-12, -7, 2.5, 3, BUN.light),
  rect(-13, -8, 1, 2, BROWN.light),
  drawPicture(-9, -19, '.iiii.. iikiki. iiiiii. .piSi.. .pii... ..pii.. ..ppi..'),
];

const STERN_BUST: Drawing = [
  drawOutlinedShape((fill) => path('M-10 11q0-5 7-5h6q7 0 7 5z', fill), bronze),
  drawOutlinedShape((fill) => [path('M-8 -11h16V1q0 6-8 6t-8-6z', fill), rect(-10, -5, 20, 4, fill, 1)], bronze),
  drawPicture(
    -6,
    -9,
    `
    .MMM....MMM.
    M..........M
    .wwkk..kkww.
    .wwww.3wwww.
    ..33..31.33.
    .....331....
    ...MMMMMM...
    M.MMMMMMMM.M
    .MMM....MMM.
    .....33.....`,
    createTonePalette('123', bronze),
  ),
  drawSmallHotDog(0, -15),
  drawPlinth(MARBLE, 'HMM', bronze.light),
];

const HOT_TUB: Drawing = [
  [-1, 1].map((side) => scale(side, 1, strokePath('M9 -4h5q1 7-7 7', silver.mid, 2))),
  drawTube('M-4.5 -4v-10', 10, SAUSAGE),
  drawPicture(-10, -16, 'kkkkkkkkkkk .kckk.kckk. ..kk...kk.. ........... ...k###k... ....kkk....'),
  drawTube('M6 -4l4-6', 5, SAUSAGE),
  drawOutlinedShape((fill) => path('M-10 -5h20q0 10-8 11v2l4 1v2H-6V9l4-1V6q-8-1-8-11z', fill), silver, 3),
  rect(-11, -6, 22, 2, silver.light),
  drawPicture(-11, -9, '.##.........##........ #c##.##..#.##c#..##.#. ##c####c######c####c##'),
  drawPicture(3, -18, '.##.... #c#.... .#...c# .....cc'),
  drawPicture(4, -3, '.## .## ##. #..'),
  drawPlinth(MARBLE, 'AHH', silver.light),
];

const WING = drawPicture(
  7,
  -13,
  `
  ........j
  ......jjy
  ....jjjyY
  ..jjjyyY.
  jjjyyyyyy
  jyyyyYYY.
  yyyyyyyy.
  yyYYYY...
  yyyyyy...
  YYYY.....`,
);

const WINGED_HOT_DOG: Drawing = [
  WING,
  scale(-1, 1, WING),
  drawOutlinedShape((fill) => rect(-4, 7, 8, 4, fill), gold, 1),
  drawOutlinedShape((fill) => rect(-8, -11, 17, 18, fill, 4), createTones('#f5a623', { light: gold.light })),
  drawOutlinedShape((fill) => rect(-4, -15, 9, 25, fill, 4), gold),
  drawPicture(-4, -19, '#...#...# y..yjy..y yyyyyyyjy YsYYuYYsY kkkkkkkkk'),
  drawPicture(-3, -12, '.k...k. k.k.k.k ....... .M###M. ..MMM..'),
  drawPicture(-2, -5, '.ss.. ...ss .sss. ss... .sss. ...ss .sss. ss... .sss. ...ss ..s..'),
  drawPlinth(createTones(SAUSAGE.shadow), 'WOW', gold.mid),
  drawPicture(-15, 3, '.#. ### .#.'),
  drawPicture(12, 4, '.j. j#j .j.'),
];

const EMPTY_PLINTH: Drawing = [
  rect(0, -19, 1, 16, STEEL.light),
  drawPicture(-5, -4, 'E...EEE...E .E.EEEEE.E. ..E##E##E.. EEE#kEk#EEE ..EEEEEEE.. .E..EEE..E.'),
  drawPlinth(STEEL, '???', INK),
];

const TROPHIES: Readonly<Record<TrophyId | 'none', Drawing>> = {
  cardboard: SOGGY_CUP,
  wood: WHITTLED_LOG,
  bronze: STERN_BUST,
  silver: HOT_TUB,
  gold: WINGED_HOT_DOG,
  none: EMPTY_PLINTH,
};

export const TROPHY_SPRITES: SpriteSet = createSpriteGroup('trophy', TROPHIES, (drawing) => drawing);
