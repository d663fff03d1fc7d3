// The Great Wall on its hills, the Temple of Heaven, and the gate.

import { darkenColour, drawFoliage, drawSign, getNoise, lightenColour } from '../../lib/scenery.ts';
import {
  clip,
  type Drawing,
  drawMirrored,
  ellipse,
  mapRange,
  path,
  rect,
  type Shape,
  strokePath,
  translate,
} from '../../lib/shapes.ts';
import { drawSignText } from '../../lib/sign-font.ts';

export const GOLD = '#f0cf94';
export const LACQUER = '#b9718c';
export const JADE = '#6fa3a6';
export const GLOW = '#ffe6b8';
export const SILK = '#ec8f9c';
const GLAZE = '#6474b8';
const MARBLE = '#dcc6dc';

/** Draws a roof with upturned eaves, anchored at the centre of its lower edge. */
export function drawTiledRoof(halfWidth: number, height: number, colour: string, ridgeX = halfWidth - 11): Drawing {
  const fillSlope: Shape = (fill) =>
    path(
      `M${-ridgeX} ${-height} H${ridgeX} Q${ridgeX + 2} -3 ${halfWidth + 2} -6 Q${halfWidth} 0 ${halfWidth - 8} 0 H${8 - halfWidth} Q${-halfWidth} 0 ${-halfWidth - 2} -6 Q${-ridgeX - 2} -3 ${-ridgeX} ${-height}z`,
      fill,
    );
  return [
    translate(0, 1, fillSlope(darkenColour(colour, 0.4))),
    fillSlope(colour),
    clip(
      fillSlope,
      mapRange(halfWidth, (index) => [
        rect(index * 3 - halfWidth, -height, 1, height, darkenColour(colour, 0.22)),
        rect(index * 3 - halfWidth + 1, -1, 2, 1, lightenColour(colour, 0.4)),
      ]),
    ),
    drawMirrored(
      rect(0, -height - 1, ridgeX + 1, 2, lightenColour(colour)),
      rect(ridgeX - 1, -height - 4, 2, 4, lightenColour(colour)),
    ),
  ];
}

function drawFrieze(halfWidth: number, y: number): Drawing {
  return [
    rect(-halfWidth, y, halfWidth * 2, 5, JADE),
    rect(-halfWidth, y, halfWidth * 2, 1, darkenColour(JADE, 0.4)),
    drawMirrored(
      mapRange(halfWidth / 6, (index) => [
        rect(index * 6 + 1, y + 2, 4, 2, GLAZE),
        rect(index * 6 + 2, y + 2, 2, 1, GOLD),
      ]),
    ),
  ];
}

function getFarRidgeY(x: number): number {
  return Math.round(58 + 7 * Math.sin(x / 21 + 2) + 3 * Math.sin(x / 8));
}

function getWallRidgeY(x: number): number {
  return Math.round(72 - x / 18 + 9 * Math.sin(x / 15 + 0.1) + 2 * Math.sin(x / 6));
}

function drawWatchtower(x: number): Drawing {
  return translate(x, getWallRidgeY(x), [
    rect(-5, -9, 10, 11, '#ecc9c6'),
    rect(-5, -9, 3, 11, '#cba8be'),
    mapRange(4, (index) => rect(-5 + index * 3, -11, index < 3 ? 2 : 1, 2, '#ecc9c6')),
    [-1, 2].map((offsetX) => rect(offsetX, -6, 1, 3, '#927cb4')),
  ]);
}

export const HILLS: Drawing = [
  mapRange(320, (x) => rect(x, getFarRidgeY(x), 1, 60, '#c79cc4')),
  mapRange(320, (x) => {
    const y = getWallRidgeY(x);
    const isSunlit = getWallRidgeY(x + 3) > getWallRidgeY(x - 3);
    return [
      rect(x, y, 1, 80, '#a289bd'),
      isSunlit && rect(x, y, 1, 12 + Math.round(8 * Math.sin(x / 3) * getNoise(x >> 2)), '#b193c2'),
      rect(x, y - (x % 3 ? 3 : 1), 1, 5, '#ecc9c6'),
      rect(x, y + 1, 1, 2, '#cba8be'),
    ];
  }),
  [113, 226, 258, 302].map(drawWatchtower),
  mapRange(16, (index) => drawFoliage(index * 21, 104 + (index % 3) * 3, 12, '#8489b4')),
];

/** Draws one of the temple's roofs, anchored at the centre of its rim. */
function drawConicalRoof(radius: number, height: number, topRadius: number): Drawing {
  const fillSkirt: Shape = (fill) =>
    path(
      `M${-topRadius} ${-height} H${topRadius} Q${radius * 0.5} ${-height * 0.3} ${radius} -2 Q0 5 ${-radius} -2 Q${-radius * 0.5} ${-height * 0.3} ${-topRadius} ${-height}z`,
      fill,
    );
  return [
    translate(0, 1, fillSkirt(GOLD)),
    fillSkirt(GLAZE),
    clip(
      fillSkirt,
      path(
        `M${topRadius * 0.2} ${-height} H${topRadius * 0.7} L${radius * 0.75} 3 H${radius * 0.2}z`,
        lightenColour(GLAZE, 0.2),
      ),
      mapRange(17, (index) =>
        strokePath(
          `M${topRadius * (index / 8 - 1)} ${-height} L${radius * (index / 8 - 1)} 3`,
          darkenColour(GLAZE, 0.3),
        ),
      ),
    ),
  ];
}

function drawTerrace(halfWidth: number, y: number): Drawing {
  return drawMirrored(
    rect(0, y, halfWidth, 12, darkenColour(MARBLE, 0.14)),
    rect(0, y, halfWidth, 1, MARBLE),
    rect(0, y + 4, halfWidth, 2, MARBLE),
    rect(0, y + 9, halfWidth, 3, darkenColour(MARBLE, 0.24)),
    mapRange(halfWidth / 6 + 1, (index) => rect(index * 6 - 1, y - 2, 2, 7, MARBLE)),
  );
}

/** Centred on x = 0, with y in field coordinates. */
export const TEMPLE: Drawing = [
  rect(-36, 88, 72, 28, LACQUER),
  drawMirrored(
    mapRange(4, (index) => [
      rect(1 + index * 9, 97, 7 - index, 15, GOLD),
      mapRange(5, (bar) => rect(1 + index * 9, 98 + bar * 3, 7 - index, 1, LACQUER)),
    ]),
  ),
  rect(-36, 93, 22, 23, '#4a408038'),
  rect(-5, 97, 10, 19, GLOW),
  drawFrieze(36, 88),
  translate(0, 87, drawConicalRoof(49, 11, 26)),
  rect(-24, 68, 48, 9, LACQUER),
  drawFrieze(24, 69),
  translate(0, 67, drawConicalRoof(39, 10, 18)),
  rect(-18, 48, 36, 10, LACQUER),
  drawFrieze(18, 50),
  translate(0, 48, drawConicalRoof(30, 19, 2)),
  rect(-3, 50, 6, 8, GOLD),
  rect(-2, 51, 4, 6, GLAZE),
  rect(-2, 27, 4, 3, GOLD),
  ellipse(0, 25, 3, 3.5, GOLD),
  rect(0, 23, 2, 2, GLOW),
  drawTerrace(54, 114),
  drawTerrace(72, 126),
  drawTerrace(90, 138),
  path('M-10 116 H10 L20 150 H-20z', MARBLE),
  mapRange(11, (index) => rect(-10 - index, 118 + index * 3, 20 + index * 2, 1, darkenColour(MARBLE, 0.18))),
];

/** Centred on x = 0, with y in field coordinates. */
export const GATE: Drawing = [
  drawMirrored(
    [21, 43].map((x) => [
      rect(x, x > 30 ? 78 : 52, 5, 90, LACQUER),
      rect(x, 84, 1, 58, darkenColour(LACQUER)),
      rect(x - 2, 136, 9, 14, darkenColour(MARBLE, 0.14), 1),
      rect(x - 2, 136, 9, 2, MARBLE),
    ]),
    path('M21 83 v8 l-3 -4 l-7 -4z', GOLD),
  ),
  drawFrieze(48, 78),
  drawMirrored(translate(37, 0, drawFrieze(12, 73), translate(0, 72, drawTiledRoof(15, 7, JADE, 7)))),
  rect(-24, 50, 48, 28, LACQUER),
  drawFrieze(24, 49),
  translate(0, 48, drawTiledRoof(35, 11, JADE)),
  drawSign(0, 54, 50, ['GATE OF', 'MILD', 'SURPRISE'], GLAZE, GLOW),
];

export const COURTYARD_WALL: Drawing = [
  rect(0, 116, 320, 34, '#b585a3'),
  rect(0, 116, 320, 3, '#9c769f'),
  rect(0, 142, 320, 8, '#9c8db0'),
  translate(160, 115, drawTiledRoof(180, 6, '#8a8fb8')),
  rect(27, 121, 42, 19, '#e6c6cc'),
  ['DO NOT', 'TICKLE', 'THE LION'].map((text, row) => drawSignText(48, 122 + row * 6, text, darkenColour(LACQUER))),
];
