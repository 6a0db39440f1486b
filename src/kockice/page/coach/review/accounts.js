/** The verdict, and each player's total as a sum done on paper. */

import { Icon } from "../../parts/icon.js";
import { html, useState } from "../../shell/preact.js";
import { linkTo } from "../../shell/site.js";
import { t } from "../../shell/words.js";
import { Swatch } from "../parts/crayons.js";
import { figure, signed, tone } from "../parts/figures.js";
import { hereWith, worstDecisions } from "./reading.js";

/** @import { Review } from "../../shell/answers.js" */

/** @typedef {"par" | "luck" | "skill" | "unjudged" | "unplayed"} Part */

/** @type {Part[]} */
const PARTS = ["par", "luck", "skill", "unjudged", "unplayed"];
const FEW = 4;
/** A bar is full at the largest figure, but small figures never look large. */
const LEAST_FULL_BAR = 30;

/** @param {{review: Review}} props */
export function Accounts({ review }) {
  const { players, winners, labels } = review;
  const [all, setAll] = useState(false);
  const won = (/** @type {number} */ seat) => Number(winners.includes(players[seat].name));
  const ranked = [...players.keys()].sort(
    (a, b) => won(b) - won(a) || players[b].total - players[a].total,
  );
  const sizes = players.flatMap(({ luck, skill }) => [Math.abs(luck), Math.abs(skill)]);
  const full = Math.max(LEAST_FULL_BAR, ...sizes);
  const used = PARTS.filter((part) => ranked.some((seat) => partsOf(review, seat).includes(part)));
  return html`<section class="paper verdict" aria-labelledby="verdict">
    <div class="stack">
      <h2 id="verdict">${t("study-question")}</h2>
      <p class="said">${review.verdict}</p>
    </div>
    <div class="stack sums">
      <ul class="accounts">
        ${ranked
          .slice(0, all ? undefined : FEW)
          .map(
            (seat) => html`<${Account} key=${seat} review=${review} seat=${seat} full=${full} />`,
          )}
      </ul>
      ${players.length > FEW &&
      html`<button
        type="button"
        class="button"
        aria-expanded=${String(all)}
        onClick=${() => setAll(!all)}
      >
        ${all ? t("study-fewer") : t("study-everybody", { count: players.length })}
      </button>`}
    </div>
    <div class="stack small-print">
      <ul class="note">
        ${used.map((part) => html`<li><b>${labels[part]}:</b> ${t(`study-means-${part}`)}</li>`)}
      </ul>
      ${review.notes.map((note) => html`<p class="note">${note}</p>`)}
    </div>
  </section>`;
}

/**
 * Luck and skill are left out where nothing is known of them, lest 0 be read as a judgement.
 * @param {Review} review
 * @param {number} seat
 */
function partsOf({ players, turns }, seat) {
  const { decisions, rounded, unjudged_turns: unjudgedTurns } = players[seat];
  const shown = {
    par: true,
    luck: turns.some((turn) => turn.seat === seat && turn.known === "all"),
    skill: decisions.length > 0,
    unjudged: unjudgedTurns > 0,
    unplayed: false,
  };
  return PARTS.filter((part) => shown[part] || rounded[part]);
}

/** @param {{review: Review, seat: number, full: number}} props */
function Account({ review, seat, full }) {
  const { labels, exact, players } = review;
  const { name, total, rounded, decisions, kinds, beaten } = players[seat];
  const right = decisions.filter(({ played }) => played.right).length;
  const decimals = exact ? 1 : 0;
  /** @param {Part} part */
  function row(part) {
    const judged = part === "luck" || part === "skill";
    return html`<div
      data-part=${part}
      class=${judged ? `judged ${tone(rounded[part])}` : ""}
      style=${{ "--share": Math.abs(rounded[part]) / full }}
    >
      <dt>${labels[part]}</dt>
      <dd>${part === "par" ? figure(rounded.par, decimals) : signed(rounded[part], decimals)}</dd>
    </div>`;
  }
  return html`<li>
    <h3>
      <${Swatch} seat=${seat} /><bdi class="written clipped" title=${name}>${name}</bdi>
      ${players.length > 1 &&
      !review.ended &&
      review.winners.includes(name) &&
      html`<span class="won"
        >${t(players[seat].stand_in_turns ? "study-won-with-stand-in" : "study-won")}</span
      >`}
    </h3>
    <dl>
      ${partsOf(review, seat).map(row)}
      <div data-part="total">
        <dt>${labels.total}</dt>
        <dd class="written">${total}</dd>
      </div>
    </dl>
    ${beaten && html`<p class="note">${beaten}</p>`}
    ${decisions.length > 0 &&
    html`<p class="note">${t("study-right", { right, count: decisions.length })}</p>`}
    ${kinds.length > 0 &&
    html`<ul class="note kinds" aria-label=${t("slip-by-kind")}>
      ${kinds.map((kind) => html`<li>${kind.name} <b>${signed(-kind.loss, decimals)}</b></li>`)}
    </ul>`}
    ${worstDecisions(players[seat]).length > 0 &&
    html`<a
      class="button"
      href=${linkTo(hereWith({ again: seat + 1 }))}
      aria-label="${t("study-again")}: ${name}"
    >
      <${Icon} name="undo" />${t("study-again")}
    </a>`}
  </li>`;
}
