// Deterministic math. Engines round Math.sin, cos and atan2 differently, so these versions use only + - * / and sqrt,
// whose results IEEE 754 specifies exactly.

const FULL_TURN_RADIANS = 2 * Math.PI;

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function lerp(from: number, to: number, ratio: number): number {
  return from + (to - from) * ratio;
}

export function moveTowards(from: number, to: number, maxDelta: number): number {
  return from + clamp(to - from, -maxDelta, maxDelta);
}

/** Rounds to the nearest integer, and never to -0, which JSON can't store. */
export function roundToInteger(value: number): number {
  return Math.round(value) + 0;
}

/** Returns the first item with the lowest finite cost. */
export function minBy<Item>(items: readonly Item[], getCost: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let minCost = Infinity;
  for (const item of items) {
    const cost = getCost(item);
    if (cost < minCost) [best, minCost] = [item, cost];
  }
  return best;
}

/** Eases from 0 to 1, with zero slope at both ends. */
export function smoothstep(ratio: number): number {
  return ratio * ratio * (3 - 2 * ratio);
}

export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Returns the equivalent angle from -π to π. */
export function wrapAngle(radians: number): number {
  return radians - FULL_TURN_RADIANS * Math.round(radians / FULL_TURN_RADIANS);
}

/** A Taylor series over a quarter turn, accurate to 1e-9. */
export function sin(radians: number): number {
  const wrapped = wrapAngle(radians);
  const x = Math.abs(wrapped) > Math.PI / 2 ? Math.sign(wrapped) * Math.PI - wrapped : wrapped;
  const square = x * x;
  const tail = 1 / 362880 - square * (1 / 39916800 - square * (1 / 6227020800));
  return x * (1 - square * (1 / 6 - square * (1 / 120 - square * (1 / 5040 - square * tail))));
}

export function cos(radians: number): number {
  return sin(radians + Math.PI / 2);
}

/** `ratio` must be from -1 to 1. Halving the angle twice makes a short series accurate to 1e-8. */
function atan(ratio: number): number {
  const half = ratio / (1 + magnitude(1, ratio));
  const x = half / (1 + magnitude(1, half));
  const square = x * x;
  return 4 * x * (1 - square * (1 / 3 - square * (1 / 5 - square * (1 / 7 - square / 9))));
}

export function atan2(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x)) return (Math.sign(y) * Math.PI) / 2 - atan(x / y);
  if (x === 0) return 0;
  return atan(y / x) + (x > 0 ? 0 : y < 0 ? -Math.PI : Math.PI);
}
