import { roundToInteger } from './math.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Circle extends Point {
  readonly radius: number;
}

/** Rounds both coordinates to integers. */
export function roundPoint({ x, y }: Point): Point {
  return { x: roundToInteger(x), y: roundToInteger(y) };
}
