/**
 * A style sheet arrives with the part that names it, and applies only while such a part is drawn.
 * So a screen looks the same whichever screens came before it.
 */

import { useLayoutEffect } from "./preact.js";

/** @type {Map<string, {link: HTMLLinkElement, loaded: Promise<unknown>, users: number}>} */
const sheets = new Map();

/** @param {string} path From the page's folder, such as "table/tray.css". */
export function loadStyle(path) {
  const sheet = sheets.get(path) ?? fetchSheet(path);
  sheets.set(path, sheet);
  return sheet.loaded;
}

/** Applies sheets that are loaded, for as long as it is drawn. @param {{paths: string[]}} props */
export function Styles({ paths }) {
  useLayoutEffect(() => {
    paths.forEach((path) => use(path, 1));
    return () => paths.forEach((path) => use(path, -1));
  }, []);
  return null;
}

/**
 * @param {string} path
 * @param {number} change
 */
function use(path, change) {
  const sheet = sheets.get(path);
  if (!sheet?.link.sheet) return;
  sheet.users += change;
  sheet.link.sheet.media.mediaText = sheet.users ? "all" : "not all";
}

/** Whenever they are asked for, sheets stand in one order, the shared ones first. @param {string} path */
function rank(path) {
  return `${/^look\//.test(path) ? 0 : /\/parts\//.test(path) ? 1 : 2} ${path}`;
}

/** @param {string} path */
function fetchSheet(path) {
  const href = new URL(`../${path}`, import.meta.url).href;
  const inert = { rel: "stylesheet", href, media: "not all" };
  const link = Object.assign(document.createElement("link"), inert);
  const next = [...sheets.keys()]
    .map(rank)
    .sort()
    .find((other) => other > rank(path));
  document.head.insertBefore(link, sheets.get(next?.slice(2) ?? "")?.link ?? null);
  const loaded = new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      sheets.delete(path);
      link.remove();
      reject(new Error(`${href} did not load`));
    };
  });
  return { link, loaded, users: 0 };
}
