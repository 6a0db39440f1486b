import { api } from "../../shell/api.js";
import { recall } from "../../shell/device.js";
import { useLoaded } from "../../shell/loaded.js";
import { useStore } from "../../shell/store.js";
import { language } from "../../shell/words.js";

/**
 * @import { Advice, Drawn, Game, Setup } from "../../shell/answers.js"
 * @import { Position } from "./position.js"
 */

/**
 * @param {Position} position
 * @returns {Promise<Advice>}
 */
export function advise(position) {
  return api("/advice", { body: position });
}

/**
 * The rules, the sheets' sums and what the dice would bring, for a position or a part of one.
 * @param {Setup & Partial<Position>} position
 * @returns {Promise<Drawn>}
 */
export function draw(position) {
  return api("/sheets", { body: position });
}

/**
 * The server's answer to a question, asked again when it or the language changes. The last answer
 * stays until the next, so that nothing flickers; `fresh` says whether it is to this question.
 * @template Q, A
 * @param {Q} question
 * @param {(question: Q, how: {signal: AbortSignal}) => Promise<A>} ask
 */
export function useAnswer(question, ask) {
  const asked = JSON.stringify(question);
  const { value, error, retry } = useLoaded(
    async (signal) => ({ asked, answer: await ask(question, { signal }) }),
    [asked, useStore(language)],
  );
  return { answer: value?.answer, fresh: value?.asked === asked, error, retry };
}

/**
 * The game last chosen on the first page, or else the first on offer.
 * @param {Game[]} games
 */
export function usualGame(games) {
  const { game } = recall("choices", { game: "" });
  return (games.find(({ id }) => id === game) ?? games[0]).id;
}
