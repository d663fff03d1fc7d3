import * as v from 'valibot';
import { expect, test } from 'vitest';
import { createPlainConfig } from '../../src/content/run-config.ts';
import { TimedCommandsSchema } from '../../src/formats/debug-hook.ts';
import { RUN_CONFIG_CODEC } from '../../src/formats/run-codecs.ts';

const move = { type: 'move', tick: 5, hand: 0, x: 1, y: 2 };

test('a config with only some fields defaults to a plain run', () => {
  expect(v.parse(RUN_CONFIG_CODEC.schema, { city: 'london', seed: 4 })).toEqual(createPlainConfig('london', 'tour', 4));
  expect(v.parse(RUN_CONFIG_CODEC.schema, { city: 'london', seed: 4, mode: 'daily' })).toEqual(
    createPlainConfig('london', 'daily', 4),
  );
});

test.each([{ city: 'lima' }, { seed: -1 }, { seed: 1.5 }, { seed: 2 ** 32 }, { twists: ['dawdlers', 'dawdlers'] }])(
  'a config with %j is rejected',
  (change) => expect(v.is(RUN_CONFIG_CODEC.schema, { city: 'london', seed: 4, ...change })).toBe(false),
);

test.each([{ x: 0.5 }, { y: Infinity }, { hand: 10 }, { type: 'kick' }, { tick: 4 }])(
  'a command with %j is rejected',
  (change) => {
    expect(v.is(TimedCommandsSchema, [move, move])).toBe(true);
    expect(v.is(TimedCommandsSchema, [move, { ...move, ...change }])).toBe(false);
  },
);
