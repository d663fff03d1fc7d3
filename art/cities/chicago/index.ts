// Chicago: a clear autumn day under the elevated railway, with the lake on the right.

import {
  type CityArt,
  createStaticProp,
  drawBandedSky,
  drawCloud,
  drawFlockFrames,
  type MapPinArt,
  type PropArt,
} from '../../lib/scenery.ts';
import { mapRange } from '../../lib/shapes.ts';
import { CHICAGO_SKYLINE, drawWhitecaps, FROST, LAKE, SAILBOAT } from './lakefront.ts';
import { drawMarqueeBulbs, drawTrain, LOOP_STREET, TRACK_Y } from './loop.ts';
import { createFlagProp, createTreeProp, createWindsockProp, LITTER_SPRITES } from './wind.ts';

const SKY_COLOUR = '#8cc6dc';

function createCloudProp(x: number, y: number, width: number, drift: number): PropArt {
  return { x, y, drift, wrap: 440, frames: [drawCloud(width, '#eaf5f6', '#c6dde8')] };
}

/** The skyline. */
const MAP_PIN: MapPinArt = {
  skyColour: '#58bdf0',
  landmark: `
    .......#.#......
    .......#.#......
    ..#....kkE......
    ...#...kyE......
    ###....kkE......
    ......kkkkE.##..
    ####..kykyE.....
    ......kkkkE.UU..
    ..UU.kkkkkE.UU..
    ..UU.kykykEUUcU.
    .UUcUkkkkkEUUUU.
    UUUUUkykkkEUUcUU
    UUUcUkkkykEUUUUU
    UUUUUkkkkkEUUUUU
    uucuuuucuuuucuuu
    uuuuuuuuuuuuuuuu`,
};

export const CHICAGO_ART: CityArt = {
  sky: SKY_COLOUR,
  scenery: [
    createStaticProp(drawBandedSky([SKY_COLOUR, '#9bcfe0', '#abd8e4', '#bde2e8', '#d2ecec', '#e8f5f0'], 112), LAKE),
    createCloudProp(70, 36, 44, 2.4),
    createCloudProp(286, 50, 70, 1.5),
    { x: 196, y: 18, drift: -8, wrap: 460, ticksPerFrame: 10, frames: drawFlockFrames(FROST) },
    { x: 0, y: 0, ticksPerFrame: 26, frames: mapRange(3, drawWhitecaps) },
    { x: 262, y: 134, drift: -3, wrap: 360, frames: [SAILBOAT] },
    createStaticProp(CHICAGO_SKYLINE),
    { x: 150, y: TRACK_Y, drift: 58, wrap: 900, ticksPerFrame: 12, frames: mapRange(2, drawTrain) },
    createStaticProp(LOOP_STREET),
    { x: 0, y: 0, ticksPerFrame: 22, frames: mapRange(3, drawMarqueeBulbs) },
    createFlagProp(28, 22, 29),
    createFlagProp(132, 24, 65),
    createWindsockProp(288, 20, 69),
    createTreeProp(284, 152),
  ],
  hazardSprites: LITTER_SPRITES,
  mapPin: MAP_PIN,
};
