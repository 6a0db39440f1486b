/** A service worker whose one job is to bring up the table when its notification is tapped. */

/** @type {any} */
const worker = self;

worker.addEventListener("notificationclick", (/** @type {any} */ tap) => {
  tap.notification.close();
  tap.waitUntil(show(tap.notification.tag));
});

/** @param {string} url */
async function show(url) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.find((tab) => tab.url === url)?.focus() ?? worker.clients.openWindow(url);
}
