/** Which dice this device has played, and under what name its games travel. */

import { api } from "../shell/api.js";
import { hintsAt, recall, remember } from "../shell/device.js";
import { t } from "../shell/words.js";

/**
 * @import { Challenge } from "../shell/answers.js"
 * @typedef {{table: string, seat: number, code?: string}} Played `code` has all the games met so far.
 */

/** @param {string} id A challenge's. */
export const playedAt = (id) => recall(`challenge:${id}`, /** @type {Played | null} */ (null));

/** @type {(id: string, played: Played) => void} */
export function notePlayed(id, played) {
  remember(`challenge:${id}`, played);
  remember(`challenge-of:${played.table}:${played.seat}`, id);
}

/** Was this seat's game sent as a challenge, or played as one? @param {Played} game */
export const challengeAt = ({ table, seat }) =>
  playedAt(recall(`challenge-of:${table}:${seat}`, ""));

/** The name under which this device's first player keeps records. */
export function usualName() {
  const { seats = [] } = recall("choices", /** @type {{seats?: {name?: string}[]}} */ ({}));
  return seats.find((seat) => "name" in seat)?.name?.trim() || t("page-player", { number: 1 });
}

/**
 * The challenge that holds a game of this device's, and all that it has met.
 * @param {Played} played
 * @param {{name?: string, code?: string}} [told]
 * @returns {Promise<Challenge>}
 */
export async function challengeOf({ table, seat }, { name, code } = {}) {
  const known = challengeAt({ table, seat });
  const codes = [known?.code, code].filter(Boolean);
  const body = { seat, hinted: hintsAt(table, seat).length > 0, name, codes };
  /** @type {Challenge} */
  const challenge = await api(`/tables/${table}/challenge`, { body });
  notePlayed(challenge.id, { table, seat, code: challenge.code });
  return challenge;
}
