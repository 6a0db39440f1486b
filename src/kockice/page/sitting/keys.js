/** Which seats this device moves for. */

import { api } from "../shell/api.js";
import { addKey, allKeys, knownTable, knownTables, noteTable, recall } from "../shell/device.js";
import { useLoaded } from "../shell/loaded.js";
import { useLayoutEffect } from "../shell/preact.js";
import { address, go } from "../shell/router.js";
import { IS_APP } from "../shell/site.js";
import { useStore } from "../shell/store.js";
import { isPerson } from "./sitting.js";

/**
 * @import { Fitting, Table } from "../shell/answers.js"
 *
 * @typedef {object} Keys
 * @property {Map<number, string>} ofSeat
 * @property {string} [creator]
 * @property {string} [any] One that holds seats, if one does. Missing for a watcher.
 */

export const APPS_KEY = "device";
const MOST_TRIED = 200;
const MOST_LOOKED_AT = 5;
const RECENT_MS = 30 * 24 * 60 * 60 * 1000;

/**
 * @param {string} id
 * @param {number} seating They are sorted anew whenever a seat changes hands.
 * @param {boolean} online A question that failed is asked again when the line is back.
 */
export function useKeys(id, seating, online) {
  const { hash, pathname } = useStore(address);

  // A private link's key leaves the address at once, lest it be passed on as an invitation.
  useLayoutEffect(() => {
    const carried = /^#key=([!-~]+)$/.exec(hash);
    if (!carried) return;
    addKey(id, carried[1]);
    go(pathname, { replace: true });
  }, [hash]);

  return useLoaded(async () => ({ ...(await sortKeys(id)), seating }), [hash, seating, online]);
}

/**
 * The keys that fit a table. All are tried, so a seat is found in a rematch, and after a lost answer.
 * @param {string} id
 * @returns {Promise<Keys>}
 */
export async function sortKeys(id) {
  const own = knownTable(id).keys;
  const body = { keys: [...own, ...allKeys().slice(0, MOST_TRIED)] };
  /** @type {Fitting} */
  const { seats, creator } = await (IS_APP
    ? everySeat(id)
    : api(`/tables/${id}/keys`, { body, seconds: 15 }));
  const ofSeat = new Map(seats.flatMap((key, seat) => (key ? [[seat, key]] : [])));
  const fitting = [...ofSeat.values(), ...(creator ? [creator] : [])];
  for (const key of fitting) if (!own.includes(key)) addKey(id, key);
  return { ofSeat, creator: creator ?? undefined, any: fitting[0] };
}

/** The app plays for all the people at its tables, whatever the key. @param {string} id */
async function everySeat(id) {
  /** @type {Table} */
  const { players } = await api(`/tables/${id}`);
  return {
    seats: players.map((player) => (isPerson(player) ? APPS_KEY : null)),
    creator: APPS_KEY,
  };
}

/**
 * @param {string} id
 * @param {string} rematch
 */
export function carryKeys(id, rematch) {
  const { keys, circle } = knownTable(id);
  const next = knownTable(rematch);
  if (keys.length && !next.after)
    noteTable(
      rematch,
      next.keys.length ? { seen: next.seen, after: id } : { keys, circle, after: id },
    );
}

/** Finds the seats gained while this device was away: in a rematch of a recent game, or by a claim. */
export async function findNewSeats() {
  const recent = knownTables().filter(
    ({ finished, seen }) => finished && Date.now() - seen < RECENT_MS,
  );
  const rematches = recent.slice(0, MOST_LOOKED_AT).map(async ({ id }) => {
    const { rematch } = await api(`/tables/${id}`, { seconds: 10 });
    if (rematch) carryKeys(id, rematch);
  });
  const asked = Object.keys(recall("drawn", {})).filter((purpose) => /^[\w-]+$/.test(purpose));
  await Promise.allSettled([...rematches, ...asked.slice(-MOST_LOOKED_AT).map(sortKeys)]);
}
