/** Moves as the coach has weighed them. They need coach/parts/moves.css. */

import { Hand } from "../../parts/dice.js";
import { html, useState } from "../../shell/preact.js";
import { t } from "../../shell/words.js";
import { figure, finePercent, signed } from "./figures.js";

/** @import { Advice, Weighed } from "../../shell/answers.js" */

/** Chess's marks, so that colour is not all that tells the grades apart. */
export const SIGNS = /** @type {Record<string, string>} */ ({
  best: "✓",
  good: "≈",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
  "for-the-win": "!",
});

/**
 * @param {{keep?: number[], announce?: string, box?: string}} one
 * @param {{keep?: number[], announce?: string, box?: string}} other
 */
export function isSameMove(one, other) {
  return (
    one.box === other.box &&
    one.announce === other.announce &&
    String(one.keep?.toSorted()) === String(other.keep?.toSorted())
  );
}

/** The first move that is right. One before it only seems to win more. @param {Weighed[]} moves */
export const advised = (moves) => moves.find(({ right }) => right);

/** @param {{move: Weighed}} props */
export function MoveName({ move: { keep, text } }) {
  return html`<b class="move-name">
    ${keep?.length ? html`${t("moves-keep")} <${Hand} dice=${keep} />` : text}
  </b>`;
}

/** @param {{grade: string, loss?: number, decimals?: number}} props */
export function Grade({ grade, loss = 0, decimals = 1 }) {
  return html`<span class="grade" data-grade=${grade}>
    <i aria-hidden="true">${SIGNS[grade]}</i>
    <span>${t(`coach-grade-${grade}`)}</span>
    ${grade !== "best" && loss > 0 && html` <b>${signed(-loss, decimals)}</b>`}
  </span>`;
}

/**
 * Every move, the best first. All but the first few are folded away.
 * @param {{advice: Advice, few?: number}} props
 */
export function MoveList({ advice: { moves, notes, exact, win_exact: winExact }, few = 4 }) {
  const [all, setAll] = useState(false);
  const best = advised(moves);
  return html`
    ${moves.length > 0 &&
    html`<div>
      <p class="moves-head caption" aria-hidden="true">
        <span>${t(winExact === undefined ? "moves-by-points" : "moves-by-win")}</span>
        <span>${t("moves-expected")}</span>
      </p>
      <ol class="moves">
        ${moves.slice(0, all ? undefined : few).map(
          (move) =>
            html`<li class=${move === best ? "advised" : ""}>
              <${MoveName} move=${move} />
              <span class="expected">
                <span class="unseen">${t("moves-expected")} </span>
                <b>${figure(move.expected, exact ? 2 : 0)}</b>
              </span>
              <${Grade} grade=${move.grade} loss=${move.loss} decimals=${exact ? 2 : 1} />
              ${move.win !== undefined &&
              html`<small class="win">${finePercent(move.win, winExact)}</small>`}
              <p class="note reasons">${move.reasons?.join(" ")}</p>
            </li>`,
        )}
      </ol>
    </div>`}
    ${moves.length > few &&
    html`<button
      type="button"
      class="button"
      aria-expanded=${String(all)}
      onClick=${() => setAll(!all)}
    >
      ${all ? t("moves-fewer") : t("moves-all", { count: moves.length })}
    </button>`}
    ${moves.length > 0 && html`<p class="note">${t("moves-expected-note")}</p>`}
    ${notes.map((note) => html`<p class=${moves.length ? "note" : ""}>${note}</p>`)}
  `;
}
