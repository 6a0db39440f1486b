/** One row of a draft: its name and place, and what it pays. */

import { Select } from "../parts/select.js";
import { html } from "../shell/preact.js";
import { listed, t } from "../shell/words.js";
import { Examples } from "./drawn.js";
import { Act, Cross, NameField, NumberField, PartDialog, TextField } from "./fields.js";

/**
 * @import { DraftRow, DraftWay } from "../shell/answers.js"
 * @import { Editing } from "./fields.js"
 */

const PAYS = ["fixed", "figure", "all-dice", "lowest-dice"];
const MOST_LISTED = 8;

/** @param {{editing: Editing, id: string}} props */
export function RowDialog({ editing, id }) {
  const { draft, preview, parts, change, open } = editing;
  const at = draft.rows.findIndex((each) => each.id === id);
  const [row, others] = [draft.rows[at], draft.rows.toSpliced(at, 1)];
  const [name, told] = [preview.names[id] ?? "", preview.rows?.[id]];
  const set = (/** @type {Partial<DraftRow>} */ changes) =>
    change({ rows: draft.rows.with(at, { ...row, ...changes }) });
  const remove = () =>
    change({ rows: others.map((each) => (each.needs === id ? { ...each, needs: null } : each)) });
  const places = others.map((each, index) => [
    index,
    t("editor-above", { row: preview.names[each.id] ?? "" }),
  ]);

  return html`<${PartDialog} editing=${editing} title=${name} part="row:${id}" onRemove=${remove}>
    ${!parts.numbers.includes(row.ways[0].figure) &&
    html`<${Paying} editing=${editing} row=${row} set=${set} />`}
    ${told &&
    !preview.fault &&
    html`<div class="drawn-told" role="status">
      <p>${told.points}. ${valuesOf(told.values)}</p>
      <${Examples} told=${told} />
    </div>`}
    <${NameField}
      name=${row.name}
      usual=${name}
      onChange=${(/** @type {DraftRow["name"]} */ typed) => set({ name: typed })}
    />
    <${Select}
      label=${t("editor-stands")}
      options=${[...places, [others.length, t("editor-at-bottom")]]}
      value=${at}
      onChange=${(/** @type {string} */ to) =>
        change({ rows: others.toSpliced(Number(to), 0, row) })}
    />
    <${Act} label=${t("editor-add-above")} onClick=${() => open(`add:${id}`)} />
  <//>`;
}

/** @param {number[]} values */
function valuesOf(values) {
  if (values.length <= MOST_LISTED)
    return t("editor-values", { values: listed(values.map(String)) });
  return t("editor-value-range", { low: values[0], high: Number(values.at(-1)) });
}

/** @param {{editing: Editing, row: DraftRow, set: (changes: Partial<DraftRow>) => void}} props */
function Paying({ editing: { draft, preview, parts }, row, set }) {
  const { ways, on_throw: onThrow } = row;
  const throws = [...new Set(["2", ...Object.keys(onThrow)])];
  const needable = draft.rows
    .filter(({ id }) => id !== row.id)
    .map(({ id }) => [id, preview.names[id]]);
  return html`${ways.map(
      (way, at) =>
        html`<${WayFields}
          way=${way}
          number=${ways.length > 1 ? at + 1 : 0}
          figures=${parts.figures}
          onChange=${(/** @type {DraftWay | null} */ changed) =>
            set({
              ways: changed ? ways.with(at, changed) : ways.toSpliced(at, 1),
              tame: changed?.figure === way.figure && changed.pays === way.pays ? row.tame : null,
            })}
        />`,
    )}
    ${row.tame !== null &&
    html`<${NumberField}
      label=${t("editor-tame")}
      value=${row.tame}
      onChange=${(/** @type {number} */ tame) => set({ tame })}
    />`}
    ${ways.length < parts.most_ways &&
    html`<${Act}
      label=${t("editor-add-way")}
      onClick=${() => set({ ways: [...ways, ways[ways.length - 1]], tame: null })}
    />`}
    <div class="row even">
      ${throws.map(
        (number) =>
          html`<${NumberField}
            label=${t("editor-on-throw", { throw: number })}
            value=${onThrow[number] ?? 0}
            onChange=${(/** @type {number} */ points) =>
              set({ on_throw: { ...onThrow, [number]: points } })}
          />`,
      )}
      <${NumberField}
        label=${t("editor-served")}
        value=${row.served}
        onChange=${(/** @type {number} */ served) => set({ served })}
      />
    </div>
    <${Select}
      label=${t("editor-needs")}
      options=${[["", t("editor-needs-nothing")], ...needable]}
      value=${row.needs ?? ""}
      onChange=${(/** @type {string} */ needs) => set({ needs: needs || null })}
    />`;
}

/**
 * `number` is 0 for a row's only way.
 * @param {{way: DraftWay, number: number, figures: Editing["parts"]["figures"], onChange: (way: DraftWay | null) => void}} props
 */
function WayFields({ way, number, figures, onChange }) {
  const setter = (/** @type {keyof DraftWay} */ key) => (/** @type {unknown} */ value) =>
    onChange({ ...way, [key]: value });
  const isFixed = way.pays === "fixed";
  /** Points that were added to a sum are no sensible fixed value, nor the other way. @param {DraftWay["pays"]} pays */
  const onPays = (pays) =>
    onChange({
      ...way,
      pays,
      points: (pays === "fixed") === isFixed ? way.points : isFixed ? 0 : 25,
    });
  return html`<fieldset class="drawn-way">
    ${number > 0 && html`<legend>${t("editor-way", { number })}</legend>`}
    <div class="row even">
      <${Select}
        label=${t("editor-figure")}
        options=${[
          ...figures.map(({ id, name }) => [id, name]),
          ["faces", t("editor-figure-faces")],
        ]}
        value=${way.figure}
        onChange=${setter("figure")}
      />
      ${number > 0 &&
      html`<${Cross}
        label=${t("editor-remove-way", { number })}
        onClick=${() => onChange(null)}
      />`}
    </div>
    ${way.figure === "faces" &&
    html`<${TextField}
      label=${t("editor-faces")}
      value=${way.faces}
      onChange=${setter("faces")}
    />`}
    <${Select}
      label=${t("editor-pays")}
      options=${PAYS.map((pays) => [pays, t(`editor-pays-${pays}`)])}
      value=${way.pays}
      onChange=${onPays}
    />
    <${NumberField}
      label=${t(isFixed ? "editor-points" : "editor-plus")}
      value=${way.points}
      onChange=${setter("points")}
    />
  </fieldset>`;
}
