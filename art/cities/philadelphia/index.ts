// Philadelphia: a sunny morning in the old city, between two rival sandwich shops.

import { drawPixelMap } from '../../lib/pixel-map.ts';
import {
  type CityArt,
  createStaticProp,
  drawBandedSky,
  drawCloud,
  drawFlockFrames,
  type MapPinArt,
  type PropArt,
} from '../../lib/scenery.ts';
import { type Drawing, ellipse, mapRange, rect, scale, strokePath, translate } from '../../lib/shapes.ts';
import { drawSignText } from '../../lib/sign-font.ts';
import { BOARD_TOPS, CREAM, OLD_CITY } from './old-city.ts';
import { PHILADELPHIA_SKYLINE } from './skyline.ts';

const SKY_COLOUR = '#69bdf2';
const PIGEON_PALETTE = { '#': '#9ba0c0', '+': '#757ca2', g: '#7fbfae', o: '#eeb08a' };
const PIGEON_STANDING = ['.....++', '.....++o', '..###gg', '+#++###', '..####', '...o.o'];
const PIGEON_PECKING = ['', '+', '.####', '.#++##g', '..####++', '...o.o.o'];
const BIPLANE = ['#.....+++++..', '##.....#.#...', '############', '.###########', '......+++++', '.........#'];

const SUN: Drawing = [
  ellipse(280, 26, 15, 15, '#a5dbf4'),
  ellipse(280, 26, 11, 11, '#dcf0e6'),
  ellipse(280, 26, 8, 8, '#fffbdc'),
];

function createCloudProp(x: number, y: number, width: number, drift: number): PropArt {
  return { x, y, drift, wrap: 420, frames: [drawCloud(width, '#fbfdff', '#d5eafa')] };
}

/** (x, y) is the pigeon's feet. Different values of `ticksPerFrame` keep the pigeons out of phase. */
function createPigeonProp(x: number, y: number, facing: 1 | -1, ticksPerFrame: number): PropArt {
  const poses = [PIGEON_STANDING, PIGEON_STANDING, PIGEON_STANDING, PIGEON_PECKING, PIGEON_STANDING, PIGEON_PECKING];
  return {
    x,
    y,
    ticksPerFrame,
    frames: poses.map((rows) => scale(facing, 1, drawPixelMap(-4, -6, rows, PIGEON_PALETTE))),
  };
}

const BANNER_PANELS = [
  { text: 'HAL', centreX: -34, width: 18 },
  { text: 'USES A', centreX: -13, width: 26 },
  { text: 'MICROWAVE', centreX: 22, width: 46 },
];

function drawBannerPlane(frame: number): Drawing {
  return [
    BANNER_PANELS.map(({ text, centreX, width }, panel) =>
      translate(
        centreX,
        (panel + frame) % 2,
        rect(-width / 2, 0, width, 9, '#cbe8fa'),
        drawSignText(0, 2, text, '#6a97c8'),
      ),
    ),
    strokePath('M45 1l7 3.500l-7 4M52 4.500h5', '#e6f3fb'),
    drawPixelMap(57, 1, BIPLANE, { '#': '#6fb39a', '+': CREAM }),
    rect(69, 1 + frame * 2, 1, 6 - frame * 4, CREAM),
  ];
}

function createChasingBulbsProp([x, y]: readonly [number, number]): PropArt {
  const frames = mapRange(3, (frame) =>
    mapRange(14, (bulb) => rect(bulb * 4 - 27, -1, 2, 2, bulb % 3 === frame ? '#fffbdc' : '#c9c394')),
  );
  return { x, y, frames, ticksPerFrame: 24 };
}

/** The Liberty Bell. */
const MAP_PIN: MapPinArt = {
  skyColour: '#3560bd',
  landmark: `
    ..nnnnnnnnnn..
    ..mmmmMMmmmm..
    .....YyyY.....
    ....Yyyjjy....
    ....Yyyyjy....
    ....YyMyjy....
    ...YYyyMjyy...
    ...YyyMyyjy...
    ..YYyyyMyyjy..
    .YYYYYMYYYYYY.
    ......nn......
    ..............`,
};

export const PHILADELPHIA_ART: CityArt = {
  sky: SKY_COLOUR,
  scenery: [
    createStaticProp(
      drawBandedSky([SKY_COLOUR, '#7bc7f4', '#90d2f6', '#a8ddf6', '#c3e8f4', '#e0f1ea', '#f8f3dc'], 112),
      SUN,
    ),
    createCloudProp(84, 58, 56, 1),
    createCloudProp(200, 38, 46, 1.6),
    createCloudProp(318, 38, 38, 2.2),
    { x: 56, y: 16, drift: 11, wrap: 760, ticksPerFrame: 20, frames: mapRange(2, drawBannerPlane) },
    createStaticProp(PHILADELPHIA_SKYLINE, OLD_CITY),
    { x: 128, y: 56, drift: -14, wrap: 520, ticksPerFrame: 8, frames: drawFlockFrames('#f6f9ff') },
    ...BOARD_TOPS.map(createChasingBulbsProp),
    createPigeonProp(14, 47, 1, 23),
    createPigeonProp(173, 100, 1, 29),
    createPigeonProp(227, 101, -1, 17),
    createPigeonProp(203, 155, 1, 13),
    createPigeonProp(252, 154, -1, 19),
  ],
  mapPin: MAP_PIN,
};
