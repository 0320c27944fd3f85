// Keeps one whole edition of the page, for when the service cannot be reached. It answers only for
// the page and its files: the API, and a host's other pages, go to the network as ever.

// app/api/edition.py fills these in, so a new edition is a new worker.
const EDITION = "{{edition}}";
const FILES = ["{{files}}"];

const PATIENCE_MS = 3000;

/**
 * The little that is used of a worker's types, which cannot be loaded beside a page's.
 * @typedef {object} WorkerEvent
 * @property {Request} request
 * @property {(work: Promise<unknown>) => void} waitUntil
 * @property {(reply: Promise<Response>) => void} respondWith
 *
 * @typedef {object} WorkerScope
 * @property {ServiceWorkerRegistration} registration
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 */
const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));

const PAGE = worker.registration.scope;
const FOLDER = `${PAGE}suanfan-assets/editions/${EDITION}/`;
// One origin may mount the page under several prefixes.
const CACHE_PREFIX = `suanfan ${PAGE} `;
const cacheName = CACHE_PREFIX + EDITION;

async function keepEdition() {
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES.map((name) => FOLDER + name));
  await worker.skipWaiting();
}

async function dropOtherEditions() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  await Promise.all(ours.filter((name) => name !== cacheName).map((name) => caches.delete(name)));
}

/** @param {string} url */
const kept = (url) => caches.match(url, { cacheName, ignoreVary: true });

/**
 * The service's own page where it answers, so that an upgrade or a proxy's login is seen at once.
 * @param {Request} request
 */
async function page(request) {
  const asked = fetch(request);
  /** @type {Promise<null>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const reply = await Promise.race([asked.catch(() => null), tooLate]);
  if (reply && reply.status < 500) return reply;
  const copy = await kept(`${FOLDER}index.html`);
  // Made anew, or it would bring the URL that it was kept under.
  return copy ? new Response(copy.body, copy) : asked;
}

worker.addEventListener("install", (event) => event.waitUntil(keepEdition()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherEditions()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  if (request.method !== "GET") return;
  if (url === PAGE && request.mode === "navigate") event.respondWith(page(request));
  else if (url.startsWith(FOLDER)) {
    event.respondWith(kept(url).then((copy) => copy ?? fetch(request)));
  }
});
