/** The coach's parts of the table, which arrive only where help was agreed, and for watchers. */

import { lazy } from "../parts/lazy.js";

/** Props: `table`. */
export const Chances = lazy(async () => (await import("../coach/table/chances.js")).Chances);

/** Props: `sitting`, `ready` and `onHint({text, move})`. */
export const Hint = lazy(async () => (await import("../coach/table/hint.js")).Hint);
