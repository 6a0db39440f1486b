/** The circle's games under way: those that await this member first, then their others. */

import { useTitles } from "../coach/history/rule-sets.js";
import { Dialog } from "../parts/dialog.js";
import { Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { api } from "../shell/api.js";
import { html, useState } from "../shell/preact.js";
import { spellDate, t } from "../shell/words.js";
import { sortKeys } from "../sitting/keys.js";
import { goToTable, sitDown, usePart } from "./visit.js";

/**
 * @import { RunningGame as Game } from "../shell/answers.js"
 * @import { Visit } from "./visit.js"
 */

const AT_ONCE = 5;

/** @param {{visit: Visit}} props */
export function Running({ visit }) {
  const { me = "" } = visit;
  /** @type {Game[]} */
  const games = usePart(visit, "/tables").value?.tables ?? [];
  const titleOf = useTitles(games.map(({ game }) => ({ game, rules: {} })));
  const [most, setMost] = useState(AT_ONCE);
  const [shared, setShared] = useState(/** @type {Game | null} */ (null));
  const { run, error } = useAction();
  const isMyTurn = (/** @type {Game} */ game) =>
    game.dice !== "real" && game.players[game.turn] === me;
  const urgency = (/** @type {Game} */ game) =>
    Number(isMyTurn(game)) + Number(game.players.includes(me));
  const takeSeat = (/** @type {string} */ id) =>
    sitDown(visit, `/tables/${id}/seats`, { name: me });

  /** A device that plays for everybody would lose a seat, so that is asked first. @param {Game} game */
  async function open(game) {
    const { id, players, dice, own } = game;
    const isShared = async () => players.length > 1 && (await api(`/tables/${id}`)).key_count === 1;
    const seat = players.indexOf(me);
    if (seat < 0 || !own || (await sortKeys(id)).ofSeat.has(seat)) goToTable(visit, id);
    else if (dice === "real" || (await isShared())) setShared(game);
    else await takeSeat(id);
  }

  /** @param {Game} game */
  function row(game) {
    const { id, players, round, rounds, turn, moved } = game;
    const day = spellDate(new Date(1000 * moved), { day: "numeric", month: "short" });
    return html`<button key=${id} type="button" onClick=${() => run(() => open(game))}>
      <span class="lines">
        <span class="clipped"
          ><b>${titleOf({ game: game.game, rules: {} })}</b
          >${` · ${t("page-round", { round, rounds })}`}</span
        >
        <small class="clipped">${players.join(" · ")}</small>
        <small class="clipped">
          ${`${day} · `}${isMyTurn(game)
            ? html`<mark>${t("page-your-turn")}</mark>`
            : t("page-turn-of", { name: players[turn] })}
        </small>
      </span>
    </button>`;
  }

  if (!games.length) return null;
  return html`
    <div class="menu running">
      ${games
        .toSorted((one, other) => urgency(other) - urgency(one))
        .slice(0, most)
        .map(row)}
      ${games.length > most &&
      html`<button type="button" onClick=${() => setMost(most + 2 * AT_ONCE)}>
        ${t("history-older")}
      </button>`}
    </div>
    ${shared
      ? html`<${Dialog} title=${t("company-pad")} onClose=${() => setShared(null)}>
          <p>${t(shared.dice === "real" ? "company-pad-note" : "company-shared-note")}</p>
          <${Problem} error=${error} />
          <div class="row even">
            <button type="button" class="button" onClick=${() => run(() => takeSeat(shared.id))}>
              ${t("company-pad-take")}
            </button>
            <button
              type="button"
              class="button primary"
              onClick=${() => goToTable(visit, shared.id)}
            >
              ${t("company-pad-watch")}
            </button>
          </div>
        <//>`
      : html`<${Problem} error=${error} />`}
  `;
}
