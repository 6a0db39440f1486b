/** Where each die lies. The server sorts them; on the screen a kept die stays in its place. */

import { useRef, useState } from "../shell/preact.js";

/**
 * @import { Table } from "../shell/answers.js"
 *
 * @typedef {object} Lying
 * @property {number[]} dice Five faces from the left, 0 before the first throw.
 * @property {number[]} kept Positions.
 * @property {{count: number, positions: number[]}} [roll]
 */

/** @type {Lying} */
const UNTHROWN = { dice: [0, 0, 0, 0, 0], kept: [] };

/** @param {Table} table */
export function useLying({ round, turn, last, version }) {
  const moment = [round, turn.seat, turn.throw, turn.dice].join();
  const shown = useRef({ moment: "", lying: UNTHROWN });
  const [, redraw] = useState(UNTHROWN);
  if (shown.current.moment !== moment) {
    const lying = turn.dice.length ? lay(shown.current.lying, turn.dice, turn.kept) : UNTHROWN;
    const positions = [...lying.dice.keys()].filter((position) => !lying.kept.includes(position));
    const watched = shown.current.moment !== "" && last.kind === "throw";
    const roll = watched ? { count: version, positions } : undefined;
    shown.current = { moment, lying: { ...lying, roll } };
  }
  const { lying } = shown.current;

  /** @param {number[]} kept */
  function keep(kept) {
    shown.current.lying = { ...shown.current.lying, kept };
    redraw(shown.current.lying);
  }

  return {
    lying,
    keepFaces: (/** @type {number[]} */ faces) => keep(positionsOf(faces, lying)),
    toggle(/** @type {number} */ position) {
      const { kept } = shown.current.lying;
      keep(kept.includes(position) ? kept.filter((at) => at !== position) : [...kept, position]);
    },
  };
}

/**
 * @param {Lying} before
 * @param {number[]} dice
 * @param {number[]} keptFaces
 * @returns {Lying}
 */
function lay(before, dice, keptFaces) {
  const kept = positionsOf(keptFaces, before);
  const missedAThrow = kept.length < keptFaces.length;
  if (missedAThrow) return { dice, kept: positionsOf(keptFaces, { dice, kept: [] }) };
  const staying = positionsOf(keptFaces, { dice, kept: [] });
  const fresh = dice.filter((_, position) => !staying.includes(position));
  return {
    dice: before.dice.map((face, at) => (kept.includes(at) ? face : Number(fresh.shift()))),
    kept,
  };
}

/**
 * Dice that show these faces, those already kept first.
 * @param {number[]} faces
 * @param {Lying} lying
 */
function positionsOf(faces, { dice, kept }) {
  const free = [...new Set([...kept, ...dice.keys()])];
  return faces.flatMap((face) => {
    const found = free.findIndex((position) => dice[position] === face);
    return found < 0 ? [] : free.splice(found, 1);
  });
}
