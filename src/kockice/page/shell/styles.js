/** A screen's style sheets arrive with the screen. */

/** @type {Map<string, Promise<unknown>>} */
const asked = new Map();

/** @param {string} path From the page's folder, such as "table/tray.css". */
export function loadStyle(path) {
  const loading = asked.get(path) ?? link(path);
  asked.set(path, loading);
  return loading;
}

/** @param {string} path */
function link(path) {
  const href = new URL(`../${path}`, import.meta.url).href;
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(sheet);
  return new Promise((resolve, reject) => {
    sheet.onload = resolve;
    sheet.onerror = () => {
      asked.delete(path);
      sheet.remove();
      reject(new Error(`${href} did not load`));
    };
  });
}
