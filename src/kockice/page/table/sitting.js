/** A table as one device sits at it. */

import { api, refusedWith } from "../shell/api.js";

/**
 * @import { Rules, Table } from "../shell/answers.js"
 * @import { Keys } from "./keys.js"
 *
 * @typedef {object} Sitting
 * @property {Table} table
 * @property {Rules} rules
 * @property {Keys} keys
 * @property {boolean} offline
 * @property {(state: Table) => void} accept
 */

/**
 * Does this device move for the seat now? Not while an opponent stands in.
 * @param {Sitting} sitting
 * @param {number} seat
 */
export function movesFor({ table, keys }, seat) {
  return keys.ofSeat.has(seat) && !table.players[seat].bot;
}

/**
 * Ask for a change to the version on the screen. Says whether it was made: if the table has
 * moved on meanwhile, the screen catches up instead.
 * @param {Sitting} sitting
 * @param {"moves" | "undo" | "corrections"} what
 * @param {number} seat
 * @param {object} [body]
 */
export async function send({ table: { id, version }, keys, accept }, what, seat, body) {
  try {
    const request = { key: keys.ofSeat.get(seat), body: { version, ...body }, seconds: 10 };
    accept(await api(`/tables/${id}/${what}`, request));
    return true;
  } catch (error) {
    if (!refusedWith(error, 409)) throw error;
    accept(await api(`/tables/${id}`));
    return false;
  }
}
