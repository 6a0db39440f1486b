/** Putting the app onto the device. */

import { FOLDER, HAS_SERVER, IS_APP } from "./site.js";
import { Store } from "./store.js";

/** Would the app open here with no connection? Only a server's own page asks. */
export const hasApp = new Store(false);
if (!IS_APP) navigator.serviceWorker?.ready.then(() => hasApp.set(true));

/** It fails where the browser has no service workers, as over plain http, or no room. */
export async function installApp() {
  const scope = HAS_SERVER ? "/" : FOLDER;
  const { active, installing } = await navigator.serviceWorker.register(`${FOLDER}worker.js`, {
    scope,
  });
  if (active || !installing) return;
  await new Promise((resolve, reject) => {
    installing.onstatechange = () => {
      if (installing.state === "activated") resolve(null);
      if (installing.state === "redundant") reject(new Error("The app could not be stored"));
    };
  });
}
