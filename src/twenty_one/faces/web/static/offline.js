// The site's service worker. One version's files are kept together, and used only together.
// The build puts VERSION and FILES before this.

const self_ = /** @type {any} */ (globalThis);
const OURS = `twenty-one ${self_.registration.scope} `;
const CACHE = OURS + self_.VERSION;

/** @param {{waitUntil: (work: Promise<unknown>) => void}} event */
self_.oninstall = (event) => event.waitUntil(keepAll());

async function keepAll() {
  // Only the first page has a name that outlasts a version, so it alone could be another's.
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(self_.VERSION))
    throw new Error("The site has changed again.");
  const cache = await caches.open(CACHE);
  await cache.addAll(self_.FILES);
  await cache.put("./", page);
}

// A new version waits until no tab has the old one open.
/** @param {{waitUntil: (work: Promise<unknown>) => void}} event */
self_.onactivate = (event) => event.waitUntil(takeOver());

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  }
  await self_.clients.claim();
}

/** @param {{request: Request, respondWith: (response: Promise<Response>) => void}} event */
self_.onfetch = (event) => event.respondWith(kept(event.request));

/** @param {Request} request */
async function kept(request) {
  const wanted = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(wanted, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
