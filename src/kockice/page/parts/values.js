import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { spellScore } from "./places.js";
import { Written } from "./sheet-cell.js";

/** @import { Score } from "../shell/answers.js" */

/**
 * A key for each value that a box can hold. Those that bring the extra stand apart.
 * Needs look/keys.css.
 * @param {{scores: Score[], onPick: (score: Score) => void}} props
 */
export function Values({ scores, onPick }) {
  const withExtra = scores.filter((score) => score.extra);
  const keys = (/** @type {Score[]} */ some) =>
    html`<div class="values">
      ${some.map(
        (score) =>
          html`<button type="button" aria-label=${spellScore(score)} onClick=${() => onPick(score)}>
            <${Written} points=${score.points} />
            ${score.extra > 0 && html`<small>+${score.extra}</small>`}
          </button>`,
      )}
    </div>`;
  return html`
    ${keys(scores.filter((score) => !score.extra))}
    ${withExtra.length > 0 &&
    html`<h3>${t("page-with-extra", { extra: withExtra[0].extra })}</h3>
      ${keys(withExtra)}`}
  `;
}
