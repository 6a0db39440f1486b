/** For a sheet of several columns: each player's few costly decisions, and the loss by column. */

import { html } from "../../shell/preact.js";
import { t } from "../../shell/words.js";
import { signed } from "../parts/figures.js";
import { Grade, MoveName } from "../parts/moves.js";
import { worstDecisions } from "./reading.js";

/** @import { Account, Review } from "../../shell/answers.js" */

const FEW = 3;

/** @type {(account: Account, column: number) => boolean} */
const isWorst = ({ column_losses: losses }, column) => losses[column] === Math.max(...losses);

/** @param {{review: Review, onOpen: (turn: number) => void}} props */
export function Mattered({ review, onOpen }) {
  const slipped = review.players.filter((account) => worstDecisions(account).length);
  if (review.columns.length < 2 || !slipped.length) return null;
  /** @param {Account} account */
  const of = (account) =>
    html`<div class="stack">
      <h3><bdi class="written">${account.name}</bdi></h3>
      <p class="caption">${t("study-by-column")}</p>
      <dl class="by-column">
        ${review.columns.map(
          (name, at) =>
            html`<div class=${isWorst(account, at) ? "worst" : ""}>
              <dt>${name}</dt>
              <dd>
                ${signed(-account.column_losses[at], review.exact ? 1 : 0)}${isWorst(account, at) &&
                html`<small>${t("study-worst-column")}</small>`}
              </dd>
            </div>`,
        )}
      </dl>
      <div class="menu">
        ${worstDecisions(account)
          .slice(0, FEW)
          .map(
            ({ turn, round, played }) =>
              html`<button type="button" onClick=${() => onOpen(turn)}>
                <span
                  ><small>${t("study-round", { round })}</small> <${MoveName} move=${played}
                /></span>
                <${Grade} grade=${played.grade} loss=${played.loss} />
                <small class="reason">${played.reasons?.[0]}</small>
              </button>`,
          )}
      </div>
    </div>`;
  return html`<section class="paper stack mattered" aria-labelledby="mattered">
    <h2 id="mattered">${t("study-mattered")}</h2>
    ${slipped.map(of)}
  </section>`;
}
