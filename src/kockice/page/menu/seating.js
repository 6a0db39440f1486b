/** Who sits where, and what this device may do about each seat. */

import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/notices.js";
import { nameOf } from "../parts/places.js";
import { useAction } from "../shell/action.js";
import { api } from "../shell/api.js";
import { drawnFor, knownTable, noteTable } from "../shell/device.js";
import { html, useEffect, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { change, isClaiming, isPerson, useWaited } from "../sitting/sitting.js";
import { HandOver } from "./hand-over.js";

/**
 * @import { Player } from "../shell/answers.js"
 * @import { Sitting } from "../sitting/sitting.js"
 */

/** The dialog of seats, which closes once this device has gained a seat. @param {{sitting: Sitting, onClose: () => void}} props */
export function Seats({ sitting, onClose }) {
  const [held] = useState(sitting.keys.ofSeat.size);
  const gained = sitting.keys.ofSeat.size > held;
  useEffect(() => void (gained && onClose()), [gained]);
  return html`<${Dialog} title=${t("menu-seats")} onClose=${onClose}>
    <${Seating} sitting=${sitting} />
  <//>`;
}

/** @param {{sitting: Sitting}} props */
export function Seating({ sitting }) {
  const { table, keys } = sitting;
  const { run, error } = useAction();
  const [handing, hand] = useState(/** @type {number | null} */ (null));
  const { claim: claimed } = knownTable(table.id);
  const waited = useWaited(table, table.moved);

  /** @param {number} seat */
  async function claim(seat) {
    const body = { key: drawnFor(table.id).key };
    /** @type {Sitting["table"]} */
    const asked = await api(`/tables/${table.id}/seats/${seat}/claims`, { body, seconds: 10 });
    noteTable(table.id, { claim: asked.claims.find((each) => each.seat === seat)?.id });
    sitting.accept(asked);
  }

  /** @param {number} seat */
  function giveBack(seat) {
    const key = keys.ofSeat.get(seat) ?? keys.creator;
    return change(sitting, `seats/${seat}`, { method: "PUT", key, body: { bot: null } });
  }

  /** @type {(player: Player, seat: number) => [label: string, deed: () => unknown] | undefined} */
  function offer(player, seat) {
    if (!keys.ofSeat.size && isPerson(player)) return [t("menu-thats-me"), () => claim(seat)];
    if (!keys.any || table.finished || player.resigned) return;
    if (player.away && keys.ofSeat.has(seat)) return [t("game-take-back"), () => giveBack(seat)];
    if (player.away && keys.creator) return [t("menu-give-back"), () => giveBack(seat)];
    const awaited = table.begun ? seat === table.turn.seat : player.open;
    const mayHand = keys.creator ? table.begun || player.open : awaited && waited;
    const isOwn = table.begun && keys.ofSeat.has(seat);
    if ((mayHand || isOwn) && !player.bot) return [t("menu-to-computer"), () => hand(seat)];
  }

  const sent = table.key_count > 1 ? "menu-claim-sent" : "menu-claim-alone";
  const asking = isClaiming(table);
  return html`<ul class="seating">
      ${table.players.map((player, seat) => {
        const [label, deed] = offer(player, seat) ?? [];
        return html`<li>
          <${Icon} name=${player.bot ? "computer" : player.open ? "link" : "person"} />
          <span id="seat-${seat}">
            <bdi class=${player.open ? "note clipped" : "written clipped"}>${nameOf(player)}</bdi>
            <small>${remarksOn(player)}</small>
          </span>
          ${deed &&
          html`<button
            key=${label}
            type="button"
            class="button"
            aria-describedby="seat-${seat}"
            onClick=${() => run(async () => deed())}
          >
            ${label}
          </button>`}
        </li>`;
      })}
    </ul>
    <${Problem} error=${error} />
    ${!keys.ofSeat.size &&
    table.players.some(isPerson) &&
    html`<p role="status" class=${claimed ? "" : "note"}>
      ${t(!claimed ? "menu-claim-note" : asking ? sent : "menu-claim-refused", {
        minutes: Math.ceil(table.patience / 60),
      })}
    </p>`}
    ${handing !== null &&
    !table.players[handing].bot &&
    html`<${HandOver}
      key=${table.players[handing].name}
      sitting=${sitting}
      seat=${handing}
      onClose=${() => hand(null)}
    />`}`;
}

/** @param {Player} player */
function remarksOn({ resigned, away, rekeyed }) {
  const remarks = [resigned && t("game-out"), away && t("menu-away"), rekeyed && t("menu-rekeyed")];
  return remarks.filter(Boolean).join(" · ");
}
