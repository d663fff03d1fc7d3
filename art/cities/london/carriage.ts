// The interior of the carriage. The windows are transparent.

import { drawPixelMap } from '../../lib/pixel-map.ts';
import { createStaticProp, drawCloud, type PropArt, scatterPoints } from '../../lib/scenery.ts';
import {
  clip,
  type Drawing,
  drawMirrored,
  ellipse,
  mapRange,
  path,
  rect,
  strokePath,
  translate,
} from '../../lib/shapes.ts';
import { drawSignText } from '../../lib/sign-font.ts';

const CREAM = { light: '#faf3e0', mid: '#e9dfca', shadow: '#cfc2b4' };
const METAL = { light: '#dfe2e8', mid: '#b7bccb', shadow: '#9398b0' };
const DOOR = { light: '#e8aca8', mid: '#d6939a', shadow: '#b87f90' };
const POLE_TONES = { light: '#a9dcd6', mid: '#6fb8bb', shadow: '#5a96a8' };
const NAVY = '#5f6fa6';
export const RAIL_Y = 49;

/** Returns a window's path data. It winds anticlockwise, so that it cuts a hole in the clockwise wall path. */
function getPanePath(x: number, width: number, top: number, height: number): string {
  const [innerWidth, innerHeight] = [width - 12, height - 12];
  return `M${x} ${top + 6} v${innerHeight} q0 6 6 6 h${innerWidth} q6 0 6 -6 v${-innerHeight} q0 -6 -6 -6 h${-innerWidth} q-6 0 -6 6z`;
}

const SIDE_PANES = [7, 203].map((x) => getPanePath(x, 110, 53, 60)).join('');
const DOOR_PANES = [134, 164].map((x) => getPanePath(x, 22, 60, 50)).join('');

const WALL: Drawing = [
  path(`M0 0 H320 V150 H0z ${SIDE_PANES} ${DOOR_PANES}`, CREAM.mid),
  path(`M127 52 H193 V150 H127z ${DOOR_PANES}`, METAL.mid),
  path(`M130 54 H190 V149 H130z ${DOOR_PANES}`, DOOR.mid),
  strokePath(SIDE_PANES, METAL.mid, 4),
  strokePath(SIDE_PANES, METAL.light, 2),
  strokePath(DOOR_PANES, DOOR.shadow, 2),
];

const DOOR_FITTINGS: Drawing = [
  rect(130, 54, 60, 2, DOOR.shadow),
  [130, 161].map((x) => [
    rect(x, 56, 1, 84, DOOR.light),
    rect(x, 140, 29, 9, METAL.mid),
    rect(x, 140, 29, 1, METAL.light),
  ]),
  rect(159, 54, 2, 95, '#8f6478'),
  [133, 163].map((x) => rect(x, 116, 24, 15, CREAM.light, 1)),
  drawSignText(145, 118, 'KEEP', NAVY),
  drawSignText(145, 124, 'LEFT', NAVY),
  drawSignText(175, 118, 'KEEP', NAVY),
  drawSignText(175, 124, 'QUIET', NAVY),
];

const ROOF: Drawing = [
  rect(0, 0, 320, 5, '#b9aeb0'),
  rect(0, 5, 320, 7, CREAM.shadow),
  mapRange(80, (index) => rect(index * 4, 2, 2, 1, '#a297a3')),
  mapRange(5, (index) => [rect(6 + index * 64, 6, 52, 5, '#ede2c6', 2), rect(8 + index * 64, 7, 48, 3, '#fffce8', 1)]),
  rect(0, 12, 320, 1, CREAM.light),
  rect(0, 33, 320, 1, CREAM.shadow),
];

/** The side of the carriage, which curves into the roof. */
const END_WALL: Drawing = [
  path('M0 0 H26 Q4 8 3 50 V150 H0z', METAL.shadow),
  strokePath('M27 0 Q4 8 3 50 V149', METAL.light, 2),
];

/** Anchored at the poster's top left corner. */
function drawAdvert(backgroundColour: string, textColour: string, lines: readonly string[]): Drawing {
  return [
    rect(-1, -1, 52, 21, METAL.mid),
    rect(0, 0, 50, 19, backgroundColour),
    lines.map((text, row) => drawSignText(25, 1 + row * 6, text, textColour)),
  ];
}

const TEACUP = ['oooooo', 'o####ooo', 'o####o.o', 'o####ooo', '.oooo'];
const QUEUING_PERSON = ['.##', '.##', '####', '####', '.##', '.##'];

const TEA_ADVERT: Drawing = [
  drawAdvert('#d3e6d5', '#62917f', ['', 'IT WILL', 'HAVE TO DO']),
  drawPixelMap(12, 1, TEACUP, { '#': CREAM.light, o: '#62917f' }),
  drawSignText(30, 1, 'TEA.', '#62917f'),
];
const MUSICAL_ADVERT: Drawing = [
  drawAdvert('#dcd6ec', '#8378b0', ['QUEUE!', 'THE MUSICAL']),
  mapRange(9, (index) => drawPixelMap(3 + index * 5, 13, QUEUING_PERSON, { '#': '#aca2cf' })),
];
const SUMMER_ADVERT: Drawing = [
  drawAdvert('#d0e3f0', '#648ab3', ['', 'SUMMER IS', 'ON TUESDAY']),
  ellipse(29, 3.5, 3, 3, '#ead892'),
  translate(23, 6, drawCloud(15, CREAM.light, METAL.mid)),
];
const TO_LET_ADVERT = drawAdvert('#f3e8c8', '#a38f75', ['TO LET:', 'THIS SEAT', '900 A WEEK']);

/** Adverts alternate at the ends of the carriage, which keeps its centre clear for new dogs and warnings. */
export const ADVERT_PROPS: readonly PropArt[] = [
  { x: 16, y: 14, frames: [MUSICAL_ADVERT, TEA_ADVERT], ticksPerFrame: 780 },
  { x: 254, y: 14, frames: [SUMMER_ADVERT, TO_LET_ADVERT], ticksPerFrame: 1020 },
];

/** The display panel on which the renderer draws the hazard warning. */
const INDICATOR: Drawing = [rect(93, 14, 134, 16, METAL.shadow, 2), rect(95, 16, 130, 12, '#2f2a3d')];

const STOPS = [
  [31, 'TUTTING BEC'],
  [90, 'MUCH SIGHING'],
  [160, "SORRY'S CROSS"],
  [227, 'DRIZZLE END'],
  [287, 'GREAT DELAY'],
] as const;

const LINE_MAP: Drawing = [
  rect(3, 35, 314, 13, CREAM.light),
  rect(31, 44, 256, 2, '#b98fc0'),
  STOPS.map(([x, name]) => [
    drawSignText(x, 36, name, '#a3a9c4'),
    drawPixelMap(x - 2, 43, ['.##.', '#oo#', '#oo#', '.##.'], { '#': NAVY, o: CREAM.light }),
  ]),
];

const MOQUETTE = ['o..t', '.oo.', '.oo.', 't..o'];

function drawSeat(x: number): Drawing {
  const fillSeatBack = (fill: string): Drawing => rect(x, 114, 26, 23, fill, 4);
  const weave = mapRange(16, (index) =>
    drawPixelMap(x + 2 + (index % 4) * 6, 116 + Math.floor(index / 4) * 6, MOQUETTE, { o: '#93a3d3', t: '#c79aac' }),
  );
  return [
    fillSeatBack('#7586bf'),
    clip(fillSeatBack, weave, rect(x, 132, 26, 5, '#6775ad')),
    rect(x, 135, 26, 8, '#6775ad', 2),
    rect(x, 135, 26, 4, '#93a3d3', 2),
    rect(x + 25, 127, 3, 12, POLE_TONES.mid, 1),
  ];
}

function drawBench(x: number): Drawing {
  return [
    rect(x, 141, 108, 9, METAL.shadow),
    mapRange(26, (index) => rect(x + 3 + index * 4, 145, 2, 3, '#7d819e')),
    mapRange(4, (index) => drawSeat(x + index * 27)),
  ];
}

const FLOOR: Drawing = [
  rect(0, 150, 320, 30, '#aba7b8'),
  rect(0, 150, 320, 3, '#938fa8'),
  path('M127 150 H193 L214 180 H106z', '#bab6c3'),
  ['M10 157 H114 L102 172 H-14z', 'M206 157 H310 L334 172 H218z'].map((daylight) => path(daylight, '#b3b3c4')),
  scatterPoints(140, [1, 2], 154, 26).map(([x, y], index) => rect(x, y, 1, 1, index % 2 ? '#9d99af' : '#c4c0cb')),
  ellipse(110, 153, 12, 2, '#b4c8dc'),
  mapRange(9, (index) => strokePath(`M${128 + index * 8} 162 L${112 + index * 12} 180`, '#aba7b8')),
  rect(127, 150, 66, 2, '#ead892'),
  drawSignText(160, 154, 'MIND THE BAP', '#f7ecba'),
];

/** An umbrella that leans on the left bench. */
const UMBRELLA: Drawing = [
  strokePath('M114.5 151 V118 q0 -3 -3 -3 q-2 0 -2 3', '#cda48f'),
  path('M110 126 l4 2 l5 -2 L115 149 h-1z', '#6f9c94'),
  path('M114 128 l2 -1 L115 148z', '#93bcae'),
];

const POLES: Drawing = [
  rect(0, RAIL_Y - 1, 320, 2, POLE_TONES.mid),
  rect(0, RAIL_Y - 1, 320, 1, POLE_TONES.light),
  [121, 196].map((x) => [
    ellipse(x + 1.5, 151, 4, 2, METAL.shadow),
    rect(x, RAIL_Y, 3, 102, POLE_TONES.mid),
    rect(x, RAIL_Y, 1, 102, POLE_TONES.shadow),
    rect(x + 2, RAIL_Y, 1, 102, POLE_TONES.light),
    rect(x - 1, RAIL_Y - 2, 5, 5, METAL.mid, 1),
  ]),
];

export const CARRIAGE_PROP: PropArt = createStaticProp(
  WALL,
  DOOR_FITTINGS,
  ROOF,
  LINE_MAP,
  translate(160, 0, drawMirrored(translate(-160, 0, END_WALL))),
  INDICATOR,
  FLOOR,
  [8, 204].map(drawBench),
  UMBRELLA,
  POLES,
);
