/** One turn of a review: each throw with the move played, the best one and the loss. */

import { Hand } from "../../parts/dice.js";
import { Icon } from "../../parts/icon.js";
import { spellScore } from "../../parts/places.js";
import { html, useState } from "../../shell/preact.js";
import { t } from "../../shell/words.js";
import { finePercent, signed, tone } from "../parts/figures.js";
import { Grade, isSameMove, MoveName } from "../parts/moves.js";
import { mistakes, positionOf } from "./reading.js";
import { Why } from "./why.js";

/**
 * @import { Decision, Review, ReviewedTurn, Weighed } from "../../shell/answers.js"
 * @import { Stepping } from "./stepping.js"
 */

/** @param {{review: Review, stepping: Stepping}} props */
export function Turn({ review, stepping: { at, stops, before, after, goTo, keepPlace } }) {
  const turn = review.turns[at];
  const { name, decisions } = review.players[turn.seat];
  const made = decisions.filter((decision) => decision.turn === at);
  const slips = mistakes(review)
    .map((decision) => decision.turn)
    .filter((it) => stops.includes(it));

  /** @type {(to: number | undefined, label: string, icon: "back" | "next") => unknown} */
  const arrow = (to, label, icon) =>
    html`<button
      type="button"
      class="round"
      data-quick
      aria-label=${label}
      aria-disabled=${String(to === undefined)}
      onClick=${() => goTo(to)}
    >
      <${Icon} name=${icon} />
    </button>`;

  return html`<section class="paper stack turn" aria-label=${t("study-turn")}>
    <div class="heading">
      ${arrow(before, t("study-before"), "back")}
      <h2 class="clipped" aria-live="polite" aria-atomic="true">
        ${t("study-whose", { round: turn.round, name })}
      </h2>
      ${arrow(after, t("study-after"), "next")}
    </div>
    <div class="row worth">
      <${Worth} review=${review} turn=${turn} />
      ${slips.length > 0 &&
      html`<button
        type="button"
        class="button"
        onClick=${() => goTo(slips.find((it) => it > at) ?? slips[0])}
      >
        ${t("study-next-mistake")}
      </button>`}
    </div>
    <div class="stack" aria-live="polite" aria-atomic="true">
      ${made.length > 0 &&
      html`<ol class="throws">
        ${made.map(
          (decision) =>
            html`<${Decided}
              key="${at} ${decision.throw} ${decision.played.text}"
              review=${review}
              decision=${decision}
              keepPlace=${keepPlace}
            />`,
        )}
      </ol>`}
      <${Undecided}
        review=${review}
        turn=${turn}
        decided=${new Set(made.map((decision) => decision.throw)).size}
      />
    </div>
  </section>`;
}

/** What the turn added to the total. @param {{review: Review, turn: ReviewedTurn}} props */
function Worth({ review: { labels }, turn }) {
  const parts = /** @type {const} */ ({
    all: ["luck", turn.stand_in ? "unjudged" : "skill"],
    "last-throw": ["unjudged", "skill"],
    points: ["unjudged"],
  })[turn.known];
  return html`<dl>
    ${parts.map(
      (part) =>
        html`<div class=${part === "unjudged" ? "" : tone(turn[part])}>
          <dt>${labels[part]}</dt>
          <dd>${signed(turn[part])}</dd>
        </div>`,
    )}
  </dl>`;
}

/** @param {{review: Review, decision: Decision, keepPlace: () => void}} props */
function Decided({ review, decision, keepPlace }) {
  const { played, best, to_win: toWin } = decision;
  const counted = review.turns[decision.turn].known === "all";
  const [isAsked, ask] = useState(false);
  /** Back closes a dialog only if the address stays as it was when that opened. */
  function open() {
    keepPlace();
    ask(true);
  }
  /** @type {(caption: string, move: Weighed, graded?: boolean) => unknown} */
  const line = (caption, move, graded) =>
    html`<div>
      <dt>${caption}</dt>
      <dd>
        <${MoveName} move=${move} />
        ${graded && html`<${Grade} grade=${move.grade} loss=${move.loss} />`}
        ${toWin &&
        move.win !== undefined &&
        html`<small>${finePercent(move.win, move.win_exact)}</small>`}
      </dd>
    </div>`;
  return html`<li data-grade=${played.grade}>
    <div class="heading">
      <${Hand} dice=${decision.dice} />
      <small>${t(counted ? "study-throw" : "study-last-throw", { throw: decision.throw })}</small>
      <button
        type="button"
        title=${t("study-analyse", { throw: decision.throw })}
        onClick=${open}
      >
        ${t("study-why")}
      </button>
    </div>
    <dl>
      ${line(t("study-played"), played, true)}
      ${played.grade !== "best" && line(t(toWin ? "study-for-points" : "study-best"), best)}
      ${toWin && !isSameMove(toWin, played) && line(t("study-to-win"), toWin)}
    </dl>
    ${played.reasons && html`<p class="note">${played.reasons.join(" ")}</p>`}
    ${isAsked &&
    html`<${Why}
      position=${positionOf(review, decision)}
      played=${played}
      onClose=${() => ask(false)}
    />`}
  </li>`;
}

/**
 * What no decision tells: dice that are unknown, a Big General, or a move yet to be made.
 * @param {{review: Review, turn: ReviewedTurn, decided: number}} props
 */
function Undecided({ review, turn: { known, throws, write, stand_in: stoodIn }, decided }) {
  if (write && (known === "points" || stoodIn)) {
    const box = review.boxes.find(({ id }) => id === write.box)?.name;
    return html`<p><b>${box}: ${spellScore(write)}</b></p>
      <p class="note">${t(stoodIn ? "study-stand-in" : "study-only-points")}</p>`;
  }
  if (throws.length > decided) {
    return html`<p class="open-throw">
      <${Hand} dice=${throws[decided]} />
      <b>${t(review.big_general === null ? "study-undecided" : "study-big-general")}</b>
    </p>`;
  }
  return known === "last-throw" && html`<p class="note">${t("study-only-last")}</p>`;
}
