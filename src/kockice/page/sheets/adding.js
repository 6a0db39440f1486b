/** What can be added to a draft: a row, the difference, or the bonus. */

import { Dialog } from "../parts/dialog.js";
import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";

/**
 * @import { Addition } from "../shell/answers.js"
 * @import { Editing } from "./fields.js"
 */

/** @param {{editing: Editing, id: string}} props `id` is of the row above which to add, if any. */
export function AddDialog({ editing: { draft, parts, change, open }, id: below }) {
  const has = (/** @type {{id: string}} */ { id }) => draft.rows.some((row) => row.id === id);
  const offered = parts.additions.filter(({ rows, difference }) =>
    difference ? !draft.difference : !rows.some(has),
  );

  /** @param {Pick<Addition, "rows" | "difference">} addition */
  function add({ rows, difference }) {
    const at = below ? draft.rows.findIndex(({ id }) => id === below) : draft.rows.length;
    const added = rows.filter((row) => !has(row));
    change({
      rows: draft.rows.toSpliced(at, 0, ...added),
      difference: difference ?? draft.difference,
    });
    open(difference ? "difference" : `row:${rows[0].id}`);
  }

  function addOwn() {
    let number = 1;
    while (has({ id: `row-${number}` })) number += 1;
    const [like] = /** @type {Addition} */ (
      parts.additions.findLast(({ difference }) => !difference)
    ).rows;
    const name = { en: `${t("editor-own-row")} ${number}` };
    add({ rows: [{ ...like, id: `row-${number}`, name }], difference: null });
  }

  function addBonus() {
    change({ bonus: [{ at: 60, points: 30 }] });
    open("bonus");
  }

  /** @type {(label: string, onClick: () => void) => unknown} */
  const item = (label, onClick) => html`<button type="button" onClick=${onClick}>${label}</button>`;
  return html`<${Dialog} title=${t("editor-add-row")} onClose=${() => open("")}>
    <div class="menu">
      ${offered.map((addition) => item(addition.name, () => add(addition)))}
      ${!draft.bonus.length && item(t("editor-bonus"), addBonus)}
      ${item(t("editor-add-own"), addOwn)}
    </div>
  <//>`;
}
