/** The sheets of the analysis board, the player's and the rivals', on which any box can be set. */

import { Dialog } from "../../parts/dialog.js";
import { Icon } from "../../parts/icon.js";
import { placeName, valuesOf } from "../../parts/places.js";
import { Sheet } from "../../parts/sheet.js";
import { Values } from "../../parts/values.js";
import { html, useState } from "../../shell/preact.js";
import { t } from "../../shell/words.js";
import { readSheet, writeSheet } from "../parts/position.js";

/**
 * @import { Drawn } from "../../shell/answers.js"
 * @import { Score } from "../../parts/places.js"
 * @import { Position } from "../parts/position.js"
 * @import { Filled } from "../parts/position.js"
 * @import { Change } from "./analysis.js"
 * @typedef {Filled & {name: string}} Player
 */

const MOST_PLAYERS = 12;

/**
 * @param {object} props
 * @param {Position} props.position
 * @param {Drawn} props.drawn
 * @param {boolean} props.current Whether `drawn` is of these very sheets.
 * @param {Change} props.change
 */
export function Sheets({ position: { sheet, rivals = [] }, drawn, current, change }) {
  const { rules } = drawn;
  const [editing, edit] = useState(/** @type {{seat: number, place: string} | null} */ (null));
  const texts = [sheet, ...rivals];
  const players = texts.map((text, seat) => ({
    ...(drawn.sheets[seat] ?? drawn.sheets[0]),
    ...readSheet(text),
    ...(current && { boxes: drawn.sheets[seat].boxes }),
    name: seat ? t("analysis-rival", { number: seat }) : t("moves-you"),
  }));

  /** @type {(seat: number, part: Partial<Filled>) => void} */
  function write(seat, part) {
    const [own, ...others] = texts.with(seat, writeSheet({ ...players[seat], ...part }));
    change({ sheet: own, rivals: others });
    edit(null);
  }

  /** @type {(label: string, icon: "plus" | "close" | "undo", changed: Partial<Position>) => unknown} */
  const tool = (label, icon, changed) =>
    html`<button
      key=${icon}
      type="button"
      class="button"
      onClick=${() => change(changed, { undoable: true })}
    >
      <${Icon} name=${icon} />${label}
    </button>`;

  return html`<section class="stack sheets" aria-label=${t("analysis-sheets")}>
    <${Sheet}
      rules=${rules}
      players=${players}
      only=${rivals.length ? undefined : 0}
      canPick=${() => true}
      onPick=${(/** @type {number} */ seat, /** @type {string} */ place) => edit({ seat, place })}
    />
    <div class="paper stack">
      <p class="note">${t(rivals.length ? "analysis-sheets-note" : "analysis-sheet-note")}</p>
      ${rules.extra &&
      players.map(
        (player, seat) =>
          html`<${Extra}
            player=${player}
            each=${rules.extra}
            onChange=${(/** @type {number} */ extra) => write(seat, { extra })}
          />`,
      )}
      <div class="row even">
        ${players.length < MOST_PLAYERS &&
        tool(t("analysis-add-rival"), "plus", { rivals: [...rivals, ""] })}
        ${rivals.length > 0 &&
        tool(t("analysis-drop-rival"), "close", { rivals: rivals.slice(0, -1) })}
        ${texts.some(Boolean) &&
        tool(t("analysis-clear"), "undo", { sheet: "", rivals: rivals.map(() => "") })}
      </div>
    </div>
    ${editing &&
    editing.seat in players &&
    html`<${Entry}
      drawn=${drawn}
      player=${players[editing.seat]}
      place=${editing.place}
      onChange=${(/** @type {Filled["boxes"]} */ boxes) => write(editing.seat, { boxes })}
      onClose=${() => edit(null)}
    />`}
  </section>`;
}

/**
 * @param {object} props
 * @param {Drawn} props.drawn
 * @param {Player} props.player
 * @param {string} props.place
 * @param {(boxes: Filled["boxes"]) => void} props.onChange
 * @param {() => void} props.onClose
 */
function Entry({ drawn: { rules }, player: { name, boxes }, place, onChange, onClose }) {
  const { [place]: written, ...others } = boxes;
  return html`<${Dialog} title="${name}: ${placeName(rules, place)}" onClose=${onClose}>
    <${Values}
      values=${valuesOf(rules, place)}
      onPick=${(/** @type {Score} */ { points }) => onChange({ ...boxes, [place]: points })}
    />
    ${written !== undefined &&
    html`<button type="button" class="button" onClick=${() => onChange(others)}>
      ${t("analysis-erase")}
    </button>`}
  <//>`;
}

/**
 * The points for jokers, which stand in no box.
 * @param {{player: Player, each: number, onChange: (extra: number) => void}} props
 */
function Extra({ player: { name, boxes, extra }, each, onChange }) {
  const possible = Object.keys(boxes).map((_, times) => times * each);
  const amounts = [...new Set([0, ...possible, extra])];
  if (amounts.length < 2) return null;
  return html`<label class="heading">
    ${t("analysis-extra", { name })}
    <select
      onChange=${(/** @type {{target: HTMLSelectElement}} */ { target }) =>
        onChange(Number(target.value))}
    >
      ${amounts.map(
        (amount) => html`<option value=${amount} selected=${amount === extra}>${amount}</option>`,
      )}
    </select>
  </label>`;
}
