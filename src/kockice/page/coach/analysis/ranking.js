/** Every move of the analysis board's position. */

import { homeAddress } from "../../menu/invitation.js";
import { Icon } from "../../parts/icon.js";
import { Problem } from "../../parts/notices.js";
import { announce } from "../../shell/announce.js";
import { useLoaded } from "../../shell/loaded.js";
import { html, useEffect, useState } from "../../shell/preact.js";
import { linkTo } from "../../shell/site.js";
import { t } from "../../shell/words.js";
import { advise, useAnswer } from "../parts/asking.js";
import { advised, MoveList } from "../parts/moves.js";
import { addressOf } from "../parts/position.js";
import { Waiting } from "../parts/waiting.js";
import { isWhole } from "./thrown.js";

/**
 * @import { Drawn } from "../../shell/answers.js"
 * @import { Position } from "../parts/position.js"
 */

/** @param {{position: Position, drawn: Drawn, fault?: Error}} props */
export function Ranking({ position, drawn, fault }) {
  const { value: server = { url: location.origin, reachable: true } } = useLoaded(homeAddress, []);
  const link = server.url + linkTo(addressOf(position));
  return html`<section class="paper stack ranking-of-moves" aria-labelledby="ranking">
    <h2 id="ranking">${t("moves-title")}</h2>
    ${fault
      ? html`<${Problem} error=${fault} />`
      : isWhole(position.dice, drawn)
        ? html`<${Advised} position=${position} /><${Share}
              key=${link}
              link=${link}
              reachable=${server.reachable}
            />`
        : html`<p class="note">${t("analysis-needs-dice")}</p>`}
  </section>`;
}

/** @param {{position: Position}} props */
function Advised({ position }) {
  const { answer: advice, fresh, ...asking } = useAnswer(position, advise);
  useEffect(() => {
    const best = advice && advised(advice.moves);
    if (best) announce(t("analysis-best", { move: best.text }));
  }, [advice]);
  if (!advice || asking.error) return html`<${Waiting} ...${asking} />`;
  return html`<div class=${fresh ? "stack" : "stack stale"} aria-busy=${String(!fresh)}>
    <${MoveList} advice=${advice} />
  </div>`;
}

/** Plain http has no clipboard, so there the link is shown to be copied. @param {{link: string, reachable: boolean}} props */
function Share({ link, reachable }) {
  const [outcome, setOutcome] = useState("");
  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("copied");
      announce(t("analysis-copied"));
    } catch {
      setOutcome("shown");
    }
  }
  return html`
    <button type="button" class="button" onClick=${copy}>
      <${Icon} name=${outcome === "copied" ? "check" : "link"} />
      ${t(outcome === "copied" ? "analysis-copied" : "analysis-copy")}
    </button>
    ${outcome && !reachable && html`<p class="note">${t("analysis-only-here")}</p>`}
    ${outcome === "shown" &&
    html`<label class="field">
      <span class="caption">${t("analysis-link")}</span>
      <input
        readonly
        value=${link}
        onFocus=${(/** @type {{target: HTMLInputElement}} */ { target }) => target.select()}
      />
    </label>`}
  `;
}
