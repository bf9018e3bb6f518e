// Keeps a copy of one whole release, for playing offline. scripts/web puts RELEASE and FILES above this.

/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Other sites, and other copies of this one, may share the origin's caches. */
const PREFIX = `pips-and-pebbles ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;
const PAGE = new URL("./", worker.registration.scope).pathname;
/** On a network slower than this, the kept release starts instead. */
const PATIENCE_MS = 4000;

async function keepRelease() {
  // Where an address has the contents' hash in it, the browser's copy is never stale.
  const requests = FILES.map(
    (file) => new Request(file, { cache: /[\da-f]{12}/.test(file) ? "force-cache" : "reload" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {RequestInfo} request */
const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

/**
 * The page comes from the network when it can, so that a new release is played at once.
 * @param {Request} request
 */
async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  if (answer instanceof Response && answer.status < 400) return answer;
  return (await kept("./")) ?? fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = request.mode === "navigate" && [PAGE, `${PAGE}index.html`].includes(new URL(request.url).pathname);
  event.respondWith(isPage ? newestPage(request) : kept(request).then((copy) => copy ?? fetch(request)));
});
