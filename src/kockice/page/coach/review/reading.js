/** What the review's screens look up in the server's answer. */

import { address } from "../../shell/router.js";
import { boundTo } from "../parts/position.js";

/**
 * @import { Account, Decision, Review } from "../../shell/answers.js"
 * @import { Position } from "../parts/position.js"
 */

const MOST_TO_TRY_AGAIN = 5;

/**
 * The costliest first.
 * @param {Decision} one
 * @param {Decision} other
 */
export function byLoss(one, other) {
  return other.played.loss - one.played.loss;
}

/** The costliest of the decisions that were not right. @param {Account} account */
export function worstDecisions({ decisions }) {
  return decisions
    .filter(({ played }) => !played.right)
    .sort(byLoss)
    .slice(0, MOST_TO_TRY_AGAIN);
}

/** The mistakes and blunders, in the order of the game. @param {Review} review */
export function mistakes({ players }) {
  return players
    .flatMap(({ decisions }) => decisions)
    .filter(({ played }) => ["mistake", "blunder"].includes(played.grade))
    .sort((one, other) => one.turn - other.turn);
}

/**
 * A seat's latest turn among the first so many.
 * @param {Review} review
 * @param {number} seat
 * @param {number} played
 */
export function latestTurn({ turns }, seat, played) {
  return turns.slice(0, played).findLast((turn) => turn.seat === seat);
}

/**
 * All seats in the order of play, from this one.
 * @param {Review} review
 * @param {number} seat
 */
export function seatsFrom({ players }, seat) {
  return players.map((_, step) => (seat + step) % players.length);
}

/**
 * @param {Review} review
 * @param {Decision} decision
 * @returns {Position}
 */
export function positionOf(review, decision) {
  const { turn, dice, all_five: allFive, sheet } = decision;
  const rivals = seatsFrom(review, review.turns[turn].seat)
    .slice(1)
    .map((seat) => latestTurn(review, seat, turn)?.sheet ?? "");
  return {
    ...review.setup,
    dice: dice.join(""),
    throw: decision.throw,
    all_five: allFive,
    sheet,
    rivals,
    ...boundTo(decision.bound),
  };
}

/**
 * This review's address with some parts of its query set, or taken away.
 * @param {Record<string, string | number | null>} parts
 */
export function hereWith(parts) {
  const url = new URL(address.value);
  for (const [name, value] of Object.entries(parts)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
  }
  return url.pathname + url.search;
}
