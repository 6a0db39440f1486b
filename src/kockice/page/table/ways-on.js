/** The ways on from a table whose game is over. */

import { Challenging } from "../challenge/sending.js";
import { KeepScore } from "../circle/keep-score.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { api } from "../shell/api.js";
import { html, useEffect, useRef } from "../shell/preact.js";
import { address, go } from "../shell/router.js";
import { HAS_SERVER, linkTo } from "../shell/site.js";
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
  const follow = useRematch(table);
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
    !table.challenge &&
    html`<button type="button" class="button primary" onClick=${() => run(playAgain)}>
      ${t(rematch ? "menu-to-rematch" : table.dice === "real" ? "menu-next-game" : "menu-rematch")}
    </button>`}
    <div class="menu">
      <${Challenging} sitting=${sitting} />
      ${!table.sealed &&
      html`<a href=${linkTo(`/t/${id}/review`)}><${Icon} name="chart" />${t("menu-review")}</a>`}
      ${table.challenge &&
      html`<a href=${linkTo("/")}><${Icon} name="next" />${t("ending-another")}</a>`}
      ${HAS_SERVER && !table.challenge && html`<${KeepScore} sitting=${sitting} />`}
      ${undo !== null &&
      keys.ofSeat.has(undo) &&
      html`<button
        type="button"
        onClick=${() => run(() => send(sitting, "undo", keys.ofSeat.get(undo)))}
      >
        <${Icon} name="undo" />${t("game-undo")}
      </button>`}
    </div>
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
