import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import sirv from 'sirv';
import { build } from 'vite';
import { createPrecompressPlugin } from '../scripts/vite/precompress.ts';

const SOURCE_DIRECTORY = resolve('bench/baselines');
const OUTPUT_DIRECTORY = resolve('out/baselines');

export interface StaticServer extends Disposable {
  readonly url: string;
}

/** Serves gzip only, so that the game and its baseline are measured with the same compression. */
export async function serveDirectory(directory: string): Promise<StaticServer> {
  const server = createServer(sirv(directory, { gzip: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, [Symbol.dispose]: () => server.close() };
}

/** Builds `baselines/PAGE.html` with the game's own bundler, and serves it. */
export async function serveBaseline(page: string): Promise<StaticServer> {
  if (!existsSync(`${SOURCE_DIRECTORY}/node_modules`))
    execSync('npm ci --no-audit --no-fund', { cwd: SOURCE_DIRECTORY });
  const options = {
    outDir: OUTPUT_DIRECTORY,
    emptyOutDir: true,
    rolldownOptions: { input: `${SOURCE_DIRECTORY}/${page}.html` },
  };
  await build({
    root: SOURCE_DIRECTORY,
    configFile: false,
    logLevel: 'error',
    plugins: [createPrecompressPlugin()],
    build: options,
  });
  return serveDirectory(OUTPUT_DIRECTORY);
}
