/** Under the thumb: what just happened, the dice and the buttons. Its size never changes during a game. */

import { BigGeneral } from "../pad/pad.js";
import { Dice, Hand } from "../parts/dice.js";
import { Icon } from "../parts/icon.js";
import { lazy } from "../parts/lazy.js";
import { explain } from "../parts/notices.js";
import { useKeyboard } from "../shell/keyboard.js";
import { html, useEffect, useRef, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { aside, binding, lastWrite, whoseTurn } from "../sitting/sentences.js";
import { movesFor } from "../sitting/sitting.js";
import { useLively } from "./lively.js";
import { useWakeLock } from "./wake-lock.js";

/**
 * @import { DicePositions, useDicePositions } from "./dice-positions.js"
 * @import { Moves } from "./moves.js"
 * @import { Sitting } from "../sitting/sitting.js"
 */

const Idle = lazy(async () => (await import("./idle.js")).Idle);
const Hint = lazy(async () => (await import("../coach/help/hint.js")).Hint);

/**
 * @param {object} props
 * @param {Sitting} props.sitting
 * @param {Moves} props.moves
 * @param {ReturnType<typeof useDicePositions>} props.dice
 * @param {unknown} [props.hint]
 * @param {Function} props.onHint
 * @param {unknown} [props.children] With real dice, what stands in place of the throw button.
 */
export function Tray({ sitting, moves, dice, hint, onHint, children }) {
  const { placed, toggle, toggleFace } = dice;
  const { table, rules, keys } = sitting;
  const { turn, undo } = table;
  const virtual = table.dice === "virtual";
  const myTurn = movesFor(sitting, turn.seat);
  const onToggle = virtual && myTurn && turn.throw > 0 && turn.can_throw ? toggle : undefined;
  const canUndo = undo !== null && keys.ofSeat.has(undo);
  const rare = useLively(placed, myTurn);
  useKeyboard(onToggle);
  useWakeLock(!virtual);
  useFocusOnThrow(turn.number);
  const thrown = html`<${Dice}
    ...${placed}
    rare=${rare}
    onToggle=${onToggle}
    onHold=${onToggle && toggleFace}
  />`;

  return html`<section class="tray" aria-label=${t("game-turn")}>
    <${Status} sitting=${sitting} error=${moves.error} hint=${hint} />
    ${virtual && rules.saves_throws
      ? html`<div class="with-counters">${thrown}<${Counters} count=${turn.saved} /></div>`
      : virtual && thrown}
    <div class="actions">
      ${keys.any &&
      html`<button
        type="button"
        class="round"
        aria-label=${t("game-undo")}
        title=${t("game-undo")}
        aria-disabled=${String(!canUndo)}
        onClick=${() => canUndo && moves.undo()}
      >
        <${Icon} name="undo" />
      </button>`}
      ${!myTurn && html`<${Idle} sitting=${sitting} />`}
      ${myTurn &&
      (children || html`<${ThrowButton} sitting=${sitting} moves=${moves} placed=${placed} />`)}
      ${myTurn && !virtual && rules.big_general && html`<${BigGeneralButton} sitting=${sitting} />`}
      ${keys.any &&
      table.hints &&
      html`<div class="hint-slot">
        <${Hint} sitting=${sitting} ready=${myTurn && turn.dice.length > 0} onHint=${onHint} />
      </div>`}
    </div>
    ${virtual && keys.any && html`<p class="keys-help">${t("game-keys", { dice: rules.dice })}</p>`}
  </section>`;
}

/** Saved throws, as a pile beside the dice. @param {{count: number}} props */
function Counters({ count }) {
  const label = t("game-saved", { count });
  return html`<b class="counters" data-count=${count} role="img" aria-label=${label} title=${label}
    >${count}</b
  >`;
}

/** @param {{sitting: Sitting, moves: Moves, placed: DicePositions}} props */
function ThrowButton({ sitting, moves, placed: { dice, kept } }) {
  const { turn } = sitting.table;
  const count = dice.length - kept.length;
  const open = turn.can_throw && count > 0 && !turn.must_announce;
  const ready = open && !moves.busy;
  const again = turn.throw
    ? t("game-throw-again", { count: kept.length && count })
    : t("game-throw");
  return html`<button
    type="button"
    class=${open ? "button primary throw" : "button throw"}
    aria-disabled=${String(!ready)}
    onClick=${() => ready && moves.throwDice(kept.map((position) => dice[position]))}
  >
    ${open ? again : t(turn.must_announce ? "game-must-announce" : "game-choose-box")}
  </button>`;
}

/** @param {{sitting: Sitting}} props */
function BigGeneralButton({ sitting }) {
  const [open, setOpen] = useState(false);
  return html`<button type="button" class="button idle" onClick=${() => setOpen(true)}>
      ${t("game-big-general")}
    </button>
    ${open && html`<${BigGeneral} sitting=${sitting} onClose=${() => setOpen(false)} />`}`;
}

/** @param {{sitting: Sitting, error: Error | null, hint?: unknown}} props */
function Status({ sitting, error, hint }) {
  const { table, offline } = sitting;
  const { turn } = table;
  const trouble = offline ? t("game-offline") : error && explain(error);
  const served = table.options.find((option) => option.served)?.served;
  const isUndoHidden =
    table.last.kind === "undo" && (served || turn.joker || turn.must_announce || binding(sitting));
  const notice =
    hint ??
    (["correction", "erase"].includes(table.last.kind) || isUndoHidden
      ? aside(sitting)
      : turn.joker) ??
    (turn.must_announce && movesFor(sitting, turn.seat)
      ? t("game-must-announce-note", { throws: turn.throws })
      : null);
  const count = { throw: turn.throw, throws: turn.throws };
  return html`<div class="status-lines">
    <p class="status">
      <b class="clipped">${whoseTurn(sitting)}</b>
      ${table.dice === "real" &&
      turn.dice.length > 0 &&
      !movesFor(sitting, turn.seat) &&
      html`<${Hand} dice=${turn.dice} />`}
      ${table.dice === "virtual" &&
      turn.throw > 0 &&
      html`<span>${t("game-throw-of", count)}</span>`}
    </p>
    <p class="latest">
      ${served && !binding(sitting)
        ? html`<b class="stamp">${served}!</b>`
        : html`<${Latest} sitting=${sitting} />`}
    </p>
    <div role="status">
      ${!trouble && notice && html`<p class="notice" tabindex="0">${notice}</p>`}
    </div>
    ${trouble && html`<p class="notice trouble" role="alert" tabindex="0">${trouble}</p>`}
  </div>`;
}

/** What last happened, or at the very start what to do. @param {{sitting: Sitting}} props */
function Latest({ sitting }) {
  const { turn, dice, round } = sitting.table;
  const write = lastWrite(sitting);
  const learning = round === 1 && movesFor(sitting, turn.seat);
  const keeping = learning && dice === "virtual" && turn.throw > 0 && turn.can_throw;
  const howTo = keeping
    ? t(turn.announcements.length ? "game-how-announce" : "game-how-keep")
    : learning && dice === "real" && !write && t("game-how-pad");
  const bound = binding(sitting);
  if (bound) return html`<b class="stamp clipped">${bound}</b>`;
  const isLonger =
    dice === "virtual" &&
    !sitting.rules.saves_throws &&
    turn.throws !== sitting.rules.throws &&
    turn.throw < 2;
  const text = aside(sitting) ?? (isLonger ? t("game-last-turn", { throws: turn.throws }) : howTo);
  if (text) return html`<span class="clipped" title=${text}>${text}</span>`;
  if (!write) return null;
  return html`<span class="clipped">${write.text}</span> ${write.dice.length > 0 &&
    html`<${Hand} dice=${write.dice} />`}`;
}

/** The box that was pressed is no longer a button, so the keyboard moves on. @param {number} turn */
function useFocusOnThrow(turn) {
  const first = useRef(turn);
  useEffect(() => {
    if (turn === first.current || document.activeElement !== document.body) return;
    /** @type {HTMLElement | null} */ (document.querySelector("button.throw"))?.focus();
  }, [turn]);
}
