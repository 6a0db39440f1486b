/** Where this page lies: on a server, or in the app that needs none. */

const { dataset } = document.documentElement;

export const IS_APP = "app" in dataset;
/** The app has circles only where a server handed it out. */
export const HAS_SERVER = !IS_APP || "server" in dataset;
export const FOLDER = new URL("../", import.meta.url).pathname;

/**
 * What a link to a screen holds. A plain host knows no such path, so the app's is in the fragment.
 * @param {string} path
 */
export function linkTo(path) {
  return IS_APP ? `${FOLDER}#${path}` : path;
}

/** The screen's address that a link stands for. @param {string} href */
export function addressAt(href) {
  const url = new URL(href);
  return IS_APP ? new URL(`${url.origin}/${url.hash.slice(2)}`) : url;
}
