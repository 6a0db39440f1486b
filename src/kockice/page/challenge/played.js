/** Which dice this device has played, and under what name its games travel. */

import { api } from "../shell/api.js";
import { recall, remember, wasHinted } from "../shell/device.js";
import { t } from "../shell/words.js";

/**
 * @import { Challenge } from "../shell/answers.js"
 * @typedef {{table: string, seat: number}} Played
 */

/** @param {string} id A challenge's. */
export const playedAt = (id) => recall(`challenge:${id}`, /** @type {Played | null} */ (null));

/** @type {(id: string, played: Played) => void} */
export const notePlayed = (id, played) => remember(`challenge:${id}`, played);

/** The name under which this device's first player keeps records. */
export function usualName() {
  const { seats = [] } = recall("choices", /** @type {{seats?: {name?: string}[]}} */ ({}));
  return seats.find((seat) => "name" in seat)?.name?.trim() || t("page-player", { number: 1 });
}

/**
 * The challenge that holds a game of this device's.
 * @param {Played} played
 * @param {{name?: string, code?: string}} [told]
 * @returns {Promise<Challenge>}
 */
export function challengeOf({ table, seat }, told) {
  return api(`/tables/${table}/challenge`, {
    body: { seat, hinted: wasHinted(table, seat), ...told },
  });
}
