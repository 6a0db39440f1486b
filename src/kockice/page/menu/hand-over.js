import { Choice } from "../parts/choice.js";
import { Confirm } from "../parts/confirm.js";
import { seatable } from "../parts/games.js";
import { nameOf } from "../parts/places.js";
import { useApi } from "../shell/api.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { change } from "../sitting/sitting.js";

/**
 * @import { Games } from "../shell/answers.js"
 * @import { Sitting } from "../sitting/sitting.js"
 */

/**
 * Gives a seat to an opponent: an open one for good, and a person's until it is taken back.
 * @param {{sitting: Sitting, seat: number, onClose: () => void}} props
 */
export function HandOver({ sitting, seat, onClose }) {
  const { table, keys } = sitting;
  /** @type {{value?: Games}} */
  const { value: offer } = useApi("/games");
  const [bot, setBot] = useState("casual");
  const player = table.players[seat];

  async function hand() {
    const key = keys.ofSeat.get(seat) ?? keys.creator ?? keys.any;
    await change(sitting, `seats/${seat}`, { method: "PUT", key, body: { bot } });
    onClose();
  }

  return html`<${Confirm}
    title=${t("menu-hand-over")}
    yes=${t("menu-hand-over-yes")}
    onYes=${hand}
    onClose=${onClose}
  >
    <p>
      ${player.open ? t("menu-hand-over-open") : t("menu-hand-over-note", { name: nameOf(player) })}
    </p>
    ${offer &&
    html`<${Choice}
      look="list"
      legend=${t("menu-level")}
      options=${seatable(offer.levels).map(({ id, name }) => ({ value: id, label: name }))}
      value=${bot}
      onChange=${setBot}
    />`}
  <//>`;
}
