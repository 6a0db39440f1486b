/** Numbers, as the page's language writes them. */

import { language, t } from "../../shell/words.js";

const decimalsOf = (/** @type {number} */ number) => (Number.isInteger(number) ? 0 : 1);

/**
 * @param {number} number
 * @param {number} [decimals]
 * @param {"negative" | "exceptZero"} [signDisplay]
 */
export function figure(number, decimals = 1, signDisplay = "negative") {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const how = { ...digits, signDisplay, useGrouping: false };
  return number.toLocaleString(language.value, how).replace("-", "−");
}

/**
 * @param {number} number
 * @param {number} [decimals] Unless given, none for a whole number, as a game's estimates are.
 */
export function signed(number, decimals = decimalsOf(number)) {
  return figure(number, decimals, "exceptZero");
}

/** A number, with a decimal only if it has one. @param {number} number */
export function brief(number) {
  return figure(number, decimalsOf(number));
}

/** The class that colours a signed figure. @param {number} number */
export function tone(number) {
  return Math.abs(number) < 0.05 ? "" : number > 0 ? "gain" : "loss";
}

/**
 * A chance of winning: where it is exact, fine enough to tell two moves apart.
 * @param {number} chance
 * @param {boolean} [isExact]
 */
export function finePercent(chance, isExact) {
  return t("moves-wins", { percent: figure(100 * chance, isExact ? 2 : 0) });
}
