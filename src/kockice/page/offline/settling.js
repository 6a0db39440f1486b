/** What the app does once it is drawn: it finds its games, and puts itself on the device. */

import { started } from "../engine/engine.js";
import { allIds } from "../engine/tables.js";
import { inWords } from "../shell/api.js";
import { knownTable, noteTable, remember, tablesArrived } from "../shell/device.js";
import { installApp } from "../shell/installing.js";
import { Store } from "../shell/store.js";
import { APPS_KEY } from "../sitting/keys.js";
import { takeOverOldPad } from "./old-pad.js";

/** How far the app is installed, as the end of a message's id. */
export const installation = new Store("installing");
/** Has the browser promised not to clear the games when it runs short of room? */
export const isLasting = new Store(true);
/** What keeps the app from working, if anything does. */
export const trouble = new Store(/** @type {Error | null} */ (null));

export async function settle() {
  remember("pad-used", true);
  navigator.storage?.persist?.().then(isLasting.set.bind(isLasting), () => isLasting.set(false));
  if (!navigator.storage?.persist) isLasting.set(false);
  try {
    await listTables();
    await takeOverOldPad().finally(listTables);
    await started; // The largest files are then in the browser's cache, and are not fetched twice.
  } catch (error) {
    trouble.set(inWords(error));
  }
  await installApp().then(
    () => installation.set("installed"),
    () => installation.set(isSecureContext ? "not-installed" : "insecure"),
  );
}

/** The page's list is in local storage, which a browser that is killed may not have written yet. */
export async function listTables(hasChanged = false) {
  const unlisted = (await allIds()).filter((id) => !knownTable(id).keys.length);
  unlisted.forEach((id, at) =>
    noteTable(id, { keys: [APPS_KEY], seen: knownTable(id).seen || at }),
  );
  if (unlisted.length || hasChanged) tablesArrived.set(tablesArrived.value + 1);
}
