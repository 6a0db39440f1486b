/**
 * The service worker, which serves the pad from the device. A new version waits until every tab of
 * the old one is closed, so it interrupts no game.
 */

/** Filled in when the site is written. */
const RELEASE = { version: "", files: [""] };
const FOLDER = new URL("./", location.href).href;
const CACHES = `kockice-pad ${FOLDER} `;
const CACHE = CACHES + RELEASE.version;
/** What a proxy answers when the server behind it is down. */
const NO_SERVER = [502, 503, 504];
const worker = /** @type {any} */ (self);

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepFiles());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onfetch = (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  const isPage = request.mode === "navigate" && !new URL(request.url).pathname.startsWith("/api/");
  if (request.method !== "GET") return;
  if (request.url.startsWith(FOLDER)) event.respondWith(kept(request));
  else if (isPage) event.respondWith(pageOrPad(request));
};

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHES) && name !== CACHE);
  await Promise.all([...old.map((name) => caches.delete(name)), worker.clients.claim()]);
}

/** @param {Request} request */
async function kept(request) {
  const path = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  return (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/** On a Kockice server, for the server's own page. @param {Request} request */
async function pageOrPad(request) {
  const answer = await fetch(request).catch(() => null);
  if (answer && !NO_SERVER.includes(answer.status)) return answer;
  const { pathname, search } = new URL(request.url);
  return Response.redirect(`${FOLDER}?${new URLSearchParams({ from: pathname + search })}`);
}
