/**
 * The service worker, which serves the app from the device. A new version waits until every tab of
 * the old one is closed, so it interrupts no game.
 */

/** Filled in when the site is written: each file with its digest, lest two versions be mixed. */
const RELEASE = { version: "", settings: {}, files: {} };
const FOLDER = new URL("./", location.href).href;
const CACHES = `kockice-pad ${FOLDER} `;
const CACHE = CACHES + RELEASE.version;
/** What a proxy answers when the server behind it is down. */
const NO_SERVER = [502, 503, 504];
const WEAK_SIGNAL_MS = 8000;
const worker = /** @type {any} */ (self);

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onfetch = (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  const isPage = request.mode === "navigate" && !new URL(request.url).pathname.startsWith("/api/");
  if (request.method !== "GET") return;
  if (isPage) event.waitUntil(keepFiles().catch(() => {}));
  if (request.url.startsWith(FOLDER)) event.respondWith(kept(request));
  else if (isPage) event.respondWith(pageOrApp(request));
};

/** A server's page of format 2 registered this for every visitor. Only the app's users have a database. */
async function install() {
  const isUnasked =
    worker.registration.scope !== FOLDER && (await indexedDB.databases?.())?.length === 0;
  if (!isUnasked) return keepFiles();
  await forgetOthers();
  worker.registration.unregister();
}

/** Fetches the missing files: all at first, and later any that something has cleared. */
async function keepFiles() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const all = Object.entries(RELEASE.files).map(
    ([file, integrity]) => new Request(file, { cache: "no-cache", integrity }),
  );
  await cache.addAll(all.filter(({ url }) => !present.has(url)));
}

async function takeOver() {
  await Promise.all([forgetOthers(), worker.clients.claim()]);
}

async function forgetOthers() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHES) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function kept(request) {
  const path = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  return (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/** A Kockice server's own page, or the app if that can't be had. @param {Request} request */
async function pageOrApp(request) {
  /** @type {Promise<null>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, WEAK_SIGNAL_MS, null));
  const answer = await Promise.race([fetch(request).catch(() => null), tooLate]);
  if (answer && !NO_SERVER.includes(answer.status)) return answer;
  const { pathname, search } = new URL(request.url);
  return Response.redirect(`${FOLDER}?${new URLSearchParams({ from: pathname + search })}`);
}
