/** An entry on the score pad: one of the values that a box can hold, and the ways to mend it. */

import { Dialog } from "../parts/dialog.js";
import { lazy, waiting } from "../parts/lazy.js";
import { Problem } from "../parts/notices.js";
import { columnOf, nameOf, placeName } from "../parts/places.js";
import { useAction } from "../shell/action.js";
import { isTurnHinted } from "../shell/device.js";
import { html, useEffect, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { send } from "../sitting/sitting.js";
import { Keys } from "./keys.js";

/**
 * @import { Score } from "../parts/places.js"
 * @import { Sitting } from "../sitting/sitting.js"
 * @typedef {{sitting: Sitting, seat: number, place: string, onClose: () => void}} Props
 */

const Correction = lazy(async () => (await import("./correction.js")).Correction, waiting);
const ExtraRow = lazy(async () => (await import("./extras.js")).ExtraRow, waiting);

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
  const entry = { seat, box: place, hinted: isTurnHinted(sitting.table) };
  /** @param {Score} score */
  const write = async (score) =>
    (await run(() => send(sitting, "moves", key, { ...entry, ...score }))) && onClose();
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
