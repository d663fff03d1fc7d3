// Packs sprites into atlases, with the sprite names and JSON that src/render/atlas-format.ts specifies.

import potpack from 'potpack';
import { listCityCharacters } from '../../src/content/cities/index.ts';
import {
  type Atlas,
  type CityAtlas,
  type Frame,
  getLookName,
  type Pose,
  type Puppet,
} from '../../src/render/atlas-format.ts';
import type { CityId, PersonId } from '../../src/sim/ids.ts';
import { CITY_ART, PERSON_ART_FACTORIES } from '../catalogue.ts';
import { createLookFilters } from '../lib/recolour.ts';
import type { PersonArt, PoseAnimation } from '../lib/rig.ts';
import type { PropArt } from '../lib/scenery.ts';
import { createSpriteGroup, createSpriteSequence, type SpriteArt, type SpriteSet } from '../lib/sprites.ts';
import { type Bitmap, blitBitmap, createBitmap, type Raster } from './bitmap.ts';
import { rasterizeSprites } from './raster.ts';

/** Transparent spacing that stops a rotated or scaled sprite from sampling its neighbour. */
const GUTTER_PIXELS = 1;
const DEFAULT_TICKS_PER_FRAME = 8;

export interface PackedAtlas<Metadata extends Atlas = Atlas> {
  readonly bitmap: Bitmap;
  readonly atlas: Metadata;
}

/** A potpack box. potpack reads `w` and `h`, and writes `x` and `y`. */
interface PackingBox {
  readonly raster: Raster;
  readonly w: number;
  readonly h: number;
  x?: number;
  y?: number;
}

/** Rasterizes `sprites` into one bitmap. Sprites with identical pixels share a rectangle. */
export function packAtlas(sprites: SpriteSet): PackedAtlas {
  const boxes = new Map<string, PackingBox>();
  const entries = rasterizeSprites(sprites).map(([name, raster]) => {
    const key = `${raster.width} ${new Uint8Array(raster.pixels.buffer).toBase64()}`;
    const box = boxes.getOrInsert(key, { raster, w: raster.width + GUTTER_PIXELS, h: raster.height + GUTTER_PIXELS });
    return { name, raster, box };
  });
  const { w, h } = potpack([...boxes.values()]);
  const bitmap = createBitmap(w, h);
  for (const { raster, x = 0, y = 0 } of boxes.values()) blitBitmap(bitmap, raster, x, y);
  const frames = entries.map(
    ({ name, raster: { width, height, left, top }, box: { x = 0, y = 0 } }): [string, Frame] => [
      name,
      [x, y, width, height, left, top],
    ],
  );
  return { bitmap, atlas: { size: [w, h], frames: Object.fromEntries(frames) } };
}

function createScenerySprites(scenery: readonly PropArt[]): SpriteSet {
  return Object.assign({}, ...scenery.map(({ frames }, index) => createSpriteSequence(`scenery/${index}`, frames)));
}

/** Returns the sprites of the base look. Their names lack the `KIND/` prefix. */
function createBaseSprites(kind: PersonId, { heads, poses, extraSprites }: PersonArt): SpriteSet {
  const sprites: Record<string, SpriteArt> = { ...createSpriteGroup('head', heads, (head) => head), ...extraSprites };
  for (const [pose, { frames }] of Object.entries(poses)) {
    for (const [index, { body, front, face }] of frames.entries()) {
      if (face !== undefined && !(face in heads)) {
        throw new Error(`${kind}: frame ${index} of pose "${pose}" uses face "${face}", which is not a key of heads`);
      }
      sprites[`${pose}/${index}`] = { drawing: body };
      if (front) sprites[`${pose}/${index}/front`] = { drawing: front };
    }
  }
  return sprites;
}

/** Returns the sprites of every look. */
function createPersonSprites(kind: PersonId, art: PersonArt): SpriteSet {
  const baseSprites = Object.entries(createBaseSprites(kind, art));
  return Object.fromEntries(
    createLookFilters(art.looks).flatMap((filterPixel, lookIndex) =>
      baseSprites.map(([name, sprite]) => [`${getLookName(kind, lookIndex)}/${name}`, { ...sprite, filterPixel }]),
    ),
  );
}

function toPose({ frames, ticksPerFrame = DEFAULT_TICKS_PER_FRAME, loopFrom = 0 }: PoseAnimation): Pose {
  // A `bob` of 0 becomes undefined so that the JSON omits it.
  return { frames: frames.map(({ face, bob }) => ({ face, bob: bob || undefined })), ticksPerFrame, loopFrom };
}

function toPuppet({ stride, looks, poses }: PersonArt): Puppet {
  return {
    stride,
    looks: createLookFilters(looks).length,
    poses: Object.fromEntries(Object.entries(poses).map(([name, animation]) => [name, toPose(animation)])),
  };
}

/** Packs the backdrop and hazard sprites of `cityId`, and every character that spawns there, in that city's outfit. */
export function packCityAtlas(cityId: CityId): PackedAtlas<CityAtlas> {
  const { scenery, sky, hazardSprites } = CITY_ART[cityId];
  const people = listCityCharacters(cityId).map((kind) => [kind, PERSON_ART_FACTORIES[kind](cityId)] as const);
  const personSprites = people.map(([kind, art]) => createPersonSprites(kind, art));
  const { bitmap, atlas } = packAtlas(
    Object.assign({}, createScenerySprites(scenery), hazardSprites, ...personSprites),
  );
  const puppets = Object.fromEntries(people.map(([kind, art]) => [kind, toPuppet(art)]));
  const props = scenery.map(({ frames, ...prop }) => ({ ...prop, frameCount: frames.length }));
  return { bitmap, atlas: { ...atlas, puppets, scenery: props, sky } };
}
