// New York: dusk, with the harbour on the left and tenements on the right.

import {
  type CityArt,
  createStaticProp,
  drawBandedSky,
  getNoise,
  type MapPinArt,
  type PropArt,
  scatterPoints,
} from '../../lib/scenery.ts';
import { type Drawing, ellipse, mapRange, rect, scale } from '../../lib/shapes.ts';
import { createSpriteSequence } from '../../lib/sprites.ts';
import { drawGlitter, FERRY, HARBOUR, MANHATTAN, SETTING_SUN } from './harbour.ts';
import { AVENUE, drawCab, drawNeonSign, drawRat, SIDEWALK } from './street.ts';

const SKY_COLOUR = '#7677bd';

const STARS: Drawing = scatterPoints(26, [5, 9], 0, 30).map(([x, y]) => rect(x, y, 1, 1, '#c9c2ea'));

/** Creates a long drifting cloud, lit from below. */
function createCloudBankProp(x: number, y: number, width: number, drift: number): PropArt {
  const drawStreaks = (rise: number, colour: string): Drawing => [
    ellipse(0, -rise, width / 2, 2, colour),
    ellipse(-width / 8, -3 - rise, width / 4, 3, colour),
    ellipse(width / 3, 4 - rise, width / 3, 1.5, colour),
  ];
  return { x, y, drift, wrap: 440, frames: [[drawStreaks(0, '#f5c0bc'), drawStreaks(1, '#bf9acb')]] };
}

function createCabProp(x: number, y: number, drift: number, wrap: number): PropArt {
  return {
    x,
    y,
    drift,
    wrap,
    ticksPerFrame: 14,
    frames: mapRange(2, (bob) => scale(Math.sign(drift), 1, drawCab(bob))),
  };
}

/** Draws lobes in a ring around a central lobe. If `isBreaking`, the lobes are small enough to separate. */
function drawSteamPuff(width: number, isBreaking: boolean): Drawing {
  const drawLobe = (x: number, y: number, radius: number): Drawing => [
    ellipse(x, y, radius, radius, '#d0cce2'),
    ellipse(x + radius / 7, y - radius / 5, radius * 0.82, radius * 0.78, '#f7f4fa'),
  ];
  const ring = mapRange(7, (index) => {
    const radius = width * ((isBreaking ? 0.06 : 0.17) + getNoise(index) * 0.08);
    const [angle, distance] = [index * 0.9 + width, width / 2 - radius];
    return drawLobe(Math.cos(angle) * distance, Math.sin(angle) * distance * 0.8, radius);
  });
  return [ring, drawLobe(0, 0, width * (isBreaking ? 0.07 : 0.27))];
}

const PUFF_WIDTHS_PIXELS = [8, 14, 20, 26, 30];

/** The Statue of Liberty. */
const MAP_PIN: MapPinArt = {
  skyColour: '#7b46a8',
  landmark: `
    ................
    ...y............
    ..yjo...........
    ..yo...t..t..t..
    .tttT...t.t.t...
    ..tT..t.ttttt.t.
    ..tT...TTTTTTT..
    ..tT....tktkt...
    ..tT....ttttt...
    ..ttT...TtTtt...
    ...ttT...TTT....
    ...TtttttttttdW.
    ....TtttTttttdW.
    .....TtttTtttt..
    .....TTtttTttt..
    .....TtTtttTtt..
    .....TtTtttttt..
    .....TtTtttttt..`,
  extraPalette: { t: '#8ff0cc', T: '#3cb49c' },
};

export const NEW_YORK_ART: CityArt = {
  sky: SKY_COLOUR,
  scenery: [
    createStaticProp(
      drawBandedSky([SKY_COLOUR, '#8881c4', '#9e8bc9', '#b896ca', '#d3a3c6', '#eab2be', '#f8c4b4'], 92),
      STARS,
      SETTING_SUN,
      HARBOUR,
    ),
    createCloudBankProp(52, 32, 70, 1.2),
    createCloudBankProp(216, 25, 54, 0.8),
    createCloudBankProp(108, 46, 40, 1.7),
    { x: 0, y: 0, ticksPerFrame: 30, frames: mapRange(3, drawGlitter) },
    { x: 50, y: 113, drift: -4, wrap: 380, frames: [FERRY] },
    createStaticProp(MANHATTAN, AVENUE),
    { x: 302, y: 59, ticksPerFrame: 50, frames: [true, true, true, false, true, false].map(drawNeonSign) },
    createCabProp(250, 142, -34, 470),
    createCabProp(84, 148, 52, 620),
    createStaticProp(SIDEWALK),
    { x: 268, y: 158, drift: -9, wrap: 700, ticksPerFrame: 9, frames: mapRange(2, drawRat) },
  ],
  hazardSprites: createSpriteSequence(
    'steam/puff',
    PUFF_WIDTHS_PIXELS.map((width, frame) => drawSteamPuff(width, frame === PUFF_WIDTHS_PIXELS.length - 1)),
  ),
  mapPin: MAP_PIN,
};
