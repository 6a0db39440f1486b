import { Hand } from "../parts/dice.js";
import { Icon } from "../parts/icon.js";
import { html, useEffect, useRef } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { spellEntry } from "../sitting/sentences.js";

/** @import { Sitting } from "../sitting/sitting.js" */

/**
 * A card for each player, with the total and the last move. With `onLook` each opens its sheet.
 * @param {{sitting: Sitting, looking: number, onLook: ((seat: number) => void) | null}} props
 */
export function Players({ sitting: { table, rules }, looking, onLook }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    list.current?.children[table.turn.seat].scrollIntoView({ block: "nearest", inline: "center" });
  }, [table.turn.seat]);

  const cards = table.players.map(({ name, total, last, bot, resigned }, seat) => {
    const content = html`
      <span class="who" style=${{ "--letters": String(name).length }}>
        ${bot && html`<${Icon} name="computer" /><span class="unseen">${t("game-computer")}</span>`}
        <bdi class="clipped">${name}</bdi>
      </span>
      <b class="score">${total}</b>
      <span class="did">
        <span class="clipped">${resigned ? t("game-out") : last && spellEntry(rules, last)}</span>
        ${last && last.dice.length > 0 && html`<${Hand} dice=${last.dice} />`}
      </span>
    `;
    return html`<li aria-current=${seat === table.turn.seat || null}>
      ${onLook
        ? html`<button
            type="button"
            aria-pressed=${String(seat === looking)}
            onClick=${() => onLook(seat)}
          >
            ${content}
          </button>`
        : html`<div>${content}</div>`}
    </li>`;
  });
  return html`<ul
    class="players"
    ref=${list}
    aria-label=${t("game-players")}
    tabindex=${onLook ? -1 : 0}
  >
    ${cards}
  </ul>`;
}
