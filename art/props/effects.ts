// Short animations with no outline: smoke, explosions, splashes and sparkles.

import type { Tones } from '../lib/colour.ts';
import { BLUE, drawCentredPicture, drawPicture, MUSTARD, ORANGE, PAPER, SAUSAGE } from '../lib/palette.ts';
import {
  type Drawing,
  drawBurst,
  ellipse,
  mapRange,
  path,
  polarToPoint,
  rect,
  rotate,
  translate,
} from '../lib/shapes.ts';
import { createSpriteSequence, type SpriteSet } from '../lib/sprites.ts';

const SMOKE: Tones = { light: '#ffffff', mid: '#e6e0f0', shadow: '#a79dc4' };
const SOOT: Tones = { light: '#a094ad', mid: '#75688a', shadow: '#4c3d5e' };
const FIRE: Tones = { light: MUSTARD.mid, mid: ORANGE, shadow: SAUSAGE.mid };
const DUST: Tones = { light: PAPER.mid, mid: '#eadbc8', shadow: '#bba7a5' };

function drawPuff(x: number, y: number, radius: number, { light, mid, shadow }: Tones): Drawing {
  const drawDisc = (offsetRatio: number, sizeRatio: number, fill: string): Drawing =>
    ellipse(offsetRatio * radius, -offsetRatio * radius, sizeRatio * radius, sizeRatio * radius, fill);
  return translate(
    Math.round(x),
    Math.round(y),
    drawDisc(0, 1, shadow),
    drawDisc(0.12, 0.82, mid),
    drawDisc(0.28, 0.48, light),
  );
}

/** Draws `count` puffs of varying size at `distance` from the origin. */
function drawPuffRing(count: number, distance: number, radius: number, tones: Tones, scaleY = 1): Drawing {
  return mapRange(count, (index) => {
    const [x, y] = polarToPoint((index + 0.3) / count, distance);
    return drawPuff(x, y * scaleY, radius * (1 - 0.14 * ((index * 2) % 3)), tones);
  });
}

function drawEmbers(distance: number, size: number): Drawing {
  return mapRange(9, (index) => {
    const [x, y] = polarToPoint(index / 9, distance - 3 * (index % 2));
    return rect(Math.round(x), Math.round(y), size, size, index % 2 ? ORANGE : MUSTARD.mid);
  });
}

function drawFlash(radius: number): Drawing {
  return [SAUSAGE.mid, ORANGE, MUSTARD.mid, MUSTARD.light].map((fill, layer) =>
    rotate(layer * 7, [0, 0], drawBurst(9, radius * (0.62 - layer * 0.13), radius * (1 - layer * 0.2), fill)),
  );
}

/** Draws jets of water `crownHeight` high, and drops at `dropHeight`. A height of 0 omits that part. */
function drawSplash(spread: number, crownHeight: number, dropHeight: number): Drawing {
  const drawJets = (sizeRatio: number, fill: string): Drawing =>
    [-1, -0.5, 0, 0.5, 1].map((side) => {
      const [x, y] = [side * spread * sizeRatio, -crownHeight * sizeRatio * (1 - 0.45 * Math.abs(side))];
      const baseX = side * spread * 0.4;
      return [
        path(`M${baseX - 3 * sizeRatio} 0Q${baseX} ${y * 0.7} ${x - 1} ${y}h2L${baseX + 3 * sizeRatio} 0z`, fill),
        ellipse(x, y, 1.6, 1.6, fill),
      ];
    });
  const drops = [-1.1, -0.6, -0.1, 0.45, 1].map((side) =>
    drawPicture(Math.round(side * spread), -Math.round(dropHeight * (1 - 0.45 * side ** 2)), 'c# uc'),
  );
  return [
    crownHeight > 0 && [drawJets(1, BLUE.light), drawJets(0.62, PAPER.light)],
    dropHeight > 0 && drops,
    [-1, 1].map((side) => rect(side * spread - 3, -1, 6, 1, PAPER.light)),
  ];
}

export const EFFECT_SPRITES: SpriteSet = {
  ...createSpriteSequence('fx/poof', [
    [drawBurst(8, 4, 11, SMOKE.light), drawPuff(0, 0, 5, SMOKE)],
    [drawPuffRing(7, 8, 6, SMOKE, 0.7), drawPuff(0, 0, 6, SMOKE)],
    [drawPuffRing(7, 11, 6, SMOKE, 0.7), drawPuff(0, -1, 4, SMOKE)],
    translate(0, -1, drawPuffRing(7, 13, 4, SMOKE, 0.75)),
    translate(0, -3, drawPuffRing(7, 15, 2, SMOKE, 0.75)),
  ]),
  ...createSpriteSequence('fx/boom', [
    drawFlash(12),
    drawFlash(25),
    [drawPuffRing(8, 14, 9, FIRE), drawFlash(17), drawEmbers(24, 2)],
    [drawPuffRing(8, 16, 8, SOOT), drawPuffRing(5, 8, 7, FIRE), drawEmbers(24, 2)],
    [translate(0, -1, drawPuffRing(8, 18, 6, SOOT)), drawPuffRing(4, 8, 3, FIRE), drawEmbers(24, 1)],
    translate(0, -3, drawPuffRing(8, 20, 3, SOOT)),
  ]),
  ...createSpriteSequence('fx/splash', [
    drawSplash(6, 7, 0),
    drawSplash(10, 16, 20),
    drawSplash(13, 13, 25),
    drawSplash(15, 5, 19),
    drawSplash(17, 0, 9),
  ]),
  ...createSpriteSequence('fx/dust', [
    drawPuff(0, 0, 2, DUST),
    [drawPuff(-2, 1, 3, DUST), drawPuff(2, 0, 3.5, DUST)],
    [drawPuff(-4, 0, 2, DUST), drawPuff(3, -1, 3, DUST)],
    [drawPuff(-5, -1, 1, DUST), drawPuff(4, -3, 1.5, DUST)],
  ]),
  ...createSpriteSequence(
    'fx/sparkle',
    [
      '.y. y#y .y.',
      '...y... ...j... ..j#j.. yj###jy ..j#j.. ...j... ...y...',
      '....y.... ....#.... ..y.#.y.. ...j#j... y#######y ...j#j... ..y.#.y.. ....#.... ....y....',
      '...j... ....... ....... j..y..j ....... ....... ...j...',
    ].map((pixelMap) => drawCentredPicture(pixelMap)),
  ),
  ...createSpriteSequence('fx/muzzle', [
    drawPicture(
      0,
      -4,
      '....oo...... ..ooyo...o.. .oyyyoooo... oyj##jyyyoo. yj######jyyoo oyj##jyyyoo. .oyyyoooo... ..ooyo...o.. ....oo......',
    ),
    drawPicture(0, -2, '..oo....W.. .oyyo..o.WW oyjjyo..yW. .oyyo..o... ..oo.......'),
  ]),
  ...createSpriteSequence('fx/fly', [drawCentredPicture('dd.dd .dkd. .kkk.'), drawCentredPicture('..k.. dkkkd d...d')]),
  'fx/splat': {
    outlinePixels: 0,
    drawing: drawCentredPicture(`
      ....s......ssss.......yy......
      .......sssspppsss..yyyjjy...s.
      ss..ssspssssssyyyyyyyyyyyY....
      ...SssssssyjyyyYssssYYYY...yy.
      .y...SSSsssYYYssssSSSss.......
      ........SSSS..SSSS.....SS.....`),
  },
};
