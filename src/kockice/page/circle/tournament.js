/** A tournament's table. It fills a projector's screen, and keeps itself up to date. */

import { brief } from "../coach/parts/figures.js";
import { Waiting } from "../coach/parts/waiting.js";
import { DeadEnd, Frame } from "../parts/frame.js";
import { Problem } from "../parts/notices.js";
import { api, refusedWith } from "../shell/api.js";
import { knownCircles } from "../shell/device.js";
import { useLoaded, useTick } from "../shell/loaded.js";
import { html, useEffect } from "../shell/preact.js";
import { address, go } from "../shell/router.js";
import { useStore } from "../shell/store.js";
import { listed, t } from "../shell/words.js";

/** @import { Projected, Tournament as Told } from "../shell/answers.js" */

const MOST_CONTESTS_SHOWN = 8;

/** Its address holds a key that shows this table, and nothing else of the circle. @param {{id: string, query: URLSearchParams}} props */
export function Tournament({ id, query }) {
  const { hash, pathname, search } = useStore(address);
  const own = knownCircles()[id]?.key;
  const view = /^#view=(\w+)$/.exec(hash)?.[1];
  const [tick] = useTick();
  const ask = (/** @type {string | undefined} */ key) =>
    api(`/circles/${id}/tournament?${query}`, { key });
  /** @type {{value?: Projected, error?: Error, retry: () => void}} */
  const { value: told, ...loading } = useLoaded(
    () => ask(own ?? view).catch((error) => (own && view ? ask(view) : Promise.reject(error))),
    [search, tick],
  );
  useEffect(() => {
    if (told) go(`${pathname}${search}#view=${told.view}`, { replace: true });
  }, [told?.view]);
  if (refusedWith(loading.error, 401, 403, 404)) {
    const note = own || view ? loading.error?.message : t("company-no-key");
    return html`<${DeadEnd} heading=${t("company-closed")} note=${note} />`;
  }
  const table = told?.tournament.table ?? [];
  return html`<${Frame}
    title=${told?.tournament.name || told?.circle || t("page-name")}
    back=${own && `/c/${id}`}
    look="projected"
  >
    ${told
      ? html`<${Problem} ...${loading} />
          <section class="paper stack" style=${{ "--rows": table.length }}>
            ${table.length
              ? html`<${Table} ...${told.tournament} />`
              : html`<p>${t("company-no-table")}</p>`}
            ${told.under_way.map(
              (done) =>
                html`<p class="note">${t("company-under-way", { names: listed(done) || "–" })}</p>`,
            )}
            <p class="note">
              ${t("company-points-note")}
              ${table.some(({ unfinished }) => unfinished.length) && ` * ${t("company-cut-short")}`}
            </p>
            ${own && html`<p class="note">${t("company-view-note")}</p>`}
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
        ${shown.map((id) => html`<th class="contest">${id}.</th>`)}
        <th>${t("company-points")}</th>
      </tr>
    </thead>
    <tbody>
      ${table.map(
        ({ rank, name, totals, unfinished, points }) =>
          html`<tr class=${rank === 1 ? "leader" : ""}>
            <td>${rank}.</td>
            <th scope="row"><bdi class="written clipped">${name}</bdi></th>
            ${shown.map(
              (id) =>
                html`<td class="contest">
                  ${totals[id] ?? "–"}${unfinished.includes(id) && "*"}
                </td>`,
            )}
            <td><b>${brief(points)}</b></td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}
