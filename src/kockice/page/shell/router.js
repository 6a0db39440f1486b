/**
 * The address decides the screen. Ordinary links within the page change it without a reload.
 *
 * So that Back closes a dialog and stays on the screen, a dialog adds a spare entry to the history.
 * The entry is left there when the dialog closes in another way, and is passed over or reused.
 */

import { addressAt, FOLDER, IS_APP, linkTo } from "./site.js";
import { Store } from "./store.js";

export const address = new Store(addressAt(location.href));

/** What closes each open dialog, the topmost last. @type {(() => void)[]} */
const dialogs = [];
/** How far each address was scrolled when it was left. @type {Map<string, number>} */
const scrolled = new Map();
const LONGEST_LOAD_MS = 10_000;

const isSpare = () => history.state?.spare === location.href;
let wasSpare = isSpare();

/**
 * @param {string} path
 * @param {{replace?: boolean, returning?: boolean}} [how] `returning` finds the old place again.
 */
export function go(path, { replace = false, returning = false } = {}) {
  const left = address.value;
  const { pathname, search, hash } = new URL(path, left);
  const [staying, link] = [pathname === left.pathname, linkTo(pathname + search + hash)];
  if (replace) history.replaceState(history.state, "", link);
  else {
    scrolled.set(left.href, scrollY);
    const state = { from: staying ? cameFrom() : left.pathname + left.search };
    history[isSpare() ? "replaceState" : "pushState"](state, "", link);
  }
  wasSpare = isSpare();
  address.set(addressAt(location.href));
  if (returning) findPlace();
  else if (!replace && !staying) scrollTo(0, 0);
}

/** The screen from which this one was reached, if it was. @returns {string | undefined} */
export function cameFrom() {
  return history.state?.from;
}

/** Has Back close a dialog, until the returned function is called. @param {() => void} close */
export function closeOnBack(close) {
  dialogs.push(close);
  addSpare();
  return () => void dialogs.splice(dialogs.indexOf(close), 1);
}

/** @param {(path: string) => boolean} isScreen */
export function followLinks(isScreen) {
  history.scrollRestoration = "manual";
  addEventListener("popstate", onBack);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || link.target || link.hasAttribute("download") || event.defaultPrevented) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    if (link.origin !== location.origin || (IS_APP && link.pathname !== FOLDER)) return;
    const target = addressAt(link.href);
    if (!isScreen(target.pathname)) return;
    event.preventDefault();
    go(target.href, { returning: link.rel === "prev" });
  });
}

function addSpare() {
  if (!isSpare()) history.pushState({ from: cameFrom(), spare: location.href }, "");
  wasSpare = true;
}

function onBack() {
  const leftSpare = wasSpare && addressAt(location.href).href === address.value.href;
  wasSpare = isSpare();
  if (leftSpare && !dialogs.length) return history.back();
  if (leftSpare) {
    if (dialogs.length > 1) addSpare();
    return dialogs.at(-1)?.();
  }
  scrolled.set(address.value.href, scrollY);
  address.set(addressAt(location.href));
  findPlace();
}

/** The screen may have yet to load, so it is followed as it grows, until the reader takes over. */
function findPlace() {
  const { href, pathname } = address.value;
  const place = scrolled.get(href) ?? 0;
  const growing = new ResizeObserver(
    () => address.value.pathname === pathname && scrollTo(0, place),
  );
  growing.observe(document.body);
  const stop = () => growing.disconnect();
  setTimeout(stop, LONGEST_LOAD_MS);
  for (const touch of ["pointerdown", "wheel", "keydown"]) {
    addEventListener(touch, stop, { once: true });
  }
}
