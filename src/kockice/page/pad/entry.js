/** An entry on the score pad: one of the values that a box can hold. */

import { Dialog } from "../parts/dialog.js";
import { Loading, Problem } from "../parts/notices.js";
import { nameOf, placeName, spellScore } from "../parts/places.js";
import { Values } from "../parts/values.js";
import { useAction } from "../shell/action.js";
import { useApi } from "../shell/api.js";
import { html, useEffect, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { send } from "../table/sitting.js";

/**
 * @import { Score } from "../shell/answers.js"
 * @import { Sitting } from "../table/sitting.js"
 * @typedef {{sitting: Sitting, seat: number, place: string, onClose: () => void}} Props
 */

/** A new entry in an open box, or the correction of a filled one. @param {Props} props */
export function PadEntry(props) {
  const { sitting, seat, place, onClose } = props;
  const player = sitting.table.players[seat];
  const { boxes } = player;
  const [correcting] = useState(Object.hasOwn(boxes, place));
  const overtaken = correcting
    ? !Object.hasOwn(boxes, place)
    : Object.hasOwn(boxes, place) || seat !== sitting.table.turn.seat;
  useEffect(() => void (overtaken && onClose()), [overtaken]);
  if (overtaken) return null;
  const title = t("pad-title", { name: nameOf(player), box: placeName(sitting.rules, place) });
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <${correcting ? Correction : NewEntry} ...${props} />
  <//>`;
}

/** @param {Props} props */
function NewEntry({ sitting, seat, place }) {
  const { run, error } = useAction();
  const write = (/** @type {Score} */ score) =>
    run(() => send(sitting, "moves", sitting.keys.ofSeat.get(seat), { box: place, ...score }));
  return html`<${Values} scores=${sitting.table.values[place] ?? []} onPick=${write} />
    <${Problem} error=${error} />`;
}

/** @param {Props} props */
function Correction({ sitting, seat, place, onClose }) {
  const { table, rules } = sitting;
  const asked = new URLSearchParams({ seat: String(seat), box: place });
  const { value, ...loading } = useApi(`/tables/${table.id}/corrections?${asked}`);
  const [to, setTo] = useState(place);
  const { run, error } = useAction();
  if (!value) return loading.error ? html`<${Problem} ...${loading} />` : html`<${Loading} />`;

  const correct = async (/** @type {Score} */ score) =>
    (await run(() =>
      send(sitting, "corrections", sitting.keys.ofSeat.get(seat), {
        seat,
        box: place,
        to,
        ...score,
      }),
    )) && onClose();
  const score = spellScore({ points: table.players[seat].boxes[place], extra: 0 });
  const places = Object.keys(value.values);
  return html`
    <p>${t("pad-correct", { score })}</p>
    ${places.length > 1 &&
    html`<label class="field">
      <span class="caption">${t("pad-move-to")}</span>
      <select
        value=${to}
        onChange=${(/** @type {{target: HTMLSelectElement}} */ { target }) => setTo(target.value)}
      >
        ${places.map((id) => html`<option value=${id}>${placeName(rules, id)}</option>`)}
      </select>
    </label>`}
    <${Values} scores=${value.values[to]} onPick=${correct} />
    <${Problem} error=${error} />
  `;
}
