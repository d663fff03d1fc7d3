// Creates the app icons and the link preview image from the game's art.

import { CHARACTERS } from '../../src/content/characters/index.ts';
import { FOODS } from '../../src/content/foods.ts';
import { ART_HEIGHT, ART_WIDTH, type Face, UNITS_PER_ART_PIXEL } from '../../src/render/atlas-format.ts';
import type { FoodId, PersonId } from '../../src/sim/ids.ts';
import { CITY_ART, PERSON_ART_FACTORIES } from '../catalogue.ts';
import type { Drawing } from '../lib/shapes.ts';
import { APP_ICON_SPRITE } from '../menus/app-icon.ts';
import { LOGO_SPRITE } from '../menus/logo.ts';
import { drawFood } from '../props/food.ts';
import { type Bitmap, blitRaster, createBitmap, toSharpImage } from './bitmap.ts';
import { rasterizeBackdrop, rasterizeSprite } from './raster.ts';

export const LINK_PREVIEW_SCALE = 4;
/** Launchers may crop a maskable icon to a circle whose diameter is 80% of the icon's width. */
const MASK_MARGIN_PIXELS = 8;

interface AppIcon {
  readonly name: string;
  readonly size: number;
  readonly purpose: 'any' | 'maskable';
  readonly image: Buffer;
}

interface PreviewPerson {
  readonly kind: PersonId;
  readonly x: number;
  readonly groundY: number;
  readonly face: Face;
  readonly tower: readonly FoodId[];
}

const PREVIEW_PEOPLE: readonly PreviewPerson[] = [
  { kind: 'jogger', x: 122, groundY: 176, face: 'look-up', tower: [] },
  { kind: 'tourist', x: 196, groundY: 176, face: 'carry', tower: ['cheesesteak'] },
  { kind: 'businessman', x: 40, groundY: 174, face: 'tower', tower: Array(6).fill('hot-dog') },
  { kind: 'cop', x: 282, groundY: 172, face: 'hit', tower: ['hot-dog', 'hot-dog'] },
];

function encodePng(bitmap: Bitmap, scaleFactor: number): Promise<Buffer> {
  return toSharpImage(bitmap, scaleFactor).png({ palette: true, dither: 0 }).toBuffer();
}

/** Adds `margin` pixels on each side by repeating the edge pixels. */
function extendEdges({ width, height, pixels }: Bitmap, margin: number): Bitmap {
  const extended = createBitmap(width + 2 * margin, height + 2 * margin);
  const toSourceCoordinate = (coordinate: number, size: number): number =>
    Math.min(size - 1, Math.max(0, coordinate - margin));
  const toSourceIndex = (index: number): number =>
    toSourceCoordinate(Math.floor(index / extended.width), height) * width +
    toSourceCoordinate(index % extended.width, width);
  return { ...extended, pixels: extended.pixels.map((_, index) => pixels[toSourceIndex(index)] ?? 0) };
}

async function createAppIcon(purpose: AppIcon['purpose'], bitmap: Bitmap, scaleFactor: number): Promise<AppIcon> {
  const size = bitmap.width * scaleFactor;
  return { name: `icons/${purpose}-${size}.png`, size, purpose, image: await encodePng(bitmap, scaleFactor) };
}

export function createAppIcons(): Promise<[smallest: AppIcon, ...AppIcon[]]> {
  const bitmap = rasterizeSprite(APP_ICON_SPRITE);
  return Promise.all([
    createAppIcon('any', bitmap, 3),
    createAppIcon('any', bitmap, 8),
    createAppIcon('maskable', extendEdges(bitmap, MASK_MARGIN_PIXELS), 7),
  ]);
}

export function createLinkPreview(): Promise<Buffer> {
  const preview = rasterizeBackdrop(CITY_ART.philadelphia);
  const blitDrawing = (drawing: Drawing, x: number, y: number): void =>
    blitRaster(preview, rasterizeSprite({ drawing }), x, y);
  for (const { kind, x, groundY, face, tower } of PREVIEW_PEOPLE) {
    const { poses, heads } = PERSON_ART_FACTORIES[kind]('philadelphia');
    let top = groundY - CHARACTERS[kind].height / UNITS_PER_ART_PIXEL;
    blitDrawing(poses.walk.frames[0]?.body ?? false, x, groundY);
    blitDrawing(heads[face], x, top);
    for (const [level, food] of tower.entries()) {
      const thickness = FOODS[food].thickness / UNITS_PER_ART_PIXEL;
      blitDrawing(drawFood(food), x + (level % 3) * 2 - level, Math.round(top - thickness / 2));
      top -= thickness;
    }
  }
  blitDrawing(drawFood('hot-dog'), 124, 92);
  blitRaster(preview, rasterizeSprite(LOGO_SPRITE), ART_WIDTH / 2 + 6, ART_HEIGHT / 4 + 2);
  return encodePng(preview, LINK_PREVIEW_SCALE);
}
