import { Icon } from "../../parts/icon.js";
import { lazy } from "../../parts/lazy.js";
import { explain } from "../../parts/notices.js";
import { useAction } from "../../shell/action.js";
import { api } from "../../shell/api.js";
import { html, useRef, useState } from "../../shell/preact.js";
import { t } from "../../shell/words.js";

/**
 * @import { Advice, Table } from "../../shell/answers.js"
 * @import { Move } from "../../shell/api.js"
 * @typedef {{text: string, move?: Move}} Hinted
 */

const AllMoves = lazy(async () => (await import("./all-moves.js")).AllMoves, {
  words: ["coach"],
  styles: ["coach/parts/moves.css"],
});

/**
 * The first press shows the best move on the table, and the second lists them all.
 * @param {{table: Table, ready: boolean, onHint: (hint: Hinted) => void}} props
 */
export function Hint({ table, ready, onHint }) {
  const path = `/tables/${table.id}/advice`;
  const [hintedAt, setHintedAt] = useState(-1);
  const [listedAt, setListedAt] = useState(-1);
  const { run, busy } = useAction();
  const version = useRef(0);
  version.current = table.version;

  async function ask() {
    try {
      /** @type {Advice} */
      const advice = await api(path);
      if (advice.version !== version.current) return;
      onHint(hintFrom(advice));
      setHintedAt(version.current);
    } catch (error) {
      onHint({ text: explain(/** @type {Error} */ (error)) });
    }
  }

  const hinted = hintedAt === table.version;
  const label = t(hinted ? "moves-compare" : "moves-hint");
  return html`
    <button
      type="button"
      class="round"
      aria-label=${label}
      title=${label}
      aria-disabled=${String(!ready || busy)}
      onClick=${() => ready && (hinted ? setListedAt(table.version) : run(ask))}
    >
      <${Icon} name=${hinted ? "chart" : "bulb"} />
    </button>
    ${listedAt === table.version &&
    html`<${AllMoves} path=${path} onClose=${() => setListedAt(-1)} />`}
  `;
}

/**
 * @param {Advice} advice
 * @returns {Hinted}
 */
function hintFrom({ moves: [best], exact }) {
  const { keep, box, text, reasons = [] } = best;
  return {
    text: t(exact ? "moves-hinted" : "moves-hinted-estimate", {
      move: text,
      why: reasons[0] ?? "",
    }),
    move: keep ? { keep } : { box: String(box) },
  };
}
