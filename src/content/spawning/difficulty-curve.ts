// Difficulty depends on the number of dogs landed, and not on score or time, so bonuses don't shorten a run.
import { lerp } from '../../core/math.ts';

export interface SpawnRate {
  /** The mean time between dogs. */
  readonly intervalSeconds: number;
  /** The limit on dogs in play, not counting riders. */
  readonly maxDogCount: number;
}

interface CurvePoint extends SpawnRate {
  readonly landingCount: number;
}

const FIRST_POINT: CurvePoint = { landingCount: 0, intervalSeconds: 2.8, maxDogCount: 3 };
const LAST_POINT: CurvePoint = { landingCount: 170, intervalSeconds: 0.85, maxDogCount: 8 };
const CURVE: readonly CurvePoint[] = [
  FIRST_POINT,
  { landingCount: 5, intervalSeconds: 2.4, maxDogCount: 3 },
  { landingCount: 18, intervalSeconds: 2.1, maxDogCount: 4 },
  { landingCount: 40, intervalSeconds: 1.75, maxDogCount: 5 },
  { landingCount: 75, intervalSeconds: 1.4, maxDogCount: 6 },
  { landingCount: 120, intervalSeconds: 1.1, maxDogCount: 7 },
  LAST_POINT,
];
/** Past `LAST_POINT`, `maxDogCount` grows by one for each of this many landings. */
const LANDINGS_PER_EXTRA_DOG = 40;

/** Interpolates the curve, and extrapolates past its end so that difficulty never stops rising. */
export function getSpawnRate(landingCount: number): SpawnRate {
  const from = CURVE.findLast((point) => point.landingCount <= landingCount) ?? FIRST_POINT;
  const to = CURVE.find((point) => point.landingCount > landingCount);
  const extraLandingCount = landingCount - from.landingCount;
  if (to) {
    const ratio = extraLandingCount / (to.landingCount - from.landingCount);
    return { intervalSeconds: lerp(from.intervalSeconds, to.intervalSeconds, ratio), maxDogCount: from.maxDogCount };
  }
  return {
    intervalSeconds: (from.intervalSeconds * from.landingCount) / landingCount,
    maxDogCount: from.maxDogCount + Math.floor(extraLandingCount / LANDINGS_PER_EXTRA_DOG),
  };
}

/** Returns 0 at the curve's first point, and 1 from its last. */
export function getPace(landingCount: number): number {
  const reduction = FIRST_POINT.intervalSeconds - getSpawnRate(landingCount).intervalSeconds;
  return Math.min(1, reduction / (FIRST_POINT.intervalSeconds - LAST_POINT.intervalSeconds));
}
