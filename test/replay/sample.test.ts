// The sample represents files that players have. Never record it again: add a new one for a new version.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempDisposableSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const SAMPLE = resolve('test/fixtures/samples/replay-v1.json');

function playSampleIn(rootDirectory) {
  return JSON.parse(
    execFileSync(process.execPath, ['test/replay/play-sample.ts', SAMPLE], { cwd: rootDirectory, stdio: 'pipe' }),
  );
}

test('the version 1 sample plays to its last frame, and the same after a physics constant is changed', () => {
  using copy = mkdtempDisposableSync(join(tmpdir(), 'retuned-'));
  for (const path of ['package.json', 'src', 'scripts', 'test/replay'])
    cpSync(path, join(copy.path, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy.path, 'node_modules'), 'junction');
  const field = join(copy.path, 'src/sim/field.ts');
  writeFileSync(field, readFileSync(field, 'utf8').replace('UNITS_PER_METRE = ', '$&1.5 * '));

  const [original, retuned] = [playSampleIn('.'), playSampleIn(copy.path)];
  expect(original.playbackSummary).toEqual({
    tick: 3507,
    phase: 'over',
    score: 20260,
    points: 20260,
    positionHash: 'b8f21ba2',
  });
  expect(retuned.playbackSummary).toEqual(original.playbackSummary);
  expect(retuned.simulationHash).not.toBe(original.simulationHash);
});
