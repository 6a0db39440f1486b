/** One contest: the way in while it is open, and what came of it once closed. */

import { Partings } from "../challenge/partings.js";
import { useTitles } from "../coach/history/rule-sets.js";
import { signed } from "../coach/parts/figures.js";
import { Waiting } from "../coach/parts/waiting.js";
import { Confirm } from "../parts/confirm.js";
import { Frame } from "../parts/frame.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { refusedWith } from "../shell/api.js";
import { html, useState } from "../shell/preact.js";
import { listed, t } from "../shell/words.js";
import { sortKeys } from "../sitting/keys.js";
import { tournamentPage } from "./contests.js";
import { ChangeContest } from "./naming.js";
import { goToTable, sitDown, usePart } from "./visit.js";
import { Who } from "./who.js";

/**
 * @import { Contest as Told, Entry } from "../shell/answers.js"
 * @import { Visit } from "./visit.js"
 * @typedef {{visit: Visit, contest: Told}} Props
 */

/** @param {{visit: Visit, contest: string, children: unknown}} props */
export function Contest({ visit, contest: id, children }) {
  const { value: contest, ...loading } = usePart(visit, `/contests/${id}`);
  const titleOf = useTitles(contest ? [contest] : []);
  const Content = contest?.closed ? Closed : Open;
  return html`<${Frame}
    title=${contest ? contest.name || titleOf(contest) : visit.name}
    back="/c/${visit.id}"
    look="desk circle"
  >
    ${children}
    ${contest
      ? html`<${Content} visit=${visit} contest=${contest} />`
      : html`<${Waiting} ...${loading} />`}
  <//>`;
}

/** @param {Props} props */
function Open({ visit, contest }) {
  const { id, results, commitment } = contest;
  const [closing, setClosing] = useState(false);
  const [taking, setTaking] = useState(false);
  const { run, busy, error } = useAction();
  const own = results.find(({ name }) => name === visit.me);
  const awaited = visit.active.filter(
    (member) => !results.some(({ name, finished }) => name === member && finished),
  );

  async function play() {
    if (!own) return sitDown(visit, `/contests/${id}/entries`, { name: visit.me }, id);
    const keys = await sortKeys(own.table).catch((failure) => {
      if (!refusedWith(failure, 403)) throw failure;
    });
    if (keys?.any) goToTable(visit, own.table, id);
    else setTaking(true);
  }

  const take = () => sitDown(visit, `/tables/${own?.table}/seats`, { name: visit.me }, id);
  const close = () => visit.ask(`/contests/${id}/close`, { method: "POST" }).then(visit.refresh);

  return html`
    <div class="pile">
      <section class="paper stack">
        <${Who} visit=${visit} />
        <${Problem} error=${error} />
        ${own?.finished
          ? html`<p>${t("company-played")}</p>`
          : visit.me &&
            html`<button
              type="button"
              class="button primary"
              aria-disabled=${String(busy)}
              onClick=${() => run(play)}
            >
              ${t(own ? "company-go-on" : "company-play")}
            </button>`}
        ${results.length > 0 &&
        html`<ul class="roster">
          ${results.map(
            ({ name, finished }) =>
              html`<li>
                <bdi class="written">${name}</bdi
                ><small>${t(finished ? "company-finished" : "company-unfinished")}</small>
              </li>`,
          )}
        </ul>`}
        <button type="button" class="button" onClick=${() => setClosing(true)}>
          ${t("company-close")}
        </button>
        <${ChangeContest} visit=${visit} contest=${contest} />
      </section>
    </div>
    <div class="pile">
      <section class="paper stack">
        <h2>${t("company-contest-note")}</h2>
        <p>${t("company-contest-about")}</p>
        <h3>${t("company-trust")}</h3>
        <p>${t("company-trust-note")}</p>
        <p class="field">
          <span class="caption">${t("menu-commitment")}</span><code>${commitment}</code>
        </p>
      </section>
    </div>
    ${taking &&
    html`<${Confirm}
      title=${t("company-begun-elsewhere")}
      yes=${t("company-pad-take")}
      onYes=${take}
      onClose=${() => setTaking(false)}
    >
      <p>${t("company-begun-elsewhere-note", { name: String(visit.me) })}</p>
    <//>`}
    ${closing &&
    html`<${Confirm}
      title=${t("company-close")}
      yes=${t("company-close-yes")}
      onYes=${close}
      onClose=${() => setClosing(false)}
    >
      <p>${t("company-close-note")}</p>
      ${awaited.length > 0 &&
      html`<p class="problem">${t("company-awaited", { names: listed(awaited) })}</p>`}
    <//>`}
  `;
}

/** @param {Props} props */
function Closed({ visit, contest }) {
  const { results, tournament, partings = [], fair, seed, commitment } = contest;
  return html`
    <div class="pile">
      <section class="paper stack">
        <h2>${t("company-results")}</h2>
        ${results.length
          ? html`<div class="menu results">
              ${results.map((entry) => html`<${Placing} ...${entry} />`)}
            </div>`
          : html`<p>${t("company-nobody")}</p>`}
        <a class="button" href=${tournamentPage(visit, tournament)}>
          <${Icon} name="chart" />${tournament
            ? t("company-table-of", { name: tournament })
            : t("company-table")}
        </a>
        <${ChangeContest} visit=${visit} contest=${contest} />
      </section>
      <section class="paper stack">
        <p class=${fair ? "seal holds" : "seal fails"}>
          ${t(fair ? "company-fair" : "menu-fair-no")}
        </p>
        ${fair && html`<p>${t("company-fair-note")}</p>`}
        <p class="field">
          <span class="caption">${t("menu-commitment")}</span><code>${commitment}</code>
        </p>
        <p class="field"><span class="caption">${t("menu-seed")}</span><code>${seed}</code></p>
      </section>
    </div>
    ${partings.length > 0 &&
    html`<div class="pile">
      <section class="paper stack">
        <h2>${t("company-partings")}</h2>
        <${Partings} partings=${partings} />
      </section>
    </div>`}
  `;
}

/** @param {Entry} entry */
function Placing({
  rank,
  name,
  total,
  skill = null,
  luck = null,
  finished,
  rekeyed,
  table,
  imported,
}) {
  const remarks = [
    skill !== null && `${t("history-skill")} ${signed(skill)}`,
    luck !== null && `${t("history-luck")} ${signed(luck)}`,
    !finished && t("company-cut-short"),
    rekeyed && t("company-rekeyed"),
  ];
  return html`<a href=${imported ? null : `/t/${table}`}>
    <b>${rank}.</b>
    <span class="lines"
      ><bdi class="written clipped">${name}</bdi
      ><small>${remarks.filter(Boolean).join(" · ")}</small></span
    >
    <span class="written numeral">${total}</span>
  </a>`;
}
