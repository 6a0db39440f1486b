/** A player's worst decisions, one after another, as puzzles. */

import { Frame } from "../../parts/frame.js";
import { html, useState } from "../../shell/preact.js";
import { linkTo } from "../../shell/site.js";
import { t } from "../../shell/words.js";
import { advise, useAnswer } from "../parts/asking.js";
import { Waiting } from "../parts/waiting.js";
import { Told, Tried } from "../puzzle/answer.js";
import { Question } from "../puzzle/question.js";
import { hereWith, positionOf, seatsFrom, worstDecisions } from "./reading.js";

/**
 * @import { Review } from "../../shell/answers.js"
 * @import { Move } from "../../shell/api.js"
 * @typedef {{move: Move, right: boolean}} Try
 */

/** @param {{review: Review, seat: number}} props */
export function TryAgain({ review, seat }) {
  const worst = worstDecisions(review.players[seat]);
  const [at, setAt] = useState(0);
  const [tries, setTries] = useState(/** @type {Try[]} */ ([]));
  const position = positionOf(review, worst[at]);
  const { answer: advice, fresh, ...asking } = useAnswer(position, advise);
  const names = seatsFrom(review, seat).map((each) => review.players[each].name);
  const back = hereWith({ again: null });
  const right = tries.filter((made) => made.right).length;

  return html`<${Frame} title=${t("study-again")} back=${back} look="desk">
    <${Progress} count=${worst.length} at=${at} tries=${tries} />
    ${fresh
      ? html`<${Question}
          key=${at}
          position=${position}
          advice=${advice}
          names=${names}
          chosen=${tries[at]?.move}
          onChoose=${(/** @type {Move} */ move, /** @type {boolean} */ isRight) =>
            setTries([...tries, { move, right: isRight }])}
          lesson=${html`<${Told} caption=${t("study-in-the-game")} move=${worst[at].played} />`}
        >
          ${at + 1 < worst.length
            ? html`<button type="button" class="button primary" onClick=${() => setAt(at + 1)}>
                ${t("study-next")}
              </button>`
            : html`<p class="lesson">${t("study-score", { right, count: worst.length })}</p>
                <a class="button primary" rel="prev" href=${linkTo(back)}
                  >${t("study-to-review")}</a
                >`}
        <//>`
      : html`<${Waiting} ...${asking} />`}
  <//>`;
}

/** @param {{count: number, at: number, tries: Try[]}} props */
function Progress({ count, at, tries }) {
  return html`<ol class="tally-marks" aria-label=${t("study-progress", { nth: at + 1, count })}>
    ${Array.from({ length: count }, (_, nth) => {
      const made = tries.at(nth);
      return html`<li
        class=${made ? (made.right ? "gain" : "loss") : ""}
        aria-current=${nth === at ? "step" : null}
      >
        ${made ? html`<${Tried} right=${made.right} />` : nth + 1}
      </li>`;
    })}
  </ol>`;
}
