// Loads the baked atlases on demand.

import { listCityCharacters } from '../content/cities/index.ts';
import menuAtlas from '../generated/menus.json' with { type: 'json' };
import { ATLAS_URLS, MENUS_IMAGE_URL } from '../generated/urls.ts';
import { CITY_IDS, type CityId, type PersonId } from '../sim/ids.ts';
import type { Atlas, CityAtlas } from './atlas-format.ts';

/** An atlas with its decoded image, for the canvas, and that image's URL, for CSS. */
export type SpriteSheet<Metadata extends Atlas = Atlas> = Metadata & {
  readonly image: ImageBitmap;
  readonly url: string;
};

export type CitySheet = SpriteSheet<CityAtlas>;

/**
 * Called on every attempt to draw something that no loaded atlas has. `name` is a sprite name, `KIND/POSE` for a pose,
 * or `KIND` for a character.
 */
export type MissingAssetHandler = (name: string) => void;

/** The sheets that one city is drawn from. */
export interface CityAssets {
  readonly props: SpriteSheet;
  readonly city: CitySheet;
  /** Other cities' sheets, for characters that `city` lacks. Entries are added as they load. */
  readonly fallbackSheets: ReadonlyMap<PersonId, CitySheet>;
  /** Starts loading the fallback sheet of `kind`. Only the first call for each `kind` has an effect. */
  requestCharacter(kind: PersonId): void;
  readonly onMissing: MissingAssetHandler;
}

/** The menu atlas is bundled with the script, so that menus don't wait for a request. */
export const MENU_SHEET = { ...menuAtlas, url: MENUS_IMAGE_URL };

type SheetName = keyof typeof ATLAS_URLS;

/** Returns the sheet that holds the sprites of `kind`, or the city's sheet if none that holds them has loaded. */
export function getCharacterSheet({ city, fallbackSheets }: CityAssets, kind: PersonId): CitySheet {
  return city.puppets[kind] ? city : (fallbackSheets.get(kind) ?? city);
}

/** Outfits vary by city, so the result depends only on `kind`, and never on which sheets are already loaded. */
function getFallbackCity(kind: PersonId): CityId {
  const city = CITY_IDS.find((cityId) => listCityCharacters(cityId).includes(kind));
  if (!city) throw new Error(`getFallbackCity: no city's atlas contains kind "${kind}"`);
  return city;
}

async function fetchFile(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`fetchFile: ${url} returned status ${response.status}`);
  return response;
}

async function fetchSheet(name: SheetName): Promise<SpriteSheet> {
  const { imageUrl, metadataUrl } = ATLAS_URLS[name];
  const [image, metadata] = await Promise.all([fetchFile(imageUrl), fetchFile(metadataUrl)]);
  return { ...(await metadata.json()), image: await createImageBitmap(await image.blob()), url: imageUrl };
}

/** Fetches each sheet once. A failed load is not cached, so the next call retries it. */
export class AssetLoader {
  readonly #sheets = new Map<SheetName, Promise<SpriteSheet>>();
  readonly #fallbackSheets = new Map<PersonId, CitySheet>();
  readonly #requestedKinds = new Set<PersonId>();
  readonly #onMissing: MissingAssetHandler;

  constructor(onMissing: MissingAssetHandler) {
    this.#onMissing = onMissing;
  }

  /** Also loads a fallback sheet for each of `kinds` that the atlas of `cityId` lacks. */
  async loadCity(cityId: CityId, kinds: readonly PersonId[] = []): Promise<CityAssets> {
    const cityKinds = listCityCharacters(cityId);
    const [props, city] = await Promise.all([
      this.#loadSheet('props'),
      this.#loadCitySheet(cityId),
      ...kinds.filter((kind) => !cityKinds.includes(kind)).map((kind) => this.#loadFallbackSheet(kind)),
    ]);
    return {
      props,
      city,
      fallbackSheets: this.#fallbackSheets,
      requestCharacter: (kind) => this.#requestCharacter(kind),
      onMissing: this.#onMissing,
    };
  }

  #requestCharacter(kind: PersonId): void {
    if (this.#requestedKinds.has(kind)) return;
    this.#requestedKinds.add(kind);
    // This is called every frame, so it doesn't retry. After a failure, the run continues with `kind` undrawn.
    this.#loadFallbackSheet(kind).catch(() => undefined);
  }

  async #loadFallbackSheet(kind: PersonId): Promise<void> {
    this.#fallbackSheets.set(kind, await this.#loadCitySheet(getFallbackCity(kind)));
  }

  #loadCitySheet(cityId: CityId): Promise<CitySheet> {
    return this.#loadSheet(cityId) as Promise<CitySheet>;
  }

  #loadSheet(name: SheetName): Promise<SpriteSheet> {
    const sheet = this.#sheets.get(name) ?? fetchSheet(name);
    this.#sheets.set(name, sheet);
    sheet.catch(() => this.#sheets.delete(name));
    return sheet;
  }
}
