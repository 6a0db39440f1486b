/** The way from a tap to a move: past the question of crossing out, and the tutor. */

import { Confirm } from "../parts/confirm.js";
import { placeName } from "../parts/places.js";
import { useAction } from "../shell/action.js";
import { refusedWith } from "../shell/api.js";
import { isTurnHinted, randomHex } from "../shell/device.js";
import { html, useEffect, useState } from "../shell/preact.js";
import { noteSalt } from "../shell/witness.js";
import { t } from "../shell/words.js";
import { send } from "../sitting/sitting.js";
import { Tutor } from "./tutor.js";

/**
 * @import { Move } from "../shell/api.js"
 * @import { Sitting } from "../sitting/sitting.js"
 * @typedef {{by: "question" | "tutor", move: Move, version: number}} Held
 * @typedef {ReturnType<typeof useMoves>} Moves
 */

/** @param {Sitting} sitting */
export function useMoves(sitting) {
  const { table, rules, keys } = sitting;
  const { version } = table;
  const { run, busy, error, clear } = useAction();
  const [lastHeld, hold] = useState(/** @type {Held | null} */ (null));
  const held = lastHeld?.version === version ? lastHeld : null;
  useEffect(clear, [version, sitting.offline]);

  /** @param {Move} move */
  async function make(move) {
    hold(null);
    const isShared = table.contest || table.challenge;
    const mixesIn = "keep" in move && table.round === 1 && table.turn.throw === 0 && !isShared;
    const salt = mixesIn ? randomHex() : undefined;
    await run(async () => {
      const body = { ...move, salt, hinted: isTurnHinted(table) };
      await send(sitting, "moves", keys.ofSeat.get(table.turn.seat), body);
      if (salt) noteSalt(table.id, salt, table.turn.number);
    }, version);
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
      return html`<${Confirm}
        expected
        title=${t("game-cross-question")}
        yes=${t("game-cross-yes")}
        onYes=${() => propose(move)}
        onClose=${onCancel}
      >
        <p>${t("game-cross-note", { box })}</p>
      <//>`;
    }
    const tutored = { key: JSON.stringify(move), table, move, onCancel, onGo: () => make(move) };
    return html`<${Tutor} ...${tutored} />`;
  }

  return {
    error: refusedWith(error, 409) ? null : error,
    busy,
    asking: held && ask(held),
    write,
    announce: (/** @type {string} */ place) => propose({ announce: place.split("/")[0] }),
    throwDice: (/** @type {number[]} */ keep) => propose({ keep }),
    undo: () => run(() => send(sitting, "undo", keys.ofSeat.get(Number(table.undo)))),
  };
}
