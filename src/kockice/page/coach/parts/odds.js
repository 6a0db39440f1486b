/** The chance of each total under perfect play, as bars. It needs coach/parts/odds.css. */

import { api } from "../../shell/api.js";
import { html, useState } from "../../shell/preact.js";
import { t } from "../../shell/words.js";
import { useAnswer } from "./asking.js";
import { roundGap } from "./graph.js";
import { percent } from "./percent.js";
import { Waiting } from "./waiting.js";

/** @import { Setup, Totals } from "../../shell/answers.js" */

const MOST_BARS = 60;
const MOST_CAPTIONS = 6;
/** So few totals have a bar each. */
const FEW = 8;
/** So small a share at either end is not drawn. */
const TAIL = 0.001;

/** @param {{setup: Setup & {sheet?: string, called?: string}}} props */
export function Odds({ setup: { game, rules, rule_file: file, sheet, called } }) {
  const question = { game, rules, rule_file: file, sheet, called };
  const { answer, fresh, ...asking } = useAnswer(question, (body, how) =>
    api("/odds", { body, ...how }),
  );
  if (!fresh) return html`<${Waiting} ...${asking}>${t("odds-working")}…<//>`;
  return html`<${Plot} key=${JSON.stringify(question)} odds=${answer} />
    <p class="note">${answer.notes.join(" ")}</p>`;
}

/**
 * An unseen slider lies over the bars, for keys and screen readers.
 * @param {{odds: Totals}} props
 */
function Plot({ odds }) {
  const totals = Object.entries(odds.totals).map(([total, chance]) => ({ total: +total, chance }));
  /** @type {(from: number, below?: number) => number} */
  const chanceOf = (from, below = Infinity) =>
    totals.reduce(
      (sum, { total, chance }) => (total >= from && total < below ? sum + chance : sum),
      0,
    );
  const { starts, gap } = barsOf(
    totals.map(({ total }) => total),
    chanceOf,
  );
  const chances = starts.map((start, n) => chanceOf(start, starts[n + 1] ?? start + gap.bars));
  const [asked, ask] = useState(starts.find((start) => start >= odds.mean) ?? starts[0]);
  const said = t("odds-at-least", { total: asked, chance: percent(chanceOf(asked)) });
  /** @param {MouseEvent & {currentTarget: Element}} pointer */
  function point({ currentTarget, clientX }) {
    const { left, width: across } = currentTarget.getBoundingClientRect();
    ask(starts[Math.floor(((clientX - left) / across) * starts.length)] ?? asked);
  }
  /** @param {PointerEvent & {currentTarget: Element}} pointer */
  const drag = (pointer) => pointer.buttons && point(pointer);
  return html`<div class="odds">
    <p class="written" aria-hidden="true">${odds.exact ? "" : "≈ "}${said}</p>
    <div class="bars" onClick=${point} onPointerMove=${drag}>
      ${starts.map(
        (start, n) =>
          html`<i
            aria-hidden="true"
            class=${start >= asked ? "reached" : ""}
            data-caption=${start % gap.captions ? null : start}
            style=${{ "--height": chances[n] / Math.max(...chances) }}
          ></i>`,
      )}
      <input
        type="range"
        max=${starts.length - 1}
        value=${starts.indexOf(asked)}
        aria-label=${t("odds-slider")}
        aria-valuetext=${said}
        onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) =>
          ask(starts[+target.value])}
      />
    </div>
    <small>${t("odds-tap")}</small>
  </div>`;
}

/**
 * The total at which each bar begins, and the points from one bar, and one caption, to the next.
 * @param {number[]} totals Rising.
 * @param {(from: number, below?: number) => number} chanceOf
 */
function barsOf(totals, chanceOf) {
  if (totals.length <= FEW) return { starts: totals, gap: { bars: 1, captions: 1 } };
  const drawn = totals.filter((total) => chanceOf(total) > TAIL && chanceOf(0, total + 1) > TAIL);
  const [least, most] = [drawn[0], drawn[drawn.length - 1]];
  const bars = roundGap((most - least) / MOST_BARS);
  const first = least - (least % bars);
  const length = 1 + Math.floor((most - first) / bars);
  const starts = Array.from({ length }, (_, n) => first + n * bars);
  return { starts, gap: { bars, captions: bars * roundGap(length / MOST_CAPTIONS) } };
}
