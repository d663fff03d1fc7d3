import { spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { BOT_IDS } from '../../src/bots/profiles.ts';
import { CITY_IDS, MODE_IDS } from '../../src/sim/ids.ts';
import { CLI_PATH, expectCliError, runCli } from '../support/cli.ts';

const SIMULATE = 'simulate --city london --player idle';

test('--version prints the version of the package', () => {
  expect(runCli('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

test.each(['--help', '-h', 'simulate --help'])('%s lists every city, mode and player', (commandLine) => {
  const { status, stdout } = runCli(...commandLine.split(' '));
  expect(status).toBe(0);
  for (const id of [...CITY_IDS, ...MODE_IDS, ...BOT_IDS]) expect(stdout).toContain(id);
});

test.each(['--help', '--version'])('%s exits with 1 when stdout is not writable', (flag) => {
  const readOnlyDescriptor = openSync(import.meta.filename, 'r');
  const { status, stderr } = spawnSync(process.execPath, [CLI_PATH, flag], {
    encoding: 'utf8',
    stdio: ['ignore', readOnlyDescriptor, 'pipe'],
  });
  closeSync(readOnlyDescriptor);
  expect(stderr).toMatch(/^heads-up-hot-dogs: Can't write the output: .+\n$/);
  expect(status).toBe(1);
});

test.each([
  ['--colour', "unknown option '--colour'"],
  ['--constructor', "unknown option '--constructor'"],
  ['simulat', "unknown command 'simulat'"],
  ['--port', "'--port <N>' argument missing"],
  ['--host=', /--host.*Expected a value/],
  ['--port 65536', /--port.*'65536'.*from 0 to 65535/],
  ['--port 80.5', /--port.*'80\.5'/],
  ['--port 0 extra', /too many arguments.*extra/],
  ['simulate', "required option '--city <ID>'"],
  ['simulate --city --json', /--city.*'--json' is invalid/],
  ['simulate --city paris', /--city.*'paris'.*philadelphia, new-york/],
  ['simulate --city two\nlines', String.raw`'two\nlines'`],
  ['simulate --city london --player wizard', /--player.*'wizard'.*novice/],
  [SIMULATE, "required option '--seed <N>'"],
  [`${SIMULATE} --seed -1`, /--seed.*'-1' is invalid/],
  [`${SIMULATE} --seed 1e3`, /--seed.*'1e3' is invalid/],
  [`${SIMULATE} --seed 4294967296`, /--seed.*'4294967296'.*from 0 to 4294967295/],
  [`${SIMULATE} --seed 4294967295 --runs 2`, '--runs 2 would reach seed 4294967296'],
  [`${SIMULATE} --seed 1 --runs 0`, /--runs.*'0' is invalid/],
  [`${SIMULATE} --seed 1 --mode brunch`, /--mode.*'brunch'.*rush-hour/],
  [`${SIMULATE} --seed 1 --json=yes`, "unknown option '--json=yes'"],
  [`${SIMULATE} --seed 1 --port 1`, "unknown option '--port'"],
  [`${SIMULATE} --seed 1 --record --json`, /--record.*Expected a value/],
  [`${SIMULATE} --seed 1 --runs 2 --record run`, '--record saves one run'],
])('%j is a one-line usage error', (commandLine, expectedMessage) => {
  expectCliError(runCli(...commandLine.split(' ')), 2, expectedMessage);
});
