import { api, gamePath, refusedWith } from "../shell/api.js";
import { useLoaded } from "../shell/loaded.js";
import { html } from "../shell/preact.js";
import { useStore } from "../shell/store.js";
import { language, t } from "../shell/words.js";
import { Choice } from "./choice.js";
import { ColumnKinds } from "./column-kinds.js";
import { Problem } from "./notices.js";

/**
 * @import { Rules } from "../shell/answers.js"
 * @typedef {(rule: string, value: string) => void} SetRule
 */

/**
 * The agreements that a game names, folded away until wanted. Give it `key=${game}`.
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
      ${rules.choices.choices.filter(isFirst).map(question)}
      <${ColumnKinds} rules=${rules} house=${house} onChange=${onChange} />
    </div>`;
  const questions = rules?.choices.choices.filter((choice) => !isFirst(choice));
  if (questions?.length === 0 && !upFront && !agreed) return null;
  return html`${!folded && first}
    <details class="house-rules" aria-busy=${String(!rules && !error)}>
      <summary>
        ${t("page-house-rules")}
        <small>${agreed === "" ? t("page-house-usual") : agreed}</small>
      </summary>
      <div class="stack">
        ${folded && first} ${questions?.map(question)}
        <${Problem} error=${error} />
        ${Object.keys(house).length > 0 &&
        html`<button type="button" class="button" onClick=${() => onChange({})}>
          ${t("page-house-reset")}
        </button>`}
      </div>
    </details>`;
}
