/** The score pad, which arrives only at a table with real dice. */

import { lazy, lazyDialog } from "../parts/lazy.js";

export const PadButton = lazy(async () => (await import("./pad-button.js")).PadButton);
export const PadEntry = lazyDialog(async () => (await import("./entry.js")).PadEntry);
export const Roster = lazyDialog(async () => (await import("./roster.js")).Roster);
export const BigGeneral = lazyDialog(async () => (await import("./big-general.js")).BigGeneral);
