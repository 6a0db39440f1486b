/** After the game: the ranking, the ways on, and the whole sheet. */

import { KeepScore } from "../circle/keep-score.js";
import { noteResult } from "../coach/history/results.js";
import { FairDice } from "../menu/fair-dice.js";
import { RecordLink } from "../menu/record-link.js";
import { Dialog } from "../parts/dialog.js";
import { Die } from "../parts/dice.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/notices.js";
import { Sheet } from "../parts/sheet.js";
import { useAction } from "../shell/action.js";
import { api } from "../shell/api.js";
import { html, useEffect, useRef, useState } from "../shell/preact.js";
import { go } from "../shell/router.js";
import { t } from "../shell/words.js";
import { carryKeys } from "./keys.js";
import { outcome, spellCorrection } from "./sentences.js";
import { send } from "./sitting.js";
import { useWriting } from "./writing.js";

/**
 * @import { Table } from "../shell/answers.js"
 * @import { Sitting } from "./sitting.js"
 */

/** @param {{sitting: Sitting}} props */
export function Ending({ sitting }) {
  const { table, rules, keys } = sitting;
  const writing = useWriting(sitting);
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  // So that My games keeps the result, even if the table is deleted before it is next opened.
  useEffect(() => void (keys.any && noteResult(table.id).catch(() => {})), [table.version]);
  return html`
    ${table.big_general !== null && html`<${BigGeneral} dice=${table.turn.dice} />`}
    <section class="paper stack result">
      <h2 ref=${heading} tabindex="-1">${outcome(sitting)}</h2>
      ${(table.players.length > 1 || table.ended) && html`<${Ranking} ...${table} />`}
      ${table.corrections.map((made) => html`<small>${spellCorrection(sitting, made)}</small>`)}
      <${WaysOn} sitting=${sitting} />
    </section>
    <${Sheet} rules=${rules} players=${table.players} ...${writing.sheet} />
    ${writing.slip}
  `;
}

/** @param {{dice: number[]}} props */
function BigGeneral({ dice }) {
  return html`<div class="big-general">
    <p>${t("game-big-general")}</p>
    <div role="img" aria-label=${dice.join(" ")}>
      ${dice.map((face, at) => html`<span style=${{ "--at": at }}><${Die} face=${face} /></span>`)}
    </div>
  </div>`;
}

/** @param {Table} props */
function Ranking({ players, ended }) {
  return html`<ol class="ranking">
    ${players
      .toSorted((one, other) => one.rank - other.rank)
      .map(
        ({ rank, name, total, resigned, stand_in_turns: stoodIn }) =>
          html`<li value=${rank} class=${rank === 1 && !ended ? "winner" : ""}>
            <b>${rank}.</b>
            <bdi class="written clipped" title=${name}>${name}</bdi>
            ${resigned && html`<small>${t("game-out")}</small>`}
            ${!resigned &&
            stoodIn > 0 &&
            html`<small>${t("menu-stood-in", { count: stoodIn })}</small>`}
            <span class="written numeral total">${total}</span>
          </li>`,
      )}
  </ol>`;
}

/** @param {{sitting: Sitting}} props */
function WaysOn({ sitting }) {
  const { table, keys, offline } = sitting;
  const { id, rematch, undo } = table;
  const { run, error } = useAction();
  const [checking, setChecking] = useState(false);
  const follow = useRematch(table);
  const playAgain = async () =>
    follow(rematch ?? (await api(`/tables/${id}/rematch`, { key: keys.any, method: "POST" })).id);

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
      html`<a href="/t/${id}/review"><${Icon} name="chart" />${t("menu-review")}</a>`}
      <${KeepScore} sitting=${sitting} />
      ${table.fairness &&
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
  const settled = useRef(rematch !== null);
  /** @param {string} next */
  function follow(next) {
    settled.current = true;
    carryKeys(id, next);
    if (location.pathname !== `/t/${next}`) go(`/t/${next}`);
  }
  useEffect(() => {
    if (rematch && !settled.current) follow(rematch);
  }, [rematch]);
  return follow;
}
