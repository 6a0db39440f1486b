import { Icon } from "../parts/icon.js";
import { html } from "../shell/preact.js";
import { witnessed } from "../shell/witness.js";
import { t } from "../shell/words.js";
import { checkDice } from "./dice-check.js";

/** @import { Fairness, Player, Table } from "../shell/answers.js" */

/** The server's promise during a game, and its check after. @param {{table: Table}} props */
export function FairDice({ table: { id, fairness, players } }) {
  if (!fairness) return null;
  return html`
    ${fairness.seed
      ? html`<${Verdict} id=${id} fairness=${fairness} players=${players} />`
      : html`<p>${t("menu-fair-promise")}</p>`}
    <p class="field">
      <span class="caption">${t("menu-commitment")}</span><code>${fairness.commitment}</code>
    </p>
    ${fairness.seed &&
    html`<p class="field">
        <span class="caption">${t("menu-seed")}</span><code>${fairness.seed}</code>
      </p>
      <small>${t("menu-fair-elsewhere")} <code>kockice verify FILE</code></small>`}
  `;
}

/** @param {{id: string, fairness: Fairness, players: Player[]}} props */
function Verdict({ id, fairness, players }) {
  const seen = witnessed(id);
  const { count, ...kept } = checkDice(fairness, players, seen);
  const fair = Object.values(kept).every(Boolean);
  const checked = Object.entries(kept).filter(
    ([name, holds]) => seen.salts.length || !holds || ["seed", "throws"].includes(name),
  );
  const sighted = seen.fromStart ? "yes" : seen.commitment ? "late" : "unseen";
  /** @type {(name: string, holds: boolean) => string} */
  const finding = (name, holds) => (holds ? (name === "seed" ? sighted : "yes") : "no");
  return html`
    <p class=${fair ? "seal holds" : "seal fails"}>
      ${t(fair ? (seen.fromStart ? "menu-fair-yes" : "menu-fair-fits") : "menu-fair-no")}
    </p>
    <ul class="checks">
      ${checked.map(
        ([name, holds]) =>
          html`<li class=${holds ? "holds" : "fails"}>
            <${Icon} name=${holds ? "check" : "close"} />
            <span>${t(`menu-fair-${name}-${finding(name, holds)}`, { count })}</span>
          </li>`,
      )}
    </ul>
  `;
}
