// Eyes and other facial features that characters share.

import type { Face } from '../../src/render/atlas-format.ts';
import { INK, WHITE } from './colour.ts';
import { drawPixelMap } from './pixel-map.ts';
import { clip, type Drawing, rect, type Shape, type Vector2 } from './shapes.ts';

/** Gaze for each standard face. x runs from -1 (backward) to 1 (forward), and y from -1 (up) to 1 (down). */
export const GAZES: Readonly<Record<Face, Vector2>> = {
  neutral: [0.5, 0],
  blink: [0.5, 0],
  'look-ahead': [1, -0.6],
  'look-up': [0, -1],
  'look-back': [-1, -0.5],
  hit: [0, 0],
  carry: [0.3, -1],
  tower: [0, -1],
  fallen: [-1, 1],
};

export interface EyeStyle {
  readonly width: number;
  readonly height: number;
  readonly gaze: Vector2;
  readonly pupilSize?: number;
  /** Rows that the upper lid covers. A value of `height` closes the eye. */
  readonly lidRowCount?: number;
  readonly lidColour?: string;
}

/** Draws a pixel-aligned eye with its top left corner at (x, y). */
export function drawEye(
  x: number,
  y: number,
  { width, height, gaze, pupilSize = 3, lidRowCount = 0, lidColour = INK }: EyeStyle,
): Drawing {
  const fillSclera: Shape = (fill) => [
    rect(x + 1, y, width - 2, height, fill),
    rect(x, y + 1, width, height - 2, fill),
  ];
  const pupilX = x + Math.round(((gaze[0] + 1) / 2) * (width - pupilSize));
  const pupilY = y + lidRowCount + Math.round(((gaze[1] + 1) / 2) * Math.max(0, height - lidRowCount - pupilSize));
  return clip(
    fillSclera,
    fillSclera(WHITE),
    rect(pupilX, pupilY, pupilSize, pupilSize, INK),
    pupilSize > 2 && rect(pupilX + pupilSize - 1, pupilY, 1, 1, '#9d8fb5'),
    lidRowCount > 0 && [
      rect(x, y, width, lidRowCount, lidColour),
      rect(x, y + Math.min(lidRowCount, height - 1) - 1, width, 1, INK),
    ],
  );
}

/** Draws an eye with a one-pixel rim outside `style.width` and `style.height`. */
export function drawRimmedEye(x: number, y: number, style: EyeStyle, rimColour = INK): Drawing {
  return [rect(x - 1, y - 1, style.width + 2, style.height + 2, rimColour, 3), drawEye(x, y, style)];
}

/** Draws a rimmed eye whose corner radius grows with `style.height`, so that it is round at any size. */
export function drawRoundEye(x: number, y: number, style: EyeStyle, rimColour: string): Drawing {
  const { width, height } = style;
  return [
    rect(x - 1, y - 1, width + 2, height + 2, rimColour, height / 2),
    clip((fill) => rect(x, y, width, height, fill, height / 2 - 1), drawEye(x, y, style)),
  ];
}

/** Draws a drop of sweat or a tear. */
export function drawDroplet(x: number, y: number, colour: string): Drawing {
  return drawPixelMap(x, y, '.b./.b./bwb/bbb/.b.', { b: colour, w: WHITE });
}

/** Draws one head for each entry of `expressions`, under the same key. */
export function drawHeads<FaceName extends string, Expression>(
  expressions: Readonly<Record<FaceName, Expression>>,
  drawHead: (expression: Expression, face: FaceName) => Drawing,
): Record<FaceName, Drawing> {
  // `Object.entries` widens the key type to `string`.
  const entries = Object.entries(expressions) as [FaceName, Expression][];
  return Object.fromEntries(entries.map(([face, expression]) => [face, drawHead(expression, face)])) as Record<
    FaceName,
    Drawing
  >;
}
