/** Numbers and days, as the page's language writes them. */

import { language, t } from "../../shell/words.js";

const CERTAIN = 1e-6;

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
 * @param {number} [decimals]
 */
export function signed(number, decimals = 1) {
  return figure(number, decimals, "exceptZero");
}

/** The class that colours a signed figure. @param {number} number */
export function tone(number) {
  return Math.abs(number) < 0.05 ? "" : number > 0 ? "gain" : "loss";
}

/** In whole percent, which are 0 or 100 only when nothing else can happen. @param {number} chance */
export function percent(chance) {
  const rounded = Math.round(100 * chance);
  if (rounded === 0 && chance > CERTAIN) return "<1%";
  if (rounded === 100 && chance < 1 - CERTAIN) return ">99%";
  return `${rounded}%`;
}

/**
 * Fine enough to tell two moves apart.
 * @param {number} chance
 */
export function finePercent(chance) {
  return t("moves-wins", { percent: figure(100 * chance, 2) });
}

/**
 * @param {Date} date
 * @param {Intl.DateTimeFormatOptions} how
 */
export function spellDate(date, how) {
  return date.toLocaleDateString(language.value === "en" ? "en-GB" : language.value, how);
}
