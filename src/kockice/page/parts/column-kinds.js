import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { ColumnSign } from "./column-sign.js";

/** @import { Rules } from "../shell/answers.js" */

/** So many kinds are shown before the rest are asked for. */
const USUAL = 6;

/**
 * The kinds of column, as pictures of their heads that are switched on and off.
 * @param {object} props
 * @param {Rules} props.rules
 * @param {Record<string, string>} props.house
 * @param {(house: Record<string, string>) => void} props.onChange
 */
export function ColumnKinds({ rules, house, onChange }) {
  const [all, setAll] = useState(false);
  const { kinds } = rules.choices;
  const chosen = house.columns?.split(",") ?? rules.heads.map(({ id }) => id);
  const shown = kinds.filter(({ id }, at) => all || at < USUAL || chosen.includes(id));

  /** A call and the rule of announcing both need the announced column. @param {string} kind */
  function toggle(kind) {
    const now = new Set(chosen);
    if (!now.delete(kind)) now.add(kind);
    if (kind === "called" && now.has(kind)) now.add("announced");
    if (!now.has("announced")) now.delete("called");
    const columns = kinds.flatMap(({ id }) => (now.has(id) ? [id] : [])).join() || "1";
    const kept = Object.entries(house).filter(
      ([rule]) => rule !== "announce" || now.has("announced"),
    );
    onChange({ ...Object.fromEntries(kept), columns });
  }

  return html`<fieldset>
    <legend>${t("page-columns")}</legend>
    <div class="choice cards kinds">
      ${shown.map(
        (kind) =>
          html`<label key=${kind.id}>
            <input
              type="checkbox"
              checked=${chosen.includes(kind.id)}
              onChange=${() => toggle(kind.id)}
            />
            <${ColumnSign} kind=${kind} />
            <b>${kind.name}</b>
            <small>${kind.rule}</small>
          </label>`,
      )}
    </div>
    ${shown.length < kinds.length &&
    html`<button type="button" class="button more-kinds" onClick=${() => setAll(true)}>
      ${t("page-kinds-more")}
    </button>`}
  </fieldset>`;
}
