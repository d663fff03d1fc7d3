// A worst-case static server: the site is under a subpath, directory URLs return 403, and responses are not cacheable.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const BASE_PATH = '/games/hot-dogs';

export async function startRestrictiveServer(siteDirectory) {
  let deployment = { directory: siteDirectory, directoriesByPath: {} };
  const server = createServer((request, response) => {
    const [path] = request.url.split('?');
    if (!path.startsWith(`${BASE_PATH}/`) || path.endsWith('/')) return response.writeHead(403).end();
    request.url = path.slice(BASE_PATH.length);
    const directory = deployment.directoriesByPath[request.url] ?? deployment.directory;
    sirv(directory, { dev: true, extensions: [] })(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  function stopServer() {
    server.close();
    server.closeAllConnections();
  }

  return {
    indexUrl: `http://127.0.0.1:${server.address().port}${BASE_PATH}/index.html`,
    /** Serves `directory` from here on. Each path in `directoriesByPath` is served from its own directory instead. */
    deploy(directory, directoriesByPath = {}) {
      deployment = { directory, directoriesByPath };
    },
    stop: stopServer,
    [Symbol.dispose]: stopServer,
  };
}
