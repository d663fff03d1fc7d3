// The palette that props and menus share. A "picture" is a pixel map in this palette.

import type { TrophyId } from '../../src/sim/ids.ts';
import { INK, type Tones } from './colour.ts';
import { drawPixelMap, getPixelMapWidth, type Palette, splitRows } from './pixel-map.ts';
import type { Drawing } from './shapes.ts';

export const BUN: Tones = { light: '#ffdf9a', mid: '#f4b158', shadow: '#cf7c3c' };
export const SAUSAGE: Tones = { light: '#ff8562', mid: '#dd4236', shadow: '#9e2a3c' };
export const MUSTARD: Tones = { light: '#fff6b0', mid: '#ffd92e', shadow: '#ee9a1f' };
export const PAPER: Tones = { light: '#ffffff', mid: '#fff4e0', shadow: '#cfc6e2' };
export const LEAF: Tones = { light: '#a8e85c', mid: '#54bd48', shadow: '#2c7f4c' };
export const BLUE: Tones = { light: '#9fe4ff', mid: '#3f9ff0', shadow: '#2f57b4' };
export const BROWN: Tones = { light: '#b9784a', mid: '#8a4d32', shadow: '#5c2f2e' };
export const STEEL: Tones = { light: '#dfe6f2', mid: '#a3a6bf', shadow: '#6a6688' };
const PINK = '#ff9db4';
export const ORANGE = '#ff8a2a';

export const TROPHY_TONES: Readonly<Record<TrophyId, Tones>> = {
  cardboard: { light: '#e6cda0', mid: '#c9a678', shadow: '#977559' },
  wood: BROWN,
  bronze: { light: '#ffc48c', mid: '#dd7f3c', shadow: '#9f4a32' },
  silver: { light: '#ffffff', mid: '#c8d5ea', shadow: '#8590b8' },
  gold: MUSTARD,
};

/** Maps the three characters of the first argument to the light, mid and shadow colours of `tones`. */
export function createTonePalette(
  [lightLetter = '', midLetter = '', shadowLetter = '']: string,
  tones: Tones,
): Palette {
  return { [lightLetter]: tones.light, [midLetter]: tones.mid, [shadowLetter]: tones.shadow };
}

const SHARED_PALETTE = {
  ...createTonePalette('lbB', BUN),
  ...createTonePalette('psS', SAUSAGE),
  ...createTonePalette('jyY', MUSTARD),
  ...createTonePalette('#wW', PAPER),
  ...createTonePalette('hgG', LEAF),
  ...createTonePalette('cuU', BLUE),
  ...createTonePalette('nmM', BROWN),
  ...createTonePalette('deE', STEEL),
  k: INK,
  i: PINK,
  o: ORANGE,
};

/** Draws `pixelMap` in the shared palette, with its top left corner at (x, y). */
export function drawPicture(x: number, y: number, pixelMap: string, extraPalette: Palette = {}): Drawing {
  return drawPixelMap(x, y, pixelMap, { ...SHARED_PALETTE, ...extraPalette });
}

/** Draws `pixelMap` in the shared palette, centred on the origin. */
export function drawCentredPicture(pixelMap: string, extraPalette: Palette = {}): Drawing {
  return drawPicture(
    -Math.floor(getPixelMapWidth(pixelMap) / 2),
    -Math.floor(splitRows(pixelMap).length / 2),
    pixelMap,
    extraPalette,
  );
}
