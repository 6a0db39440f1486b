/** A tournament's table. It fills a projector's screen, and keeps itself up to date. */

import { brief } from "../coach/parts/figures.js";
import { Waiting } from "../coach/parts/waiting.js";
import { Frame } from "../parts/frame.js";
import { html } from "../shell/preact.js";
import { listed, t } from "../shell/words.js";
import { usePart } from "./visit.js";

/** @import { Contests, Tournament as Told } from "../shell/answers.js" */

const MOST_CONTESTS_SHOWN = 8;

/** @param {{visit: import("./visit.js").Visit, query: URLSearchParams, children: unknown}} props */
export function Tournament({ visit, query, children }) {
  const name = query.get("name") ?? "";
  /** @type {{value?: Contests}} */
  const { value: told, ...loading } = usePart(visit, "/contests");
  const tournament = told?.tournaments.find((each) => each.name === name);
  const open = told?.contests.filter((each) => each.tournament === name && !each.closed) ?? [];
  return html`<${Frame} title=${name || visit.name} back="/c/${visit.id}" look="projected">
    ${children}
    ${told
      ? html`<section class="paper stack" style=${{ "--rows": tournament?.table.length }}>
          ${tournament?.table.length
            ? html`<${Table} ...${tournament} />`
            : html`<p>${t("company-no-table")}</p>`}
          ${open.map(({ results }) => {
            const done = results.filter(({ finished }) => finished).map((each) => each.name);
            return html`<p class="note">
              ${t("company-under-way", { names: listed(done) || "–" })}
            </p>`;
          })}
          <p class="note">${t("company-points-note")}</p>
        </section>`
      : html`<${Waiting} ...${loading} />`}
  <//>`;
}

/** @param {Told} tournament */
function Table({ contests, table }) {
  const shown = contests.slice(-MOST_CONTESTS_SHOWN);
  return html`<table>
    <thead>
      <tr>
        <th colspan="2">${t("history-player")}</th>
        ${shown.map((id) => html`<th class="contest">${contests.indexOf(id) + 1}.</th>`)}
        <th>${t("company-points")}</th>
      </tr>
    </thead>
    <tbody>
      ${table.map(
        ({ rank, name, totals, points }) =>
          html`<tr class=${rank === 1 ? "leader" : ""}>
            <td>${rank}.</td>
            <th scope="row"><bdi class="written clipped">${name}</bdi></th>
            ${shown.map((id) => html`<td class="contest">${totals[id] ?? "–"}</td>`)}
            <td><b>${brief(points)}</b></td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}
