// Keeps one page for when the network is gone: /offline, fetched without cookies, so it holds nobody's data.
// The page registers this file with its language and build in the query, so a change of either installs it anew.
const CACHE = `offline${location.search}`;
const PAGE = '/offline';
const GATEWAY_FAULTS = [502, 503, 504];

/** @returns {string[]} The addresses that a pattern's first group finds in a text. */
function linksIn(/** @type {string} */ text, /** @type {RegExp} */ pattern, /** @type {string} */ base) {
  return [...new Set([...text.matchAll(pattern)].map((match) => new URL(match[1], base).href))];
}

/** @returns {Promise<void>} */
async function keepOfflinePage() {
  const language = new URLSearchParams(location.search).get('language') ?? 'en';
  const page = await fetch(PAGE, { credentials: 'omit', redirect: 'error', headers: { 'Accept-Language': language } });
  if (!page.ok) throw new Error(`${PAGE} answered ${page.status}`);

  const cache = await caches.open(CACHE);
  const assets = linksIn(await page.clone().text(), /"(\/_next\/static\/[^"\\]+)/g, page.url);
  await cache.addAll([...assets, '/icon.svg']);
  for (const sheet of assets.filter((asset) => asset.includes('.css'))) {
    const css = await (await cache.match(sheet)).text();
    await cache.addAll(linksIn(css, /url\(["']?([^"')]+\.woff2[^"')]*)/g, sheet));
  }
  await cache.put(PAGE, page);
}

/** @returns {Promise<void>} */
async function dropOlderCaches() {
  const names = await caches.keys();
  await Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

/** @returns {Promise<Response>} The server's answer, or what is kept under `key` when it cannot be reached. */
async function serverOr(/** @type {Request} */ request, /** @type {RequestInfo} */ key) {
  const response = await fetch(request).catch(() => Response.error());
  const reached = response.type !== 'error' && !GATEWAY_FAULTS.includes(response.status);
  return reached ? response : ((await caches.match(key, { ignoreVary: true })) ?? response);
}

self.addEventListener('install', (event) => event.waitUntil(keepOfflinePage().then(() => self.skipWaiting())));

self.addEventListener('activate', (event) => event.waitUntil(dropOlderCaches().then(() => self.clients.claim())));

// Nothing is ever added to the cache here, and streams, actions and the API are not touched at all.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== 'GET' || pathname.startsWith('/api/')) return;
  if (request.mode === 'navigate') event.respondWith(serverOr(request, PAGE));
  else if (/^\/(_next\/static\/|icon\.svg$)/.test(pathname)) event.respondWith(serverOr(request, request));
});
