/** What a person can learn from one game. A decision made after a hint in its turn is left out. */

import { positionOf } from "../review/reading.js";

/**
 * @import { Review, Weighed } from "../../shell/answers.js"
 * @import { Position } from "../parts/position.js"
 *
 * @typedef {{at: string, position: Position, played: Pick<Weighed, "keep" | "announce" | "box">}} Mistake `at` is its turn and throw.
 *
 * @typedef {object} Lessons
 * @property {number} made All the decisions.
 * @property {number} decisions Those that count.
 * @property {number} lost
 * @property {Record<string, number>} kinds The loss to each kind of slip.
 * @property {Record<string, number>} boxes The points by place.
 * @property {Mistake[]} mistakes The costliest.
 */

const MOST_MISTAKES = 3;

/** @type {(review: Review, seat: number, hints?: number[][]) => Lessons | undefined} */
export function lessonsOf(review, seat, hints = []) {
  /** @type {(turn: number, by: number) => boolean} */
  const isHinted = (turn, by) => hints.some(([at, thrown]) => at === turn && thrown <= by);
  const own = review.players[seat].decisions.filter((each) => !isHinted(each.turn, each.throw));
  if (!own.length) return undefined;
  /** @type {Lessons["kinds"]} */
  const kinds = {};
  for (const { kind, loss } of own) if (kind) kinds[kind] = (kinds[kind] ?? 0) + loss;
  const writes = review.turns.flatMap((turn, at) =>
    turn.seat === seat && turn.write && !turn.stand_in && !isHinted(at, Infinity)
      ? [turn.write]
      : [],
  );
  const mistakes = own
    .filter(({ kind, grade }) => kind && grade !== "good")
    .sort((one, other) => other.loss - one.loss)
    .slice(0, MOST_MISTAKES)
    .map((decision) => ({
      at: `${decision.turn}:${decision.throw}`,
      position: { ...positionOf(review, decision), rivals: [] },
      played: {
        keep: decision.played.keep,
        announce: decision.played.announce,
        box: decision.played.box,
      },
    }));
  return {
    made: review.players[seat].decisions.length,
    decisions: own.length,
    lost: own.reduce((sum, { grade, loss }) => sum + (grade === "for-the-win" ? 0 : loss), 0),
    kinds,
    boxes: Object.fromEntries(writes.map(({ box, points }) => [box, points])),
    mistakes,
  };
}
