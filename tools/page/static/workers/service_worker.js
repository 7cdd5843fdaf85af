// Serves one version of the site, whole, from the cache. assemble.js puts `SITE` before this text.

/* global SITE */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `ringside ${new URL(scope).pathname} `;
const PAGE_CACHE = PREFIX + SITE.version;
const FILE_CACHE = `${PREFIX}files`;

async function install() {
  const index = await fetch(scope, { cache: 'no-cache' });
  const html = await index.text();
  if (!html.includes(SITE.version)) throw new Error('the host is between two versions');
  const cache = await caches.open(PAGE_CACHE);
  await cache.addAll(SITE.page.map(({ url, integrity }) => new Request(url, { integrity })));
  await cache.put(scope, new Response(html, { headers: index.headers }));

  // On a first visit the page fetches the large files as it needs them. An update must work offline at once.
  if (!worker.registration.active) return;
  const files = await caches.open(FILE_CACHE);
  for (const url of SITE.files) {
    if (await files.match(url)) continue;
    const blob = await (await fetch(url)).blob();
    await blob.stream().pipeThrough(new DecompressionStream('gzip')).pipeTo(new WritableStream()); // checks the sum
    await files.put(url, new Response(blob));
  }
}

async function activate() {
  await worker.clients.claim();
  if (worker.registration.installing) return; // the other caches may be those of a newer version
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== PAGE_CACHE && name !== FILE_CACHE) await caches.delete(name);
  }
  const files = await caches.open(FILE_CACHE);
  for (const request of await files.keys()) {
    if (!SITE.files.some((url) => request.url === scope + url)) await files.delete(request);
  }
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  const kept = await caches
    .match(address, { cacheName: PAGE_CACHE, ignoreVary: true })
    .catch(() => undefined);
  return kept ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('message', () => worker.skipWaiting());
worker.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && !url.startsWith(`${scope}files/`)) event.respondWith(respond(event.request));
});
