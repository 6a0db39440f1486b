/** After the game: the ranking, the ways on, and the whole sheet. */

import { ResultsAt } from "../challenge/results.js";
import { Die } from "../parts/dice.js";
import { Ranking } from "../parts/ranking.js";
import { Sheet } from "../parts/sheet.js";
import { html, useEffect, useRef } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { outcome, spellCorrection } from "../sitting/sentences.js";
import { Meaning } from "./meaning.js";
import { WaysOn } from "./ways-on.js";
import { useWriting } from "./writing.js";

/**
 * @import { Table } from "../shell/answers.js"
 * @import { Sitting } from "../sitting/sitting.js"
 */

/** @param {{sitting: Sitting}} props */
export function Ending({ sitting }) {
  const { table, rules, keys } = sitting;
  const writing = useWriting(sitting);
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return html`
    ${table.big_general !== null && html`<${BigGeneral} dice=${table.turn.dice} />`}
    <section class="paper stack result">
      <h2 ref=${heading} tabindex="-1">${outcome(sitting)}</h2>
      ${(table.players.length > 1 || table.ended) && html`<${RankingAt} ...${table} />`}
      ${keys.any && html`<${Meaning} sitting=${sitting} />`}
      ${table.corrections.map((made) => html`<small>${spellCorrection(sitting, made)}</small>`)}
      <${ResultsAt} sitting=${sitting}><${WaysOn} sitting=${sitting} /><//>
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
function RankingAt({ players, ended }) {
  const places = players.map(({ rank, name, total, resigned, stand_in_turns: count }) => {
    const note = resigned ? t("game-out") : count > 0 && t("menu-stood-in", { count });
    return { rank, name, total, note };
  });
  return html`<${Ranking} places=${places} isWon=${!ended} />`;
}
