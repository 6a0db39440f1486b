/** The puzzle of the day, for each game. The day is that of UTC, so it is one for everybody. */

import { Frame } from "../../parts/frame.js";
import { Icon } from "../../parts/icon.js";
import { api, gamePath, useApi } from "../../shell/api.js";
import { recall, remember } from "../../shell/device.js";
import { html, useState } from "../../shell/preact.js";
import { linkTo } from "../../shell/site.js";
import { spellDate, t } from "../../shell/words.js";
import { useAnswer, usualGame } from "../parts/asking.js";
import { Waiting } from "../parts/waiting.js";
import { Tried } from "./answer.js";
import { Question } from "./question.js";

/**
 * @import { Game, Puzzle } from "../../shell/answers.js"
 * @import { Move } from "../../shell/api.js"
 * @typedef {Record<string, {move: Move, right: boolean} | undefined>} Tries A day's, by game.
 */

const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {{query: URLSearchParams}} props */
export function DailyPuzzle({ query }) {
  const { value: offer, ...loading } = useApi("/games");
  return html`<${Frame} title=${t("puzzle-title")} look="desk">
    ${offer
      ? html`<${Daily}
          games=${offer.games.filter((/** @type {Game} */ { base }) => !base)}
          query=${query}
        />`
      : html`<${Waiting} ...${loading} />`}
  <//>`;
}

/** @param {{games: Game[], query: URLSearchParams}} props */
function Daily({ games, query }) {
  const [game, asked] = [query.get("game") ?? usualGame(games), query.get("day")];
  const path = `${gamePath(game, "puzzle", {})}${asked ? `?${new URLSearchParams({ day: asked })}` : ""}`;
  const { answer, fresh, ...asking } = useAnswer(path, api);
  /** @type {Puzzle | undefined} */
  const puzzle = fresh ? answer : undefined;
  const day = answer?.day ?? "";
  const [, redraw] = useState({});
  const tries = recall(`puzzles:${day}`, /** @type {Tries} */ ({}));

  /** @type {(move: Move, right: boolean) => void} */
  function onChoose(move, right) {
    remember(`puzzles:${day}`, { ...tries, [game]: { move, right } });
    redraw({});
  }

  const next = games.find(({ id }) => !tries[id]);
  return html`
    <nav class="tabs" aria-label=${t("puzzle-games")}>
      ${games.map(
        ({ id, name }) =>
          html`<a href=${addressOf(id, asked)} aria-current=${id === game ? "page" : null}>
            ${name} ${tries[id] && html`<${Tried} right=${tries[id].right} />`}
          </a>`,
      )}
    </nav>
    ${puzzle
      ? html`<${Question}
          key=${path}
          position=${puzzle.position}
          advice=${puzzle.advice}
          names=${[t("moves-you")]}
          chosen=${tries[game]?.move}
          onChoose=${onChoose}
          lesson=${html`<p class="lesson">${puzzle.lesson}</p>`}
        >
          ${next
            ? html`<a class="button primary" href=${addressOf(next.id, asked)}
                >${t("puzzle-next-game", { game: next.name })}</a
              >`
            : html`<p class="note">${t("puzzle-tomorrow")}</p>`}
        <//>`
      : html`<${Waiting} ...${asking} />`}
    ${asking.error &&
    asked &&
    html`<a class="button" href=${addressOf(game, null)}>${t("puzzle-today")}</a>`}
    ${day && html`<${Days} game=${game} day=${day} />`}
  `;
}

/** @param {{game: string, day: string}} props */
function Days({ game, day }) {
  const time = Date.parse(day);
  const step = (/** @type {number} */ days) =>
    addressOf(game, new Date(time + days * DAY_MS).toISOString().slice(0, 10));
  return html`<nav class="days" aria-label=${t("puzzle-days")}>
    <a class="round" href=${step(-1)} aria-label=${t("puzzle-day-before")}
      ><${Icon} name="back"
    /></a>
    <time datetime=${day}
      >${spellDate(new Date(time), { dateStyle: "long", timeZone: "UTC" })}</time
    >
    ${time + DAY_MS <= Date.now() &&
    html`<a class="round" href=${step(1)} aria-label=${t("puzzle-day-after")}
      ><${Icon} name="next"
    /></a>`}
  </nav>`;
}

/**
 * @param {string} game
 * @param {string | null} day
 */
function addressOf(game, day) {
  return linkTo(`/coach/puzzle?${new URLSearchParams({ game, ...(day && { day }) })}`);
}
