import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeReplayError } from '../../../src/formats/error-messages.ts';
import { deflateChunk } from '../../../src/formats/replay/chunk.ts';
import { MAX_CHUNK_BYTES, MAX_REPLAY_FILE_BYTES, MAX_REPLAY_TICKS } from '../../../src/formats/replay/replay.ts';
import { parseReplay, readReplayFile, serializeReplay } from '../../../src/formats/replay/replay-file.ts';
import { Playback } from '../../../src/replay/playback.ts';
import { describeVerificationError, verifyReplay } from '../../../src/replay/verification.ts';
import { DOCUMENT_VARIANTS } from '../../support/document-variants.ts';
import { editChunk, recordScriptedRun, replaceJsonValue } from '../../support/recording.ts';

const { replay } = recordScriptedRun('london', 11);
const text = serializeReplay(replay);

function editHeader(change) {
  return JSON.stringify({ ...JSON.parse(text), ...change });
}

test.each([
  ['as written', text],
  ...Object.entries(DOCUMENT_VARIANTS).map(([name, alterText]) => [name, alterText(text)]),
  [
    'indented, its keys in another order',
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse()), null, 2),
  ],
])('a file opens %s', async (_, content) => {
  expect(await readReplayFile(new Blob([content]))).toEqual({ ok: true, value: replay });
});

test('a twist or a mark that this release lacks is dropped, and the file opens', () => {
  const config = { ...replay.config, twists: ['retired', 'dawdlers'] };
  const result = parseReplay(editHeader({ config, marks: [{ tick: 5, kind: 'encore', value: 1 }] }));
  expect(result.value).toMatchObject({ config: { twists: ['dawdlers'] }, marks: [] });
});

describe('a rejected file has an error that names the cause', () => {
  const [first, second] = replay.chunks;
  const withChunks = (...chunks) => serializeReplay({ ...replay, chunks });
  const bomb = deflateChunk('0'.repeat(70 * 1024 * 1024));

  test.each([
    ['nothing', ' \n', 'empty', /empty/],
    ['a picture', '\x89PNG\r\n\x1a\n', 'unknown-format', /not a .* replay/],
    ['other JSON', '{"format":"other","version":1}', 'unknown-format', /not a .* replay/],
    ['a save', readFileSync('test/fixtures/samples/save-v1.json', 'utf8'), 'other-kind', /is a save/],
    ['a later version', editHeader({ version: 2, chunks: 'anything' }), 'newer-version', /version 2/],
    ['a later city', editHeader({ config: { ...replay.config, city: 'lima' } }), 'unknown-id', /config\.city/],
    ['a garbled city', editHeader({ config: { ...replay.config, city: 'l#nd?n' } }), 'invalid-field', /config\.city/],
    ['a stray comma', text.replace(/}\n$/, ',}'), 'invalid-json', /JSON/],
    ['a wrong field', editHeader({ scores: 'many' }), 'invalid-field', /scores/],
    ['two replays', text + editHeader({ startedAt: 5 }), 'several-documents', /more than one/],
    ['broken JSON', text.replace('"scores":', '"scores"'), 'invalid-json', /JSON/],
    [
      'a changed byte',
      withChunks(first, { ...second, data: second.data.toReversed() }),
      'checksum-mismatch',
      /second 10/,
    ],
    ['a missing chunk', withChunks(first), 'length-mismatch', /length/],
    [
      'over two hours',
      editHeader({ result: { ...JSON.parse(text).result, ticks: MAX_REPLAY_TICKS + 1 } }),
      'too-long',
      /two hours/,
    ],
    ['over 16 MB', text.padEnd(MAX_REPLAY_FILE_BYTES + 1), 'file-too-large', /16 MB/],
    ['over 64 MB unpacked', withChunks(bomb, second), 'unpacked-too-large', /64 MB/],
    [
      'over 64 MB unpacked, with a smaller declared size',
      withChunks({ ...bomb, size: MAX_CHUNK_BYTES }, second),
      'chunk-too-large',
      /unpacks/,
    ],
  ])('%s', (_, content, code, message) => {
    const { error } = parseReplay(content);
    expect(error.code).toBe(code);
    expect(describeReplayError(error)).toMatch(message);
  });

  test('a file truncated at any length', () => {
    const codes = Array.from({ length: text.length - 2 }, (_, end) => parseReplay(text.slice(0, end + 1)).error.code);
    expect(new Set(codes)).toEqual(new Set(['truncated']));
  });

  test('a huge file, without reading it', async () => {
    expect(await readReplayFile({ size: MAX_REPLAY_FILE_BYTES + 1 })).toMatchObject({
      error: { code: 'file-too-large' },
    });
  });

  test('a deleted file', async () => {
    const deletedFile = { size: 1, arrayBuffer: () => Promise.reject(new Error('gone')) };
    expect(await readReplayFile(deletedFile)).toMatchObject({ error: { code: 'unreadable' } });
  });
});

describe('a mutated file is rejected or playable', () => {
  function expectRejectedOrPlayable(content) {
    const result = parseReplay(content);
    if (!result.ok) {
      expect(describeReplayError(result.error)).toMatch(/^This .{5,170}\.$/);
      return null;
    }
    const playback = new Playback(result.value);
    const frames = [0, 4.5, 300, 601, Infinity].map((tick) => playback.getFrame(tick));
    JSON.stringify([frames, playback.listEventsBetween(0, Infinity)], (key, value) => {
      if (value === undefined || (typeof value === 'number' && !Number.isFinite(value)))
        expect.fail(`${key} is ${value}`);
      return value;
    });
    expect(frames.at(-1).next.tick).toBe(result.value.result.tickCount);
    return result.value;
  }

  const varints = fc.stringMatching(/^([<-[]{0,10}[\]-|]){1,9}$/);
  const anyValue = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer(), varints, varints, fc.constant(undefined));

  test('with mutated text', async () => {
    const property = fc.property(
      fc.nat(text.length),
      fc.nat(3),
      fc.string({ maxLength: 3 }),
      (index, removedCount, inserted) => {
        expectRejectedOrPlayable(text.slice(0, index) + inserted + text.slice(index + removedCount));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('with a mutated field', async () => {
    const property = fc.property(fc.nat(), anyValue, (pathIndex, value) => {
      expectRejectedOrPlayable(JSON.stringify(replaceJsonValue(JSON.parse(text), pathIndex, value)));
    });
    await fc.assert(property, { seed: 2, numRuns: 300 });
  });

  test('with mutated chunk contents and a valid checksum', async () => {
    const property = fc.property(fc.nat(), anyValue, (pathIndex, value) => {
      const changed = editChunk(replay, 0, (contents) => replaceJsonValue(contents, pathIndex, value));
      const content = serializeReplay(changed);
      const playable = expectRejectedOrPlayable(content);
      if (playable) expect(playable).toEqual(changed);
      else expect(parseReplay(content).error.code).toBe('chunk-over-limit');
    });
    await fc.assert(property, { seed: 3, numRuns: 200 });
  });

  test('with mutated commands, which verification handles', async () => {
    const column = fc.constantFrom('wait', 'type', 'hand', 'x', 'y');
    const property = fc.property(column, varints, (name, value) => {
      const changed = editChunk(replay, 0, ({ commands }) => Object.assign(commands, { [name]: value }));
      const result = verifyReplay(changed);
      if (result.ok) expect(result.value).toEqual(replay.result);
      else expect(describeVerificationError(result.error)).toMatch(/^The run/);
    });
    await fc.assert(property, { seed: 4, numRuns: 25 });
  });
});
