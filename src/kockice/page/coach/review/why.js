/** One decision of a review, gone into: its loss in parts, and every move with its reasons. */

import { Dialog } from "../../parts/dialog.js";
import { Icon } from "../../parts/icon.js";
import { html } from "../../shell/preact.js";
import { linkTo } from "../../shell/site.js";
import { t } from "../../shell/words.js";
import { advise, useAnswer } from "../parts/asking.js";
import { signed, tone } from "../parts/figures.js";
import { isSameMove, MoveList } from "../parts/moves.js";
import { addressOf } from "../parts/position.js";
import { Waiting } from "../parts/waiting.js";
import { Told } from "../puzzle/answer.js";

/** @import { Weighed } from "../../shell/answers.js" */

/** @param {{position: import("../parts/position.js").Position, played: Weighed, onClose: () => void}} props */
export function Why({ position, played, onClose }) {
  const { answer: advice, ...asking } = useAnswer(position, advise);
  const own = advice?.moves.find((move) => isSameMove(move, played));
  const decimals = advice?.parts_exact ? 1 : 0;
  const parts = own?.parts?.filter(({ points }) => Number(points.toFixed(decimals))) ?? [];
  return html`<${Dialog} title=${t("study-why")} onClose=${onClose}>
    ${!advice && html`<${Waiting} ...${asking} />`}
    ${own && html`<${Told} caption=${t("study-played")} move=${own} />`}
    ${parts.length > 1 &&
    html`<dl class="loss-parts">
      ${parts.map(
        ({ about, points }) =>
          html`<div class=${tone(points)}>
            <dt>${about}</dt>
            <dd>${signed(points, decimals)}</dd>
          </div>`,
      )}
    </dl>`}
    ${advice && html`<${MoveList} advice=${advice} few=${3} />`}
    <a class="button" href=${linkTo(addressOf(position))}
      ><${Icon} name="pencil" />${t("analysis-title")}</a
    >
  <//>`;
}
