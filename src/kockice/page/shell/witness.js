/** What this device gave to a table's dice and saw of them, to hold against the seed at the end. */

import { DICE, forgetDice, recall, remember } from "./device.js";

/**
 * @import { Table } from "./answers.js"
 * @typedef {object} Witnessed
 * @property {string} [commitment] The first that was seen.
 * @property {boolean} [fromStart] It was seen before the game's first throw.
 * @property {number} [at] When it was last added to, in milliseconds since 1970.
 * @property {string[]} salts
 * @property {Record<string, string>} [closing] By turn, the salt given with its first throw.
 * @property {Record<string, string>} throws The dice by "turn:throw".
 */

const KEPT_GAMES = 30;

/**
 * @param {string} id
 * @returns {Witnessed}
 */
export function witnessed(id) {
  return recall(DICE + id, { salts: [], throws: {} });
}

/**
 * @param {string} id
 * @param {string} salt One that the server has accepted.
 * @param {number} [turn] If it went with that turn's first throw.
 */
export function noteSalt(id, salt, turn) {
  const seen = witnessed(id);
  const closing = { ...seen.closing, ...(turn !== undefined && { [turn]: salt }) };
  remember(DICE + id, { ...seen, salts: [...seen.salts, salt], closing });
}

/** @param {Table} table */
export function noteDice({ id, fairness, finished, turn }) {
  if (!fairness || finished) return;
  const seen = witnessed(id);
  const moment = `${turn.number}:${turn.throw}`;
  const first = { commitment: fairness.commitment, fromStart: moment === "0:0" };
  const throws = { ...(turn.throw > 0 && { [moment]: turn.dice.join("") }), ...seen.throws };
  remember(DICE + id, { ...(!seen.commitment && first), ...seen, throws, at: Date.now() });
  if (!seen.commitment) forgetDice(KEPT_GAMES);
}
