import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { CLI_PATH, expectCliError, PROJECT_DIRECTORY, runCli, startServer } from '../support/cli.ts';

const server = await startServer(process.execPath, [CLI_PATH, '--port', '0']);
afterAll(() => server[Symbol.asyncDispose]());

const indexHtml = readFileSync(`${PROJECT_DIRECTORY}/dist/index.html`, 'utf8');
const [scriptPath] = /assets\/[^"]+\.js/.exec(indexHtml);
const fetchPath = (path, headers = {}) => fetch(server.url + path, { headers });

/** Sends `path` verbatim, whereas `fetch` would normalize it. */
async function getStatusCode(path, headers = {}) {
  const [response] = await once(get(server.url, { path, headers }), 'response');
  return response.resume().statusCode;
}

test('the default host is the loopback interface', async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  for (const path of ['', 'index.html', '?city=london&seed=1'])
    expect(await (await fetchPath(path)).text()).toBe(indexHtml);
});

test('--host sets the host name', async () => {
  await using localhostServer = await startServer(process.execPath, [CLI_PATH, '--host', 'localhost', '--port', '0']);
  expect(localhostServer.url).toMatch(/^http:\/\/localhost:\d+\/$/);
  expect(await (await fetch(localhostServer.url)).text()).toBe(indexHtml);
});

test.each(['br', 'gzip', 'identity'])('Accept-Encoding: %s selects that encoding', async (encoding) => {
  for (const path of ['index.html', scriptPath]) {
    const response = await fetchPath(path, { 'Accept-Encoding': encoding });
    expect(response.headers.get('Content-Encoding') ?? 'identity').toBe(encoding);
    expect(response.headers.get('Vary')).toBe('Accept-Encoding');
    expect(await response.text()).toBe(readFileSync(`${PROJECT_DIRECTORY}/dist/${path}`, 'utf8'));
  }
});

test.each([
  ['br;q=0, gzip', 'gzip'],
  ['br;q=0, gzip;q=0', null],
])('Accept-Encoding: %s never gets a refused encoding', async (header, expectedEncoding) => {
  const response = await fetchPath(scriptPath, { 'Accept-Encoding': header });
  expect(response.headers.get('Content-Encoding')).toBe(expectedEncoding);
});

// Only Linux lists a process's open files.
test.runIf(process.platform === 'linux')('aborted downloads leave no file open', async () => {
  const countOpenFiles = () => readdirSync(`/proc/${server.pid}/fd`).length;
  const initialCount = countOpenFiles();
  for (let index = 0; index < 300; index++) {
    const request = get(server.url + scriptPath, { agent: false }).on('error', () => {});
    // Half are aborted before the response starts, and half during it.
    await once(request, index % 2 === 0 ? 'finish' : 'response');
    request.socket.resetAndDestroy();
  }
  await expect.poll(countOpenFiles, { timeout: 60_000 }).toBeLessThanOrEqual(initialCount);
  expect(await getStatusCode('/')).toBe(200);
});

test('hashed files are immutable, and other files are revalidated', async () => {
  expect((await fetchPath(scriptPath)).headers.get('Cache-Control')).toContain('immutable');
  for (const path of ['', 'worker.js', 'manifest.webmanifest']) {
    const { headers } = await fetchPath(path, { 'Accept-Encoding': 'identity' });
    expect(headers.get('Cache-Control')).toBe('no-cache');
    expect(await getStatusCode(`/${path}`, { 'If-None-Match': headers.get('ETag') })).toBe(304);
  }
});

test.each(['/assets/gone.js', '/assets/', '/../package.json', '/%', '/%00'])('%s returns 404', async (path) =>
  expect(await getStatusCode(path)).toBe(404),
);

test('an escaped path out of the site is refused', async () => {
  expect(await getStatusCode('/%2e%2e/package.json')).toBe(400);
});

test('an invalid range or an unsupported method does not stop the server', async () => {
  expect(await getStatusCode('/', { Range: 'bytes=9-2' })).toBe(416);
  expect((await fetch(server.url, { method: 'POST' })).status).toBe(405);
  expect(await getStatusCode('/')).toBe(200);
});

test('a port that is in use is reported by number', () => {
  const { port } = new URL(server.url);
  expectCliError(runCli('--port', port), 1, `Port ${port} is already in use`);
});
