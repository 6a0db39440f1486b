/** The slips of a table's menu, which arrive after the table itself. */

import { lazySlip } from "../parts/lazy.js";

export const MENU = { words: ["menu"], styles: ["menu/menu.css"] };

export const Menu = lazySlip(async () => (await import("../menu/menu.js")).Menu, MENU);
export const Seats = lazySlip(async () => (await import("../menu/seating.js")).Seats, MENU);
export const HandOver = lazySlip(async () => (await import("../menu/hand-over.js")).HandOver, MENU);
