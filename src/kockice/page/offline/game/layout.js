/** A game's sheet: a variant that Python compiled, with a table's columns and values laid over it. */

/**
 * @import { Box, Rules } from "../../shell/answers.js"
 *
 * @typedef {object} KindPlan
 * @property {string[][]} runs
 * @property {number} stage
 * @property {number} weight
 * @property {string | null} calls
 * @property {Record<string, number[]>} only
 *
 * @typedef {object} Variant As in offline/variants.py, which explains each part.
 * @property {string} id
 * @property {Record<string, string>} chosen
 * @property {string} columns
 * @property {string[]} heading
 * @property {Record<string, KindPlan>} kinds
 * @property {{box: string, placing: Record<number, string[][]>, alone: Record<string, Record<number, number[]>>} | null} joker
 * @property {string[] | null} difference
 * @property {[string, string][]} worth_more
 * @property {Record<string, {rules: Rules, about: Record<string, string[]>, writing: number}>} told
 *
 * @typedef {{id: string, box: Box, column: number, kind: string, plan: KindPlan}} Place
 * @typedef {ReturnType<typeof layoutOf>} Layout
 */

/** A number stands for so many free columns. @param {string} columns */
export function kindsIn(columns) {
  return Number(columns) ? Array(Number(columns)).fill("free") : columns.split(",");
}

/**
 * @param {Variant} variant
 * @param {Record<string, string>} house Its columns and boxes' values, where they are not the game's own.
 * @param {string} [language] Of the boxes' names.
 */
export function layoutOf(variant, house, language = "en") {
  const { rules } = variant.told[language] ?? variant.told.en;
  /** @type {string[]} */
  const kinds = kindsIn(house.columns ?? variant.columns);
  const hasKinds = kinds.some((kind) => kind !== "free");
  const endings = kinds.map((kind, at) => (kinds.length > 1 ? `/${hasKinds ? kind : at + 1}` : ""));

  /** By how much the house has raised whatever scores in a box. @param {string} id */
  function raise(id) {
    const usual = rules.choices.box_values.find(({ rule }) => rule === id);
    return usual && Object.hasOwn(house, id) ? Number(house[id]) - usual.agreed : 0;
  }

  /** @type {Box[]} */
  const boxes = rules.boxes.map((box) => {
    const raised = (/** @type {number} */ points) => points && points + raise(box.id);
    const places = endings.map((ending) => box.id + ending);
    const only = kinds.flatMap((kind, at) =>
      Object.hasOwn(variant.kinds[kind].only, box.id)
        ? [[places[at], variant.kinds[kind].only[box.id].map(raised)]]
        : [],
    );
    const values = box.values.map((value) => ({ ...value, points: raised(value.points) }));
    return { ...box, places, values, only: Object.fromEntries(only) };
  });

  /** @type {Place[]} */
  const places = kinds.flatMap((kind, column) =>
    boxes.map((box) => ({ id: box.places[column], box, column, kind, plan: variant.kinds[kind] })),
  );
  const byId = Object.fromEntries(places.map((place) => [place.id, place]));
  return { variant, house, rules, kinds, hasKinds, endings, boxes, places, byId, raise };
}
