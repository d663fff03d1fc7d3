import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { CliError, describeSystemError } from './errors.ts';

const IMMUTABLE_CACHE_CONTROL = 'public, max-age=31536000, immutable';

function getSiteDirectory(): string {
  // The built module is in bin/.
  const directory = join(import.meta.dirname, '../dist');
  if (existsSync(join(directory, 'index.html'))) return directory;
  throw new CliError(`There is no site in ${directory}. Run "npm run build".`);
}

function createSiteApp(directory: string): Hono {
  return new Hono()
    .use(async (context, next) => {
      await next();
      // Only the files in assets/ have a content hash in their name.
      const isImmutable = context.res.status !== 404 && context.req.path.startsWith('/assets/');
      context.header('Cache-Control', isImmutable ? IMMUTABLE_CACHE_CONTROL : 'no-cache');
      context.header('Vary', 'Accept-Encoding');
      context.header('X-Content-Type-Options', 'nosniff');
    })
    .get('*', etag(), serveStatic({ root: directory, precompressed: true }), (context) => context.notFound())
    .all('*', (context) => context.body(null, 405, { Allow: 'GET, HEAD' }));
}

export async function serveSite({ port, host }: { readonly port: number; readonly host: string }): Promise<void> {
  const server = createServer(getRequestListener(createSiteApp(getSiteDirectory()).fetch)).listen(port, host);
  await once(server, 'listening').catch((error) => {
    if (error.code === 'EADDRINUSE') throw new CliError(`Port ${port} is already in use. Choose another with --port.`);
    throw new CliError(`Can't serve on "${host}", port ${port}: ${describeSystemError(error)}.`);
  });
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
  console.log(`Heads Up! Hot Dogs is at ${url} (Ctrl+C stops it)`);
}
