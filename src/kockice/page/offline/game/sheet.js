/** One player's sheet: which boxes come next, and its sums. */

/**
 * @import { Column } from "../../shell/answers.js"
 * @import { Layout, Place } from "./layout.js"
 * @typedef {Record<string, number>} Filled The points by place.
 */

const COUNTED_DICE = 5;

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @type {(layout: Layout, filled: Filled) => Place[]} */
export const openPlaces = ({ places }, filled) =>
  places.filter(({ id }) => !Object.hasOwn(filled, id));

/** The open places that their own column's order lets come next. @param {Place[]} open */
export function nextPlaces(open) {
  return open.filter(({ box, column, plan }) => {
    const isOpen = (/** @type {string} */ id) =>
      open.some((other) => other.column === column && other.box.id === id);
    return plan.runs.some((run) => run.includes(box.id) && run.find(isOpen) === box.id);
  });
}

/** Where a turn that is not called may end. @param {Place[]} open */
export function inReach(open) {
  const stage = Math.min(...open.map(({ plan }) => plan.stage));
  return nextPlaces(open.filter(({ plan }) => plan.stage === stage));
}

/**
 * Would a further five alike earn the extra?
 * @param {Layout} layout
 * @param {Filled} filled
 * @param {number} column
 */
export function earnsExtra({ variant: { joker }, endings }, filled, column) {
  return Boolean(joker && filled[joker.box + endings[column]] > 0);
}

/**
 * @param {Layout} layout
 * @param {Filled} filled
 * @param {number} column
 * @param {number} extra
 * @returns {Column}
 */
export function columnSums(layout, filled, column, extra) {
  const { variant, rules, boxes, kinds, endings } = layout;
  const isFilled = (/** @type {string} */ box) => Object.hasOwn(filled, box + endings[column]);
  const pointsIn = (/** @type {string} */ box) =>
    isFilled(box) ? filled[box + endings[column]] : 0;
  const numbers = boxes.filter(({ face }) => face);
  const upper = sum(numbers.map(({ id }) => pointsIn(id)));
  const [faces, openFaces] = [numbers, numbers.filter(({ id }) => !isFilled(id))].map((some) =>
    sum(some.map(({ face }) => Number(face))),
  );
  const needed = rules.bonus?.at ?? 0;
  const bonus = rules.bonus && upper >= needed ? rules.bonus.points : 0;
  const [high = 0, low = 0, times = 0] = variant.difference?.map(pointsIn) ?? [];
  const spread = low && Math.max(high - low, 0) * times;
  const difference = variant.difference?.every(isFilled) ? spread : null;
  const figures = sum(boxes.map(({ id }) => pointsIn(id))) - upper - high - low;
  const { weight } = variant.kinds[kinds[column]];
  return {
    upper,
    bonus,
    extra,
    earns_extra: earnsExtra(layout, filled, column),
    total: (upper + bonus + (difference ?? 0) + figures + extra) * weight,
    missing: Math.max(needed - upper, 0),
    reachable: rules.bonus !== null && upper + COUNTED_DICE * openFaces >= needed,
    ahead: rules.bonus ? upper - Math.round(needed * (1 - openFaces / faces)) : 0,
    difference,
    figures,
  };
}
