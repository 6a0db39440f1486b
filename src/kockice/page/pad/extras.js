import { Problem } from "../parts/notices.js";
import { Values } from "../parts/values.js";
import { useAction } from "../shell/action.js";
import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { send } from "../sitting/sitting.js";

/**
 * Sets the row of extras in one column, as on a printed card.
 * @param {{sitting: import("../sitting/sitting.js").Sitting, seat: number, column: number, onClose: () => void}} props
 */
export function ExtraRow({ sitting, seat, column, onClose }) {
  const { table, rules, keys } = sitting;
  const { run, error } = useAction();
  const [each, now] = [Number(rules.extra), table.players[seat].columns[column].extra];
  const values = rules.boxes
    .map((_, times) => ({ points: times * each }))
    .filter(({ points }) => points <= now + 3 * each);
  /** @param {{points: number}} score */
  const set = async ({ points }) =>
    (await run(() => send(sitting, "extras", keys.ofSeat.get(seat), { seat, column, points }))) &&
    onClose();
  return html`<p>${t("pad-extra-note", { now, each })}</p>
    <${Values} values=${values} onPick=${set} />
    <${Problem} error=${error} />`;
}
