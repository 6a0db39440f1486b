/** What was last chosen for a table, and the making of one. */

import { api, refusedWith } from "../shell/api.js";
import { addKey, drawnFor, recall, remember } from "../shell/device.js";
import { go } from "../shell/router.js";
import { noteSalt } from "../shell/witness.js";
import { t } from "../shell/words.js";

/**
 * @typedef {{name?: string, bot?: string, open?: boolean}} Seat One of the three.
 *
 * @typedef {object} Choices
 * @property {string} game The last that was begun.
 * @property {Record<string, Record<string, string>>} house The house rules of each game.
 * @property {"virtual" | "real"} dice
 * @property {Seat[]} seats
 * @property {boolean | null} hints Null until chosen: on for a person alone, off between people.
 * @property {number | null} tutor
 */

export const NEW_SEAT = { person: { name: "" }, computer: { bot: "casual" }, link: { open: true } };

/** @type {Choices} */
const AT_FIRST = {
  game: "",
  house: {},
  dice: "virtual",
  seats: [NEW_SEAT.person, NEW_SEAT.computer],
  hints: null,
  tutor: null,
};

export const remembered = () => ({ ...AT_FIRST, ...recall("choices", {}) });

/** @param {Partial<Choices>} change */
export const rememberChoice = (change) => remember("choices", { ...remembered(), ...change });

/** @param {Seat[]} seats */
export const isAlone = (seats) => seats.filter((seat) => !seat.bot).length < 2;

/** @param {Choices} choices */
export const hasHints = ({ hints, seats }) => hints ?? isAlone(seats);

/** @param {number} at */
export const numbered = (at) => t("page-player", { number: at + 1 });

/** The seats, with a number for each person who typed no name. @param {Seat[]} seats */
export function named(seats) {
  return seats.map((seat, at) => (seat.name?.trim() === "" ? { name: numbered(at) } : seat));
}

/** @param {Choices} choices */
export async function makeTable(choices) {
  const { game, house, dice, seats, tutor } = choices;
  const asked = {
    game,
    rules: house[game] ?? {},
    dice,
    seats: named(seats),
    hints: hasHints(choices),
    tutor,
  };
  const { key, salt, forget } = drawnFor(JSON.stringify(asked));
  const body = { ...asked, pace: recall("pace", "usual"), key, salt };
  const { id } = await api("/tables", { body, seconds: 15 }).catch((error) => {
    if (refusedWith(error, 409, 422)) forget();
    throw error;
  });
  addKey(id, key);
  noteSalt(id, salt);
  forget();
  rememberChoice({ game });
  go(`/t/${id}`);
}
