/** Where each die lies. The server sorts them; on the screen a kept die stays in its place. */

import { useRef, useState } from "../shell/preact.js";

/**
 * @import { Table } from "../shell/answers.js"
 *
 * @typedef {object} DicePositions
 * @property {number[]} dice The faces from the left, 0 before the first throw.
 * @property {number[]} kept Positions.
 * @property {{count: number, positions: number[]}} [roll]
 */

/**
 * @param {Table} table
 * @param {number} count How many dice the game has.
 */
export function useDicePositions({ round, turn, last, version }, count) {
  /** @type {DicePositions} */
  const unthrown = { dice: Array(count).fill(0), kept: [] };
  const moment = [round, turn.seat, turn.throw, turn.dice].join();
  const shown = useRef({ moment: "", placed: unthrown });
  const [, redraw] = useState(unthrown);
  if (shown.current.moment !== moment) {
    const placed = turn.dice.length ? lay(shown.current.placed, turn.dice, turn.kept) : unthrown;
    const positions = [...placed.dice.keys()].filter((position) => !placed.kept.includes(position));
    const watched = shown.current.moment !== "" && last.kind === "throw";
    const roll = watched ? { count: version, positions } : undefined;
    shown.current = { moment, placed: { ...placed, roll } };
  }
  const { placed } = shown.current;

  /** @param {number[]} kept */
  function keep(kept) {
    shown.current.placed = { ...shown.current.placed, kept };
    redraw(shown.current.placed);
  }

  return {
    placed,
    keepFaces: (/** @type {number[]} */ faces) => keep(positionsOf(faces, placed)),
    /** Keeps all the dice of this one's face, or lets them go if all are kept. */
    toggleFace(/** @type {number} */ position) {
      const { dice, kept } = shown.current.placed;
      const alike = [...dice.keys()].filter((at) => dice[at] === dice[position]);
      const others = kept.filter((at) => !alike.includes(at));
      keep(alike.every((at) => kept.includes(at)) ? others : [...others, ...alike]);
    },
    toggle(/** @type {number} */ position) {
      const { kept } = shown.current.placed;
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
 * @param {DicePositions} placed
 */
function positionsOf(faces, { dice, kept }) {
  const free = [...new Set([...kept, ...dice.keys()])];
  return faces.flatMap((face) => {
    const found = free.findIndex((position) => dice[position] === face);
    return found < 0 ? [] : free.splice(found, 1);
  });
}
