import { api, gamePath, refusedWith } from "../shell/api.js";
import { useLoaded } from "../shell/loaded.js";
import { html, useState } from "../shell/preact.js";
import { useStore } from "../shell/store.js";
import { language, t } from "../shell/words.js";
import { Choice } from "./choice.js";
import { ColumnKinds } from "./column-kinds.js";
import { Problem } from "./notices.js";

/**
 * @import { Amount, Rules } from "../shell/answers.js"
 * @typedef {(rule: string, value: string) => void} SetRule
 */

/**
 * A game's house rules, folded away until wanted. Give it `key=${game}`.
 * @param {object} props
 * @param {string} props.game
 * @param {Record<string, string>} props.house
 * @param {(house: Record<string, string>) => void} props.onChange
 * @param {(house: Record<string, string>) => void} [props.onAllowed] Once the server has seen them.
 * @param {boolean} [props.folded] Even Jamb's dice and columns, which are else asked first.
 */
export function HouseRules({ game, house, onChange, onAllowed, folded }) {
  const path = gamePath(game, "rules", house);
  /** @returns {Promise<Rules>} */
  async function ask() {
    const allowed = await api(path);
    onAllowed?.(house);
    return allowed;
  }
  const { value: rules, error } = useLoaded(ask, [path, useStore(language)]);
  const agreed = error
    ? t(refusedWith(error, 422) ? "page-house-refused" : "page-no-connection")
    : rules?.agreed.join(" · ");
  /** @type {SetRule} */
  const set = (rule, value) => onChange({ ...house, [rule]: value });
  const upFront = rules?.choices.up_front;
  const isFirst = (/** @type {{rule: string}} */ { rule }) => upFront && rule === "dice";
  const kinds =
    rules && html`<${ColumnKinds} rules=${rules} house=${house} onChange=${onChange} />`;
  /** @param {Rules["choices"]["choices"][number]} choice */
  const question = ({ rule, question: legend, agreed: usual, answers }) =>
    html`<${Choice}
      look=${answers[0].example ? "list" : "segments"}
      legend=${legend}
      options=${answers.map(({ value, label, example }) => ({ value, label, note: example }))}
      value=${house[rule] ?? usual}
      onChange=${(/** @type {string} */ value) => set(rule, value)}
    />`;
  const first =
    upFront &&
    html`<div class="stack up-front">
      ${rules.choices.choices.filter(isFirst).map(question)} ${kinds}
    </div>`;
  return html`${!folded && first}
    <details class="house-rules">
      <summary>
        ${t("page-house-rules")}
        <small>${agreed === "" ? t("page-house-usual") : agreed}</small>
      </summary>
      <div class="stack">
        ${folded && first}
        ${rules?.choices.choices.filter((choice) => !isFirst(choice)).map(question)}
        ${rules &&
        html`<${Amounts} rules=${rules} house=${house} set=${set}>${!upFront && kinds}<//>`}
        <${Problem} error=${error} />
        ${Object.keys(house).length > 0 &&
        html`<button type="button" class="button" onClick=${() => onChange({})}>
          ${t("page-house-reset")}
        </button>`}
      </div>
    </details>`;
}

/** @param {{rules: Rules, house: Record<string, string>, set: SetRule, children: unknown}} props */
function Amounts({ rules, house, set, children }) {
  const { columns, box_values: boxValues } = rules.choices;
  const counts = Array.from({ length: columns.high - columns.low + 1 }, (_, n) => columns.low + n);
  return html`
    <${Choice}
      legend=${columns.label}
      options=${counts.map((count) => ({ value: String(count), label: count }))}
      value=${house[columns.rule] ?? (rules.heads.length ? "" : String(columns.agreed))}
      onChange=${(/** @type {string} */ value) => set(columns.rule, value)}
    />
    ${children}
    ${boxValues.length > 0 &&
    html`<fieldset>
      <legend>${t("page-house-values")}</legend>
      <div class="amounts">
        ${boxValues.map(
          (amount) => html`<${BoxValue} amount=${amount} typed=${house[amount.rule]} set=${set} />`,
        )}
      </div>
    </fieldset>`}
  `;
}

/**
 * A field that is left empty goes back to its last value.
 * @param {{amount: Amount, typed?: string, set: SetRule}} props
 */
function BoxValue({ amount, typed, set }) {
  const [emptied, setEmptied] = useState(false);
  /** @param {{target: HTMLInputElement}} input */
  function onInput({ target: { value } }) {
    setEmptied(!value);
    if (value) set(amount.rule, value);
  }
  return html`<label class="field">
    <small>${amount.label}</small>
    <input
      type="number"
      inputmode="numeric"
      min=${amount.low}
      max=${amount.high}
      value=${emptied ? "" : (typed ?? amount.agreed)}
      onInput=${onInput}
      onBlur=${() => setEmptied(false)}
    />
  </label>`;
}
