// Files that are within the size limits, and would exhaust time or memory, are refused under a small heap.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deflateChunk } from '../../src/formats/replay/chunk.ts';
import { encodeCommands } from '../../src/formats/replay/commands.ts';
import { serializeReplay } from '../../src/formats/replay/replay-file.ts';
import { encodeVarints } from '../../src/formats/replay/varint.ts';
import { createTemporaryDirectory } from '../support/cli.ts';
import { createList } from '../support/progress-builders.ts';
import { editChunk, recordScriptedRun } from '../support/recording.ts';

const MEGABYTE = 2 ** 20;
const { replay } = recordScriptedRun('london', 11);

/** Counts characters, so a `unit` that is not ASCII gives more bytes. */
const fillMegabytes = (count, unit) => unit.repeat((count * MEGABYTE - 100) / unit.length);
const createVarints = (count, value) => encodeVarints(Array(count).fill(value));
const withChunk = (edit) => () => serializeReplay(editChunk(replay, 0, edit));
const withHands = (fields) => withChunk(({ tables }) => Object.assign(tables.hands, fields));
const withValue = (kind, json) => () => `{"format":"heads-up-hot-dogs-${kind}","version":1,"a":${json()}`;

const mark = { tick: 1, kind: 'tower', value: 3 };
const commands = encodeCommands(
  createList(680 * 600, (index) => ({ type: 'move', tick: Math.floor(index / 680), hand: 0, x: 1, y: 1 })),
);

test.each([
  ['replay', '20,000 marks', () => serializeReplay({ ...replay, marks: Array(20_000).fill(mark) }), 'over 5,000 marks'],
  [
    'replay',
    '680 commands a tick',
    withChunk((contents) => Object.assign(contents, { commands })),
    'over 19,200 commands',
  ],
  [
    'replay',
    'a flood of events',
    withChunk(({ events }) => Object.assign(events, { group: createVarints(40_000, 0) })),
    'over 10,000 events',
  ],
  ['replay', 'a table padded with spans', withHands({ firstFrames: createVarints(9000, 0) }), 'over 2,000 spans'],
  [
    'replay',
    'a table padded with rows',
    withHands({ firstFrames: createVarints(2000, 0), lengths: createVarints(2000, 200) }),
    'over 100,000 rows',
  ],
  ['replay', 'a table padded with columns', withHands({ columns: { ...Array(100).fill([]) } }), 'over 64 columns'],
  [
    'replay',
    'a table padded with frames',
    withHands({ columns: { x: [createVarints(1_000_000, 1)] } }),
    'over 200 frames',
  ],
  [
    'replay',
    'a chunk of brackets',
    () => serializeReplay({ ...replay, chunks: replay.chunks.with(0, deflateChunk(fillMegabytes(2, '['))) }),
    'nesting',
  ],
  ['replay', '16 MB of nesting', withValue('replay', () => fillMegabytes(16, '[')), 'more than 16 levels'],
  [
    'replay',
    '16 MB of empty objects',
    withValue('replay', () => `[${fillMegabytes(16, '{},')}{}]}`),
    'over 1,000,000 values',
  ],
  ['replay', '16 MB of quoted lines', () => fillMegabytes(16, '> a\n'), 'not a Heads Up'],
  ['save', '1 MB of brackets', () => fillMegabytes(1, '['), 'not a Heads Up'],
  ['save', '32 MB of nesting', withValue('save', () => fillMegabytes(32, '{"a":')), 'more than 16 levels'],
  ['save', '32 MB of numbers', withValue('save', () => `[${fillMegabytes(32, '1,')}1]}`), 'over 1,000,000 values'],
  ['save', '32 MB of spaced letters', withValue('save', () => `"${fillMegabytes(32, 'a ')}"}`), 'no field "a"'],
  ['save', '32 MB of spaced curly quotes', () => fillMegabytes(16, '“ '), 'not a Heads Up'],
  ['save', '32 MB of whole names', () => fillMegabytes(32, '"name":{"value":" '), 'not a Heads Up'],
  ['save', '32 MB of no-break spaces', () => fillMegabytes(21, 'a\u00a0'), 'not a Heads Up'],
  ['save', '32 MB of small objects', () => `${fillMegabytes(32, '{""}')}"heads-up-hot-dogs-`, 'JSON is broken'],
  ['save', '32 MB of names', withValue('save', () => fillMegabytes(32, '"name":{')), 'more than 16 levels'],
])('a %s with %s is refused', (kind, _, createText, expectedMessage) => {
  using directory = createTemporaryDirectory();
  const path = join(directory.path, 'file.json');
  writeFileSync(path, createText());
  const args = ['--max-old-space-size=256', 'test/formats/read-file.ts', kind, path];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining(expectedMessage) });
});
