import { expect, test } from 'vitest';
import { VelocityTracker } from '../../src/input/pointer/velocity-tracker.ts';
import { MIN_THROW_SPEED } from '../../src/sim/commands.ts';

/** Samples `getPosition(seconds)` at `hertz` for a third of a second, and returns the final velocity. */
function measureVelocity(hertz, getPosition) {
  const tracker = new VelocityTracker();
  const endMs = 1000 / 3;
  for (let samplesLeft = Math.floor(hertz / 3); samplesLeft >= 0; samplesLeft--) {
    const timeMs = endMs - (samplesLeft * 1000) / hertz;
    tracker.addSample(getPosition(timeMs / 1000), timeMs);
  }
  return tracker.getVelocity(endMs);
}

test.each([30, 60, 125, 144, 500, 1000])('velocity is independent of the sample rate, at %i Hz', (hertz) => {
  const uniform = measureVelocity(hertz, (seconds) => ({ x: 300 * seconds, y: -200 * seconds }));
  expect(uniform.vx).toBeCloseTo(300);
  expect(uniform.vy).toBeCloseTo(-200);
  // x = 1500 t² has a mean speed of 895 over the last 70 ms. The gain halves the excess over 450, which gives 672.5.
  const accelerating = measureVelocity(hertz, (seconds) => ({ x: 1500 * seconds ** 2, y: 0 }));
  expect(accelerating.vx / 672.5).toBeCloseTo(1, 1.7);
});

test('a pointer that stops before its release has zero velocity', () => {
  const tracker = new VelocityTracker();
  tracker.addSample({ x: 0, y: 0 }, 0);
  tracker.addSample({ x: 200, y: 0 }, 100);
  expect(tracker.getVelocity(200)).toEqual({ vx: 0, vy: 0 });
});

test.each([60, 125, 1000])('a fast movement that decelerates to its release is not a throw, at %i Hz', (hertz) => {
  // A minimum-jerk trajectory models an arm that moves 300 units in a third of a second.
  const getPosition = (seconds) => {
    const progress = 3 * seconds;
    return { x: 300 * progress ** 3 * (10 - 15 * progress + 6 * progress ** 2), y: 0 };
  };
  expect((getPosition(1 / 3).x - getPosition(1 / 3 - 0.07).x) / 0.07).toBeGreaterThan(MIN_THROW_SPEED);
  expect(measureVelocity(hertz, getPosition).vx).toBeLessThan(60);
});

test.each([30, 60, 120, 1000])(
  'a release that repeats the last position one sample later is the same throw, at %i Hz',
  (hertz) => {
    const tracker = new VelocityTracker();
    const intervalMs = 1000 / hertz;
    const sampleCount = hertz / 5;
    for (let index = 0; index <= sampleCount; index++)
      tracker.addSample({ x: (400 * index) / hertz, y: 0 }, index * intervalMs);
    tracker.addSample({ x: (400 * sampleCount) / hertz, y: 0 }, 200 + intervalMs);
    expect(tracker.getVelocity(200 + intervalMs).vx).toBeCloseTo(400);
  },
);
