import { expect, test } from 'vitest';
import { formatClock, toUtcDay } from '../../src/core/time.ts';

test.each(['2027-03-01T23:30:00-05:00', '2027-03-03T08:00:00+09:00'])('toUtcDay ignores the offset of %s', (time) => {
  expect(toUtcDay(new Date(time))).toBe('2027-03-02');
});

test('formatClock pads the seconds and not the minutes', () => {
  expect([0, 59, 65, 600].map(formatClock)).toEqual(['0:00', '0:59', '1:05', '10:00']);
});
