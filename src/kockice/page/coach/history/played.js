/** The list of games, each with the way to its review and its record. */

import { FileLink } from "../../parts/file-link.js";
import { Icon } from "../../parts/icon.js";
import { html, useState } from "../../shell/preact.js";
import { IS_APP, linkTo } from "../../shell/site.js";
import { spellDate, t } from "../../shell/words.js";
import { localDay } from "./periods.js";

/** @import { Placing, Result } from "./results.js" */

const AT_ONCE = 10;

/**
 * @param {object} props
 * @param {Result[]} props.results
 * @param {(game: {result: Result, when: string}) => unknown} [props.actions] Beside each game.
 * @param {(most: number) => void} [props.onOlder] Told how many are wanted now.
 * @param {unknown} [props.children]
 */
export function Played({ results, actions = tableActions, onOlder, children }) {
  const [most, setMost] = useState(AT_ONCE);
  function showOlder() {
    setMost(most + AT_ONCE);
    onOlder?.(most + AT_ONCE);
  }
  return html`<section class="paper stack" aria-labelledby="played">
    <h2 id="played">${t("history-played")}</h2>
    <ul class="played">
      ${results
        .slice(0, most)
        .map((result) => html`<${Game} key=${result.id} result=${result} actions=${actions} />`)}
    </ul>
    ${results.length > most &&
    html`<button type="button" class="button" onClick=${showOlder}>${t("history-older")}</button>`}
    ${children}
  </section>`;
}

/** @param {{result: Result, actions: Function}} props */
function Game({ result, actions }) {
  const { id, created, players, cutShort, ended, gone, imported } = result;
  const when = spellDate(new Date(1000 * created), {
    day: "numeric",
    month: "short",
    year: "numeric",
    ...(!imported && { hour: "2-digit", minute: "2-digit" }),
  });
  const ranked = players.toSorted((one, other) => one.rank - other.rank);
  const marks = [
    ...players.map(({ name, resigned }) => resigned && t("history-resigned", { name })),
    ...players.map(({ name, stoodIn }) => stoodIn && t("history-stood-in", { name })),
    ...players.map(({ name, hinted }) => hinted && t("history-hinted", { name })),
    ended && t("history-ended"),
  ];
  if (cutShort && !ended && !players.some(({ resigned }) => resigned))
    marks.push(t("history-big-general"));
  const remarks = [when, ...marks, gone && t(IS_APP ? "offline-gone" : "history-gone")];
  const summary = html`
    <span class="totals">${ranked.map((placing) => html`<${Total} ...${placing} />`)}</span>
    <small>${remarks.filter(Boolean).join(" · ")}</small>
  `;
  if (gone) return html`<li><div>${summary}</div></li>`;
  return html`<li>
    <div id="game-${id}">${summary}</div>
    ${actions({ result, when })}
  </li>`;
}

/** @param {{result: Result, when: string}} game */
function tableActions({ result: { id, game, name = game, created }, when }) {
  return html`<a class="button" href=${linkTo(`/t/${id}/review`)} aria-describedby="game-${id}"
      >${t("history-review")}</a
    >
    <${FileLink}
      class="round"
      path="/tables/${id}/record"
      name="${name}-${localDay(created)}-${id.slice(0, 4)}.txt"
      aria-label=${t("history-record", { when })}
      title=${t("history-record", { when })}
    >
      <${Icon} name="download" />
    <//>`;
}

/** @param {Placing} props */
function Total({ name, total, rank }) {
  return html`<span class=${rank === 1 ? "first" : ""}
    ><bdi class="clipped">${name}</bdi> ${total}</span
  >`;
}
