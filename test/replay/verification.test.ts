import { expect, test } from 'vitest';
import { decodeChunk } from '../../src/formats/replay/chunk.ts';
import { encodeCommands } from '../../src/formats/replay/commands.ts';
import { decodeVarints, encodeVarints } from '../../src/formats/replay/varint.ts';
import { verifyReplay } from '../../src/replay/verification.ts';
import { editChunk, recordScriptedRun } from '../support/recording.ts';

const { replay } = recordScriptedRun('chicago', 25);

function withResult(change) {
  return { ...replay, result: { ...replay.result, ...change } };
}

/** Adds `amount` to one column of the second chunk, from `frame` onwards. */
function withTrackOffset(table, column, frame, amount) {
  return editChunk(replay, 1, ({ tables }) => {
    const deltas = decodeVarints(tables[table].columns[column][0]);
    const offsetDeltas = Array.from(
      { length: 200 },
      (_, index) => (deltas[index] ?? 0) + (index === frame ? amount : 0),
    );
    tables[table].columns[column][0] = encodeVarints(offsetDeltas);
  });
}

test('an unmodified replay verifies', () => {
  expect(verifyReplay(replay).ok).toBe(true);
});

test('a replay with another rules id is reported as such, and not as a mismatch', () => {
  expect(verifyReplay({ ...replay, rulesId: '00000000' }).error.code).toBe('rules-changed');
});

test('a command changed by one unit fails in its own second', () => {
  const { commands } = decodeChunk(replay.chunks[1]);
  const move = commands.findLast(({ type }) => type === 'move');
  const changed = editChunk(replay, 1, (contents) => {
    contents.commands = encodeCommands(commands.with(commands.indexOf(move), { ...move, x: move.x + 1 }));
  });
  expect(verifyReplay(changed).error).toMatchObject({
    code: 'state-mismatch',
    second: Math.floor(move.tick / 60) + 1,
  });
});

test.each([
  ['final score', withResult({ score: replay.result.score + 1 }), 'score-mismatch', 25],
  ['tallest tower', withResult({ tallestTower: 9 }), 'result-mismatch', 25],
  ['end reason', withResult({ endReason: 'lives' }), 'result-mismatch', 25],
  ['count of losses', withResult({ lossCounts: { ...replay.result.lossCounts, eaten: 7 } }), 'result-mismatch', 25],
  ['final hash', { ...replay, hash: '00000000' }, 'state-mismatch', 25],
  ['intermediate score', { ...replay, scores: replay.scores.with(11, 1) }, 'score-mismatch', 12],
  ['seed', { ...replay, config: { ...replay.config, seed: 8 } }, 'state-mismatch', 1],
  ['score in the track', withTrackOffset('status', 'score', 50, 1000), 'track-mismatch', 13],
  ['position in the track', withTrackOffset('people', 'y', 0, 20), 'track-mismatch', 11],
])('a changed %s fails', (_, changed, code, second) => {
  expect(verifyReplay(changed).error).toMatchObject({ code, second });
});

test('an invalid chunk fails in its first second', () => {
  const changed = editChunk(replay, 1, (contents) => delete contents.tables);
  expect(verifyReplay(changed).error).toMatchObject({ second: 11 });
});
