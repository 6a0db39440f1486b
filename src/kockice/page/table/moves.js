/**
 * The way from a tap to a move: past the question of crossing out, the tutor and the double tap.
 */

import { Dialog } from "../parts/dialog.js";
import { placeName } from "../parts/places.js";
import { useAction } from "../shell/action.js";
import { html, useEffect, useRef, useState } from "../shell/preact.js";
import { freshSalt, noteSalt } from "../shell/witness.js";
import { t } from "../shell/words.js";
import { Tutor } from "./coaching.js";
import { send } from "./sitting.js";

/**
 * @import { Move } from "../shell/api.js"
 * @import { Sitting } from "./sitting.js"
 * @typedef {{by: "question" | "tutor", move: Move, version: number}} Held
 * @typedef {ReturnType<typeof useMoves>} Moves
 */

/**
 * The server may answer between the two halves of a double tap, so a throw is followed by a rest.
 */
const REST_MS = 500;

/** @param {Sitting} sitting */
export function useMoves(sitting) {
  const { table, rules } = sitting;
  const { version } = table;
  const { run, busy, error, clear } = useAction();
  const [lastHeld, hold] = useState(/** @type {Held | null} */ (null));
  const held = lastHeld?.version === version ? lastHeld : null;
  const [resting, setResting] = useState(false);
  const rest = useRef(0);
  useEffect(clear, [version, sitting.offline]);

  /** @param {Move} move */
  async function make(move) {
    hold(null);
    const mixesIn = "keep" in move && table.round === 1 && table.turn.throw === 0;
    const salt = mixesIn ? freshSalt() : undefined;
    await run(async () => {
      const made = await send(sitting, "moves", table.turn.seat, { ...move, salt });
      if (made && salt) noteSalt(table.id, salt, table.turn.number);
      if (made) setRest("keep" in move);
    });
  }

  /** @param {boolean} needed */
  function setRest(needed) {
    clearTimeout(rest.current);
    setResting(needed);
    if (needed) rest.current = setTimeout(() => setResting(false), REST_MS);
  }

  /** @param {Move} move */
  function propose(move) {
    if (table.tutor !== null && table.turn.dice.length) hold({ by: "tutor", move, version });
    else make(move);
  }

  /** @param {string} box */
  function write(box) {
    const scores = table.options.some((it) => it.box === box && it.points + it.extra > 0);
    if (scores) propose({ box });
    else hold({ by: "question", move: { box }, version });
  }

  /** @param {Held} waiting */
  function ask({ by, move }) {
    const onCancel = () => hold(null);
    if (by === "question" && "box" in move) {
      const box = placeName(rules, move.box);
      return html`<${CrossOut} box=${box} onGo=${() => propose(move)} onCancel=${onCancel} />`;
    }
    const tutored = { key: JSON.stringify(move), table, move, onCancel, onGo: () => make(move) };
    return html`<${Tutor} ...${tutored} />`;
  }

  return {
    error,
    resting: resting || busy,
    asking: held && ask(held),
    write,
    throwDice: (/** @type {number[]} */ keep) => propose({ keep }),
    undo: () => run(() => send(sitting, "undo", Number(table.undo))),
  };
}

/** @param {{box: string, onGo: () => void, onCancel: () => void}} props */
function CrossOut({ box, onGo, onCancel }) {
  return html`<${Dialog} title=${t("game-cross-question")} onClose=${onCancel}>
    <p>${t("game-cross-note", { box })}</p>
    <div class="row even">
      <button type="button" class="button" onClick=${onCancel}>${t("game-cross-no")}</button>
      <button type="button" class="button primary" autofocus onClick=${onGo}>
        ${t("game-cross-yes")}
      </button>
    </div>
  <//>`;
}
