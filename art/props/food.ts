// Every kind of food, with and without its wrapper.

import { FOODS } from '../../src/content/foods.ts';
import { UNITS_PER_ART_PIXEL } from '../../src/render/atlas-format.ts';
import { FOOD_IDS, type FoodId } from '../../src/sim/ids.ts';
import { drawCentredPicture, drawPicture, PAPER } from '../lib/palette.ts';
import { type Drawing, mapRange, rect, translate } from '../lib/shapes.ts';
import type { SpriteArt, SpriteSet } from '../lib/sprites.ts';

/** Each pixel map has the size of the food's physics body. */
const FOOD_PIXEL_MAPS: Readonly<Record<FoodId, string>> = {
  'hot-dog': `
    ....bbllllllllllllllllbb....
    .spppsyjysssyjysssyjysspp#s.
    ssssyysssyyysssyyysssyyyssps
    SSssSSSSSSSSSSSSSSSSSSSSssSS
    .SSbllllllllllllllwwwwllbSS.
    ..BbbbbbbbbbbbbbbbbbbbbbbB..
    ...BBBBBBBBBBBBBBBBBBBBBB...`,
  cheesesteak: `
    ....bbllllwllllllwllllllwlllbb....
    ..BbbbbbbwbbbbbbwbbbbbbwbbbblllB..
    .mBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBm.
    mnnMyjjyyyMnnwwMyjjyyyyMghMyjjyynm
    MmmnnyyyMnnmmMnnmyyyyMnnnmMnyyMnmM
    .MMmmMyMmmMMMMmmMMyyMmmMMMmmMyMMM.
    .BllllyllllllllllllylllllllllYllB.
    .BbbbbYbbbbbbbbbbbbybbbbbbbbbbbbB.
    ...BBBBBBBBBBBBBBBBYBBBBBBBBBBB...`,
  bagel: `
    ....bblllllllllb....
    ..bbwblBMMMMBlwllb..
    .bbbbbblBBBBllbbwlb.
    BbwbbwbbllllbwbbbbbB
    BBbbbbbbwbbbbbbwbbBB
    .#BBBBBBBBBBBBBBBB#.
    ####ip##g###ipi####W
    .ppipppW##WppppipgW.
    .BbbllllblllllllbbB.
    ...BBBBBBBBBBBBBB...`,
  pasty: `
    .......ll.ll.ll.ll........
    .....lbblBblBblBblBll.....
    ...llBbBbBBbBBbBBbBblBl...
    ..lbBBBbbbbbbbbbbbBBBblB..
    .lBbBbbbbllllllllllbbBBbl.
    .bBBbbbbMblllMllwwMllbbBb.
    lbBbbbbMbbbbMbbllMllllbBbl
    bBbbbbbnbbbbnbbbbnbbbbbbBb
    lbBbbbbbbbbbbbbbbbbbbbbBlb
    BBBBbbbbbbbbbbbbbbbbbbBBBB
    .BnnBBBBBBBBBBBBBBBBBBnnB.`,
  'chicago-dog': `
    ....GGgggggggggggggggggggG....
    ...GghhhwhhhhwhhhhwhhhhhhgG...
    ...ssspppsGghGspppsGghg#sppS..
    .spSsiyisSg#gSsiyisS#ggSsiysp.
    sssssyjysssyjysssyjysssyjys#ps
    SSsyySSSyyySSSyyySSSyyySSSssSS
    .SSbllllllllllllllllllwwllbSS.
    ..BbbmbbbbbbbmbbbbbbbbmbbbbB..
    ..BbbbbbbmbbbbbbbmbbbbbbbmbB..
    ....BBBBBBBBBBBBBBBBBBBBBB....`,
  baozi: `
    ......w#ww##......
    ....wwWlBBlW##....
    ...wwWwWwwW#W##...
    ..wwWwwWww#W#W##..
    .wwWwwWwww#W##W##.
    .wwwwwWwwww#W####.
    Wwwwwwwwwwww#####w
    Wwwwwwwwsswwww###w
    Wwwwwwwwsswwwwwwww
    WWwwwwwwwwwwwwwwww
    WWWwwwwwwwwwwwwwwW
    .WWWWwwwwwwwwwWWW.
    ..gGggGgghgghggg..`,
  chips: `
    dedededededededededede
    SsssssssssssssssssssSS
    .SsspppppppppppppppsS.
    .Ssssssssssssssssssps.
    Ss##s#s#s#s##ss##sssps
    Ss#ss###s#s#s#s#sssp#s
    Ss#ss#s#s#s##sss#ssp#s
    Ss##s#s#s#s#sss##sssps
    Ssssssssssssssjjysssss
    SSsssjjyysjjysyyyYssss
    .SSsjyyyYjyyyYsYYssss.
    .SSSsYYYSsYYYSSSSSSsS.
    SSSSSSSSSSSSSSSSSSSSSS
    edededededededededeeed`,
  'yakisoba-roll': `
    ....YYY...YY.sp.ps.YYY...YYY....
    ..YYmmmYgYmmYsspsssmmmYgYmmmYY..
    .YmmYYYmYmYYmSsSssSYYYmYmYYYmmY.
    lmYYmmmYmYmmYmSmSmYmmmYmYmmgYYml
    wwMYMYYMMYMgMYYMYYMMYYMMYMYYMYww
    lwwYwwwYwwwwwwwwwwwwwwYwwwwwwYwl
    bllYllYllllllllllllllllYllllYllb
    ..bbYbbbbbbbbbbbbbbbbbYbbbbbbb..`,
};

const SMALL_HOT_DOG = `
  ..kkkkkkkkkkkkkkkk..
  .ksppyjssyjssyjsppk.
  kssyyssyyssyyssyyspk
  kSSSSSSSSSSSSSSSSSSk
  .kkbllllllllwwllbkk.
  ..kBbbbbbbbbbbbbBk..
  ...kkkkkkkkkkkkkk...`;

/** Draws a hot dog centred on (x, y). It includes its own outline, so it can overlap other parts of a sprite. */
export function drawSmallHotDog(x: number, y: number): Drawing {
  return translate(x, y, drawCentredPicture(SMALL_HOT_DOG));
}

/** Draws `food` centred on the origin. */
export function drawFood(food: FoodId): Drawing {
  return drawCentredPicture(FOOD_PIXEL_MAPS[food]);
}

const OVERHANG_PIXELS = 3;
const MAX_DEPTH_PIXELS = 4;
const CHECK_SIZE_PIXELS = 2;

/** Draws a red checked tray with a white rim. It covers only the lower half, so that the filling stays visible. */
function drawWrapper(food: FoodId): Drawing {
  const { length, thickness } = FOODS[food];
  // A long food overhangs the tray at both ends.
  const halfWidth = length / UNITS_PER_ART_PIXEL / 2 - (length >= 3 * thickness ? OVERHANG_PIXELS : 0);
  const bottom = Math.ceil(thickness / UNITS_PER_ART_PIXEL / 2);
  const depth = Math.min(MAX_DEPTH_PIXELS, bottom - 1);
  const checks = mapRange(depth, (y) =>
    mapRange(2 * halfWidth, (x) =>
      (Math.floor(x / CHECK_SIZE_PIXELS) + Math.floor(y / CHECK_SIZE_PIXELS)) % 2 ? 's' : '#',
    ).join(''),
  );
  return [
    rect(-halfWidth - 1, bottom - depth - 1, 2 * halfWidth + 2, 1, PAPER.light),
    drawPicture(-halfWidth, bottom - depth, checks.join(' ')),
  ];
}

/** Returns the sprite and its halos. The renderer fills a halo with one colour and draws the food over it. */
function createHaloSprites(name: string, drawing: Drawing): [string, SpriteArt][] {
  return [
    [name, { drawing }],
    ...[1, 2].map((haloWidth): [string, SpriteArt] => [
      `${name}/halo/${haloWidth}`,
      { drawing, outlinePixels: 1 + haloWidth },
    ]),
  ];
}

export const FOOD_SPRITES: SpriteSet = Object.fromEntries(
  FOOD_IDS.flatMap((food) => [
    ...createHaloSprites(`food/${food}`, drawFood(food)),
    ...createHaloSprites(`food/${food}/fresh`, [drawFood(food), drawWrapper(food)]),
  ]),
);
