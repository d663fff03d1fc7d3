// Renders a shareable image of a run's tallest tower, with the game's own WorldRenderer.

import { CITIES } from '../content/cities/index.ts';
import { clamp, minBy } from '../core/math.ts';
import { LOGO_URL } from '../generated/urls.ts';
import type { RunConfig } from '../sim/config.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../sim/field.ts';
import type { TrophyId } from '../sim/ids.ts';
import type { DogSnapshot, PersonSnapshot, Snapshot } from '../sim/snapshot.ts';
import { type CityAssets, MENU_SHEET } from './assets.ts';
import { UNITS_PER_ART_PIXEL } from './atlas-format.ts';
import { createCanvasContext } from './canvas/create-context.ts';
import { COLOURS } from './canvas/palette.ts';
import { SpriteRenderer } from './canvas/sprite-renderer.ts';
import { drawText } from './canvas/text.ts';
import { WorldRenderer } from './world-renderer.ts';

/** The world is cropped to this width around the tower. The text panel takes the remaining width. */
const CROP_WIDTH_UNITS = 416;
const PANEL_CENTRE_X = (CROP_WIDTH_UNITS + FIELD_WIDTH) / 2;
const TOP_MARGIN_UNITS = 40;
const BORDER_UNITS = 8;
const STRIPE_UNITS = 16;
const STRIPE_ALPHA = 0.16;
const OUTPUT_SCALE = 3;
/** A longer score doesn't fit the panel at scale 2. */
const MAX_FULL_SIZE_DIGIT_COUNT = 5;

export interface TowerPictureOptions {
  readonly assets: CityAssets;
  readonly config: RunConfig;
  readonly snapshot: Snapshot;
  readonly score: number;
  readonly trophy: TrophyId | null;
  /** Up to three short lines, drawn in capitals below the score. */
  readonly captions: readonly string[];
}

async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

/** A tower can be taller than the field, so the world is drawn in field-sized tiles, from the ground up. */
function renderWorld({ assets, config, snapshot }: TowerPictureOptions): CanvasRenderingContext2D {
  const top = minBy(snapshot.dogs, ({ towerLevel }) => -towerLevel) ?? { x: FIELD_WIDTH / 2, y: 0 };
  const height = Math.max(FIELD_HEIGHT, Math.ceil(top.y + TOP_MARGIN_UNITS));
  const left = Math.round(clamp(top.x - CROP_WIDTH_UNITS / 2, 0, FIELD_WIDTH - CROP_WIDTH_UNITS));
  const [picture, tile] = [createCanvasContext(FIELD_WIDTH, height), createCanvasContext(FIELD_WIDTH, FIELD_HEIGHT)];
  const worldRenderer = new WorldRenderer(new SpriteRenderer(tile, assets), config);
  // Hides timers and tower scores, which are useful only during play.
  const dogs = snapshot.dogs.map((dog): DogSnapshot => ({ ...dog, timerSeconds: null }));
  const people = snapshot.people.map((person): PersonSnapshot => ({ ...person, towerScore: 0 }));
  worldRenderer.resetTo(snapshot);
  for (let cameraY = 0; cameraY < height; cameraY += FIELD_HEIGHT) {
    const tileSnapshot: Snapshot = { ...snapshot, dogs, people, cameraY };
    worldRenderer.draw({ previous: tileSnapshot, next: tileSnapshot, alpha: 1, showCursors: true }, true);
    picture.drawImage(tile.canvas, -left, height - cameraY - FIELD_HEIGHT);
  }
  return picture;
}

/** Draws a gingham pattern in the city's colours. */
function drawPanelBackground(picture: CanvasRenderingContext2D, [darkColour, brightColour]: readonly string[]): void {
  const [left, width, { height }] = [CROP_WIDTH_UNITS, FIELD_WIDTH - CROP_WIDTH_UNITS, picture.canvas];
  picture.fillStyle = darkColour ?? COLOURS.ink;
  picture.fillRect(left, 0, width, height);
  picture.fillStyle = brightColour ?? COLOURS.ink;
  picture.globalAlpha = STRIPE_ALPHA;
  for (let x = left; x < FIELD_WIDTH; x += 2 * STRIPE_UNITS) picture.fillRect(x, 0, STRIPE_UNITS, height);
  for (let y = 0; y < height; y += 2 * STRIPE_UNITS) picture.fillRect(left, y, width, STRIPE_UNITS);
  picture.globalAlpha = 1;
  picture.fillStyle = COLOURS.ink;
  picture.fillRect(left, 0, UNITS_PER_ART_PIXEL, height);
}

/** Returns a transparent canvas with the logo, trophy, score and captions, from top to bottom. */
async function renderPanelContent({
  assets,
  score,
  trophy,
  captions,
}: TowerPictureOptions): Promise<HTMLCanvasElement> {
  const [logoImage, menuImage] = await Promise.all([loadImage(LOGO_URL), loadImage(MENU_SHEET.url)]);
  const panel = createCanvasContext(FIELD_WIDTH, FIELD_HEIGHT);
  const [x = 0, y = 0, widthPixels = 0, heightPixels = 0] = MENU_SHEET.frames[`trophy/${trophy ?? 'none'}`];
  const [width, height] = [widthPixels * UNITS_PER_ART_PIXEL, heightPixels * UNITS_PER_ART_PIXEL];
  panel.drawImage(logoImage, PANEL_CENTRE_X - logoImage.width / 2, 16);
  panel.drawImage(menuImage, x, y, widthPixels, heightPixels, PANEL_CENTRE_X - width / 2, 200 - height, width, height);
  const renderer = new SpriteRenderer(panel, assets);
  const scale = `${score}`.length > MAX_FULL_SIZE_DIGIT_COUNT ? 1.5 : 2;
  drawText(renderer, `${score}`, PANEL_CENTRE_X, 124, { font: 'big', colour: 'mustard', scale });
  for (const [index, text] of captions.entries())
    drawText(renderer, text.toUpperCase(), PANEL_CENTRE_X, 78 - 24 * index);
  return panel.canvas;
}

/** Resolves to a PNG. */
export async function renderTowerPicture(options: TowerPictureOptions): Promise<Blob> {
  const picture = renderWorld(options);
  const { width, height } = picture.canvas;
  drawPanelBackground(picture, CITIES[options.config.city].colours);
  picture.drawImage(await renderPanelContent(options), 0, Math.round((height - FIELD_HEIGHT) / 2));

  const output = createCanvasContext(
    (width + 2 * BORDER_UNITS) * OUTPUT_SCALE,
    (height + 2 * BORDER_UNITS) * OUTPUT_SCALE,
  );
  output.fillStyle = COLOURS.white;
  output.fillRect(0, 0, output.canvas.width, output.canvas.height);
  output.scale(OUTPUT_SCALE, OUTPUT_SCALE);
  output.drawImage(picture.canvas, BORDER_UNITS, BORDER_UNITS);
  const blob = await new Promise<Blob | null>((resolve) => output.canvas.toBlob(resolve));
  if (!blob)
    throw new Error(
      `renderTowerPicture: toBlob returned null for width=${output.canvas.width}, height=${output.canvas.height}`,
    );
  return blob;
}
