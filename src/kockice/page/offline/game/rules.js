/** A game's house rules: agreeing on them, and telling them as a server would. */

import { language, listed, t } from "../../shell/words.js";
import { kindsIn, layoutOf } from "./layout.js";
import { refusal } from "./names.js";

/**
 * @import { Rules } from "../../shell/answers.js"
 * @import { Layout, Variant } from "./layout.js"
 */

/** This house rule is only for a sheet with a column that announces. */
const ANNOUNCE = "announce";

/** @type {(variant: Variant, kinds: string[]) => boolean} */
const announces = (variant, kinds) => kinds.some((kind) => variant.kinds[kind].calls);

/**
 * @param {Variant[]} variants Of one game, its own first.
 * @param {Record<string, string>} asked
 */
export function agree(variants, asked) {
  const [own] = variants;
  const columns = (asked.columns ?? own.columns).replace(/^free$/, "1");
  const wanted = { ...asked };
  if (!announces(own, kindsIn(columns))) delete wanted[ANNOUNCE];
  const variant = variants.find(({ chosen }) =>
    Object.keys(chosen).every((rule) => chosen[rule] === (wanted[rule] ?? own.chosen[rule])),
  );
  if (!variant) throw refusal("offline-not-together");
  const layout = layoutOf(
    variant,
    { ...(columns !== own.columns && { columns }), ...boxValues(variant, asked) },
    language.value,
  );
  checkOrder(layout);
  return layout;
}

/** The boxes' values that differ from the game's own. @type {(variant: Variant, asked: Record<string, string>) => Record<string, string>} */
function boxValues({ told }, asked) {
  const values = told.en.rules.choices.box_values.flatMap(({ rule, agreed, low, high }) => {
    const typed = Object.hasOwn(asked, rule) ? asked[rule] : String(agreed);
    const value = Number(typed);
    if (!Number.isInteger(value) || value < low || value > high) {
      throw refusal("core-rule-range", { rule, typed, low, high });
    }
    return value === agreed ? [] : [[rule, String(value)]];
  });
  return Object.fromEntries(values);
}

/** @param {Layout} layout */
function checkOrder({ variant, rules, raise }) {
  for (const pair of variant.worth_more) {
    const [[box, worth], [other, than]] = pair.map((id) => {
      const amount = rules.choices.box_values.find(({ rule }) => rule === id);
      return /** @type {const} */ ([String(amount?.label), Number(amount?.agreed) + raise(id)]);
    });
    if (worth <= than) throw refusal("core-out-of-order", { box, worth, other, than });
  }
}

/** The layout must be in the page's language. @type {(layout: Layout) => Rules} */
export function rulesOf(layout) {
  const { variant, house, rules, kinds, hasKinds, boxes, places, raise } = layout;
  const { choices, rows } = rules;
  const heads = hasKinds
    ? kinds.flatMap((kind) => choices.kinds.filter(({ id }) => id === kind))
    : [];
  const isWeighted = kinds.some((kind) => variant.kinds[kind].weight > 1);
  const showsColumns = kinds.length > 1 && (isWeighted || !variant.difference);
  const total = rows[rows.length - 1];
  const columns = hasKinds
    ? t("house-kinds-agreed", { kinds: listed(heads.map(({ name }) => name)) })
    : t("house-columns-agreed", { count: kinds.length });
  const agreed = [
    ...(house.columns ? [columns] : []),
    ...rules.agreed,
    ...boxes.flatMap(({ id, name }) => {
      const message = isFixed(layout, id) ? "house-value-agreed" : "house-plus-agreed";
      return raise(id) ? [t(message, { box: name, points: Number(house[id]) })] : [];
    }),
  ];
  return {
    ...rules,
    ...{ heads, boxes, agreed, columns: kinds.length, rounds: places.length },
    house_rules: { ...rules.house_rules, ...house },
    rows: showsColumns ? rows.toSpliced(-1, 0, { ...total, kind: "column" }) : rows,
    rulebook: { ...rulebookOf(layout), agreed },
    choices: {
      ...choices,
      choices: choices.choices.filter(({ rule }) => rule !== ANNOUNCE || announces(variant, kinds)),
      columns: { ...choices.columns, agreed: kinds.length },
      box_values: choices.box_values.map((it) => ({ ...it, agreed: it.agreed + raise(it.rule) })),
    },
  };
}

/** What a house rule would change in a box, as the game has it. @type {(layout: Layout, id: string) => number | undefined} */
const usualValue = ({ rules }, id) =>
  rules.choices.box_values.find(({ rule }) => rule === id)?.agreed;

/** @type {(layout: Layout, id: string) => number[]} */
const usualPoints = ({ rules }, id) =>
  rules.boxes.flatMap((box) => (box.id === id ? box.values.map(({ points }) => points) : []));

/** Is the house's value a box's whole score? Else it is added to the dice. @type {(layout: Layout, id: string) => boolean} */
const isFixed = (layout, id) => usualPoints(layout, id).includes(Number(usualValue(layout, id)));

/** @type {(layout: Layout) => Rules["rulebook"]} */
function rulebookOf(layout) {
  const { variant, house, rules, kinds, hasKinds, places, raise } = layout;
  const { about, writing } = variant.told[language.value] ?? variant.told.en;
  const book = rules.rulebook;
  const playing = book.playing.paragraphs
    .with(0, t("book-rounds", { rounds: places.length, dice: rules.dice }))
    .with(writing, t("book-writing", { order: Number(hasKinds) }));
  const paragraphs = [
    ...(kinds.length > 1 ? [t("book-columns-rule", { count: kinds.length })] : []),
    ...(hasKinds ? kinds.flatMap((kind) => about[kind]) : []),
  ];
  const columns = paragraphs.length ? [{ heading: t("book-columns"), paragraphs }] : [];
  const boxes = book.boxes.map((row) => {
    const changed = isFixed(layout, row.id)
      ? usualPoints(layout, row.id)
      : [usualValue(layout, row.id)];
    const raised = (/** @type {string} */ number) =>
      changed.includes(Number(number)) ? String(Number(number) + raise(row.id)) : number;
    const points = row.points.replace(/\d+/g, raised);
    return { ...row, points, example_points: row.example_points + raise(row.id) };
  });
  return {
    ...book,
    about: Object.keys(house).length ? t("book-with-house-rules") : book.about,
    playing: { ...book.playing, paragraphs: playing },
    boxes,
    sections: book.sections
      .map((it) => ({ ...it, paragraphs: it.paragraphs.map((text) => withServed(layout, text)) }))
      .toSpliced(-1, 0, ...columns),
  };
}

/** The text, with what served figures are worth in this house. @type {(layout: Layout, text: string) => string} */
function withServed({ rules, raise }, text) {
  return rules.boxes.reduce((told, { id, served_name: name, values }) => {
    const points = values.find(({ served }) => served)?.points;
    if (!name || !points) return told;
    const [usual, own] = [points, points + raise(id)].map((worth) =>
      t("book-served-figure", { name, points: worth }),
    );
    return told.replace(usual, () => own);
  }, text);
}
