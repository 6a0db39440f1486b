/** A place is a box in one of a sheet's columns, such as "ones" or "ones/2". */

import { t } from "../shell/words.js";

/**
 * @import { Rules } from "../shell/answers.js"
 * @typedef {{points: number, extra: number}} Score
 */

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
  if (rules.columns === 1) return name;
  const column = box.places.indexOf(place);
  const kind = rules.heads.at(column)?.name;
  return kind
    ? t("page-in-kind", { box: name, kind })
    : t("page-in-column", { box: name, column: column + 1 });
}

/**
 * A place's column, counted from 0.
 * @param {Rules} rules
 * @param {string} place
 */
export function columnOf(rules, place) {
  return boxOf(rules, place)?.places.indexOf(place) ?? 0;
}

/**
 * The place that an announcement names by its box alone.
 * @param {string[]} announcements
 * @param {import("../shell/api.js").Move | {box?: string, announce?: string}} move
 */
export function placeOf(announcements, move) {
  const announced = "announce" in move && move.announce;
  if (announced) return announcements.find((place) => place.split("/")[0] === announced);
  return "box" in move ? move.box : undefined;
}

/**
 * All that a place can hold. A kind of column may leave only some of its box's values.
 * @param {Rules} rules
 * @param {string} place
 */
export function valuesOf(rules, place) {
  const { values = [], only = {} } = boxOf(rules, place) ?? {};
  const usual = (/** @type {number} */ points) => values.find((value) => value.points === points);
  const plain = { served: false, joker: false };
  if (!Object.hasOwn(only, place)) return values;
  const few = only[place].length <= 2;
  return only[place].map((points) => ({ ...plain, ...(!few && usual(points)), points }));
}

/** "0", "25" or "25 +100". @param {Score} score */
export function spellOffer({ points, extra }) {
  return extra ? `${points} +${extra}` : `${points}`;
}

/** "25", "25 +100" or "crossed out". @param {Score} score */
export function spellScore({ points, extra }) {
  return `${points || t("page-crossed")}${extra ? ` +${extra}` : ""}`;
}

/** A player's name, which only an open seat lacks. @param {{name: string | null}} player */
export function nameOf({ name }) {
  return name ?? t("page-open-seat");
}
