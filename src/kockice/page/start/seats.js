import { seatable } from "../parts/games.js";
import { Icon } from "../parts/icon.js";
import { html } from "../shell/preact.js";
import { IS_APP } from "../shell/site.js";
import { t } from "../shell/words.js";
import { NEW_SEAT, numbered } from "./choices.js";

/**
 * @import { Named } from "../shell/answers.js"
 * @import { Seat } from "./choices.js"
 */

const MOST_SEATS = 12;

/** @type {(keyof typeof NEW_SEAT)[]} */
const KINDS = IS_APP ? ["person", "computer"] : ["person", "computer", "link"];

/**
 * @param {{seats: Seat[], levels: Named[], onChange: (seats: Seat[]) => void}} props
 */
export function Seats({ seats, levels, onChange }) {
  const full = seats.length >= MOST_SEATS;
  return html`<fieldset class="seats">
    <legend>${t("start-players")}</legend>
    ${seats.map(
      (seat, at) =>
        html`<div class="seat">
          <${Sitter}
            seat=${seat}
            at=${at}
            levels=${levels}
            onChange=${(/** @type {Seat} */ changed) => onChange(seats.with(at, changed))}
          />
          <button
            type="button"
            class="round"
            disabled=${seats.length === 1}
            aria-label=${t("start-remove", { number: at + 1 })}
            onClick=${() => onChange(seats.toSpliced(at, 1))}
          >
            <${Icon} name="close" />
          </button>
        </div>`,
    )}
    <div class="row even add-seat">
      ${KINDS.map(
        (kind) =>
          html`<button
            type="button"
            class="button"
            disabled=${full}
            onClick=${() => onChange([...seats, NEW_SEAT[kind]])}
          >
            +${"\u00a0"}${t(`start-add-${kind}`)}
          </button>`,
      )}
    </div>
    ${full && html`<small>${t("start-table-full", { most: MOST_SEATS })}</small>`}
  </fieldset>`;
}

/** @param {{seat: Seat, at: number, levels: Named[], onChange: (seat: Seat) => void}} props */
function Sitter({ seat, at, levels, onChange }) {
  if (seat.open) return html`<${Icon} name="link" /><span class="note">${t("start-open")}</span>`;
  if (seat.bot) {
    return html`<${Icon} name="computer" />
      <select
        aria-label=${t("start-level", { number: at + 1 })}
        value=${seat.bot}
        onChange=${(/** @type {{target: HTMLSelectElement}} */ { target }) =>
          onChange({ bot: target.value })}
      >
        ${seatable(levels, seat.bot).map(
          ({ id, name }) => html`<option value=${id}>${name}</option>`,
        )}
      </select>`;
  }
  return html`<${Icon} name="person" />
    <input
      class="written"
      maxlength="40"
      autocomplete="off"
      autocapitalize="words"
      aria-label=${t("start-name", { number: at + 1 })}
      placeholder=${numbered(at)}
      value=${seat.name}
      onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) =>
        onChange({ name: target.value })}
    />`;
}
