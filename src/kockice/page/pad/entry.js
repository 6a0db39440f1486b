/** An entry on the score pad: one of the values that a box can hold, and the ways to mend it. */

import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/notices.js";
import { columnOf, nameOf, placeName, spellScore, valuesOf } from "../parts/places.js";
import { Select } from "../parts/select.js";
import { Values } from "../parts/values.js";
import { useAction } from "../shell/action.js";
import { html, useEffect, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { send } from "../table/sitting.js";
import { ExtraRow } from "./extras.js";

/**
 * @import { Score } from "../shell/answers.js"
 * @import { Sitting } from "../table/sitting.js"
 * @typedef {{sitting: Sitting, seat: number, place: string, onClose: () => void}} Props
 */

/**
 * A new entry in an open box, the correction of a filled one, or with `column` the row of extras.
 * @param {Props & {column?: number}} props
 */
export function PadEntry(props) {
  const { sitting, seat, place, column, onClose } = props;
  const { players, seating } = sitting.table;
  const isFilled = Object.hasOwn(players[seat]?.boxes ?? {}, place);
  const [opened] = useState({ isFilled, seating });
  const overtaken = opened.seating !== seating || (opened.isFilled && !isFilled);
  useEffect(() => void (overtaken && onClose()), [overtaken]);
  if (overtaken) return null;
  const box = column === undefined ? placeName(sitting.rules, place) : t("page-extra");
  const Content = column === undefined ? (opened.isFilled ? Correction : NewEntry) : ExtraRow;
  return html`<${Dialog}
    title=${t("pad-title", { name: nameOf(players[seat]), box })}
    onClose=${onClose}
  >
    <${Content} ...${props} />
  <//>`;
}

/** @param {Props} props */
function NewEntry({ sitting, seat, place, onClose }) {
  const { run, error } = useAction();
  const key = sitting.keys.ofSeat.get(seat);
  /** @param {Score} score */
  const write = async (score) =>
    (await run(() => send(sitting, "moves", key, { seat, box: place, ...score }))) && onClose();
  return html`<${OrderWarning} sitting=${sitting} seat=${seat} place=${place} />
    <${Keys} sitting=${sitting} seat=${seat} place=${place} onPick=${write} />
    <${Problem} error=${error} />`;
}

/** @param {Omit<Props, "onClose">} props */
function OrderWarning({ sitting: { table, rules }, seat, place }) {
  const { early, boxes } = table.players[seat];
  if (!early.includes(place)) return null;
  const column = columnOf(rules, place);
  const isDue = (/** @type {string} */ id) => !Object.hasOwn(boxes, id) && !early.includes(id);
  const due = rules.boxes.filter((box) => isDue(box.places[column])).map((box) => box.name);
  return html`<p class="problem" role="alert">
    ${due.length ? t("pad-next", { box: due.join(" / ") }) : t("pad-waits")}
  </p>`;
}

/** @param {Props} props */
function Correction({ sitting, seat, place, onClose }) {
  const { table, rules, keys } = sitting;
  const [to, setTo] = useState({ seat, place });
  const { run, error } = useAction();
  const { boxes, extras } = table.players[seat];
  const points = boxes[place];
  const moved = to.seat !== seat || to.place !== place;
  const isFree = (/** @type {string} */ id) =>
    !Object.hasOwn(table.players[to.seat].boxes, id) || (to.seat === seat && id === place);
  const places = rules.boxes
    .flatMap((box) => box.places)
    .filter((id) => isFree(id) || id === to.place);
  const seats = [...keys.ofSeat.keys()].filter((each) => !table.players[each].resigned);
  const fits = valuesOf(rules, to.place).some((value) => value.points === points);

  /** @param {object} body */
  const mend = async (body) =>
    (await run(() =>
      send(sitting, "corrections", keys.ofSeat.get(seat), { seat, box: place, ...body }),
    )) && onClose();
  const correct = (/** @type {Partial<Score>} */ score) =>
    mend({ to: to.place, to_seat: to.seat, ...score });

  /** @type {(label: string, value: unknown, options: [unknown, string][], onChange: (value: string) => void) => unknown} */
  const select = (label, value, options, onChange) =>
    options.length > 1 &&
    html`<${Select} label=${label} value=${value} options=${options} onChange=${onChange} />`;

  return html`
    <p>${t("pad-correct", { score: spellScore({ points, extra: Number(extras[place]) || 0 }) })}</p>
    <div class="row even">
      ${select(
        t("pad-player"),
        to.seat,
        seats.map((each) => [each, nameOf(table.players[each])]),
        (value) => setTo({ ...to, seat: Number(value) }),
      )}
      ${select(
        t("pad-move-to"),
        to.place,
        places.map((id) => [id, placeName(rules, id)]),
        (value) => setTo({ ...to, place: value }),
      )}
    </div>
    ${isFree(to.place)
      ? html`<${Keys} sitting=${sitting} ...${to} onPick=${correct} />`
      : html`<p class="problem">${t("pad-taken")}</p>`}
    <${Problem} error=${error} />
    ${moved && fits && isFree(to.place)
      ? html`<button type="button" class="button primary" onClick=${() => correct({})}>
          ${t("pad-move", { score: spellScore({ points, extra: 0 }) })}
        </button>`
      : !moved &&
        html`<button type="button" class="button" onClick=${() => mend({ points: null })}>
          <${Icon} name="bin" />${t("pad-erase")}
        </button>`}
  `;
}

/** @param {{sitting: Sitting, seat: number, place: string, onPick: (score: Score) => void}} props */
function Keys({ sitting: { table, rules }, seat, place, onPick }) {
  const column = table.players[seat].columns[columnOf(rules, place)];
  const extra = column.earns_extra ? rules.extra : 0;
  const { dice, served } = table.turn;
  const isLaid = dice.length > 0 && table.options.some(({ box }) => box === place);
  const isUnserved = isLaid && seat === table.turn.seat && !served;
  const values = valuesOf(rules, place).filter((value) => !(isUnserved && value.served));
  return html`<${Values} values=${values} extra=${extra} onPick=${onPick} />`;
}
