import { Icon } from "../../parts/icon.js";
import { html, useEffect, useRef } from "../../shell/preact.js";
import { linkTo } from "../../shell/site.js";
import { t } from "../../shell/words.js";
import { figure } from "../parts/figures.js";
import { Grade, MoveName } from "../parts/moves.js";
import { addressOf } from "../parts/position.js";

/**
 * @import { Advice, Weighed } from "../../shell/answers.js"
 * @import { Position } from "../parts/position.js"
 */

/**
 * @param {object} props
 * @param {Position} props.position
 * @param {Advice} props.advice
 * @param {Weighed} props.chosen
 * @param {unknown} props.lesson
 * @param {boolean} props.sudden It was chosen just now, so the eye and the keyboard come here.
 * @param {unknown} [props.children]
 */
export function Answer({ position, advice, chosen, lesson, sudden, children }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (!sudden) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest("section")?.scrollIntoView({ block: "nearest" });
  }, []);
  const best = advice.moves.find(({ right }) => right) ?? advice.moves[0];
  // That chances of winning are estimates matters only where they decide the answer.
  const notes = advice.exact && best.grade === "best" ? [] : advice.notes;
  return html`<section class="paper stack answer" aria-labelledby="answer">
    <div class=${chosen.right ? "gain" : "loss"}>
      <h2 id="answer" tabindex="-1" ref=${heading} aria-describedby="outcome">
        ${t(
          chosen.right ? "puzzle-right" : chosen.grade === "good" ? "puzzle-close" : "puzzle-wrong",
        )}
      </h2>
      <p id="outcome">${outcome(chosen, best)}</p>
    </div>
    <${Told} caption=${t("puzzle-yours")} move=${chosen} />
    ${chosen !== best &&
    html`<${Told}
      caption=${t(best.grade === "best" ? "puzzle-best" : "puzzle-to-win")}
      move=${best}
    />`}
    ${lesson} ${notes.map((note) => html`<p class="note">${note}</p>`)} ${children}
    <a class="button" href=${linkTo(addressOf(position))}
      ><${Icon} name="pencil" />${t("puzzle-analyse")}</a
    >
  </section>`;
}

/**
 * @param {Weighed} chosen
 * @param {Weighed} best
 */
function outcome(chosen, best) {
  if (!chosen.right) return t("puzzle-loses", { loss: figure(chosen.loss) });
  if (chosen.grade !== "best") return t("puzzle-for-the-win");
  if (best.grade !== "best") return t("puzzle-for-points");
  return t(chosen === best ? "puzzle-found" : "puzzle-as-good");
}

/** @param {{caption: string, move: Weighed}} props */
export function Told({ caption, move }) {
  return html`<div class="told" data-grade=${move.grade}>
    <h3>${caption}</h3>
    <p class="row">
      <${MoveName} move=${move} /> <${Grade} grade=${move.grade} loss=${move.loss} />
    </p>
    ${move.reasons && html`<p class="note">${move.reasons.join(" ")}</p>`}
  </div>`;
}

/** @param {{right: boolean}} props */
export function Tried({ right }) {
  return html`<${Icon} name=${right ? "check" : "close"} />
    <span class="unseen">${t(right ? "puzzle-solved" : "puzzle-missed")}</span>`;
}
