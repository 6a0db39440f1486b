/** The score pad, which arrives only at a table with real dice. */

import { lazy, lazySlip } from "../parts/lazy.js";

const ASSETS = { words: ["pad"], styles: ["look/keys.css", "look/roster.css", "pad/pad.css"] };

export const PadButton = lazy(async () => (await import("./pad-button.js")).PadButton, ASSETS);
export const PadEntry = lazySlip(async () => (await import("./entry.js")).PadEntry, ASSETS);
export const Roster = lazySlip(async () => (await import("./roster.js")).Roster, ASSETS);
export const BigGeneral = lazySlip(
  async () => (await import("./big-general.js")).BigGeneral,
  ASSETS,
);
