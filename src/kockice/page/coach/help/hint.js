import { Icon } from "../../parts/icon.js";
import { lazyDialog } from "../../parts/lazy.js";
import { explain, Progress } from "../../parts/notices.js";
import { useAction } from "../../shell/action.js";
import { api } from "../../shell/api.js";
import { noteHint } from "../../shell/device.js";
import { html, useEffect, useRef, useState } from "../../shell/preact.js";
import { slowWork } from "../../shell/slow-work.js";
import { useStore } from "../../shell/store.js";
import { t } from "../../shell/words.js";
import { send } from "../../sitting/sitting.js";

/**
 * @import { Advice } from "../../shell/answers.js"
 * @import { Move } from "../../shell/api.js"
 * @import { Sitting } from "../../sitting/sitting.js"
 * @typedef {{text: unknown, move?: Move}} Hinted
 */

const WhichThrow = lazyDialog(async () => (await import("./which-throw.js")).WhichThrow);
const AllMoves = lazyDialog(async () => (await import("./all-moves.js")).AllMoves);

/**
 * The first press shows the best move on the table, and the second lists them all.
 * The hint's button. Of real dice it first asks what the table doesn't know of the turn.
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
  const show = useRef(onHint);
  show.current = onHint;
  const slow = useStore(slowWork);
  useEffect(() => {
    if (busy && slow) onHint({ text: html`<${Progress} ...${slow} />` });
  }, [slow]);

  /** @param {{throw: string, announced: string}} [told] */
  async function ask(told) {
    const asked = `/tables/${table.id}/advice?${new URLSearchParams(told)}`;
    const { seat, dice, served } = table.turn;
    setAskingAt(-1);
    setPath(asked);
    try {
      if (told?.throw === "1" && !served) {
        await send(sitting, "moves", sitting.keys.ofSeat.get(seat), { dice, served: true });
      }
      /** @type {Advice} */
      const advice = await api(asked);
      if (advice.version !== version.current) return;
      noteHint(table);
      show.current(hintFrom(advice));
      setHintedAt(version.current);
    } catch (error) {
      show.current({ text: explain(/** @type {Error} */ (error)) });
    }
  }

  const hinted = hintedAt === table.version;
  const label = t(hinted ? "moves-compare" : "moves-hint");
  const { only_last: onlyLast, announcements } = table.turn;
  const inDoubt =
    table.dice === "real" && (onlyLast || announcements.length > 0 || table.turn.most_saved > 0);

  /** What was told of real dice can then be told anew. */
  function closeList() {
    setListedAt(-1);
    if (inDoubt) setHintedAt(-1);
  }

  function onClick() {
    if (hinted) setListedAt(table.version);
    else if (inDoubt) setAskingAt(table.version);
    else run(() => ask());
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
      onTold=${(/** @type {any} */ told) => run(() => ask(told))}
      onClose=${() => setAskingAt(-1)}
    />`}
    ${listedAt === table.version && html`<${AllMoves} path=${path} onClose=${closeList} />`}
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
