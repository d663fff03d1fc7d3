// Mount Fuji, its foothills, the pagoda and the cherry trees.

import { drawPixelMap } from '../../lib/pixel-map.ts';
import { darkenColour, getNoise, lightenColour } from '../../lib/scenery.ts';
import {
  clip,
  type Drawing,
  drawMirrored,
  mapRange,
  path,
  rect,
  type Shape,
  strokePath,
  translate,
} from '../../lib/shapes.ts';

export const BLOSSOM = '#f9cfdc';
const VERMILION = '#dc9690';
const COPPER = '#7fa3a8';
const BARK = '#a8899c';

const fillCone: Shape = (fill) => path('M20 104 Q108 78 147 24 l5 -1 l4 2 l7 -1 l5 -2 l5 2 Q212 78 300 104z', fill);
const fillSnow: Shape = (fill) =>
  path(
    'M110 10 V58 l14 -4 l-2 8 l13 -11 l-1 12 l10 -12 l3 15 l7 -14 l6 11 l5 -12 l9 14 l1 -14 l11 11 l-1 -12 l14 10 l-2 -8 l14 4 V10z',
    fill,
  );
const fillWestFace: Shape = (fill) => path('M0 10 H156 V26 l-3 10 l3 6 l-8 14 l2 10 l-14 18 l2 20 H0z', fill);

export const FUJI: Drawing = clip(
  fillCone,
  fillCone('#9db0dc'),
  fillWestFace('#8c9cd0'),
  strokePath('M176 68 l8 14 M192 68 l18 16 M160 70 l1 14', '#acbde4', 2),
  fillSnow('#fffcf8'),
  clip(fillWestFace, fillSnow('#dcdff6')),
  strokePath('M163 28 l2 14 M169 30 l8 14', '#eaebfa'),
  rect(0, 86, 320, 20, '#e8ecf840'),
  rect(0, 92, 320, 20, '#e8ecf850'),
);

export const FOOTHILLS: Drawing = [
  path('M0 84 Q40 76 90 96 Q150 102 200 98 Q250 84 320 70 V130 H0z', '#a4c4c8'),
  mapRange(54, (index) =>
    path(`M${index * 6 - 4} 112 l4 ${-11 - Math.floor(getNoise(index) * 6)} l5 16z`, index % 2 ? '#8cb5b4' : '#80aaae'),
  ),
  rect(0, 110, 320, 40, '#80aaae'),
  path('M226 112 Q250 84 320 82 V120z', '#98bfa4'),
];

function drawStorey(level: number): Drawing {
  const halfWidth = 12 - level;
  return translate(0, -level * 11, [
    drawMirrored(
      rect(0, -8, halfWidth, 8, VERMILION),
      rect(3, -5, halfWidth - 5, 3, '#fbeee0'),
      rect(0, -7, halfWidth, 1, darkenColour(VERMILION, 0.3)),
      rect(0, -1, halfWidth + 2, 1, lightenColour(VERMILION)),
      path(
        `M0 -12 H${halfWidth - 3} Q${halfWidth + 3} -8 ${halfWidth + 11} -11 Q${halfWidth + 9} -7 ${halfWidth + 3} -7 H0z`,
        COPPER,
      ),
      rect(0, -8, halfWidth + 6, 1, darkenColour(COPPER)),
    ),
    rect(-1, -5, 2, 4, darkenColour(VERMILION, 0.3)),
  ]);
}

/** Anchored at the centre of its base. */
export const PAGODA: Drawing = [
  rect(-14, 0, 28, 10, '#aaa8bc'),
  mapRange(5, drawStorey),
  path('M-9 -54 L0 -60 L9 -54z', COPPER),
  rect(-1, -73, 1, 14, '#c9b894'),
  mapRange(4, (index) => rect(-2, -70 + index * 2, 3, 1, '#c9b894')),
];

/** Draws a cluster of blossom in three layers, with the darkest lowest. */
function drawBlossom(x: number, y: number, radius: number): Drawing {
  return ['#e4b0cc', BLOSSOM, '#fee8ec'].map((colour, layer) =>
    mapRange(radius * (5 - layer), (index) => {
      const [angle, distance] = [index * 2.4 + x + layer, (radius - layer) * Math.sqrt(getNoise(index + x, layer))];
      const [left, top] = [
        x + Math.cos(angle) * distance * 1.35 + layer,
        y + Math.sin(angle) * distance * 0.65 - layer * 2,
      ];
      const spray = layer < 2 ? ['.###.', '#####', '#####', '.###.'] : ['.#.', '###', '.#.'];
      return drawPixelMap(Math.round(left) - 2, Math.round(top) - 1, spray, { '#': colour });
    }),
  );
}

export const ORCHARD: Drawing = [
  drawBlossom(246, 96, 11),
  drawBlossom(312, 84, 13),
  drawBlossom(270, 96, 10),
  drawBlossom(296, 98, 12),
  drawBlossom(92, 100, 11),
];

/** A branch of the foreground tree, which overhangs the bathhouse. */
export const BOUGH: Drawing = [
  strokePath('M-2 34 Q14 20 40 22', BARK, 4),
  strokePath('M40 22 Q62 22 98 10 M46 22 Q52 30 64 30 M20 26 L30 12', BARK, 2),
  [
    drawBlossom(6, 14, 14),
    drawBlossom(32, 11, 11),
    drawBlossom(56, 13, 9),
    drawBlossom(82, 13, 6),
    drawBlossom(64, 29, 5),
    drawBlossom(4, 32, 6),
    drawBlossom(98, 9, 4),
  ],
];
