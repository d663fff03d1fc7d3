// The structure of a city's art, and the parts that backdrops share. Unless a function says otherwise, (x, y) is the
// part's top left corner on the field.

import { ART_HEIGHT, ART_WIDTH, type SceneryProp } from '../../src/render/atlas-format.ts';
import { mixColours } from './colour.ts';
import { drawPixelMap, type Palette } from './pixel-map.ts';
import { clip, type Drawing, ellipse, line, mapRange, path, rect, type Shape, type Vector2 } from './shapes.ts';
import { drawSignText } from './sign-font.ts';
import type { SpriteSet } from './sprites.ts';

/** The y coordinate at which buildings meet the pavement. */
export const STREET_Y = 150;
const SIGN_LINE_HEIGHT_PIXELS = 7;

export interface PropArt extends Omit<SceneryProp, 'frameCount'> {
  readonly frames: readonly Drawing[];
}

/** A city's marker on the world map. */
export interface MapPinArt {
  readonly skyColour: string;
  /** A pixel map in the shared palette. It is centred, and cropped to a disc 18 pixels wide. */
  readonly landmark: string;
  readonly extraPalette?: Palette;
}

export interface CityArt {
  /** The colour of the backdrop's top edge. */
  readonly sky: string;
  /** Ordered back to front. Together the props must cover the whole field. */
  readonly scenery: readonly PropArt[];
  readonly hazardSprites?: SpriteSet;
  readonly mapPin: MapPinArt;
}

/** Mixes in violet. The default `ratio` is small, so that backdrops have less contrast than characters. */
export function darkenColour(colour: string, ratio = 0.16): string {
  return mixColours(colour, '#4a4080', ratio);
}

export function lightenColour(colour: string, ratio = 0.25): string {
  return mixColours(colour, '#fff8e6', ratio);
}

/** Hashes (x, y) to a number in [0, 1), so that scattered details are the same in every bake. */
export function getNoise(x: number, y = 0): number {
  return Math.abs(Math.sin(x * 12.9898 + y * 78.233) * 43758.5453) % 1;
}

/** Returns `count` pixel positions in a full-width band of the field. `seeds` select the x and y noise sequences. */
export function scatterPoints(count: number, seeds: Vector2, top: number, height: number): Vector2[] {
  return mapRange(count, (index) => [
    Math.floor(getNoise(index, seeds[0]) * ART_WIDTH),
    top + Math.floor(getNoise(index, seeds[1]) * height),
  ]);
}

/** Merges drawings into one single-frame prop, cropped to the field. */
export function createStaticProp(...drawing: Drawing[]): PropArt {
  return { x: 0, y: 0, frames: [clip((fill) => rect(0, 0, ART_WIDTH, ART_HEIGHT, fill), drawing)] };
}

/** Calls `drawCell` with each cell's offset from the first cell. */
export function drawGrid(
  [columnCount, rowCount]: readonly [number, number],
  [stepX, stepY]: readonly [number, number],
  drawCell: (x: number, y: number) => Drawing,
): Drawing {
  return mapRange(rowCount, (row) => mapRange(columnCount, (column) => drawCell(column * stepX, row * stepY)));
}

/** Fills alternate pixels of a rectangle in a checkerboard pattern. */
export function drawDither(x: number, y: number, width: number, height: number, colour: string): Drawing {
  const dots = mapRange(height, (row) =>
    mapRange(width / 2, (dot) => `M${x + dot * 2 + ((y + row) % 2)} ${y + row}h1v1h-1z`),
  );
  return path(dots.flat().join(''), colour);
}

/** Draws equal bands from y = 0 to `bottom`, each dithered into the band above. */
export function drawBandedSky(colours: readonly string[], bottom: number): Drawing {
  return colours.map((colour, band) => {
    const top = Math.round((band * bottom) / colours.length);
    return [
      rect(0, top, ART_WIDTH, ART_HEIGHT - top, colour),
      band > 0 && drawDither(0, top - 3, ART_WIDTH, 3, colour),
    ];
  });
}

/** Draws one horizontal band of water for each of `colours`, `spacing` pixels apart, with dithered edges. */
export function drawBandedWater(colours: readonly string[], top: number, spacing: number): Drawing {
  return colours.map((colour, band) => [
    rect(0, top + band * spacing, ART_WIDTH, 20, colour),
    band > 0 && drawDither(0, top + band * spacing - 2, ART_WIDTH, 2, colour),
  ]);
}

/** Draws a cumulus cloud, anchored at the centre of its flat base. */
export function drawCloud(width: number, light: string, shadow: string): Drawing {
  const lobes = mapRange(7, (lobeIndex) => {
    const rise = Math.sin((Math.PI * (lobeIndex + 0.3)) / 6.6) ** 2;
    const radius = width * (0.06 + rise * 0.07 + getNoise(width, lobeIndex) * 0.03);
    const [x, y] = [(lobeIndex - 3) * width * 0.14, -2 - rise * width * (lobeIndex % 2 ? 0.15 : 0.05)];
    return [ellipse(x, y, radius + 1, radius, shadow), ellipse(x + 1, y - 1, radius, radius - 1, light)];
  });
  const fillAboveBase: Shape = (fill) => rect(-width, -width, width * 2, width, fill);
  return clip(
    fillAboveBase,
    ellipse(0, -2, width * 0.4, width * 0.12, light),
    lobes,
    ellipse(0, 0, width * 0.58, 2, shadow),
  );
}

export function drawBricks(x: number, y: number, width: number, height: number, colour: string): Drawing {
  const fillWall: Shape = (fill) => rect(x, y, width, height, fill);
  const courses = drawGrid([Math.ceil(width / 6) + 1, Math.ceil(height / 3)], [6, 3], (offsetX, offsetY) => {
    const [left, top] = [x + offsetX - (offsetY % 6), y + offsetY];
    const noise = getNoise(left, top);
    return noise < 0.42 && rect(left, top, 5, 2, noise < 0.2 ? darkenColour(colour, 0.09) : lightenColour(colour, 0.1));
  });
  return clip(fillWall, fillWall(colour), courses);
}

/** Draws a window with a lintel, a sill and a highlight. `width` and `height` measure the glass. */
export function drawSashWindow(
  x: number,
  y: number,
  width: number,
  height: number,
  glassColour: string,
  frameColour: string,
): Drawing {
  return [
    rect(x - 1, y - 2, width + 2, height + 3, frameColour),
    rect(x, y, width, height, glassColour),
    rect(x, y, width, 1, darkenColour(glassColour, 0.25)),
    drawPixelMap(x + width - 3, y + 1, ['..#', '.##', '##.'], { '#': lightenColour(glassColour, 0.4) }),
    rect(x + Math.floor(width / 2), y, 1, height, frameColour),
    rect(x, y + Math.floor(height / 2), width, 1, frameColour),
    rect(x - 2, y + height, width + 4, 1, frameColour),
    rect(x - 2, y + height + 1, width + 4, 1, darkenColour(frameColour, 0.4)),
  ];
}

/** Draws a moulding four pixels high, with a row of dentils. */
export function drawCornice(x: number, y: number, width: number, colour: string): Drawing {
  return [
    rect(x, y, width, 4, darkenColour(colour, 0.3)),
    rect(x - 1, y, width + 2, 2, colour),
    rect(x - 1, y, width + 2, 1, lightenColour(colour, 0.4)),
    mapRange(width / 3, (dentil) => rect(x + 1 + dentil * 3, y + 2, 1, 1, colour)),
  ];
}

/** Draws `stripeCount` scalloped stripes, each four pixels wide. */
export function drawAwning(
  x: number,
  y: number,
  stripeCount: number,
  colour: string,
  alternateColour: string,
): Drawing {
  return mapRange(stripeCount, (stripe) => {
    const stripeColour = stripe % 2 ? alternateColour : colour;
    const palette = { '#': stripeColour, '+': darkenColour(stripeColour) };
    return drawPixelMap(x + stripe * 4, y, ['####', '####', '####', '####', '++++', '++++', '.++.'], palette);
  });
}

/** Draws a framed sign, centred on `x`. Its height follows the number of `lines`. */
export function drawSign(
  x: number,
  y: number,
  width: number,
  lines: readonly string[],
  backgroundColour: string,
  textColour: string,
): Drawing {
  const [left, height] = [Math.round(x - width / 2), lines.length * SIGN_LINE_HEIGHT_PIXELS + 4];
  return [
    rect(left, y, width, height, mixColours(backgroundColour, textColour, 0.4)),
    rect(left + 1, y + 1, width - 2, height - 2, backgroundColour),
    lines.map((text, row) => drawSignText(x, y + 3 + row * SIGN_LINE_HEIGHT_PIXELS, text, textColour)),
  ];
}

/** Draws a building from `y` down to `STREET_Y`. `windowRatio` is the fraction of its windows that are drawn. */
export function drawDistantBuilding(
  x: number,
  y: number,
  width: number,
  wallColour: string,
  glassColour: string,
  windowRatio = 0.7,
): Drawing {
  const inset = Math.floor(width / 4);
  return [
    rect(x + inset, y - 3, width - 2 * inset - 1, 3, wallColour),
    rect(x, y, width, STREET_Y - y, wallColour),
    rect(x, y, 2, STREET_Y - y, darkenColour(wallColour, 0.08)),
    drawGrid([Math.floor((width - 3) / 3), (STREET_Y - y) / 4 - 1], [3, 4], (offsetX, offsetY) => {
      return getNoise(x + offsetX, offsetY) < windowRatio && rect(x + 3 + offsetX, y + 3 + offsetY, 1, 2, glassColour);
    }),
  ];
}

/** Draws a cluster of leaves, centred on (x, y). */
export function drawFoliage(x: number, y: number, radius: number, colour: string): Drawing {
  const clumpCount = radius + 4;
  return mapRange(clumpCount, (clump) => {
    const [angle, distance] = [clump * 2.4, radius * 0.8 * Math.sqrt(1 - clump / clumpCount)];
    const [clumpX, clumpY] = [
      Math.round(x + Math.cos(angle) * distance),
      Math.round(y + Math.sin(angle) * distance * 0.8),
    ];
    const size = 2 + radius / 5;
    return [
      ellipse(clumpX, clumpY + 1, size + 1, size, darkenColour(colour, 0.22)),
      ellipse(clumpX + 1, clumpY - 1, size, size - 1, colour),
      clumpY < y + 3 && drawPixelMap(clumpX, clumpY - 3, ['.##', '#..#'], { '#': lightenColour(colour, 0.35) }),
    ];
  });
}

/** Draws slabs in perspective, from `STREET_Y` to the bottom of the field. */
export function drawPavement(colour: string, slabWidth = 32): Drawing {
  const jointColour = darkenColour(colour, 0.11);
  const getSlabEdgeX = (slab: number, y: number): number =>
    ART_WIDTH / 2 + slab * slabWidth * (1 + (y - STREET_Y) / 70);
  const courseYs = [STREET_Y, 157, 167, ART_HEIGHT];
  const slabs = mapRange(3, (course) =>
    mapRange(2 * Math.ceil(ART_WIDTH / slabWidth / 2), (index) => {
      const slab = index - Math.ceil(ART_WIDTH / slabWidth / 2);
      const [top = 0, bottom = 0] = courseYs.slice(course);
      const [nearX, farX] = [getSlabEdgeX(slab, bottom), getSlabEdgeX(slab, top)];
      const slabPath = `M${farX} ${top}H${getSlabEdgeX(slab + 1, top)}L${getSlabEdgeX(slab + 1, bottom)} ${bottom}H${nearX}z`;
      const edge = line(
        [
          [farX, top + 0.5],
          [nearX, bottom],
        ],
        jointColour,
      );
      return [path(slabPath, lightenColour(colour, getNoise(slab, course) < 0.35 ? 0.1 : 0)), edge];
    }),
  );
  return [
    rect(0, STREET_Y, ART_WIDTH, ART_HEIGHT - STREET_Y, colour),
    slabs,
    courseYs.map((y) => rect(0, y, ART_WIDTH, 1, jointColour)),
    scatterPoints(60, [1, 2], STREET_Y + 2, 28).map(([x, y], index) => rect(x, y, 1 + (index % 2), 1, jointColour)),
  ];
}

const BIRD_FRAMES = [
  ['#.....#', '.#...#.', '..###..'],
  ['', '###.###', '...#...'],
  ['', '..###..', '.#.#.#.', '#.....#'],
  ['', '.##.##.', '#..#..#'],
];

/** Returns the animation frames of three distant birds, each at a different wing phase. */
export function drawFlockFrames(colour: string): Drawing[] {
  return mapRange(BIRD_FRAMES.length, (frame) =>
    mapRange(3, (bird) =>
      drawPixelMap(bird * 10, (bird % 2) * 6 - bird, BIRD_FRAMES[(frame + bird) % BIRD_FRAMES.length] ?? [], {
        '#': colour,
      }),
    ),
  );
}
