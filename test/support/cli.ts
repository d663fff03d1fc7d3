// Runs the built command line in a child process.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';

export const PROJECT_DIRECTORY = join(import.meta.dirname, '../..');
export const CLI_PATH = join(PROJECT_DIRECTORY, 'bin/heads-up-hot-dogs.js');

/** Less than the test timeout, which can't interrupt a synchronous child process. */
export const CLI_TIMEOUT_MS = 100_000;

export function runCli(...args) {
  return spawnSync(process.execPath, [CLI_PATH, ...args], { encoding: 'utf8', timeout: CLI_TIMEOUT_MS });
}

export function createTemporaryDirectory() {
  return mkdtempDisposableSync(join(tmpdir(), 'hot-dogs-'));
}

/** Starts a server, and resolves when it prints its URL. */
export async function startServer(command, args, options = {}) {
  const server = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(server, 'close');
  const [line] = await Promise.race([once(server.stdout, 'data'), closed]);
  const url = /http:\S+/.exec(line)?.[0];
  if (!url) throw new Error(`startServer: expected a URL from ${command}, but received: ${line}`);
  return { url, pid: server.pid, [Symbol.asyncDispose]: () => server.kill() && closed };
}

/** Asserts `exitCode`, an empty stdout, and one line on stderr that matches `expectedMessage`. */
export function expectCliError({ status, stdout, stderr }, exitCode, expectedMessage) {
  expect(stderr).toMatch(/^heads-up-hot-dogs: .+\n$/);
  expect(stderr).toMatch(expectedMessage);
  expect({ status, stdout }).toEqual({ status: exitCode, stdout: '' });
}
