/** The dice of the analysis board, tapped in as they lie on the real table. */

import { Choice } from "../../parts/choice.js";
import { Dice } from "../../parts/dice.js";
import { Faces } from "../../parts/faces.js";
import { placeName } from "../../parts/places.js";
import { html } from "../../shell/preact.js";
import { t } from "../../shell/words.js";
import { boundTo, facesOf, readSheet, writeSheet } from "../parts/position.js";
import { Saved } from "../parts/saved.js";
import { useShortCuts } from "../parts/short-cuts.js";

/**
 * @import { Drawn } from "../../shell/answers.js"
 * @import { Position } from "../parts/position.js"
 * @import { Change } from "./analysis.js"
 */

/**
 * Anything but a hand still being tapped in is for the server to judge.
 * @param {string} dice
 * @param {Drawn} drawn
 */
export function isWhole(dice, { rules }) {
  return dice.length >= rules.dice || /[^1-6]/.test(dice);
}

/** @param {{position: Position, drawn: Drawn, change: Change}} props */
export function Thrown({ position, drawn, change }) {
  const count = drawn.rules.dice;
  const dice = position.dice.replace(/[^1-6]/g, "").slice(0, count);
  const throws = Array.from({ length: drawn.throws }, (_, at) => at + 1);

  /** A tap after the last die begins a new hand. @param {number} face */
  const tap = (face) => change({ dice: `${dice.length < count ? dice : ""}${face}` });
  const takeBack = (/** @type {number} */ at) =>
    change({ dice: dice.slice(0, at) + dice.slice(at + 1) });

  const digits = Object.fromEntries(facesOf("123456").map((face) => [face, () => tap(face)]));
  useShortCuts({ ...digits, Backspace: () => takeBack(dice.length - 1) }, "[type=number], select");

  return html`<section class="stack thrown" aria-label=${t("analysis-thrown")}>
    <${Dice} dice=${facesOf(dice.padEnd(count, "0"))} onToggle=${takeBack} />
    <div class="paper stack">
      <p class="note">${t(dice.length < count ? "analysis-tap" : "analysis-tap-again")}</p>
      <${Faces} onTap=${tap} />
      ${drawn.most_saved > 0 &&
      html`<${Saved}
        most=${drawn.most_saved}
        value=${readSheet(position.sheet).saved}
        onChange=${(/** @type {number} */ saved) =>
          change({ sheet: writeSheet({ ...readSheet(position.sheet), saved }), throw: 1 })}
      />`}
      <${Choice}
        look=${throws.length > 6 ? "segments many" : "segments"}
        legend=${t("analysis-which-throw")}
        options=${throws.map((value) => ({
          value,
          label: throws.length > 3 ? value : t("analysis-throw", { throw: value }),
        }))}
        value=${position.throw}
        onChange=${(/** @type {number} */ value) => change({ throw: value })}
      />
      ${drawn.serves_later &&
      position.throw > 1 &&
      html`<label class="row">
        <input
          type="checkbox"
          checked=${position.all_five}
          onChange=${() => change({ all_five: !position.all_five })}
        />
        ${t("analysis-all-five")}
      </label>`}
      <${Bound} position=${position} drawn=${drawn} change=${change} />
    </div>
  </section>`;
}

/** @param {{position: Position, drawn: Drawn, change: Change}} props */
function Bound({ position, drawn: { rules, sheets }, change }) {
  const places = rules.heads
    .flatMap(({ id }, column) =>
      id in boundTo(null) ? rules.boxes.map((box) => box.places[column]) : [],
    )
    .filter((place) => !Object.hasOwn(sheets[0].boxes, place));
  /** @param {string} place */
  function isChosen(place) {
    const { announced, called } = boundTo(place);
    return announced === position.announced && called === position.called;
  }
  /** @param {{target: HTMLSelectElement}} choice */
  const onChange = ({ target }) => change(boundTo(target.value));
  if (!places.length) return null;
  return html`<label class="field">
    <span class="caption">${t("analysis-bound")}</span>
    <select onChange=${onChange}>
      <option value="">${t("analysis-unbound")}</option>
      ${places.map(
        (place) =>
          html`<option value=${place} selected=${isChosen(place)}>
            ${placeName(rules, place)}
          </option>`,
      )}
    </select>
  </label>`;
}
