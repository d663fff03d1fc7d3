// The space station: a bright module with one large window that faces the Earth.

import { drawPixelMap } from '../../lib/pixel-map.ts';
import { type CityArt, createStaticProp, drawGrid, getNoise, type MapPinArt, type PropArt } from '../../lib/scenery.ts';
import { type Drawing, ellipse, mapRange, path, rect, rotate, strokePath, translate } from '../../lib/shapes.ts';
import { HULL, MODULE, PHOSPHOR } from './module.ts';
import { ORBIT_PROPS } from './orbit.ts';

const TUMBLE_FRAME_COUNT = 12;
const LEAF = { light: '#9cd8a0', mid: '#6cb890' };

function drawOscilloscope(frame: number): Drawing {
  return mapRange(32, (x) => {
    const height = Math.round(6 * Math.sin(x / 10.2) * Math.sin(x / 2 + (frame * Math.PI) / 4));
    return rect(x, height - 1, 1, 2, PHOSPHOR);
  });
}

function drawLamps(frame: number): Drawing {
  return drawGrid([7, 2], [5, 4], (x, y) =>
    rect(x, y, 4, 3, getNoise(x + frame, y) < 0.45 ? (y ? '#8cc0f4' : '#84dcb4') : HULL.shadow),
  );
}

/** Draws a plant whose fruits are mustard bottles. */
function drawMustardPlant(sway: number): Drawing {
  const bottle = ['..o..', '..o..', '.ooo.', '.ooo.', '####+', '####+', 'wwww+', 'wwww+', '####+', '####+'];
  const fruit = { '#': '#ecd272', '+': '#ccb070', o: '#ccb070', w: HULL.light };
  return [
    strokePath(`M0 0 Q0 -14 ${sway} -24 M0 -12 q-8 -12 ${sway - 11} -8 M0 -10 q8 -14 ${sway + 11} -9`, LEAF.mid),
    [-1, 1].map((side) => [
      path(`M0 -1 q${side * 6} -10 ${side * 14} -4 q${side * -6} 5 ${side * -14} 4z`, LEAF.mid),
      path(`M0 -17 q${side * 2} -9 ${side * 8} -8 q0 6 ${side * -8} 8z`, LEAF.light),
    ]),
    drawPixelMap(sway - 2, -33, bottle, fruit),
    [-13, 9].map((x) => drawPixelMap(x + sway, -19, bottle, fruit)),
  ];
}

const SOCK: Drawing = [
  path('M-2 -7 h6 v10 q0 3 -4 3 h-5 q-3 -3 0 -5 h3z', HULL.light),
  rect(-2, -7, 6, 2, '#c9a0e4'),
  rect(-2, -3, 6, 2, '#c9a0e4'),
];
const SPANNER: Drawing = [HULL.deep, HULL.light].map((colour, layer) => [
  strokePath('M0 9 V-2', colour, 4.5 - layer * 2),
  strokePath('M-3 -9 q-2 6 3 6 q5 0 3 -6', colour, 4 - layer * 2),
]);

/** Draws a goldfish inside a floating sphere of water. */
function drawFish(frame: number): Drawing {
  const squash = [0, 1, 0, -1][frame] ?? 0;
  return [
    ellipse(0, 0, 9 + squash, 8 - squash, '#dcf6ff'),
    ellipse(0, 0, 8 + squash, 7 - squash, '#a4dcf4'),
    drawPixelMap(
      -5,
      -2,
      frame % 2 ? ['#...###.', '##.###e#', '.#######', '##.####.'] : ['....###.', '##.###e#', '########', '#..####.'],
      { '#': '#f4b49c', e: '#6c79ac' },
    ),
    rect(2, -5, 3, 1, HULL.light),
  ];
}

function createTumblingProp(x: number, y: number, drift: number, drawing: Drawing): PropArt {
  const frames = mapRange(TUMBLE_FRAME_COUNT, (frame) => {
    const turn = frame / TUMBLE_FRAME_COUNT;
    return translate(0, Math.round(2 * Math.sin(turn * 2 * Math.PI)), rotate(turn * 360, [0, 0], drawing));
  });
  return { x, y, frames, ticksPerFrame: 20, drift, wrap: 420 };
}

/** A station with solar panels. */
const MAP_PIN: MapPinArt = {
  skyColour: '#3c3380',
  landmark: `
    .......j........
    ..........#.....
    .ucu....s...ucu.
    .UUU....d...UUU.
    .ucu...##...ucu.
    .UUU..####..UUU.
    ..eeee#ku#eeee..
    .UUU..#uc#..UUU.
    .ucu..W###..ucu.
    .UUU...WW...UUU.
    .ucu...YY...ucu.
    ................
    .....#....j.....`,
};

export const SPACE_STATION_ART: CityArt = {
  sky: HULL.shadow,
  scenery: [
    ...ORBIT_PROPS,
    createStaticProp(MODULE),
    { x: 7, y: 57, frames: mapRange(8, drawOscilloscope), ticksPerFrame: 7 },
    { x: 6, y: 75, frames: mapRange(5, drawLamps), ticksPerFrame: 36 },
    { x: 297, y: 82, frames: [0, 1, 0, -1].map(drawMustardPlant), ticksPerFrame: 28 },
    createTumblingProp(70, 72, 5, SOCK),
    createTumblingProp(250, 80, -4, SPANNER),
    { x: 118, y: 76, frames: mapRange(4, drawFish), ticksPerFrame: 16, drift: 7, wrap: 480 },
  ],
  mapPin: MAP_PIN,
};
