// Bakes the drawings into the atlases that the game loads, in src/generated/.

import { mkdir, writeFile } from 'node:fs/promises';
import { CITY_IDS } from '../src/sim/ids.ts';
import { MENU_SPRITES, PROP_SPRITES } from './catalogue.ts';
import { LOGO_SPRITE } from './menus/logo.ts';
import { type PackedAtlas, packAtlas, packCityAtlas } from './pipeline/atlas.ts';
import { type Bitmap, toSharpImage } from './pipeline/bitmap.ts';
import { rasterize } from './pipeline/raster.ts';

const OUTPUT_DIRECTORY = new URL('../src/generated/', import.meta.url);

async function writeImage(name: string, bitmap: Bitmap): Promise<void> {
  const webp = await toSharpImage(bitmap).webp({ lossless: true }).toBuffer();
  await writeFile(new URL(`${name}.webp`, OUTPUT_DIRECTORY), webp);
}

async function writeAtlas(name: string, { bitmap, atlas }: PackedAtlas): Promise<void> {
  await writeImage(name, bitmap);
  await writeFile(new URL(`${name}.json`, OUTPUT_DIRECTORY), JSON.stringify(atlas));
}

await mkdir(OUTPUT_DIRECTORY, { recursive: true });
await Promise.all([
  // The logo is a separate image because the page shows it before any script runs.
  writeImage('logo', rasterize(LOGO_SPRITE)),
  writeAtlas('menus', packAtlas(MENU_SPRITES)),
  writeAtlas('props', packAtlas(PROP_SPRITES)),
  ...CITY_IDS.map((cityId) => writeAtlas(cityId, packCityAtlas(cityId))),
]);
