/** For a sheet of several columns: each player's few costly decisions, and the loss by column. */

import { html } from "../../shell/preact.js";
import { t } from "../../shell/words.js";
import { signed } from "../parts/figures.js";
import { Grade, MoveName } from "../parts/moves.js";
import { worstDecisions } from "./reading.js";

/** @import { Account, Review } from "../../shell/answers.js" */

const FEW = 3;

/** @param {{review: Review, onOpen: (turn: number) => void}} props */
export function Mattered({ review, onOpen }) {
  const slipped = review.players.filter((account) => worstDecisions(account).length);
  if (review.columns.length < 2 || !slipped.length) return null;
  /** @param {Account} account */
  const of = (account) =>
    html`<div class="stack">
      <h3><bdi class="written">${account.name}</bdi></h3>
      <dl class="by-column" aria-label=${t("study-by-column")}>
        ${review.columns.map(
          (name, at) =>
            html`<div>
              <dt>${name}</dt>
              <dd>${signed(-account.column_losses[at])}</dd>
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
              </button>`,
          )}
      </div>
    </div>`;
  return html`<section class="paper stack mattered" aria-labelledby="mattered">
    <h2 id="mattered">${t("study-mattered")}</h2>
    ${slipped.map(of)}
  </section>`;
}
