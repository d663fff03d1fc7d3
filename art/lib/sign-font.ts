// The font for signs in the scenery and menus.

import { drawPixelMap, getPixelMapWidth } from './pixel-map.ts';
import type { Drawing } from './shapes.ts';

// Pixel maps, five pixels high. There is no lower case.
const SIGN_GLYPHS: Readonly<Record<string, string>> = {
  A: '.#./#.#/###/#.#/#.#',
  B: '##./#.#/##./#.#/##.',
  C: '.##/#../#../#../.##',
  D: '##./#.#/#.#/#.#/##.',
  E: '###/#../##./#../###',
  F: '###/#../##./#../#..',
  G: '.###/#.../#.##/#..#/.##.',
  H: '#.#/#.#/###/#.#/#.#',
  I: '###/.#./.#./.#./###',
  J: '..#/..#/..#/#.#/.#.',
  K: '#.#/#.#/##./#.#/#.#',
  L: '#../#../#../#../###',
  M: '#...#/##.##/#.#.#/#...#/#...#',
  N: '#..#/##.#/#.##/#..#/#..#',
  O: '.##./#..#/#..#/#..#/.##.',
  P: '##./#.#/##./#../#..',
  Q: '.##./#..#/#..#/#.#./.#.#',
  R: '##./#.#/##./#.#/#.#',
  S: '.##/#../.#./..#/##.',
  T: '###/.#./.#./.#./.#.',
  U: '#.#/#.#/#.#/#.#/###',
  V: '#.#/#.#/#.#/#.#/.#.',
  W: '#...#/#...#/#.#.#/##.##/#...#',
  X: '#.#/#.#/.#./#.#/#.#',
  Y: '#.#/#.#/.#./.#./.#.',
  Z: '###/..#/.#./#../###',
  0: '###/#.#/#.#/#.#/###',
  1: '.#./##./.#./.#./###',
  2: '##./..#/.#./#../###',
  3: '##./..#/.#./..#/##.',
  4: '#.#/#.#/###/..#/..#',
  5: '###/#../##./..#/##.',
  6: '.##/#../###/#.#/###',
  7: '###/..#/.#./.#./.#.',
  8: '###/#.#/###/#.#/###',
  9: '###/#.#/###/..#/##.',
  ' ': '.',
  '.': '././././#',
  ',': '../../../.#/#.',
  ':': './#/./#',
  "'": '#/#',
  '!': '#/#/#/./#',
  '?': '##./..#/.#./.../.#.',
  '-': '../../##',
  '+': '.../.#./###/.#.',
  '&': '.#../#.#./.#.#/#.#./.#.#',
  $: '.##/##./.#./.##/##.',
  '%': '#.#/..#/.#./#../#.#',
  '(': '.#/#./#./#./.#',
  ')': '#./.#/.#/.#/#.',
  '/': '..#/..#/.#./#../#..',
};

/** Draws one line of `text`, centred on `x`, with its top at `y`. Most glyphs advance four pixels. */
export function drawSignText(x: number, y: number, text: string, colour: string): Drawing {
  let width = 0;
  const glyphs = [...text].map((character) => {
    const pixelMap = SIGN_GLYPHS[character];
    if (!pixelMap) throw new Error(`drawSignText: no glyph for character "${character}" in text "${text}"`);
    const offset = width;
    width += getPixelMapWidth(pixelMap) + 1;
    return { pixelMap, offset };
  });
  const left = Math.round(x - (width - 1) / 2);
  return glyphs.map(({ pixelMap, offset }) => drawPixelMap(left + offset, y, pixelMap, { '#': colour }));
}
