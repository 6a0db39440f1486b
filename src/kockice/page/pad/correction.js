/** Mending an entry on the score pad: other points, another box or player, a swap, or none. */

import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/notices.js";
import { nameOf, placeName, spellScore, valuesOf } from "../parts/places.js";
import { Select } from "../parts/select.js";
import { useAction } from "../shell/action.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { send } from "../sitting/sitting.js";
import { Keys } from "./keys.js";

/**
 * @import { Score } from "../parts/places.js"
 * @import { Props } from "./entry.js"
 */

/** @param {Props} props */
export function Correction({ sitting, seat, place, onClose }) {
  const { table, rules, keys } = sitting;
  const [to, setTo] = useState({ seat, place });
  const { run, error } = useAction();
  const { boxes, extras } = table.players[seat];
  const points = boxes[place];
  const moved = to.seat !== seat || to.place !== place;
  const isFree = (/** @type {string} */ id) =>
    !Object.hasOwn(table.players[to.seat].boxes, id) || (to.seat === seat && id === place);
  const there = table.players[to.seat].boxes;
  /** @type {(id: string, held: number) => boolean} */
  const holds = (id, held) => valuesOf(rules, id).some((value) => value.points === held);
  const canTake = (/** @type {string} */ id) =>
    holds(id, points) && (isFree(id) || (there[id] !== points && holds(place, there[id])));
  const places = rules.boxes
    .flatMap((box) => box.places)
    .filter((id) => isFree(id) || canTake(id) || id === to.place);
  const seats = [...keys.ofSeat.keys()].filter((each) => !table.players[each].resigned);
  const [score, other] = [points, there[to.place]].map((each) =>
    spellScore({ points: each, extra: 0 }),
  );

  /** @param {object} body */
  const mend = async (body) =>
    (await run(() =>
      send(sitting, "corrections", keys.ofSeat.get(seat), { seat, box: place, ...body }),
    )) && onClose();
  const correct = (/** @type {Partial<Score>} */ told) =>
    mend({ to: to.place, to_seat: to.seat, ...told });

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
      : !canTake(to.place) && html`<p class="problem">${t("pad-taken")}</p>`}
    <${Problem} error=${error} />
    ${moved && canTake(to.place)
      ? html`<button type="button" class="button primary" onClick=${() => correct({})}>
          ${isFree(to.place) ? t("pad-move", { score }) : t("pad-swap", { score, other })}
        </button>`
      : !moved &&
        html`<button type="button" class="button" onClick=${() => mend({ points: null })}>
          <${Icon} name="bin" />${t("pad-erase")}
        </button>`}
  `;
}
