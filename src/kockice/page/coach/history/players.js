/** The players of a history, by themselves and against each other. */

import { Select } from "../../parts/select.js";
import { html, useState } from "../../shell/preact.js";
import { t } from "../../shell/words.js";
import { brief, figure, signed, tone } from "../parts/figures.js";

/**
 * @import { Named } from "./history.js"
 * @import { Result } from "./results.js"
 * @typedef {(one: Named, other: Named) => {ahead: number, level: number, behind: number}} DuelOf
 */

const COLUMNS = ["games", "wins", "average", "best", "luck", "skill"];

/** @param {{players: Named[], results: Result[]}} props */
export function Players({ players, results }) {
  return html`
    <ul class="careers">
      ${players.map(
        (player) =>
          html`<li>
            <h3><bdi class="written clipped" title=${player.name}>${player.name}</bdi></h3>
            <dl>
              ${figuresOf(player).map(
                ([text, look], at) =>
                  (text !== null || COLUMNS[at] !== "wins") &&
                  html`<div class=${look} data-figure=${COLUMNS[at]}>
                    <dt>${t(`history-${COLUMNS[at]}`)}</dt>
                    <dd>${text ?? "–"}</dd>
                  </div>`,
              )}
            </dl>
          </li>`,
      )}
    </ul>
    <p class="note">
      ${[
        t("history-figures-note"),
        results.some(({ cutShort }) => cutShort) && t("history-cut-short-note"),
        results.some((result) => result.players.some(({ stoodIn }) => stoodIn)) &&
          t("history-stood-in-note"),
        results.some(({ estimated }) => estimated) && t("history-estimated-note"),
      ]
        .filter(Boolean)
        .join(" ")}
    </p>
  `;
}

/** A player's figures in the order of the columns, each with its colour. @param {Named} player */
function figuresOf({ games, wins, average, best, luck, skill }) {
  const judged = [luck, skill].map((part) => (part === null ? [] : [signed(part), tone(part)]));
  return [
    [games],
    [wins === null ? null : brief(wins)],
    [average === null ? null : figure(average)],
    [best],
    ...judged,
  ];
}

/** @param {{players: Named[], duelOf: DuelOf}} props */
export function HeadToHead({ players, duelOf }) {
  const [chosen, choose] = useState("");
  const player = players.find(({ who }) => who === chosen) ?? players[0];
  const duels = players
    .filter((other) => other !== player)
    .map((other) => ({ other, ...duelOf(player, other) }))
    .map((duel) => ({ ...duel, met: duel.ahead + duel.level + duel.behind }))
    .filter(({ met }) => met);
  return html`<section class="paper stack" aria-labelledby="duels">
    <h2 id="duels">${t("history-duels")}</h2>
    ${players.length > 2 &&
    html`<${Select}
      label=${t("history-player")}
      options=${players.map(({ who, name }) => [who, name])}
      value=${player.who}
      onChange=${choose}
    />`}
    <ul class="duels">
      ${duels.map(
        ({ other, ahead, level, behind, met }) =>
          html`<li style=${{ "--ahead": ahead / met, "--level": (ahead + level) / met }}>
            <bdi class="clipped">${player.name}</bdi>
            <span class="written"> ${ahead} : ${behind} </span>
            <bdi class="clipped">${other.name}</bdi>
            ${level > 0 && html` <small>${t("history-level", { count: level })}</small>`}
          </li>`,
      )}
    </ul>
    <p class="note">${t(duels.length ? "history-duels-note" : "history-no-duels")}</p>
  </section>`;
}
