/** A table as one device sits at it. */

import { api, Refusal, refusedWith, serverTime } from "../shell/api.js";
import { knownTable } from "../shell/device.js";
import { useEffect, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";

/**
 * @import { Player, Rules, Table } from "../shell/answers.js"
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
  return keys.ofSeat.has(seat) && !table.players[seat].bot && !table.players[seat].resigned;
}

/** The seats for which this device may resign. @param {Sitting} sitting */
export function mayResign({ table: { players, begun, finished }, keys }) {
  const running = begun && !finished && players.length > 1;
  return running ? [...keys.ofSeat.keys()].filter((seat) => !players[seat].resigned) : [];
}

/** Is some person at the table on another device? @param {Sitting} sitting */
export function hasCompany({ table, keys }) {
  return table.players.some((player, seat) => isPerson(player) && !keys.ofSeat.has(seat));
}

/** Does a player here wait for a person on another device? @param {Sitting} sitting */
export function awaitsAnother({ table: { begun, finished, players, turn }, keys }) {
  const isAnothers = !players[turn.seat].bot && !keys.ofSeat.has(turn.seat);
  return begun && !finished && keys.ofSeat.size > 0 && isAnothers;
}

/** The claim that this device should answer now, if there is one. @param {Sitting} sitting */
export function useClaim({ table, keys }) {
  const oldest = table.claims.at(0);
  const waited = useWaited(table, oldest?.made ?? 0);
  const own = table.claims.find(({ seat }) => keys.ofSeat.has(seat));
  return own ?? (keys.creator || (keys.any && waited) ? oldest : undefined);
}

/** Does this device's request for a seat await its answer? @param {Table} table */
export function isClaiming({ id, claims }) {
  return claims.some((claim) => claim.id === knownTable(id).claim);
}

/** Is the seat a person's, even while an opponent stands in? @param {Player} player */
export function isPerson({ open, bot, away }) {
  return !open && (away || !bot);
}

/**
 * Has the table waited long enough since then, for any player to act in another's stead?
 * @param {{patience: number}} table
 * @param {number} since
 */
export function useWaited({ patience }, since) {
  const left = since + patience - serverTime();
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => redraw({}), 1000 * Math.min(left, 3600)) : 0;
    return () => clearTimeout(timer);
  });
  return left <= 0;
}

/**
 * Ask for a change, and show the table that it gives.
 * @param {Sitting} sitting
 * @param {string} what
 * @param {{key?: string, method?: string, body?: object}} request
 */
export async function change({ table, accept }, what, request) {
  accept(await api(`/tables/${table.id}/${what}`, { ...request, seconds: 10 }));
}

/**
 * Ask for a change to the version on the screen. If the table has moved on meanwhile, the screen
 * catches up and the refusal is thrown.
 * @param {Sitting} sitting
 * @param {string} what
 * @param {string | undefined} key
 * @param {object} [body]
 * @param {string} [method]
 */
export async function send(sitting, what, key, body, method = "POST") {
  const { version } = sitting.table;
  try {
    if (method === "DELETE") await change(sitting, `${what}?version=${version}`, { key, method });
    else await change(sitting, what, { key, method, body: { version, ...body } });
  } catch (error) {
    if (!refusedWith(error, 409)) throw error;
    sitting.accept(await api(`/tables/${sitting.table.id}`, { seconds: 10 }));
    throw new Refusal(409, t("game-moved-on"));
  }
}
