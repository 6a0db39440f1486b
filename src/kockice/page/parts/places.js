/** A place is a box in one of a sheet's columns, such as "ones" or "ones/2". */

import { t } from "../shell/words.js";

/** @import { Rules, Score } from "../shell/answers.js" */

/**
 * @param {Rules} rules
 * @param {string} place
 */
export function boxOf(rules, place) {
  return rules.boxes.find(({ places }) => places.includes(place));
}

/**
 * @param {Rules} rules
 * @param {string} place
 * @param {boolean} [served]
 */
export function placeName(rules, place, served = false) {
  const box = boxOf(rules, place);
  if (!box) return place;
  const name = (served && box.served_name) || box.name;
  const column = box.places.indexOf(place) + 1;
  return rules.columns > 1 ? t("page-in-column", { box: name, column }) : name;
}

/** "0", "25" or "25 +100". @param {Score} score */
export function spellOffer({ points, extra }) {
  return extra ? `${points} +${extra}` : `${points}`;
}

/** "25", "25 +100" or "crossed out". @param {Score} score */
export function spellScore({ points, extra }) {
  return `${points || t("page-crossed")}${extra ? ` +${extra}` : ""}`;
}

/** Only an open seat has no name. @param {{name: string | null}} player */
export function nameOf({ name }) {
  return name ?? t("page-open-seat");
}
