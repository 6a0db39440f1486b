/** What the writer of a score pad may tap on the sheet, and the dialog that it opens. */

import { PadEntry } from "../pad/pad.js";
import { columnOf } from "../parts/places.js";
import { html, useState } from "../shell/preact.js";
import { movesFor } from "../sitting/sitting.js";

/** @param {import("../sitting/sitting.js").Sitting} sitting */
export function useWriting(sitting) {
  const { table, rules, keys } = sitting;
  const [entering, enter] = useState(
    /** @type {{seat: number, place: string, column?: number} | null} */ (null),
  );
  const writesFor = (/** @type {number} */ seat) => table.dice === "real" && keys.ofSeat.has(seat);

  /**
   * A player's own dice on the table decide where they go. After the end, the only open boxes to
   * take an entry are those that a mend has emptied.
   * @type {(seat: number, place: string) => boolean}
   */
  function canPick(seat, place) {
    if (Object.hasOwn(table.players[seat].boxes, place)) return writesFor(seat);
    const isOver = table.finished || table.players[seat].resigned;
    const mends = [...table.corrections, ...table.erasures].filter((made) => made.seat === seat);
    if (isOver) return writesFor(seat) && mends.some(({ was }) => was.box === place);
    const isBarred = table.turn.barred[columnOf(rules, place)];
    const hasDice = seat === table.turn.seat && table.turn.dice.length > 0 && !isBarred;
    return writesFor(seat) && movesFor(sitting, seat) && !hasDice;
  }

  return {
    sheet: {
      corrections: table.corrections,
      canPick,
      onPick: (/** @type {number} */ seat, /** @type {string} */ place) => enter({ seat, place }),
      canSetExtra: writesFor,
      onSetExtra: (/** @type {number} */ seat, /** @type {number} */ column) =>
        enter({ seat, place: "", column }),
    },
    dialog:
      entering &&
      html`<${PadEntry} sitting=${sitting} ...${entering} onClose=${() => enter(null)} />`,
  };
}
