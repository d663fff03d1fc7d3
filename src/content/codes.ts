import type { TwistId } from '../sim/ids.ts';

export type Stroke = 'up' | 'down' | 'left' | 'right';

export interface SecretCode {
  /** The twist that the code toggles. Saves identify the code by this id. */
  readonly twist: TwistId;
  readonly strokes: readonly Stroke[];
  /** A note at (`x`, `y`), in pixels of the `map` sprite, which shows the first `revealedCount` strokes. */
  readonly hint?: { readonly text: string; readonly revealedCount: number; readonly x: number; readonly y: number };
}

/** Each sequence suggests its twist. Menu navigation can enter one, so the map asks before enabling it. */
export const SECRET_CODES: readonly SecretCode[] = [
  {
    twist: 'rubber-dogs',
    strokes: ['down', 'up', 'down', 'up', 'down', 'up'],
    hint: { text: 'Secret swipe:', revealedCount: 6, x: 214, y: 97 },
  },
  {
    twist: 'cocktail-franks',
    strokes: ['up', 'right', 'down', 'left', 'up', 'right', 'down', 'left'],
    hint: { text: 'Stir twice', revealedCount: 3, x: 58, y: 90 },
  },
  {
    twist: 'moon-gravity',
    strokes: ['down', 'down', 'down', 'up', 'up', 'up', 'up', 'up'],
    hint: { text: '3 down, 5 up: lift-off!', revealedCount: 0, x: 224, y: 6 },
  },
  { twist: 'all-joggers', strokes: ['left', 'right', 'left', 'right', 'left', 'right'] },
  { twist: 'buttered-heads', strokes: ['left', 'left', 'right', 'right', 'left', 'left', 'right', 'right'] },
];

export const MAX_CODE_LENGTH = Math.max(...SECRET_CODES.map(({ strokes }) => strokes.length));

/** Returns the code whose strokes are a suffix of `enteredStrokes`. */
export function findCompletedCode(enteredStrokes: readonly Stroke[]): SecretCode | undefined {
  return SECRET_CODES.find(({ strokes }) => enteredStrokes.slice(-strokes.length).join() === strokes.join());
}
