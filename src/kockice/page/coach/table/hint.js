import { Icon } from "../../parts/icon.js";
import { lazySlip } from "../../parts/lazy.js";
import { explain } from "../../parts/notices.js";
import { useAction } from "../../shell/action.js";
import { api } from "../../shell/api.js";
import { html, useRef, useState } from "../../shell/preact.js";
import { t } from "../../shell/words.js";

/**
 * @import { Advice } from "../../shell/answers.js"
 * @import { Move } from "../../shell/api.js"
 * @import { Sitting } from "../../table/sitting.js"
 * @typedef {{text: string, move?: Move}} Hinted
 */

const WhichThrow = lazySlip(async () => (await import("./which-throw.js")).WhichThrow);
const AllMoves = lazySlip(async () => (await import("./all-moves.js")).AllMoves, {
  words: ["coach"],
  styles: ["coach/parts/moves.css"],
});

/**
 * The first press shows the best move on the table, and the second lists them all.
 * Of real dice it first asks what the table doesn't know of the turn.
 * @param {{sitting: Sitting, ready: boolean, onHint: (hint: Hinted) => void}} props
 */
export function Hint({ sitting, ready, onHint }) {
  const { table } = sitting;
  const [path, setPath] = useState("");
  const [askingAt, setAskingAt] = useState(-1);
  const [hintedAt, setHintedAt] = useState(-1);
  const [listedAt, setListedAt] = useState(-1);
  const { run, busy } = useAction();
  const version = useRef(0);
  version.current = table.version;

  /** @param {string} [query] */
  async function ask(query = "") {
    const asked = `/tables/${table.id}/advice${query}`;
    setAskingAt(-1);
    setPath(asked);
    try {
      /** @type {Advice} */
      const advice = await api(asked);
      if (advice.version !== version.current) return;
      onHint(hintFrom(advice));
      setHintedAt(version.current);
    } catch (error) {
      onHint({ text: explain(/** @type {Error} */ (error)) });
    }
  }

  const hinted = hintedAt === table.version;
  const label = t(hinted ? "moves-compare" : "moves-hint");
  const { only_last: onlyLast, announcements } = table.turn;
  const inDoubt = table.dice === "real" && (onlyLast || announcements.length > 0);

  function onClick() {
    if (hinted) setListedAt(table.version);
    else if (inDoubt) setAskingAt(table.version);
    else run(ask);
  }

  return html`
    <button
      type="button"
      class="round"
      aria-label=${label}
      title=${label}
      aria-disabled=${String(!ready || busy)}
      onClick=${() => ready && onClick()}
    >
      <${Icon} name=${hinted ? "chart" : "bulb"} />
    </button>
    ${askingAt === table.version &&
    html`<${WhichThrow}
      sitting=${sitting}
      onTold=${(/** @type {string} */ query) => run(() => ask(query))}
      onClose=${() => setAskingAt(-1)}
    />`}
    ${listedAt === table.version &&
    html`<${AllMoves} path=${path} onClose=${() => setListedAt(-1)} />`}
  `;
}

/**
 * @param {Advice} advice
 * @returns {Hinted}
 */
function hintFrom({ moves, exact, notes }) {
  const best = moves.find(({ right }) => right);
  if (!best) return { text: notes[0] };
  const { keep, announce, box, text, reasons = [] } = best;
  return {
    text: t(exact ? "moves-hinted" : "moves-hinted-estimate", {
      move: text,
      why: reasons[0] ?? "",
    }),
    move: keep ? { keep } : announce ? { announce } : { box: String(box) },
  };
}
