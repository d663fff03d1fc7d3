// London: a Tube carriage on an overground section, in the rain.

import { drawPixelMap } from '../../lib/pixel-map.ts';
import type { CityArt, MapPinArt } from '../../lib/scenery.ts';
import { type Drawing, ellipse, line, mapRange, path, rect, strokePath, translate } from '../../lib/shapes.ts';
import { drawSignText } from '../../lib/sign-font.ts';
import { ADVERT_PROPS, CARRIAGE_PROP, RAIL_Y } from './carriage.ts';
import { VIEW_PROPS } from './view.ts';

const STRAP_XS = [20, 62, 104, 216, 258, 300];
const STRAP_LENGTH_PIXELS = 11;
const SWINGS_RADIANS = [-0.95, -0.5, 0, 0.5, 0.95];
/** Small oscillations added to each swing angle, for the train's normal rocking. */
const JIGGLES_RADIANS = [0, 0.1, 0, -0.1];

function drawStraps(radians: number): Drawing {
  const [x, y] = [
    Math.round(STRAP_LENGTH_PIXELS * Math.sin(radians)),
    Math.round(STRAP_LENGTH_PIXELS * Math.cos(radians)),
  ];
  const strap = [
    line(
      [
        [0, 0],
        [x * 0.8, y * 0.8],
      ],
      '#6d7699',
      2,
    ),
    rect(-2, -2, 4, 4, '#9398b0'),
    drawPixelMap(x - 4, y - 3, ['..####..', '.##..##.', '##....##', '##....##', '##....##', '.##..##.', '..####..'], {
      '#': '#4f97a5',
    }),
  ];
  return STRAP_XS.map((strapX) => translate(strapX, 0, strap));
}

/** Draws a seated commuter. `headLift` raises his eyes above the newspaper. */
function drawNewspaperReader(headLift: number): Drawing {
  return [
    [-7, 2].map((x) => rect(x, -15, 6, 13, '#7f7f9c')),
    rect(-9, -3, 8, 3, '#6f6a88', 1),
    rect(2, -3 - headLift, 8, 3, '#6f6a88', 1),
    translate(0, 2 - headLift * 3, [
      rect(-7, -44, 14, 8, '#dcb49f'),
      [-4, 2].map((x) => [rect(x, -42, 3, 2, '#f1eee6'), rect(x + 2, -42, 1, 2, '#6f6a88')]),
      ellipse(0, -47, 7, 5, '#7f7f9c'),
      rect(-10, -45, 20, 2, '#6f6a88', 1),
    ]),
    path('M-24 -43 L0 -41 L24 -43 V-15 L0 -13 L-24 -15z', '#f1eee6'),
    rect(0, -41, 1, 28, '#dcd8d8'),
    ['MAN MAKES', 'EYE', 'CONTACT'].map((text, row) => drawSignText(0, -39 + row * 6, text, '#85829b')),
    mapRange(2, (index) => [-19, 3].map((x) => rect(x, -20 + index * 2, 16, 1, '#c5c2cc'))),
    [-26, 22].map((x) => rect(x, -30, 4, 6, '#dcb49f', 1)),
  ];
}

/** Draws a pigeon on a seat. `headOffset` moves its head forward and down, in pixels. */
function drawPigeon(headOffset: number): Drawing {
  return [
    strokePath('M-1.5 -3 v2.5 M1.5 -3 v2.5', '#e5a3a3'),
    path('M2 -9 L12 -5 L3 -3z', '#b5b9cc'),
    ellipse(0, -6, 6, 4, '#dadce6'),
    ellipse(2, -6, 4, 2, '#b5b9cc'),
    translate(
      -headOffset,
      headOffset,
      rect(-6, -12, 4, 5, '#8fc7b8'),
      drawPixelMap(-9, -16, ['...###.', '..#e###', 'bb#####', '...####'], {
        '#': '#dadce6',
        e: '#5f5a7a',
        b: '#ead892',
      }),
    ),
  ];
}

/** The clock tower. */
const MAP_PIN: MapPinArt = {
  skyColour: '#d8424a',
  landmark: `
    ..........
    ....kk....
    ....kk....
    ...kEEk...
    ..kkEEEk..
    .Bbbbbbbl.
    .Bb####bl.
    .B###k##l.
    .B###k##l.
    .B##kk##l.
    .Bb####bl.
    .BBBBBBBB.
    ..BbBbBl..
    ..BbBbBl..
    ..BbBbBl..
    ..BbBbBl..
    ..BbBbBl..
    ..BbBbBl..`,
};

export const LONDON_ART: CityArt = {
  sky: '#b9aeb0',
  scenery: [
    ...VIEW_PROPS,
    CARRIAGE_PROP,
    ...ADVERT_PROPS,
    { x: 48, y: 151, frames: [0, 0, 0, 0, 0, 1, 2, 2].map(drawNewspaperReader), ticksPerFrame: 24 },
    { x: 272, y: 137, frames: [0, 0, 0, 2, 0, 2].map(drawPigeon), ticksPerFrame: 18 },
    {
      x: 0,
      y: RAIL_Y,
      frames: SWINGS_RADIANS.flatMap((swing) => JIGGLES_RADIANS.map((jiggle) => drawStraps(swing + jiggle))),
      ticksPerFrame: 14,
      hazardGroups: SWINGS_RADIANS.length,
    },
  ],
  mapPin: MAP_PIN,
};
