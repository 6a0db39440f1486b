/** Where each die lies. The server sorts them; on the screen a kept die stays in its place. */

import { useRef, useState } from "../shell/preact.js";

/**
 * @import { Table } from "../shell/answers.js"
 *
 * @typedef {object} DicePositions
 * @property {number[]} dice Five faces from the left, 0 before the first throw.
 * @property {number[]} kept Positions.
 * @property {{count: number, positions: number[]}} [roll]
 */

/** @type {DicePositions} */
const UNTHROWN = { dice: [0, 0, 0, 0, 0], kept: [] };

/** @param {Table} table */
export function useDicePositions({ round, turn, last, version }) {
  const moment = [round, turn.seat, turn.throw, turn.dice].join();
  const shown = useRef({ moment: "", positioned: UNTHROWN });
  const [, redraw] = useState(UNTHROWN);
  if (shown.current.moment !== moment) {
    const positioned = turn.dice.length ? lay(shown.current.positioned, turn.dice, turn.kept) : UNTHROWN;
    const positions = [...positioned.dice.keys()].filter((position) => !positioned.kept.includes(position));
    const watched = shown.current.moment !== "" && last.kind === "throw";
    const roll = watched ? { count: version, positions } : undefined;
    shown.current = { moment, positioned: { ...positioned, roll } };
  }
  const { positioned } = shown.current;

  /** @param {number[]} kept */
  function keep(kept) {
    shown.current.positioned = { ...shown.current.positioned, kept };
    redraw(shown.current.positioned);
  }

  return {
    positioned,
    keepFaces: (/** @type {number[]} */ faces) => keep(positionsOf(faces, positioned)),
    toggle(/** @type {number} */ position) {
      const { kept } = shown.current.positioned;
      keep(kept.includes(position) ? kept.filter((at) => at !== position) : [...kept, position]);
    },
  };
}

/**
 * @param {DicePositions} before
 * @param {number[]} dice
 * @param {number[]} keptFaces
 * @returns {DicePositions}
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
 * @param {DicePositions} positioned
 */
function positionsOf(faces, { dice, kept }) {
  const free = [...new Set([...kept, ...dice.keys()])];
  return faces.flatMap((face) => {
    const found = free.findIndex((position) => dice[position] === face);
    return found < 0 ? [] : free.splice(found, 1);
  });
}
