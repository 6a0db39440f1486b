/** The top of a sheet: the players' names, and under them the heads of their columns. */

import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { ColumnSign } from "./column-sign.js";
import { Icon } from "./icon.js";

/**
 * One player's several columns take a single row, with the name in its corner.
 * @param {object} props
 * @param {import("./sheet.js").SheetProps} props.sheet
 * @param {number[]} props.seats
 * @param {(() => void) | null} props.onExplain
 */
export function Head({ sheet: { rules, players, turn }, seats, onExplain }) {
  const headed = rules.columns > 1 || rules.heads.length > 0;
  const oneRow = seats.length === 1 && headed;
  const name = (/** @type {number} */ seat) =>
    html`<bdi class="written" style=${{ "--letters": longestWord(players[seat].name) }}
      >${players[seat].name}</bdi
    >`;
  const named = (/** @type {number} */ seat) =>
    html`<th scope="col" colspan=${rules.columns} aria-current=${seat === turn || null}>
      ${name(seat)}
      ${Boolean(players[seat].behind) &&
      html`<small class="behind"
        >${t("page-behind", { count: Number(players[seat].behind) })}</small
      >`}
    </th>`;
  const heads = () =>
    Array.from({ length: rules.columns }, (_, at) => {
      const kind = rules.heads.at(at);
      return html`<th scope="col" class="column-head" title=${kind && `${kind.name}: ${kind.rule}`}>
        ${kind
          ? html`<${ColumnSign} kind=${kind} /><span class="unseen">${kind.name}</span>`
          : at + 1}
      </th>`;
    });
  return html`<thead>
    <tr>
      <th scope="col" class="corner">
        <span class="unseen">${t("page-box")}</span>
        ${oneRow && name(seats[0])}
        ${onExplain &&
        html`<button
          type="button"
          aria-label=${t("page-reasons")}
          title=${t("page-reasons")}
          onClick=${onExplain}
        >
          <${Icon} name="question" />
        </button>`}
      </th>
      ${oneRow ? heads() : seats.map(named)}
    </tr>
    ${!oneRow &&
    headed &&
    html`<tr>
      <th scope="row" class="column-head">${t("page-column")}</th>
      ${seats.map(heads)}
    </tr>`}
  </thead>`;
}

/** A row's name shrinks to its room. A narrow sheet shows the short one. @param {{name: string, short?: string}} props */
export function RowName({ name, short = name }) {
  const letters = {
    "--letters": name.length,
    "--word": longestWord(name),
    "--short": short.length,
  };
  return html`<span class="box-name" data-short=${short} title=${name} style=${letters}
    ><span>${name}</span></span
  >`;
}

/** A name shrinks until this fits, and breaks between its words. @param {string | null} name */
export function longestWord(name) {
  return Math.max(
    4,
    ...String(name)
      .split(" ")
      .map((word) => word.length + 0.5),
  );
}
