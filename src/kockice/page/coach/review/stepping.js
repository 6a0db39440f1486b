/** Which turn of a review is looked at. The arrow keys step, and the address follows. */

import { useEffect, useState } from "../../shell/preact.js";
import { go } from "../../shell/router.js";
import { useShortCuts } from "../parts/short-cuts.js";
import { hereWith } from "./reading.js";

/**
 * @import { Review, ReviewedTurn } from "../../shell/answers.js"
 * @typedef {ReturnType<typeof useStepping>} Stepping
 */

/** Browsers refuse a page that changes its address as fast as a finger crosses the graph. */
const SETTLE_MS = 320;

/**
 * @param {Review} review
 * @param {URLSearchParams} query
 */
export function useStepping({ turns, players, graph }, query) {
  const [first, leader] = ["turn", "follow"].map((name) => Number(query.get(name)) - 1);
  const [at, setAt] = useState(first in turns ? first : 0);
  const [followed, setFollowed] = useState(leader in players ? leader : null);
  const [kind, setKind] = useState(graph.wins && query.has("wins") ? "wins" : "expected");
  const stops = turnsOf(turns, followed);
  const before = stops.findLast((stop) => stop < at);
  const after = stops.find((stop) => stop > at);

  /** @param {number} [turn] */
  const goTo = (turn) => turn !== undefined && setAt(nearest(stops, turn) ?? at);

  /** Only this seat's turns are stepped through; null is everybody. @param {number | null} seat */
  function follow(seat) {
    setFollowed(seat);
    setAt(nearest(turnsOf(turns, seat), at) ?? at);
  }

  /** Opens a turn, whoever's it is. @param {number} turn */
  function open(turn) {
    if (!stops.includes(turn)) setFollowed(null);
    setAt(turn);
  }

  const place = {
    turn: at ? at + 1 : null,
    follow: followed === null ? null : followed + 1,
    wins: kind === "wins" ? 1 : null,
  };
  const keepPlace = () => go(hereWith(place), { replace: true });
  useEffect(() => {
    const timer = setTimeout(keepPlace, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [at, followed, kind]);
  useShortCuts({ ArrowLeft: () => goTo(before), ArrowRight: () => goTo(after) }, "input, .sheet");
  return { at, stops, before, after, goTo, open, followed, follow, kind, setKind, keepPlace };
}

/**
 * @param {ReviewedTurn[]} turns
 * @param {number | null} seat
 */
function turnsOf(turns, seat) {
  return [...turns.keys()].filter((at) => seat === null || turns[at].seat === seat);
}

/**
 * @param {number[]} stops
 * @param {number} turn
 */
function nearest(stops, turn) {
  return stops.toSorted((one, other) => Math.abs(one - turn) - Math.abs(other - turn)).at(0);
}
