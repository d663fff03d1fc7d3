import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, magnitude, minBy, sin, wrapAngle } from '../../src/core/math.ts';

const PROPERTY_OPTIONS = { seed: 1, numRuns: 2000 };
const numberArbitrary = fc.integer({ min: -1e9, max: 1e9 }).map((millionths) => millionths / 1e6);

test('sin and cos are within 1e-9 of Math', async () => {
  const isClose = (x) => Math.abs(sin(x) - Math.sin(x)) < 1e-9 && Math.abs(cos(x) - Math.cos(x)) < 1e-9;
  await fc.assert(fc.property(numberArbitrary, isClose), PROPERTY_OPTIONS);
});

test('atan2 is within 1e-8 of Math, on the axes and diagonals too', async () => {
  const examples = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [y, x]));
  const isClose = (y, x) => Math.abs(atan2(y, x) - Math.atan2(y, x)) < 1e-8;
  await fc.assert(fc.property(numberArbitrary, numberArbitrary, isClose), { ...PROPERTY_OPTIONS, examples });
});

test('magnitude agrees with Math.hypot', async () => {
  const isClose = (x, y) => Math.abs(magnitude(x, y) - Math.hypot(x, y)) < 1e-9;
  await fc.assert(fc.property(numberArbitrary, numberArbitrary, isClose), PROPERTY_OPTIONS);
});

test('wrapAngle returns the equivalent angle from -π to π', async () => {
  const isClose = (x) => Math.abs(wrapAngle(x) - Math.atan2(Math.sin(x), Math.cos(x))) < 1e-9;
  await fc.assert(fc.property(numberArbitrary, isClose), PROPERTY_OPTIONS);
});

test('minBy returns the first item of lowest cost, and never one of infinite cost', () => {
  expect(minBy([3, -1, 1], Math.abs)).toBe(-1);
  expect(minBy([1, 2], () => Infinity)).toBeUndefined();
});
