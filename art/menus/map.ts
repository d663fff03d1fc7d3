// The world map and its city pins.

import { INK, mixColours } from '../lib/colour.ts';
import { drawCentredPicture, drawPicture, MUSTARD, PAPER, SAUSAGE } from '../lib/palette.ts';
import type { MapPinArt } from '../lib/scenery.ts';
import { drawOutline, drawTube } from '../lib/shading.ts';
import {
  clip,
  type Drawing,
  ellipse,
  mapRange,
  parsePoints,
  path,
  rect,
  type Shape,
  strokePath,
  translate,
  type Vector2,
} from '../lib/shapes.ts';
import { drawSignText } from '../lib/sign-font.ts';
import type { SpriteSet } from '../lib/sprites.ts';

const [WIDTH_PIXELS, HEIGHT_PIXELS] = [320, 150];
const SEA_COLOURS = { open: '#9fd8ee', grid: '#95cfe9', shallows: '#c4ecf6', label: '#4f8fc0' };
const GRASS = '#94d072';
const CLIFF = '#4f9670';
const NIGHT = '#2a2456';

// Pairs of degrees and map pixels, interpolated linearly. Central North America is stretched to fit three pins.
const LONGITUDE_STOPS = parsePoints('-168,6 -125,26 -70,106 -35,130 -10,141 40,186 145,280 180,304');
const LATITUDE_STOPS = parsePoints('-56,142 0,96 25,74 60,24 84,3');

function degreesToPixels(stops: readonly Vector2[], degrees: number): number {
  const upperIndex = Math.max(
    1,
    stops.findIndex(([stopDegrees]) => stopDegrees >= degrees),
  );
  const [[fromDegrees, fromPixels] = [0, 0], [toDegrees, toPixels] = [1, 0]] = stops.slice(upperIndex - 1);
  return Math.round(fromPixels + ((toPixels - fromPixels) * (degrees - fromDegrees)) / (toDegrees - fromDegrees));
}

function createRegionShape(...polygons: string[]): Shape {
  const projectCoordinate = ([longitude, latitude]: Vector2): Vector2 => [
    degreesToPixels(LONGITUDE_STOPS, longitude),
    degreesToPixels(LATITUDE_STOPS, latitude),
  ];
  const paths = polygons.map((polygon) => `M${parsePoints(polygon).map(projectCoordinate).join('L')}z`);
  return (fill) => paths.map((polygon) => path(polygon, fill));
}

// Polygons, as longitude,latitude pairs.
const AMERICAS = `-166,68 -156,73 -135,70 -120,72 -105,69 -92,73 -85,68 -94,61 -91,57 -83,55 -80,51 -78,56 -77,63 -68,61
  -56,53 -60,50 -58,46 -66,44 -70,41 -74,37 -76,33 -81,30 -79,24 -81,23 -84,29 -90,30 -97,27 -97,20 -93,17 -88,21 -87,15
  -83,14 -82,9 -77,9 -73,13 -62,11 -51,4 -48,-1 -35,-6 -39,-15 -41,-22 -50,-27 -56,-36 -64,-41 -68,-50 -66,-56 -73,-53
  -73,-38 -71,-19 -77,-13 -81,-4 -78,5 -84,7 -92,13 -104,18 -112,29 -110,22 -118,32 -124,39 -124,48 -135,57 -148,60
  -163,55 -160,60 -167,62`;
const EURASIA = `-10,37 -9,43 -1,44 -4,48 4,51 8,54 9,57 12,54 21,55 24,59 30,60 22,61 24,66 18,62 16,57 12,59 5,58 6,63 16,70
  28,73 42,67 60,70 72,74 100,79 115,74 140,73 178,68 176,62 162,59 157,52 155,60 138,56 139,49 129,41 129,35 125,35
  124,40 118,38 122,31 118,24 107,21 109,12 105,9 100,13 104,1 98,8 96,17 90,22 81,15 78,7 72,20 66,25 57,26 49,30 52,24
  60,22 54,16 44,12 35,28 36,36 27,37 27,41 23,40 22,37 19,42 13,46 12,44 18,40 15,37 14,40 9,44 3,43 -1,37`;
const AFRICA = `-6,35 10,36 12,32 20,30 22,33 32,31 37,19 43,10 52,12 47,2 39,-6 41,-15 35,-22 30,-33 19,-36 12,-18 13,-9 8,3
  -8,4 -19,13 -18,22`;
const GREENLAND = '-68,79 -50,84 -22,82 -22,71 -38,65 -44,59 -53,66 -56,74';
const AUSTRALIA = '113,-22 122,-18 131,-11 137,-12 139,-17 143,-10 154,-26 149,-38 141,-38 133,-31 115,-35';
const ARCTIC_ISLANDS = ['-118,76 -100,80 -96,76 -108,74', '-90,79 -76,81 -64,68 -70,65 -80,73'];
const ISLANDS = [
  '-6,50 1,51 -2,59 -6,58 -3,54',
  '-14,52 -9,52 -9,55 -13,55',
  '-26,65 -14,66 -18,62',
  '44,-17 50,-12 48,-25 43,-25',
  '131,31 141,35 143,41 147,44 142,46 139,38 132,35',
  '94,5 105,-3 116,-7 114,-9 103,-7',
  '108,1 117,7 119,1 115,-4 110,-3',
  '131,0 145,-3 152,-10 138,-7',
  '120,19 123,18 127,7 122,7',
  '165,-46 174,-39 173,-34 179,-38 170,-48',
  '-84,22 -78,22 -70,18 -76,18',
];

const fillLand = createRegionShape(AMERICAS, EURASIA, AFRICA, GREENLAND, AUSTRALIA, ...ARCTIC_ISLANDS, ...ISLANDS);
const fillDesert = createRegionShape(
  '-20,26 0,32 30,33 48,34 66,36 80,44 104,46 108,40 84,36 68,28 62,14 40,10 26,15 6,12 -20,16',
  '110,-22 130,-18 143,-23 140,-31 112,-31',
  '-120,36 -110,40 -102,33 -102,24 -114,22',
  '10,-18 23,-20 24,-28 14,-30',
);
const fillIce = createRegionShape(
  '-168,84 180,84 180,67 130,65 100,69 60,66 20,69 -20,67 -44,57 -64,66 -100,65 -130,68 -168,66',
);

function drawPictureAtPoints(points: string, pixelMap: string): Drawing {
  return parsePoints(points).map(([x, y]) => drawPicture(x, y, pixelMap));
}

const SEA: Drawing = [
  rect(0, 0, WIDTH_PIXELS, HEIGHT_PIXELS, SEA_COLOURS.open),
  mapRange(10, (index) => rect(16 + index * 32, 0, 1, HEIGHT_PIXELS, SEA_COLOURS.grid)),
  mapRange(5, (index) => rect(0, index * 32, WIDTH_PIXELS, 1, SEA_COLOURS.grid)),
  drawPictureAtPoints(
    '8,52 14,70 36,80 62,92 80,136 118,52 124,72 142,104 130,132 176,141 204,128 290,76 306,116 246,138 8,96',
    '..#...#.. ##.###.##',
  ),
];

const LAND: Drawing = [
  drawOutline(
    (fill) => drawOutline((innerFill) => [fillLand(innerFill), translate(0, 2, fillLand(innerFill))], fill),
    SEA_COLOURS.shallows,
  ),
  drawOutline(fillLand, CLIFF),
  translate(0, 2, fillLand(CLIFF)),
  fillLand(GRASS),
  clip(
    fillLand,
    drawOutline(fillDesert, '#c6dc82'),
    fillDesert('#f3dc98'),
    drawOutline(fillIce, '#c9e8c8'),
    fillIce('#f6fbff'),
  ),
  drawPictureAtPoints(
    '30,30 36,38 34,47 218,58 226,60 234,62 200,28 96,104 102,116',
    '...#... ..##W.. .d#deE. ddddeEE',
  ),
  drawPictureAtPoints(
    '42,24 50,27 72,35 182,32 190,38 212,24 222,30 232,23 242,27 254,25 174,40',
    '..G.. .gGG. .gGG. gGGGG ..m..',
  ),
  drawPictureAtPoints('104,94 112,98 118,103 109,104 164,92 172,96 168,104 238,74', '.ggg. gghgg GgggG ..m..'),
  drawPicture(170, 70, '...j... ..jjB.. .jjjBB. jjjjBBB'),
];

const SERPENT: Drawing = [
  drawTube('M0 0q-1-6-4-7', 5, SAUSAGE),
  drawTube('M8 0c0-11 12-11 12 0', 6, SAUSAGE),
  drawTube('M29 0c3-8-4-17 5-18h5', 7, SAUSAGE),
  strokePath('M9 -5l2-1 1-3 2 2 3-2 1 3', MUSTARD.mid),
  drawPicture(33, -24, '.kk.kk. k##k##k k#kk#kk .kk.kk. ....... ....... ...kkkkkk ....#.#'),
  rect(-5, 1, 42, 4, SEA_COLOURS.open),
  drawPicture(-5, 0, '#..#....#..#..#....#..#....#...#...#...#.# .#########..######.#########..##########.'),
  drawSignText(18, 6, 'HERE BE DOGS', SEA_COLOURS.label),
];

const BUN_BOAT = drawPicture(
  0,
  0,
  `
  .......ks......
  .......k##.....
  .......k###....
  .......ksssss..
  .......k######.
  .......k.......
  .sppyppyppypps.
  SslllllllllllsS
  ..BbbbbbbbbbB..
  ###.###.###.###`,
);

const MUSTARD_WHALE = drawPicture(
  0,
  0,
  `
  ..yy.yy..........
  .y..y..y.........
  ....y............
  ..uuuuuu....uu.uu
  .uuccuuuuu...uuu.
  uuuuuuuuuuu..uu..
  uu#kuuuuuuuuuuU..
  UUUuuuuuuuuuuU...
  .dddUUUUUUUUU....
  ###.###.###.###..`,
);

const COMPASS: Drawing = [
  drawSignText(0, -15, 'N', SEA_COLOURS.label),
  path('M-8 .5l8.5-3 8.5 3-8.5 3z', PAPER.light),
  path('M.5 9l-3-8.5h6z', PAPER.light),
  path('M.5 -9l-3 9.5h6z', SAUSAGE.mid),
  rect(0, 0, 1, 1, INK),
];

const SPACE: Drawing = [
  [0.2, 0.45, 0.75, 1].map((nightRatio, band) =>
    ellipse(WIDTH_PIXELS, -4, 66 - band * 3, 56 - band * 3, mixColours(SEA_COLOURS.open, NIGHT, nightRatio)),
  ),
  drawPictureAtPoints('270,4 284,12 280,24 312,36 316,10 294,3 302,42 290,34 276,16', 'd'),
  drawPictureAtPoints('277,5 313,27', '.y. y#y .y.'),
  drawPicture(310, 2, '.jj. jj.. jj.. jjjj .jj.'),
];

const fillMapBounds: Shape = (fill) => rect(0, 0, WIDTH_PIXELS, HEIGHT_PIXELS, fill);

export const MAP_SPRITES: SpriteSet = {
  map: {
    outlinePixels: 0,
    drawing: clip(
      fillMapBounds,
      SEA,
      LAND,
      SPACE,
      translate(22, 122, SERPENT),
      translate(140, 116, BUN_BOAT),
      translate(212, 108, MUSTARD_WHALE),
      translate(306, 96, COMPASS),
    ),
  },
};

/** Draws one rectangle for each row, because a rasterized circle this small is irregular. */
function drawDisc(radius: number, fill: string): Drawing {
  return mapRange(2 * radius, (row) => {
    const halfWidth = Math.round(Math.sqrt(radius ** 2 - (row + 0.5 - radius) ** 2));
    return rect(-halfWidth, row - radius, 2 * halfWidth, 1, fill);
  });
}

export function drawMapPin({ skyColour, landmark, extraPalette }: MapPinArt): Drawing {
  const fillInnerDisc: Shape = (fill) => drawDisc(9, fill);
  return [
    drawDisc(10, PAPER.light),
    fillInnerDisc(skyColour),
    clip(fillInnerDisc, drawCentredPicture(landmark, extraPalette)),
  ];
}
