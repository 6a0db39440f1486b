/** The ways to stop before the sheets are full, to be rid of a table, and to gain the say over it. */

import { Choice } from "../parts/choice.js";
import { Confirm } from "../parts/confirm.js";
import { nameOf } from "../parts/places.js";
import { api } from "../shell/api.js";
import { addKey, knownCircles, knownTable, noteTable, randomHex } from "../shell/device.js";
import { html, useState } from "../shell/preact.js";
import { go } from "../shell/router.js";
import { IS_APP } from "../shell/site.js";
import { t } from "../shell/words.js";
import { mayResign, send } from "../sitting/sitting.js";

/**
 * @import { Sitting } from "../sitting/sitting.js"
 * @typedef {{sitting: Sitting, onClose: () => void}} Props
 */

/** @param {Props} props */
export function Resign({ sitting, onClose }) {
  const { table, keys } = sitting;
  const seats = mayResign(sitting);
  const [seat, setSeat] = useState(seats.includes(table.turn.seat) ? table.turn.seat : seats[0]);
  const othersGoOn = table.players.filter((player) => !player.resigned).length > 2;

  async function resign() {
    await send(sitting, "resign", keys.ofSeat.get(seat), { seat });
    onClose();
  }

  return html`<${Confirm}
    title=${t("menu-resign")}
    yes=${t("menu-resign")}
    onYes=${resign}
    onClose=${onClose}
  >
    <p>${t(othersGoOn ? "menu-resign-others" : "menu-resign-note")}</p>
    ${seats.length > 1 &&
    html`<${Choice}
      look="list"
      legend=${t("menu-resign-who")}
      options=${seats.map((value) => ({ value, label: nameOf(table.players[value]) }))}
      value=${seat}
      onChange=${setSeat}
    />`}
  <//>`;
}

/** @param {Props} props */
export function End({ sitting, onClose }) {
  async function end() {
    await send(sitting, "end", sitting.keys.creator);
    onClose();
  }
  return html`<${Confirm}
    title=${t("menu-end")}
    yes=${t("menu-end")}
    onYes=${end}
    onClose=${onClose}
  >
    <p>${t("menu-end-note")}</p>
  <//>`;
}

/** @param {Props} props */
export function Delete({ sitting: { table, keys }, onClose }) {
  async function remove() {
    await api(`/tables/${table.id}`, { method: "DELETE", key: keys.creator, seconds: 10 });
    noteTable(table.id, { keys: [] });
    go("/");
  }
  return html`<${Confirm}
    title=${t("menu-delete")}
    yes=${t("menu-delete")}
    onYes=${remove}
    onClose=${onClose}
  >
    <p>${t(IS_APP ? "offline-delete-note" : "menu-delete-note")}</p>
  <//>`;
}

/** The key is noted first, so that a lost answer loses nothing. @param {Props} props */
export function TakeCharge({ sitting: { table }, onClose }) {
  async function take() {
    const [circle, key] = [knownCircles()[String(knownTable(table.id).circle)], randomHex()];
    addKey(table.id, key);
    await api(`/circles/${circle.id}/tables/${table.id}/key`, { key: circle.key, body: { key } });
    onClose();
  }
  return html`<${Confirm}
    title=${t("menu-charge")}
    yes=${t("menu-charge-yes")}
    onYes=${take}
    onClose=${onClose}
  >
    <p>${t("menu-charge-note")}</p>
  <//>`;
}
