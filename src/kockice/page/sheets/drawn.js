/** A draft drawn as its sheet: the columns' heads, and each row with what it pays. */

import { ColumnSign } from "../parts/column-sign.js";
import { Hand } from "../parts/dice.js";
import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { Fault } from "./fields.js";

/**
 * @import { RowTold } from "../shell/answers.js"
 * @import { Editing } from "./fields.js"
 */

/** Without `open` nothing can be tapped. @param {Pick<Editing, "draft" | "preview" | "parts"> & Partial<Editing>} props */
export function DrawnSheet({ draft, preview, parts, open }) {
  const { rows, bonus, difference, joker } = draft;
  const { names } = preview;
  const tag = open ? "button" : "div";
  const tapping = (/** @type {string} */ part) =>
    open && { type: "button", onClick: () => open(part) };

  /** @type {(part: string, name: string, note?: string | null, told?: RowTold) => unknown} */
  const line = (part, name, note, told) =>
    html`<li key=${part} class=${part.startsWith("row:") ? "" : "sum"} data-part=${part}>
      <${tag} ...${tapping(part)}>
        <span><bdi>${name}</bdi><small>${note}</small></span>
        ${told && html`<${Examples} told=${told} />`}
      <//>
      <${Fault} preview=${preview} part=${part} />
    </li>`;

  const span =
    difference && [difference.of, difference.minus].map((id) => names[id] ?? "?").join(" − ");
  const formula = difference?.times ? `(${span}) × ${names[difference.times] ?? "?"}` : span;
  const lastNumber = rows.findLast(({ ways }) => parts.numbers.includes(ways[0].figure));
  const lastApart = rows.findLast(({ id }) => id === difference?.of || id === difference?.minus);
  /** A sum stands under its last row, or else at the foot. @param {unknown} [row] */
  const sumsAfter = (row) => [
    bonus.length > 0 && row === lastNumber && line("bonus", t("editor-bonus"), preview.bonus),
    difference && row === lastApart && line("difference", t("page-difference"), formula),
  ];

  return html`<div class="drawn-heads">
      ${draft.columns.map(({ kind: id, name }, at) => {
        const kind = parts.kinds.find((each) => each.id === id);
        return html`<${tag} ...${tapping(`column:${at}`)} title=${kind?.rule}>
          <${ColumnSign} kind=${kind} /><small><bdi>${name?.en ?? kind?.name}</bdi></small>
        <//>`;
      })}
      ${open &&
      html`<button
        ...${tapping(`column:${draft.columns.length}`)}
        aria-label=${t("editor-add-column")}
      >
        +
      </button>`}
    </div>
    <${Fault} preview=${preview} part="columns" />
    <ul class="drawn-rows">
      ${rows.flatMap((row) => {
        const told = preview.rows?.[row.id];
        const isNumber = parts.numbers.includes(row.ways[0].figure);
        return [
          line(`row:${row.id}`, names[row.id] ?? "…", !isNumber ? told?.points : "", told),
          ...sumsAfter(row),
        ];
      })}
      ${sumsAfter()}
      ${joker && line("joker", t("page-extra"), t("page-extra-each", { points: joker.extra }))}
    </ul>
    <${Fault} preview=${preview} part="rows" />`;
}

/** @param {{told: RowTold}} props */
export function Examples({ told }) {
  return html`<span class="drawn-examples">
    ${told.examples.map(
      ({ dice, points }) =>
        html`<span><${Hand} dice=${dice} /><b class="written">${points}</b></span>`,
    )}
  </span>`;
}
