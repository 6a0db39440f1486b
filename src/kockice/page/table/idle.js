/** In place of the throw button, while the turn is another's: why, and what can be done about it. */

import { lazyDialog } from "../parts/lazy.js";
import { nameOf } from "../parts/places.js";
import { useAction } from "../shell/action.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { awaitsAnother, change, isClaiming, isPerson, useWaited } from "../sitting/sitting.js";

const Seats = lazyDialog(async () => (await import("../menu/seating.js")).Seats);
const HandOver = lazyDialog(async () => (await import("../menu/hand-over.js")).HandOver);
const Nudge = lazyDialog(async () => (await import("../menu/invitation.js")).Nudge);

const SECONDS_TO_A_NUDGE = 20;

/** @import { Sitting } from "../sitting/sitting.js" */

/** @param {{sitting: Sitting}} props */
export function Idle({ sitting }) {
  const { table, keys } = sitting;
  const { players, turn } = table;
  const [opened, open] = useState(/** @type {"seats" | "hand-over" | "nudge" | null} */ (null));
  const overdue = useWaited(table, table.moved) && keys.any && !players[turn.seat].bot;
  const isLate = useWaited({ patience: SECONDS_TO_A_NUDGE }, table.moved);
  const { run } = useAction();
  const mine = [...keys.ofSeat.keys()].filter((seat) => !players[seat].resigned);
  const away = mine.find((seat) => players[seat].away);
  const onClose = () => open(null);

  /** The list of seats tells why, if it can't be done. @param {number} seat */
  function takeBack(seat) {
    const request = { method: "PUT", key: keys.ofSeat.get(seat), body: { bot: null } };
    change(sitting, `seats/${seat}`, request).catch(() => open("seats"));
  }

  /** If it fails, the opponent goes on at its own pace. */
  function skip() {
    const key = keys.ofSeat.get(Number(table.undo)) ?? keys.any;
    run(
      () =>
        change(sitting, "opponent", { key, body: { version: table.version, whole_turn: true } }),
      turn.number,
    );
  }

  /** @returns {[label: string, onClick?: () => void]} */
  function offer() {
    if (away !== undefined) return [t("game-take-back"), () => takeBack(away)];
    if (overdue) {
      return [t("game-absent", { name: nameOf(players[turn.seat]) }), () => open("hand-over")];
    }
    const mayHurry = keys.any && (table.undo === null || keys.ofSeat.has(table.undo));
    if (players[turn.seat].bot && mayHurry) return [t("game-skip"), skip];
    if (isLate && table.dice === "virtual" && awaitsAnother(sitting)) {
      return [t("game-nudge", { name: nameOf(players[turn.seat]) }), () => open("nudge")];
    }
    if (mine.length) return [t(table.dice === "real" ? "game-may-write" : "game-wait")];
    if (isClaiming(table)) return [t("game-claiming"), () => open("seats")];
    const mayBeMine = !keys.ofSeat.size && players.some(isPerson);
    return mayBeMine ? [t("game-watching-or-mine"), () => open("seats")] : [t("game-watching")];
  }

  const [label, onClick] = offer();
  return html`
    <button
      key=${label}
      type="button"
      class="button idle"
      aria-disabled=${String(!onClick)}
      onClick=${onClick}
    >
      ${label}
    </button>
    ${opened === "seats" && html`<${Seats} sitting=${sitting} onClose=${onClose} />`}
    ${opened === "nudge" && html`<${Nudge} sitting=${sitting} onClose=${onClose} />`}
    ${opened === "hand-over" &&
    overdue &&
    html`<${HandOver} sitting=${sitting} seat=${turn.seat} onClose=${onClose} />`}
  `;
}
