/** Which seats this device moves for. */

import { api, refusedWith } from "../shell/api.js";
import { addKey, knownTable } from "../shell/device.js";
import { useLoaded } from "../shell/loaded.js";
import { useLayoutEffect, useState } from "../shell/preact.js";
import { address, go } from "../shell/router.js";
import { useStore } from "../shell/store.js";

/**
 * @typedef {object} Keys
 * @property {Map<number, string>} ofSeat
 * @property {string} [creator]
 * @property {string} [any] One that holds seats, if one does. Missing for a watcher.
 */

/**
 * @param {string} id
 * @param {boolean} online A question that failed is asked again when the line is back.
 */
export function useKeys(id, online) {
  const [held, setHeld] = useState(knownTable(id).keys);
  const { hash, pathname } = useStore(address);

  /** @param {string} key */
  function add(key) {
    addKey(id, key);
    setHeld(knownTable(id).keys);
  }

  // A private link's key leaves the address at once, lest it be passed on as an invitation.
  useLayoutEffect(() => {
    const carried = /^#key=([\w-]+)$/.exec(hash);
    if (!carried) return;
    add(carried[1]);
    go(pathname, { replace: true });
  }, [hash]);

  const { value, error, retry } = useLoaded(() => sortKeys(id, held), [held.join(), online]);
  return { keys: value, error, retry, add };
}

/**
 * @param {string} id
 * @param {string[]} held
 */
async function sortKeys(id, held) {
  /** @type {Keys} */
  const keys = { ofSeat: new Map() };
  for (const key of held) {
    try {
      const { seats, creator } = await api(`/tables/${id}/seats`, { key });
      for (const seat of seats) keys.ofSeat.set(seat, key);
      if (creator) keys.creator = key;
      if (seats.length || !keys.any) keys.any = key;
    } catch (error) {
      if (!refusedWith(error, 401, 403)) throw error;
    }
  }
  return keys;
}
