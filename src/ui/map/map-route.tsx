import type { VNode } from 'preact';
import { CITIES } from '../../content/cities/index.ts';
import { lerp } from '../../core/math.ts';
import type { Point } from '../../core/point.ts';
import { isCityUnlocked } from '../../progress/records.ts';
import { CITY_IDS } from '../../sim/ids.ts';
import { useSave } from '../context.ts';

const DOT_SPACING_PIXELS = 5;
const CURVE_SAMPLE_COUNT = 400;

/** An SVG path of evenly spaced dots, at integer coordinates, along a quadratic Bézier curve. */
function createDottedPath(from: Point, to: Point, controlPoint = to): string {
  const points = [from];
  for (let sample = 1; sample <= CURVE_SAMPLE_COUNT; sample++) {
    const ratio = sample / CURVE_SAMPLE_COUNT;
    const getCoordinate = (axis: 'x' | 'y'): number =>
      lerp(lerp(from[axis], controlPoint[axis], ratio), lerp(controlPoint[axis], to[axis], ratio), ratio);
    const [x, y, last = from] = [getCoordinate('x'), getCoordinate('y'), points.at(-1)];
    if (Math.hypot(x - last.x, y - last.y) >= DOT_SPACING_PIXELS) points.push({ x, y });
  }
  return points.map(({ x, y }) => `M${Math.round(x)} ${Math.round(y)}h.01`).join('');
}

/** The route between cities. It is bold up to the last unlocked city. */
export function MapRoute(): VNode {
  const save = useSave();
  return (
    <svg class="route" viewBox="0 0 320 150" aria-hidden="true">
      {CITY_IDS.map((city, index) => {
        const previous = CITY_IDS[index - 1];
        const path =
          previous && createDottedPath(CITIES[previous].mapPin, CITIES[city].mapPin, CITIES[city].routeControlPoint);
        return path && <path key={city} d={path} class={isCityUnlocked(save, city) ? 'travelled' : ''} />;
      })}
    </svg>
  );
}
