/** A reviewed game: what decided it, how it went, and each turn. */

import { Frame } from "../../parts/frame.js";
import { Sheet } from "../../parts/sheet.js";
import { useLoaded } from "../../shell/loaded.js";
import { html, useEffect } from "../../shell/preact.js";
import { t } from "../../shell/words.js";
import { draw, useAnswer } from "../parts/asking.js";
import { readSheet } from "../parts/position.js";
import { Waiting } from "../parts/waiting.js";
import { Accounts } from "./accounts.js";
import { TryAgain } from "./again.js";
import { Course } from "./course.js";
import { Mattered } from "./mattered.js";
import { latestTurn, worstDecisions } from "./reading.js";
import { useStepping } from "./stepping.js";
import { Turn } from "./turn.js";

/** @import { Review } from "../../shell/answers.js" */

/** With more columns than this, only the sheet of the player on turn is drawn. */
const MOST_SIDE_BY_SIDE = 3;

/** @param {{review: Review, whole: (signal: AbortSignal) => Promise<Review>, query: URLSearchParams, back: string}} props
 *   A long game's review comes without the chances of winning, and `whole` then brings them.
 */
export function Reviewed({ review: hasty, whole, query, back }) {
  const isHasty = hasty.players.length > 1 && !hasty.graph.wins;
  const load = async (/** @type {AbortSignal} */ signal) => ({
    hasty,
    full: isHasty ? await whole(signal) : hasty,
  });
  const { value: loaded, error, retry } = useLoaded(load, [hasty]);
  const isReady = loaded?.hasty === hasty;
  const review = isReady ? loaded.full : hasty;
  const seat = Number(query.get("again")) - 1;
  const again = seat in review.players && worstDecisions(hasty.players[seat]).length > 0;
  useEffect(() => void (again && scrollTo(0, 0)), [again]);
  if (again) return html`<${TryAgain} key=${seat} review=${hasty} seat=${seat} />`;
  return html`<${Frame}
    title=${t("study-title")}
    subtitle=${review.name}
    back=${back}
    look="desk review"
  >
    <${Accounts} review=${review} />
    ${isHasty &&
    !isReady &&
    html`<${Waiting} error=${error} retry=${retry}>${t("study-wins-coming")}<//>`}
    ${review.turns.length > 0 && html`<${Turns} review=${review} query=${query} />`}
  <//>`;
}

/** @param {{review: Review, query: URLSearchParams}} props */
function Turns({ review, query }) {
  const stepping = useStepping(review, query);
  /** @param {number} turn */
  function open(turn) {
    stepping.open(turn);
    document.querySelector("section.turn")?.scrollIntoView({ block: "start" });
  }
  return html`
    <div class="pile">
      <${Mattered} review=${review} onOpen=${open} />
      <${Course} review=${review} stepping=${stepping} />
      <${Turn} review=${review} stepping=${stepping} />
    </div>
    <div class="pile"><${SheetAfter} review=${review} at=${stepping.at} /></div>
  `;
}

/** The paper as it lay after a turn. @param {{review: Review, at: number}} props */
function SheetAfter({ review, at }) {
  const { answer: drawn, ...asking } = useAnswer(review.setup, draw);
  if (!drawn) return html`<${Waiting} ...${asking} />`;

  const [blank] = drawn.sheets;
  const { seat, write } = review.turns[at];
  const players = review.players.map(({ name }, each) => {
    const latest = latestTurn(review, each, at + 1);
    const { total, columns } = latest ?? blank;
    const { boxes } = readSheet(latest?.sheet ?? "");
    return { name, boxes, total, columns, last: each === seat ? write : null };
  });
  const crowded = players.length * drawn.rules.columns > MOST_SIDE_BY_SIDE;
  return html`<${Sheet}
    rules=${drawn.rules}
    players=${players}
    turn=${seat}
    only=${crowded ? seat : undefined}
  />`;
}
