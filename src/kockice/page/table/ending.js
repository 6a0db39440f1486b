/** After the game: the ranking, the ways on, and the whole sheet. */

import { Die } from "../parts/dice.js";
import { Sheet } from "../parts/sheet.js";
import { html, useEffect, useRef } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { outcome, spellCorrection } from "../sitting/sentences.js";
import { WaysOn } from "./ways-on.js";
import { useWriting } from "./writing.js";

/**
 * @import { Table } from "../shell/answers.js"
 * @import { Sitting } from "../sitting/sitting.js"
 */

/** @param {{sitting: Sitting}} props */
export function Ending({ sitting }) {
  const { table, rules } = sitting;
  const writing = useWriting(sitting);
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return html`
    ${table.big_general !== null && html`<${BigGeneral} dice=${table.turn.dice} />`}
    <section class="paper stack result">
      <h2 ref=${heading} tabindex="-1">${outcome(sitting)}</h2>
      ${(table.players.length > 1 || table.ended) && html`<${Ranking} ...${table} />`}
      ${table.corrections.map((made) => html`<small>${spellCorrection(sitting, made)}</small>`)}
      <${WaysOn} sitting=${sitting} />
    </section>
    <${Sheet} rules=${rules} players=${table.players} ...${writing.sheet} />
    ${writing.dialog}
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
