/** The rows of a draft that nobody writes: the bonus, the difference and the extra. */

import { Select } from "../parts/select.js";
import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { Act, Cross, NumberField, PartDialog } from "./fields.js";

/** @typedef {{editing: import("./fields.js").Editing}} Props */

const STEP = 10;

/** @param {Props} props */
export function BonusDialog({ editing }) {
  const {
    draft: { bonus },
    change,
  } = editing;
  const last = bonus[bonus.length - 1];
  /** @type {(at: number, key: "at" | "points", label: string) => unknown} */
  const field = (at, key, label) =>
    html`<${NumberField}
      label=${label}
      value=${bonus[at][key]}
      onChange=${(/** @type {number} */ value) =>
        change({ bonus: bonus.with(at, { ...bonus[at], [key]: value }) })}
    />`;
  const addStep = () =>
    change({ bonus: [...bonus, { at: last.at + STEP, points: last.points + STEP }] });
  return html`<${PartDialog}
    editing=${editing}
    title=${t("editor-bonus")}
    part="bonus"
    onRemove=${() => change({ bonus: [] })}
  >
    ${bonus.map(
      (_, at) =>
        html`<div class="row even drawn-way">
          ${field(at, "at", t("editor-step-at"))} ${field(at, "points", t("editor-points"))}
          ${bonus.length > 1 &&
          html`<${Cross}
            label=${t("editor-remove-step", { number: at + 1 })}
            onClick=${() => change({ bonus: bonus.toSpliced(at, 1) })}
          />`}
        </div>`,
    )}
    <${Act} label=${t("editor-add-step")} onClick=${addStep} />
  <//>`;
}

/** @param {Props} props */
export function DifferenceDialog({ editing }) {
  const {
    draft: { difference, rows },
    preview,
    parts,
    change,
  } = editing;
  if (!difference) return null;
  const numbers = rows.filter(({ ways }) => parts.numbers.includes(ways[0].figure));
  const isLost = difference.times && !numbers.some(({ id }) => id === difference.times);
  return html`<${PartDialog}
    editing=${editing}
    title=${t("page-difference")}
    part="difference"
    onRemove=${() => change({ difference: null })}
  >
    <${Select}
      label=${t("editor-times")}
      options=${[
        ...(isLost ? [[difference.times, "?"]] : []),
        ["", t("editor-times-nothing")],
        ...numbers.map(({ id }) => [id, preview.names[id]]),
      ]}
      value=${difference.times ?? ""}
      onChange=${(/** @type {string} */ times) =>
        change({ difference: { ...difference, times: times || null } })}
    />
  <//>`;
}

/** @param {Props} props */
export function ExtraDialog({ editing }) {
  const {
    draft: { joker },
    change,
  } = editing;
  if (!joker) return null;
  return html`<${PartDialog}
    editing=${editing}
    title=${t("page-extra")}
    part="joker"
    onRemove=${() => change({ joker: null })}
  >
    <${NumberField}
      label=${t("editor-extra")}
      value=${joker.extra}
      onChange=${(/** @type {number} */ extra) => change({ joker: { ...joker, extra } })}
    />
  <//>`;
}
