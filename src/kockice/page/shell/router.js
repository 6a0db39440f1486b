/** The address decides the screen. Ordinary links within the page change it without a reload. */

import { Store } from "./store.js";

export const address = new Store(new URL(location.href));

/**
 * @param {string} path
 * @param {{replace?: boolean}} [how]
 */
export function go(path, { replace = false } = {}) {
  if (replace) history.replaceState(history.state, "", path);
  else history.pushState({ cameFromHere: true }, "", path);
  address.set(new URL(location.href));
}

/** @param {(path: string) => boolean} isScreen */
export function followLinks(isScreen) {
  addEventListener("popstate", () => address.set(new URL(location.href)));
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || link.target || link.hasAttribute("download") || event.defaultPrevented) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    if (link.origin !== location.origin || !isScreen(link.pathname)) return;
    event.preventDefault();
    go(link.href);
  });
}
