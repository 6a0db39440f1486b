/** Where this pad lies, and whether it is on the device yet. */

import { installPad } from "../shell/installing.js";
import { go } from "../shell/router.js";
import { Store } from "../shell/store.js";
import { askToLast } from "./storage.js";

export const FOLDER = new URL("../", import.meta.url).pathname;
export const ON_SERVER = "server" in document.documentElement.dataset;

/** How far the pad is installed, as the end of a message's id. */
export const installation = new Store("installing");

export function install() {
  askToLast();
  installPad(FOLDER, ON_SERVER ? "/" : FOLDER).then(
    () => installation.set("installed"),
    () => installation.set(isSecureContext ? "not-installed" : "insecure"),
  );
}

/** @param {string} id */
export const gameAddress = (id) => `${FOLDER}?game=${id}`;

/** @param {string} id */
export function goToGame(id) {
  scrollTo(0, 0); // First, so that the way back leads to the list of games and not to the form.
  go(gameAddress(id));
}
