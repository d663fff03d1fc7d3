// Stateless functions of time, which the layers animate with.

export interface AnimationClock {
  /** The renderer's own time, which is fractional and continues after the simulation stops. */
  readonly timeTicks: number;
  /** If true, nothing shakes or flashes. */
  readonly reducedMotion: boolean;
}

/** Oscillates between 0 and 1 at 2 Hz, below the photosensitivity limit of 3 Hz. Returns 1 under reduced motion. */
export function getPulse({ timeTicks, reducedMotion }: AnimationClock): number {
  return reducedMotion ? 1 : 0.5 + 0.5 * Math.sin((timeTicks * Math.PI) / 15);
}

/** Oscillates between -1 and 1. Returns 0 under reduced motion. */
export function getOscillation({ timeTicks, reducedMotion }: AnimationClock, periodTicks: number): number {
  return reducedMotion ? 0 : Math.sin((2 * Math.PI * timeTicks) / periodTicks);
}

/** Rises from 0, overshoots, and stays at 1 from `durationTicks` on. */
export function easeOutBack(ageTicks: number, durationTicks: number): number {
  const offset = Math.min(0, ageTicks / durationTicks - 1);
  return 1 + 3.2 * offset ** 3 + 2.2 * offset ** 2;
}

/** Hashes the integer `index` to a ratio from 0 to 1, so that scattered positions need no stored state. */
export function hashToRatio(index: number): number {
  return (Math.imul(index ^ (index << 7), 0x9e3779b1) >>> 8) / 0x1000000;
}

/** Unlike `%`, never returns a negative value. */
export function modulo(value: number, period: number): number {
  return ((value % period) + period) % period;
}
