import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { nameOf, placeName, spellOffer, spellScore } from "./places.js";

/**
 * @import { Option } from "../shell/answers.js"
 * @import { Score } from "./places.js"
 * @import { SheetProps } from "./sheet.js"
 */

/**
 * One place of one player: written, on offer or open.
 * @param {{seat: number, place: string, first: boolean, sheet: SheetProps}} props
 */
export function Cell({ seat, place, first, sheet }) {
  const player = sheet.players[seat];
  const points = Object.hasOwn(player.boxes, place) ? player.boxes[place] : undefined;
  const onTurn = seat === sheet.turn;
  const option = onTurn ? sheet.options?.find(({ box }) => box === place) : undefined;
  const correction = sheet.corrections?.findLast(
    (made) =>
      (made.to_seat ?? made.seat) === seat && made.now.box === place && made.now.points === points,
  );
  const inPlace = correction?.was.box === place && correction.seat === seat;
  const was = inPlace ? correction.was.points : undefined;
  const extra = Number(player.extras?.[place]) || 0;
  const announces = onTurn && Boolean(sheet.announcements?.includes(place));
  const bound =
    onTurn && (place === sheet.announced ? "announced" : place === sheet.called && "called");
  const served = Boolean(player.served?.includes(place));
  const content = html`
    ${was !== undefined &&
    html`<del><span class="unseen">${t("page-corrected-from")} </span>${was}</del>`}
    ${points !== undefined && html`<${Written} points=${points} served=${served} />`}
    ${extra > 0 && html`<small class="extra">+${extra}</small>`}
    ${option && html`<${Offer} option=${option} />`}
    ${bound && html`<span class="unseen">${t(`page-${bound}`)}</span>`}
  `;
  const marks = {
    first,
    "on-turn": onTurn,
    latest: player.last?.box === place,
    corrected: correction,
    announces,
    bound,
    early: player.early?.includes(place) && !bound,
    marked: onTurn && sheet.marked === place,
  };
  const looks = Object.entries(marks).flatMap(([mark, holds]) => (holds ? [mark] : []));
  const box = placeName(sheet.rules, place);
  const isBarred =
    points === undefined && onTurn && Boolean(sheet.options?.length) && !option && !announces;
  const written = points === undefined ? undefined : { points, extra };
  const label = announces
    ? t("page-announce", { box })
    : describe(nameOf(player), box, written, option);
  return html`<td class=${looks.join(" ")} data-seat=${seat} data-place=${place}>
    ${sheet.canPick?.(seat, place)
      ? html`<button
          type="button"
          class=${isBarred ? "barred" : written ? "filled" : "open"}
          tabindex=${isBarred ? -1 : null}
          aria-label=${bound ? `${label}, ${t(`page-${bound}`)}` : label}
          onClick=${() => sheet.onPick?.(seat, place)}
        >
          ${content}
        </button>`
      : html`<div>${content}</div>`}
  </td>`;
}

/**
 * Points in pencil, or the stroke of a box crossed out.
 * @param {{points: number, served?: boolean}} props
 */
export function Written({ points, served }) {
  if (!points) {
    return html`<svg class="stroke" viewBox="0 0 40 24" role="img" aria-label=${t("page-crossed")}>
      <path d="M4 19C14 16 25 9 36 5" />
    </svg>`;
  }
  return html`<span class="written numeral ${served ? "circled" : ""}">${points}</span> ${served &&
    html`<span class="unseen">${t("page-served")}</span>`}`;
}

/** @param {{option: Option}} props */
function Offer({ option: { points, extra } }) {
  return html`<span class=${points || extra ? "offer" : "offer nothing"}>
    ${points}${extra > 0 && html`<small>+${extra}</small>`}
  </span>`;
}

/**
 * @param {string} name
 * @param {string} box
 * @param {Score} [written]
 * @param {Option} [option]
 */
function describe(name, box, written, option) {
  if (option) return t("page-cell-offer", { box, score: spellOffer(option), why: option.why });
  const score = written ? spellScore(written) : t("page-open");
  return t("page-cell", { name, box, score });
}
