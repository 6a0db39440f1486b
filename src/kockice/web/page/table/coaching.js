/** The coach's parts of the table, which arrive only where help was agreed, and for watchers. */

import { lazy } from "../parts/lazy.js";

const atTable = () => import("../coach/at-table.js");
const NEEDS = {
  words: ["coach", "moves"],
  styles: ["coach/parts/moves.css", "coach/table/chances.css"],
};

/** Props: `table`. */
export const Chances = lazy(async () => (await atTable()).Chances, NEEDS);

/** Props: `table`, `ready` and `onHint({text, move})`. */
export const Hint = lazy(async () => (await atTable()).Hint, NEEDS);

/** Drawn while a move waits. Props: `table`, `move`, `onGo` and `onCancel`. */
export const Tutor = lazy(async () => (await atTable()).Tutor, NEEDS);
