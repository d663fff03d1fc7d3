// Converts between client coordinates (CSS pixels, y down) and field coordinates (units, y up).

import type { Point } from '../core/point.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../sim/field.ts';

export function toField(canvasRect: DOMRect, { x, y }: Point, cameraY: number): Point {
  return {
    x: ((x - canvasRect.left) * FIELD_WIDTH) / canvasRect.width,
    y: ((canvasRect.bottom - y) * FIELD_HEIGHT) / canvasRect.height + cameraY,
  };
}

export function toClient(canvasRect: DOMRect, { x, y }: Point, cameraY: number): Point {
  return {
    x: canvasRect.left + (x * canvasRect.width) / FIELD_WIDTH,
    y: canvasRect.bottom - ((y - cameraY) * canvasRect.height) / FIELD_HEIGHT,
  };
}
