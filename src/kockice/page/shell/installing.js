/** Putting the pad that needs no server onto the device. */

import { Store } from "./store.js";

/** Would the pad open here with no connection? Only a server's own page asks. */
export const hasSparePad = new Store(false);

const AFTER_FIRST_LOAD_MS = 4000;

/**
 * Saving the pad fails where the browser has no service workers, as over plain http, or no room.
 * @param {string} folder The pad's.
 * @param {string} scope The addresses for which it may stand in.
 */
export async function installPad(folder, scope) {
  const { active, installing } = await navigator.serviceWorker.register(`${folder}worker.js`, {
    scope,
  });
  if (active || !installing) return;
  await new Promise((resolve, reject) => {
    installing.onstatechange = () => {
      if (installing.state === "activated") resolve(null);
      if (installing.state === "redundant") reject(new Error("The pad could not be stored"));
    };
  });
}

/** Saves the pad, against the day when the server can't be reached. */
export function keepSparePad() {
  navigator.serviceWorker?.ready.then(() => hasSparePad.set(true));
  setTimeout(() => installPad("/pad/", "/").catch(() => {}), AFTER_FIRST_LOAD_MS);
}
