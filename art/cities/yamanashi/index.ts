// Yamanashi: an outdoor hot spring below Mount Fuji, on a spring morning.

import { drawPixelMap } from '../../lib/pixel-map.ts';
import {
  type CityArt,
  createStaticProp,
  drawBandedSky,
  drawCloud,
  drawDither,
  drawFlockFrames,
  getNoise,
  type MapPinArt,
} from '../../lib/scenery.ts';
import { type Drawing, ellipse, mapRange, rect, strokePath, translate } from '../../lib/shapes.ts';
import { createSpriteSequence } from '../../lib/sprites.ts';
import { BATHS, SPRING_LEFT_X, SPRING_RIGHT_X, WATER } from './baths.ts';
import { BLOSSOM, BOUGH, FOOTHILLS, FUJI, ORCHARD, PAGODA } from './landscape.ts';

const MORNING_COLOURS = ['#a8d4ee', '#bcdff0', '#d2e8f0', '#e8eeec', '#fbece2'] as const;
const WATERLINE_Y = 137;
const RIPPLE_FRAME_COUNT = 6;
const STEAM_FRAME_COUNT = 12;
const PETAL_FRAME_COUNT = 24;
const PETAL_SPACING_PIXELS = 48;
const MONKEY_PALETTE = { '#': '#cdbfb8', s: '#ad9ea6', f: '#eea4a4', e: '#84607c', w: '#fffcf8', b: '#9db0dc' };

function drawMonkeyHead(isAwake: boolean): Drawing {
  const eyes = isAwake ? 's#fwefwef##' : 's#eefffee##';
  const rows = [
    '...#####...',
    '.s########.',
    's##ff#ff###',
    's#fffffff##',
    eyes,
    's#fffffff##',
    's##ffeff###',
    '.s#fffff##.',
    '..ss#####..',
  ];
  return drawPixelMap(-5, -9, rows, MONKEY_PALETTE);
}

/** Draws a monkey submerged to the shoulders, with a folded towel on its head. */
function drawBather(isAwake: boolean, headDrop: number): Drawing {
  return [
    ellipse(0.5, 0, 12, 2, WATER.light),
    drawPixelMap(-7, -4, ['..ss#########..', '.ss###########.', 'ss#############', 'ss#############'], MONKEY_PALETTE),
    translate(0, headDrop - 3, drawMonkeyHead(isAwake), drawPixelMap(-3, -11, ['wwwbwww', 'wwwbwww'], MONKEY_PALETTE)),
  ];
}

function drawBathers(frame: number): Drawing {
  return [
    translate(-42, 0, drawBather(frame === 2, frame % 2)),
    translate(-20, 3, drawBather(false, 1 - (frame % 2))),
    translate(34, 1, drawBather(frame === 0, frame % 2)),
  ];
}

/** Draws a monkey that holds a towel and scratches its head. */
function drawRoofMonkey(armOffset: number): Drawing {
  return [
    ellipse(0, -5, 6, 6, MONKEY_PALETTE.s),
    ellipse(1, -6, 5, 5, MONKEY_PALETTE['#']),
    strokePath(`M-4 -8 l-5 -5 l4 ${armOffset - 6} M4 -7 l7 -3`, MONKEY_PALETTE.s, 2),
    translate(0, -9, drawMonkeyHead(true)),
    rect(10, -11, 6, 11 + armOffset, MONKEY_PALETTE.w),
    rect(10, armOffset - 3, 6, 1, MONKEY_PALETTE.b),
  ];
}

function drawRipples(frame: number): Drawing {
  return mapRange(26, (index) => {
    const age = (frame + index) % RIPPLE_FRAME_COUNT;
    const halfWidth = 4 - Math.abs(age - 3) + (index % 3);
    const x = SPRING_LEFT_X + 10 + Math.floor(getNoise(index, 9) * (SPRING_RIGHT_X - SPRING_LEFT_X - 24)) + age;
    return (
      age > 0 && [
        rect(x - halfWidth, 129 + index * 2, halfWidth * 2, 1, index % 2 ? WATER.foam : WATER.light),
        rect(x - halfWidth + 2, 130 + index * 2, halfWidth, 1, WATER.shadow),
      ]
    );
  });
}

function drawPouringWater(frame: number): Drawing {
  return [
    rect(-1, 0, 2, 21, WATER.light),
    mapRange(3, (index) => rect(-1, index * 6 + frame * 2, 2, 3, WATER.foam)),
    ellipse(0, 21, 3 + frame * 2, 1.5, WATER.foam),
    [-1, 1].map((side) => rect(side * (3 + frame), 17 + ((frame + 1) % 3), 1, 1, WATER.foam)),
  ];
}

/** Draws wisps that rise from the water, widening and then narrowing to zero width. */
function drawSteam(frame: number): Drawing {
  return [-4, 48, 68, 104].map((x, wisp) => {
    const age = (frame + wisp * 5) % STEAM_FRAME_COUNT;
    const density = Math.sin(((age + 1) / (STEAM_FRAME_COUNT + 1)) * Math.PI);
    return mapRange(22, (row) => {
      const y = Math.round(-age * 1.4) - row;
      const width = 2 * Math.round(density * 4 * Math.sin((row / 21) * Math.PI));
      const left = x + 2 * Math.round(1.5 * Math.sin(y / 5 + wisp) - width / 4);
      return drawDither(left, WATERLINE_Y + y, width, 1, '#fbfffe');
    });
  });
}

/** In one cycle each petal falls by `PETAL_SPACING_PIXELS`, so the animation loops seamlessly. */
function drawPetals(frame: number): Drawing {
  return mapRange(3, (row) => {
    const y = row * PETAL_SPACING_PIXELS + frame * 2;
    return drawPixelMap(Math.round(3 * Math.sin(y / 6)), y, y % 12 < 6 ? ['##', '.#'] : ['.##', '##'], {
      '#': BLOSSOM,
    });
  });
}

function drawWadingRing(frame: number): Drawing {
  const [radiusX, radiusY] = [11 + frame * 2, 2 + frame / 4];
  const ring = `M${-radiusX} 0 a${radiusX} ${radiusY} 0 0 0 ${radiusX * 2} 0 a${radiusX} ${radiusY} 0 0 0 ${-radiusX * 2} 0`;
  return [translate(0, 1, strokePath(ring, WATER.shadow)), strokePath(ring, frame < 2 ? WATER.foam : WATER.light, 1.3)];
}

/** Mount Fuji. */
const MAP_PIN: MapPinArt = {
  skyColour: '#ffb8c4',
  landmark: `
    ................
    ................
    ..........sss...
    .........sssss..
    ......####ssss..
    .....W#####sss..
    .....W#####ss...
    ....WW#u##u#....
    ...UWUuuu#uuu...
    ...UUUuuuuuuu...
    ..UUUUUuuuuuuu..
    .UUUUUUuuuuuuuu.
    UUUUUUUUuuuuuuuu
    GgGGggGGGggGGggG
    GGGGGGGGGGGGGGGG
    GGGGGGGGGGGGGGGG
    GGGGGGGGGGGGGGGG
    GGGGGGGGGGGGGGGG`,
};

export const YAMANASHI_ART: CityArt = {
  sky: MORNING_COLOURS[0],
  scenery: [
    createStaticProp(drawBandedSky(MORNING_COLOURS, 90), FUJI),
    { x: 104, y: 68, frames: [drawCloud(40, '#fffcf8', '#ece6f4')], drift: 2, wrap: 400 },
    { x: 236, y: 36, frames: [drawCloud(38, '#fffcf8', '#ece6f4')], drift: 1.2, wrap: 380 },
    { x: 100, y: 34, frames: drawFlockFrames('#fffcf8'), ticksPerFrame: 12, drift: 9, wrap: 520 },
    createStaticProp(FOOTHILLS, translate(280, 90, PAGODA), ORCHARD, BOUGH, BATHS),
    { x: 0, y: 0, frames: mapRange(RIPPLE_FRAME_COUNT, drawRipples), ticksPerFrame: 12 },
    { x: 221, y: 112, frames: mapRange(3, drawPouringWater), ticksPerFrame: 7 },
    { x: 160, y: WATERLINE_Y, frames: mapRange(4, drawBathers), ticksPerFrame: 55 },
    { x: 32, y: 45, frames: [0, 1, 0, 1, 0, 0, 0, 0].map(drawRoofMonkey), ticksPerFrame: 12 },
    { x: 104, y: 0, frames: mapRange(STEAM_FRAME_COUNT, drawSteam), ticksPerFrame: 11 },
    ...[
      { ticksPerFrame: 6, drift: 16, wrap: 170 },
      { ticksPerFrame: 7, drift: 12, wrap: 130 },
      { ticksPerFrame: 9, drift: 9, wrap: 110 },
    ].map((breeze, index) => ({
      ...breeze,
      x: index * 47,
      y: index * 5,
      frames: mapRange(PETAL_FRAME_COUNT, drawPetals),
      tiled: true,
    })),
  ],
  hazardSprites: createSpriteSequence('spring/ripple', mapRange(3, drawWadingRing)),
  mapPin: MAP_PIN,
};
