import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/notices.js";
import { nameOf } from "../parts/places.js";
import { useAction } from "../shell/action.js";
import { api, useApi } from "../shell/api.js";
import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";

/**
 * @import { Games, Player } from "../shell/answers.js"
 * @import { Sitting } from "../table/sitting.js"
 */

/**
 * Who sits where. The creator can give an open seat to an opponent, and once the game has begun,
 * a person's seat, and give that back.
 * @param {{sitting: Sitting}} props
 */
export function Seating({ sitting: { table, keys, accept } }) {
  /** @type {{value?: Games}} */
  const { value: offer } = useApi("/games");
  const { run, error } = useAction();

  /** @type {(seat: number, bot: string | null) => void} */
  const hand = (seat, bot) =>
    run(async () => {
      const request = { method: "PUT", key: keys.creator, body: { bot } };
      accept(await api(`/tables/${table.id}/seats/${seat}`, request));
    });
  const canHand = (/** @type {Player} */ { open, bot, away }) =>
    keys.creator && (open || (table.begun && (away || !bot)));

  return html`<ul class="seating">
      ${table.players.map((player, seat) => {
        const name = nameOf(player);
        return html`<li>
          <${Icon} name=${player.bot ? "computer" : player.open ? "link" : "person"} />
          <bdi class=${player.open ? "note clipped" : "written clipped"}>${name}</bdi>
          ${offer &&
          canHand(player) &&
          html`<select
            aria-label=${t("menu-who-plays", { number: seat + 1, name })}
            value=${player.bot ?? ""}
            onChange=${(/** @type {{target: HTMLSelectElement}} */ { target }) =>
              hand(seat, target.value || null)}
          >
            <option value="">${t(player.open ? "menu-keep-open" : "menu-in-person")}</option>
            <optgroup label=${t("game-computer")}>
              ${offer.levels.map((level) => html`<option value=${level.id}>${level.name}</option>`)}
            </optgroup>
          </select>`}
        </li>`;
      })}
    </ul>
    <${Problem} error=${error} />`;
}
