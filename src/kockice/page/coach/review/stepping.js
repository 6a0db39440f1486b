/** Which turn of a review is looked at. The arrow keys step, and the address follows. */

import { useEffect, useState } from "../../shell/preact.js";
import { go } from "../../shell/router.js";
import { useShortCuts } from "../parts/short-cuts.js";
import { hereWith } from "./reading.js";

/**
 * @import { ReviewedTurn } from "../../shell/answers.js"
 * @typedef {ReturnType<typeof useStepping>} Stepping
 */

/** Browsers refuse a page that changes its address as fast as a finger crosses the graph. */
const SETTLE_MS = 320;

/**
 * @param {ReviewedTurn[]} turns
 * @param {number} first
 */
export function useStepping(turns, first) {
  const [at, setAt] = useState(first);
  const [followed, setFollowed] = useState(/** @type {number | null} */ (null));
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

  const keepPlace = () => go(hereWith("turn", at ? at + 1 : null), { replace: true });
  useEffect(() => {
    const timer = setTimeout(keepPlace, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [at]);
  useShortCuts({ ArrowLeft: () => goTo(before), ArrowRight: () => goTo(after) }, "input, .sheet");
  return { at, stops, before, after, goTo, followed, follow, keepPlace };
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
