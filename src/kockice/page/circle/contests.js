/** The list of a circle's contests and tournaments, and the way to a new one. */

import { useTitles } from "../coach/history/rule-sets.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { randomHex } from "../shell/device.js";
import { html, useState } from "../shell/preact.js";
import { go } from "../shell/router.js";
import { listed, spellDate, t } from "../shell/words.js";
import { useAgreement } from "./agreeing.js";
import { ContestFields } from "./naming.js";
import { usePart } from "./visit.js";

/**
 * @import { Contest, Contests as Told, RuleSet } from "../shell/answers.js"
 * @import { Visit } from "./visit.js"
 */

const CLOSED_AT_FIRST = 2;

/** @param {{visit: Visit, sets?: RuleSet[]}} props */
export function Contests({ visit, sets = [] }) {
  /** @type {Told} */
  const { contests, tournaments } = usePart(visit, "/contests").value ?? {
    contests: [],
    tournaments: [],
  };
  const [making, setMaking] = useState(false);
  const [all, setAll] = useState(false);
  const titleOf = useTitles(contests);
  const [open, closed] = [false, true].map((is) =>
    contests.filter((each) => each.closed === is).reverse(),
  );
  const shown = [...open, ...closed.slice(0, all ? Infinity : CLOSED_AT_FIRST)];

  /** @param {Contest} contest */
  function row(contest) {
    const { id, created, tournament, results } = contest;
    const names = results.filter(({ rank }) => rank === 1).map(({ name }) => name);
    const awaited =
      visit.me && !results.some(({ name, finished }) => name === visit.me && finished);
    const state = contest.closed
      ? names.length > 0 && t("company-first", { names: listed(names) })
      : t("company-entered", { count: results.length });
    const day = spellDate(new Date(1000 * created), { day: "numeric", month: "short" });
    return html`<a key=${id} href="/c/${visit.id}/contests/${id}">
      <span class="lines">
        <b class="clipped">${contest.name || titleOf(contest)}</b>
        <small class="clipped">${[day, tournament, state].filter(Boolean).join(" · ")}</small>
      </span>
      ${!contest.closed && awaited && html`<mark>${t("page-your-turn")}</mark>`}
    </a>`;
  }

  return html`<section class="paper contests" aria-labelledby="contests">
    <h2 id="contests">${t("company-contests")}</h2>
    <div class="menu">
      ${shown.map(row)}
      ${shown.length < contests.length &&
      html`<button type="button" onClick=${() => setAll(true)}>${t("company-older")}</button>`}
      ${tournaments
        .filter(({ table }) => table.length)
        .reverse()
        .map(
          ({ name }) =>
            html`<a href=${tournamentPage(visit, name)}
              ><${Icon} name="chart" /><bdi class="clipped"
                >${name ? t("company-table-of", { name }) : t("company-table")}</bdi
              ></a
            >`,
        )}
      <button type="button" onClick=${() => setMaking(true)}>
        <${Icon} name="plus" /><span
          >${t("company-new-contest")}<small>${t("company-contest-note")}</small></span
        >
      </button>
    </div>
    ${making &&
    html`<${NewContest}
      visit=${visit}
      sets=${sets}
      last=${contests.at(-1)}
      onClose=${() => setMaking(false)}
    />`}
  </section>`;
}

/**
 * @param {Visit} visit
 * @param {string} name
 */
export function tournamentPage(visit, name) {
  return `/c/${visit.id}/tournament?${new URLSearchParams({ name })}`;
}

/** The form for a contest, filled in from the last one. @param {{visit: Visit, sets: RuleSet[], last?: Contest, onClose: () => void}} props */
function NewContest({ visit, sets, last, onClose }) {
  const { game, rules, fields } = useAgreement(
    last ? [{ ...last, games: Infinity, earliest: 0, latest: 0 }, ...sets] : sets,
  );
  const [names, setNames] = useState({ name: "", tournament: last?.tournament ?? "" });
  const [key] = useState(randomHex);
  const { run, busy, error } = useAction();

  async function make() {
    const { id } = await visit.ask("/contests", { body: { game, rules, ...names, key } });
    go(`/c/${visit.id}/contests/${id}`);
  }

  return html`<${Dialog} title=${t("company-new-contest")} onClose=${onClose}>
    <p>${t("company-contest-about")}</p>
    ${fields}
    <${ContestFields} names=${names} onChange=${setNames} />
    <${Problem} error=${error} />
    <button
      type="button"
      class="button primary"
      disabled=${!game}
      aria-disabled=${String(busy)}
      onClick=${() => run(make)}
    >
      ${t("company-open-contest")}
    </button>
  <//>`;
}
