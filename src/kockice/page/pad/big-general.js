import { Choice } from "../parts/choice.js";
import { Dialog } from "../parts/dialog.js";
import { Faces } from "../parts/faces.js";
import { Problem } from "../parts/notices.js";
import { nameOf } from "../parts/places.js";
import { useAction } from "../shell/action.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { movesFor, send } from "../sitting/sitting.js";

/** Who threw it, and of which face. @param {{sitting: import("../sitting/sitting.js").Sitting, onClose: () => void}} props */
export function BigGeneral({ sitting, onClose }) {
  const { table, rules, keys } = sitting;
  const seats = [...keys.ofSeat.keys()].filter((each) => movesFor(sitting, each));
  const [seat, setSeat] = useState(seats.includes(table.turn.seat) ? table.turn.seat : seats[0]);
  const { run, error } = useAction();
  /** @param {number} face */
  function lay(face) {
    const body = { seat, dice: Array(rules.dice).fill(face), served: true };
    run(() => send(sitting, "moves", keys.ofSeat.get(seat), body));
  }
  return html`<${Dialog} title=${t("game-big-general")} onClose=${onClose}>
    ${seats.length > 1 &&
    html`<${Choice}
      look="list"
      legend=${t("pad-player")}
      options=${seats.map((value) => ({ value, label: nameOf(table.players[value]) }))}
      value=${seat}
      onChange=${setSeat}
    />`}
    <p>${t("pad-big-general-note")}</p>
    <${Faces} onTap=${lay} />
    <${Problem} error=${error} />
  <//>`;
}
