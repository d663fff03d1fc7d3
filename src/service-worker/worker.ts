// The service worker. It serves the newest fully cached release, and keeps older caches while a page might use them,
// so that a release can activate immediately without disturbing a run in any tab.
/// <reference lib="webworker" />

declare const self: ServiceWorkerGlobalScope & {
  /** Filled in by the build. A file whose name holds its hash has no revision. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
};

const PRECACHE_ENTRIES = self.__WB_MANIFEST;
const { scope } = self.registration;
const INDEX_URL = `${scope}index.html`;
/** Caches belong to the whole origin, which other sites and other copies of the game may share. */
const CACHE_PREFIX = `heads-up-hot-dogs ${scope} `;
const CACHE_NAME = CACHE_PREFIX + PRECACHE_ENTRIES.map(({ revision }) => revision).join('');

async function fetchFile({ url, revision }: (typeof PRECACHE_ENTRIES)[number]): Promise<[string, Response]> {
  const response = await fetch(revision ? `${url}?revision=${revision}` : url);
  if (!response.ok) throw new Error(`fetchFile: ${url} returned status ${response.status}`);
  // A copy drops the `redirected` flag, which would make a navigation reject the response.
  return [url, new Response(await response.blob(), response)];
}

async function precacheFiles(): Promise<void> {
  const responses = new Map(await Promise.all(PRECACHE_ENTRIES.map(fetchFile)));
  // A CDN can still serve the previous release's index.html. Throwing defers the update to a later visit.
  const html = (await responses.get('index.html')?.clone().text()) ?? '';
  const unknownAsset = html.match(/(?<="\.\/)assets\/[^"]+/g)?.find((url) => !responses.has(url));
  if (unknownAsset) throw new Error(`index.html is from another release: it references ${unknownAsset}`);
  const cache = await caches.open(CACHE_NAME);
  await Promise.all(Array.from(responses, ([url, response]) => cache.put(url, response)));
  await self.skipWaiting();
}

async function handleFetch(request: Request): Promise<Response> {
  const [baseUrl = ''] = request.url.split(/[?#]/);
  const url = baseUrl === scope ? INDEX_URL : baseUrl;
  const options = { ignoreVary: true };
  const cachedResponse = await caches.match(url, { ...options, cacheName: CACHE_NAME });
  return cachedResponse ?? (await caches.match(url, options)) ?? fetch(request);
}

async function deleteOldCaches(): Promise<void> {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  const oldCacheNames = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME);
  // One of those caches can belong to a release that is being installed.
  if (self.registration.installing || self.registration.waiting) return;
  await Promise.all(oldCacheNames.map((name) => caches.delete(name)));
}

/** A page posts its script's URL, and receives 'outdated' if that URL belongs to another release. */
async function handleVersionCheck({ data, source }: ExtendableMessageEvent): Promise<void> {
  if (PRECACHE_ENTRIES.some(({ url }) => scope + url === data)) await deleteOldCaches();
  else source?.postMessage('outdated');
}

self.addEventListener('install', (event) => event.waitUntil(precacheFiles()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(handleVersionCheck(event)));
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(scope))
    event.respondWith(handleFetch(event.request));
});

export {};
