import { columnOf, valuesOf } from "../parts/places.js";
import { Values } from "../parts/values.js";
import { html } from "../shell/preact.js";

/**
 * @import { Score } from "../parts/places.js"
 * @import { Sitting } from "../sitting/sitting.js"
 */

/** @param {{sitting: Sitting, seat: number, place: string, onPick: (score: Score) => void}} props */
export function Keys({ sitting: { table, rules }, seat, place, onPick }) {
  const column = table.players[seat].columns[columnOf(rules, place)];
  const extra = column.earns_extra ? rules.extra : 0;
  const { dice, served } = table.turn;
  const isLaid = dice.length > 0 && table.options.some(({ box }) => box === place);
  const isUnserved = isLaid && seat === table.turn.seat && !served;
  const values = valuesOf(rules, place).filter((value) => !(isUnserved && value.served));
  return html`<${Values} values=${values} extra=${extra} onPick=${onPick} />`;
}
