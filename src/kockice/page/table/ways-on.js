/** The ways on from a table whose game is over. */

import { KeepScore } from "../circle/keep-score.js";
import { noteResult } from "../coach/history/results.js";
import { FairDice } from "../menu/fair-dice.js";
import { RecordLink } from "../menu/record-link.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { api } from "../shell/api.js";
import { html, useEffect, useRef, useState } from "../shell/preact.js";
import { address, go } from "../shell/router.js";
import { HAS_SERVER, IS_APP, linkTo } from "../shell/site.js";
import { t } from "../shell/words.js";
import { carryKeys } from "../sitting/keys.js";
import { send } from "../sitting/sitting.js";

/**
 * @import { Table } from "../shell/answers.js"
 * @import { Sitting } from "../sitting/sitting.js"
 */

/** @param {{sitting: Sitting}} props */
export function WaysOn({ sitting }) {
  const { table, keys, offline } = sitting;
  const { id, rematch, undo } = table;
  const { run, error } = useAction();
  const [checking, setChecking] = useState(false);
  const follow = useRematch(table);
  // So that My games keeps the result, even if the table is deleted before it is next opened.
  // The totals come first, for nobody may stay until the review is there.
  useEffect(() => {
    if (!keys.any) return;
    noteResult(id, false)
      .then(() => (IS_APP ? undefined : noteResult(id, true)))
      .catch(() => {});
  }, [table.version]);
  // The rematch that the table names may have been deleted. A player then gets a new one.
  const asked = () =>
    keys.any
      ? api(`/tables/${id}/rematch`, { key: keys.any, method: "POST" })
      : api(`/tables/${rematch}`);
  const playAgain = async () => follow((await asked()).id);

  return html`
    ${offline && html`<p class="problem" role="alert">${t("game-offline")}</p>`}
    <${Problem} error=${error} />
    ${table.sealed && html`<p>${t("menu-sealed")}</p>`}
    ${(keys.any || rematch) &&
    !table.contest &&
    html`<button type="button" class="button primary" onClick=${() => run(playAgain)}>
      ${t(rematch ? "menu-to-rematch" : table.dice === "real" ? "menu-next-game" : "menu-rematch")}
    </button>`}
    <div class="menu">
      ${!table.sealed &&
      html`<a href=${linkTo(`/t/${id}/review`)}><${Icon} name="chart" />${t("menu-review")}</a>`}
      ${HAS_SERVER && html`<${KeepScore} sitting=${sitting} />`}
      ${table.fairness &&
      !IS_APP &&
      html`<button type="button" onClick=${() => setChecking(true)}>
        <${Icon} name="shield" />${t("menu-check-dice")}
      </button>`}
      ${undo !== null &&
      keys.ofSeat.has(undo) &&
      html`<button
        type="button"
        onClick=${() => run(() => send(sitting, "undo", keys.ofSeat.get(undo)))}
      >
        <${Icon} name="undo" />${t("game-undo")}
      </button>`}
      <${RecordLink} table=${table} />
    </div>
    ${checking &&
    html`<${Dialog} title=${t("menu-fair")} onClose=${() => setChecking(false)}>
      <${FairDice} table=${table} />
    <//>`}
  `;
}

/**
 * Whoever has the ranking on the screen when a rematch is called goes along, keys and all.
 * @param {Table} table
 */
function useRematch({ id, rematch }) {
  const settled = useRef(rematch);
  /** @param {string} next */
  function follow(next) {
    settled.current = next;
    carryKeys(id, next);
    if (address.value.pathname !== `/t/${next}`) go(`/t/${next}`);
  }
  useEffect(() => {
    if (rematch && rematch !== settled.current) follow(rematch);
  }, [rematch]);
  return follow;
}
