import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/bot.ts';
import { runBot } from '../../src/bots/run-bot.ts';
import { createPlainConfig } from '../../src/content/run-config.ts';
import { getTrophy } from '../../src/content/trophies.ts';
import { CITY_IDS } from '../../src/sim/ids.ts';
import { CLI_PATH, CLI_TIMEOUT_MS, runCli } from '../support/cli.ts';

function runSimulateCommand(flags) {
  const { status, stdout, stderr } = runCli('simulate', ...flags.split(' '));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout.trimEnd().split('\n');
}

test.each([
  ...CITY_IDS.map((city) => [city, 'tour']),
  ['london', 'rush-hour'],
  ['chicago', 'daily'],
  ['philadelphia', 'picnic'],
])('%s in %s mode gives the same result from the bundle as from the source', (city, mode) => {
  const config = createPlainConfig(city, mode, 7);
  const session = runBot(config, createBot('novice', config));
  const { score, tickCount, deliveredCount, tallestTower } = session.getResult();
  const lines = runSimulateCommand(`--city ${city} --mode ${mode} --player novice --seed 7 --json`);
  expect(score).toBeGreaterThan(0);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    {
      city,
      seed: 7,
      score,
      seconds: expect.closeTo(tickCount / 60, 1),
      trophy: getTrophy(city, mode, score),
      delivered: deliveredCount,
      tallestTower,
      hash: session.getHash(),
    },
  ]);
});

test('--runs plays consecutive seeds, each with the result of a separate run', () => {
  const lines = runSimulateCommand('--city beijing --player idle --seed 41 --runs 3 --json');
  expect(lines.map((line) => JSON.parse(line).seed)).toEqual([41, 42, 43]);
  expect(runSimulateCommand('--city beijing --player idle --seed 43 --json')).toEqual([lines[2]]);
});

test('without --json, a run is printed as one line of text', () => {
  expect(runSimulateCommand('--city london --player idle --seed 0')).toEqual([
    expect.stringMatching(/^london tour seed 0: score 0 in [\d.]+ s, no trophy, 0 delivered, .* hash [\da-f]{8}$/),
  ]);
});

test('simulate exits with 141 when stdout is closed', async () => {
  const flags = '--city london --player idle --seed 1 --runs 1000000'.split(' ');
  const child = spawn(process.execPath, [CLI_PATH, 'simulate', ...flags], { timeout: CLI_TIMEOUT_MS });
  await once(child.stdout, 'data');
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect(stderr).toBe('heads-up-hot-dogs: Stopped, because the output pipe was closed.\n');
  expect(status).toBe(141);
});
