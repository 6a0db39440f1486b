/** A person's own mistakes that are due, one after another, as puzzles. */

import { Frame } from "../../parts/frame.js";
import { html, useState } from "../../shell/preact.js";
import { linkTo } from "../../shell/site.js";
import { t } from "../../shell/words.js";
import { storedResults } from "../history/results.js";
import { advise, useAnswer } from "../parts/asking.js";
import { isSameMove } from "../parts/moves.js";
import { Waiting } from "../parts/waiting.js";
import { Told } from "../puzzle/answer.js";
import { Question } from "../puzzle/question.js";
import { cardsOf, isDue, noteTry } from "./schedule.js";

/** @import { Move } from "../../shell/api.js" */

const PATH = "/coach/path";

/** @param {{query: URLSearchParams}} props */
export function Mistakes({ query }) {
  const [cards] = useState(() => cardsOf(storedResults(), query.get("of") ?? "").filter(isDue));
  const [at, setAt] = useState(0);
  const left = cards.length - at - 1;
  const back = html`<a class="button ${left > 0 ? "" : "primary"}" href=${linkTo(PATH)}
    >${t("path-back")}</a
  >`;
  return html`<${Frame} title=${t("path-mistakes")} back=${PATH} look="desk">
    ${at in cards
      ? html`<${Card} key=${at} card=${cards[at]}>
          ${left > 0
            ? html`<button type="button" class="button primary" onClick=${() => setAt(at + 1)}>
                  ${t("study-next")}
                </button>
                <p class="note">${t("path-left", { count: left })}</p>`
            : back}
        <//>`
      : html`<div class="paper stack">
          <p>${t("path-all-done")}</p>
          ${back}
        </div>`}
  <//>`;
}

/** @param {{card: import("./schedule.js").Card, children: unknown}} props */
function Card({ card, children }) {
  const { answer: advice, ...asking } = useAnswer(card.position, advise);
  const [chosen, choose] = useState(/** @type {Move | undefined} */ (undefined));
  if (!advice)
    return html`<${Waiting} ...${asking} />${asking.error &&
      html`<div class="paper stack">${children}</div>`}`;
  const played = advice.moves.find((move) => isSameMove(move, card.played));
  return html`<${Question}
    position=${card.position}
    advice=${advice}
    names=${[t("moves-you")]}
    chosen=${chosen}
    onChoose=${(/** @type {Move} */ move, /** @type {boolean} */ isRight) => (
      noteTry(card, isRight),
      choose(move)
    )}
    lesson=${played &&
    chosen &&
    !isSameMove(played, chosen) &&
    html`<${Told} caption=${t("study-in-the-game")} move=${played} />`}
    >${children}<//
  >`;
}
