/** When each of a person's mistakes comes back. */

import { recall, remember } from "../../shell/device.js";
import { who } from "../history/tally.js";

/**
 * @import { Result } from "../history/results.js"
 * @typedef {import("../history/lessons.js").Mistake & {id: string, rights: number, due: number}} Card
 *   It was solved `rights` times in a row, and is `due` in milliseconds since 1970.
 */

/** The days until it comes back, by how often in a row it was solved. After that it never does. */
const DAYS = [1, 3, 10];

/**
 * Those not yet learned, the new ones of the latest games first, and then the longest due.
 * @param {Result[]} results
 * @param {string} [player] Unless told, everybody at this device.
 * @returns {Card[]}
 */
export function cardsOf(results, player) {
  const cards = results.flatMap((result) =>
    result.players
      .filter((placing) => !player || who(placing) === player)
      .flatMap(({ lessons }) => lessons?.mistakes ?? [])
      .map((mistake) => {
        const id = cardId(result, mistake);
        return { ...mistake, id, ...recall(id, { rights: 0, due: 0 }) };
      }),
  );
  return cards
    .filter(({ rights }) => rights < DAYS.length)
    .sort((one, other) => one.due - other.due);
}

/** The name under which its tries are remembered. @type {(result: Result, mistake: {at: string}) => string} */
export const cardId = (result, mistake) => `tried:${result.id}:${mistake.at}`;

/** @param {Card} card */
export const isDue = ({ due }) => due <= Date.now();

/** @type {(card: Card, isRight: boolean) => void} */
export function noteTry(card, isRight) {
  const [rights, now] = [isRight ? card.rights + 1 : 0, new Date()];
  const due = new Date(now.getFullYear(), now.getMonth(), now.getDate() + (DAYS[rights] ?? 0));
  remember(card.id, { rights, due: due.getTime() });
}
