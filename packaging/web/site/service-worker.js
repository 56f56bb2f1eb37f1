// Keeps one version of the app for use offline. Each version has a folder of its own, so none is ever mixed with another.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const SITE = worker.registration.scope;
/** Also the name of the cache. */
const APP = `${SITE}@APP@/`;
const FIRST_FILES = "@FIRST_FILES@".split(" ").map((name) => APP + name);
const PATIENCE_MILLISECONDS = 4000;

async function keepThisVersion() {
  const cache = await caches.open(APP);
  await cache.addAll([new Request(SITE, { cache: "no-cache" }), ...FIRST_FILES]);
  await worker.skipWaiting();
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${SITE}app-`) && name !== APP);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page comes from the host if it can, so that a new version is used at once.
 * @param {Request} request
 */
async function page(request) {
  const kept = await caches.match(SITE, { cacheName: APP });
  if (!kept) return fetch(request);
  try {
    const fresh = await fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });
    return fresh.status < 500 ? fresh : kept;
  } catch {
    return kept;
  }
}

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request, { cacheName: APP, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (url === SITE || url === `${SITE}index.html`) event.respondWith(page(event.request));
  else if (url.startsWith(APP)) event.respondWith(file(event.request));
});
