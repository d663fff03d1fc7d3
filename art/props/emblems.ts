// Small outlined symbols drawn over the field, and the ghost that marks a lost life.

import { drawCentredPicture, drawPicture } from '../lib/palette.ts';
import { type Drawing, scale, translate } from '../lib/shapes.ts';
import { createSpriteGroup, createSpriteSequence, type SpriteSet } from '../lib/sprites.ts';

export const STAR_PIXEL_MAP =
  '....j.... ...jjy... ...jjy... jjjjyyyyy .yyyyyyY. ..yyyyY.. ..yyYyY.. .yYY.YYY. .Y.....Y.';

const EMBLEMS = {
  sweat: '..c.. ..c.. .ccc. cc#cc cc#cc ucccc .uuu.',
  heart: '.sss.sss. si#ssssss siissssss ssssssssS .ssssssS. ..ssssS.. ...sSS... ....S....',
  star: STAR_PIXEL_MAP,
  alert: `
    .....y.....
    ....yjy....
    ....yyy....
    ...yykyy...
    ...yykyy...
    ..yyykyyy..
    ..yyykyyy..
    .yyyyyyyyy.
    yyyyykyyyyy
    YYYYYYYYYYY`,
  arrow: `
    .......#.....
    .......##....
    .......###...
    ###########..
    ############.
    #############
    ############.
    WWWWWWW####..
    .......###...
    .......##....
    .......#.....`,
};

const GHOST = `
  ....yjjjjy....
  ...y......y...
  ....yyyyyy....
  ..............
  .....iiii.....
  ....iiii#i....
  ...iiiiiiii...
  ..likkiikkil..
  .lwiiiiiiiiwl.
  .lwpikiikipwl.
  .lwiiikkiiiwl.
  .blpiiiiiiill.
  .blpiijjjiill.
  .blpijiiiiill.
  .blpiijjjiill.
  ..bppiiiijil..
  ....ppiiii....
  .....pppp.....`;

const WINGS = [
  drawPicture(6, -6, '....### ..##### .#####W ######. ####W.. ###W... WW.....'),
  drawPicture(6, -1, '####... ######. W###### .W#W### ..W.W## ......W'),
];

function drawGhost(wing: Drawing): Drawing {
  return [translate(-1, 0, wing), scale(-1, 1, translate(-1, 0, wing)), drawCentredPicture(GHOST)];
}

export const EMBLEM_SPRITES: SpriteSet = {
  ...createSpriteGroup('fx', EMBLEMS, drawCentredPicture),
  ...createSpriteSequence('fx/ghost', WINGS.map(drawGhost), 1),
};
