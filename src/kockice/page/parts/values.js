import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { spellScore } from "./places.js";
import { Written } from "./sheet-cell.js";

/**
 * @import { Value } from "../shell/answers.js"
 * @import { Score } from "./places.js"
 */

/**
 * A key for each value that a box can hold.
 * @param {object} props
 * @param {Value[]} props.values
 * @param {number} [props.extra] What five alike now earn. Their values then come again, with it.
 * @param {(score: Score) => void} props.onPick
 */
export function Values({ values, extra = 0, onPick }) {
  const jokers = extra ? values.filter(({ joker }) => joker) : [];
  /** @type {(value: Value, bonus: number) => unknown} */
  function key({ points, served }, bonus) {
    const score = { points, extra: bonus };
    return html`<button
      type="button"
      aria-label=${served ? `${spellScore(score)} ${t("page-served")}` : spellScore(score)}
      onClick=${() => onPick(score)}
    >
      <${Written} points=${points} />
      ${served && html`<small>${t("page-served")}</small>`}
      ${bonus > 0 && html`<small>+${bonus}</small>`}
    </button>`;
  }
  return html`
    <div class="values">${values.map((value) => key(value, 0))}</div>
    ${jokers.length > 0 &&
    html`<h3>${t("page-with-extra", { extra })}</h3>
      <div class="values">${jokers.map((value) => key(value, extra))}</div>`}
  `;
}
