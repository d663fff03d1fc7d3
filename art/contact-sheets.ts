// Writes enlarged contact sheets to out/art/. Each argument is a character id, a city id, `props` or `menus`. With no
// arguments, it writes every sheet.

import { mkdir } from 'node:fs/promises';
import { CHARACTERS } from '../src/content/characters/index.ts';
import { listCityCharacters } from '../src/content/cities/index.ts';
import { UNITS_PER_ART_PIXEL } from '../src/render/atlas-format.ts';
import { CITY_IDS, type CityId, PERSON_IDS, type PersonId } from '../src/sim/ids.ts';
import { CITY_ART, MENU_SPRITES, PERSON_ART_FACTORIES, PROP_SPRITES } from './catalogue.ts';
import { createLookFilters, type PixelFilter } from './lib/recolour.ts';
import type { BodyFrame, PersonArt } from './lib/rig.ts';
import type { SpriteSet } from './lib/sprites.ts';
import { APP_ICON_SPRITE } from './menus/app-icon.ts';
import { LOGO_SPRITE } from './menus/logo.ts';
import {
  type Bitmap,
  blitBitmap,
  blitRaster,
  createBitmap,
  hexToPixel,
  type Raster,
  toSharpImage,
} from './pipeline/bitmap.ts';
import { rasterizeBackdrop, rasterizeSprite } from './pipeline/raster.ts';

const OUTPUT_DIRECTORY = 'out/art';
const SHEET_WIDTH_PIXELS = 490;
const GAP_PIXELS = 3;
const SHEET_SCALE = 4;
const BACKGROUND_PIXEL = hexToPixel('#a9c4de');
const SHELF_MARKER_PIXEL = hexToPixel('#ff00aa');

/** Lays out cells from left to right, wrapping at the sheet's width. Each of `groups` starts a new row. */
function layOutSheet(groups: readonly (readonly Bitmap[])[]): Bitmap {
  const placements: { cell: Bitmap; x: number; y: number }[] = [];
  let bottom = GAP_PIXELS;
  for (const cells of groups) {
    let [x, y] = [GAP_PIXELS, bottom];
    for (const cell of cells) {
      if (x > GAP_PIXELS && x + cell.width > SHEET_WIDTH_PIXELS) [x, y] = [GAP_PIXELS, bottom];
      placements.push({ cell, x, y });
      x += cell.width + GAP_PIXELS;
      bottom = Math.max(bottom, y + cell.height + GAP_PIXELS);
    }
  }
  const sheet = createBitmap(SHEET_WIDTH_PIXELS, bottom, BACKGROUND_PIXEL);
  for (const { cell, x, y } of placements) blitBitmap(sheet, cell, x, y);
  return sheet;
}

/** Returns the layers of one body frame from back to front, then a marker above each end of the physics shelf. */
function rasterizeFigure(
  kind: PersonId,
  art: PersonArt,
  { body, front = false, face = 'neutral', bob = 0 }: BodyFrame,
  filterPixel?: PixelFilter,
): Raster[] {
  const height = CHARACTERS[kind].height / UNITS_PER_ART_PIXEL;
  const shelfHalfWidth = CHARACTERS[kind].shelfWidth / UNITS_PER_ART_PIXEL / 2;
  const markers = [-shelfHalfWidth, shelfHalfWidth - 1].map((left) => ({
    ...createBitmap(1, 2, SHELF_MARKER_PIXEL),
    left,
    top: -height - 4,
  }));
  const head = rasterizeSprite({ drawing: art.heads[face] ?? false, filterPixel });
  return [
    rasterizeSprite({ drawing: body, filterPixel }),
    { ...head, top: head.top + bob - height },
    rasterizeSprite({ drawing: front, filterPixel }),
    ...markers,
  ];
}

/** Composites each of `figures` into a cell. All cells have the same size and anchor. */
function createFigureCells(figures: readonly (readonly Raster[])[]): Bitmap[] {
  const allLayers = figures.flat();
  const left = Math.min(...allLayers.map((layer) => layer.left));
  const top = Math.min(...allLayers.map((layer) => layer.top));
  const right = Math.max(...allLayers.map((layer) => layer.left + layer.width));
  const bottom = Math.max(...allLayers.map((layer) => layer.top + layer.height));
  return figures.map((layers) => {
    const cell = createBitmap(right - left, bottom - top);
    for (const layer of layers) blitRaster(cell, layer, -left, -top);
    return cell;
  });
}

function createSpriteCells(sprites: SpriteSet = {}): Bitmap[] {
  return Object.values(sprites).map(rasterizeSprite);
}

function createPersonSheet(kind: PersonId): Bitmap {
  const outfits = CITY_IDS.filter((cityId) => listCityCharacters(cityId).includes(kind)).map(
    PERSON_ART_FACTORIES[kind],
  );
  const [art] = outfits;
  if (!art) throw new Error(`Character "${kind}" spawns in no city, so it has no outfit to draw`);
  const lookFilters = createLookFilters(art.looks);
  const poseFrames = Object.values(art.poses).flatMap(({ frames }) => frames);
  const standingFigures = outfits.flatMap((outfit) =>
    outfit.poses.stand.frames
      .slice(0, 1)
      .flatMap((frame) => lookFilters.map((filterPixel) => rasterizeFigure(kind, outfit, frame, filterPixel))),
  );
  return layOutSheet([
    ...lookFilters.map((filterPixel) =>
      Object.values(art.heads).map((drawing) => rasterizeSprite({ drawing, filterPixel })),
    ),
    createSpriteCells(art.extraSprites),
    createFigureCells(poseFrames.map((frame) => rasterizeFigure(kind, art, frame))),
    createFigureCells(standingFigures),
  ]);
}

function createCitySheet(cityId: CityId): Bitmap {
  const art = CITY_ART[cityId];
  const animationFrames = art.scenery.flatMap(({ frames }) => (frames.length > 1 ? frames : []));
  return layOutSheet([
    [rasterizeBackdrop(art)],
    [
      ...animationFrames.map((drawing) => rasterizeSprite({ drawing, outlinePixels: 0 })),
      ...createSpriteCells(art.hazardSprites),
    ],
  ]);
}

const SHEET_FACTORIES = new Map<string, () => Bitmap>([
  ...PERSON_IDS.map((kind) => [kind, () => createPersonSheet(kind)] as const),
  ...CITY_IDS.map((cityId) => [cityId, () => createCitySheet(cityId)] as const),
  ['props', () => layOutSheet([createSpriteCells(PROP_SPRITES)])],
  ['menus', () => layOutSheet([[APP_ICON_SPRITE, LOGO_SPRITE].map(rasterizeSprite), createSpriteCells(MENU_SPRITES)])],
]);

await mkdir(OUTPUT_DIRECTORY, { recursive: true });
const sheetNames = [...SHEET_FACTORIES.keys()];
for (const name of process.argv.length > 2 ? process.argv.slice(2) : sheetNames) {
  const createSheet = SHEET_FACTORIES.get(name);
  if (!createSheet) throw new Error(`Unknown sheet "${name}", expected one of: ${sheetNames.join(', ')}`);
  const outputPath = `${OUTPUT_DIRECTORY}/${name}.png`;
  await toSharpImage(createSheet(), SHEET_SCALE).toFile(outputPath);
  console.log(outputPath);
}
