/** My path: a person's level, own mistakes, kinds of slip and boxes, from this device's games. */

import { Frame } from "../../parts/frame.js";
import { Loading, Problem } from "../../parts/notices.js";
import { Select } from "../../parts/select.js";
import { api, gamePath } from "../../shell/api.js";
import { html, useState } from "../../shell/preact.js";
import { linkTo } from "../../shell/site.js";
import { spellDate, t } from "../../shell/words.js";
import { useResults } from "../history/results.js";
import { useRuleSet } from "../history/rule-sets.js";
import { mean, placingOf, who } from "../history/tally.js";
import { useAnswer } from "../parts/asking.js";
import { figure } from "../parts/figures.js";
import { Practise } from "../parts/practise.js";
import { Waiting } from "../parts/waiting.js";
import { halves, Level } from "./level.js";
import { cardsOf, isDue } from "./schedule.js";

/**
 * @import { Standards } from "../../shell/answers.js"
 * @import { Lessons } from "../history/lessons.js"
 * @import { Placing, Result } from "../history/results.js"
 */

/** @param {Placing | undefined} placing */
const isLearning = (placing) => placing?.lessons || (placing?.kinds && !placing.level);

export function Path() {
  const { results, busy, error, retry } = useResults();
  const [chosen, choose] = useState("");
  const learners = results.flatMap(({ players }) => players.filter(isLearning));
  const names = new Map(learners.map((placing) => [who(placing), placing.name]));
  const player = names.has(chosen) ? chosen : [...names.keys()][0];
  return html`<${Frame} title=${t("path-title")} look=${player ? "desk" : ""}>
    <${Problem} error=${error} retry=${retry} />
    ${player &&
    html`<${Learner}
      player=${player}
      results=${results.filter((result) => isLearning(placingOf(result, player)))}
    >
      ${names.size > 1 &&
      html`<${Select}
        label=${t("history-player")}
        options=${[...names]}
        value=${player}
        onChange=${choose}
      />`}
    <//>`}
    ${busy && html`<${Loading}>${t("history-working")}<//>`}
    ${!player &&
    !busy &&
    html`<div class="paper stack">
      <h2>${t("path-none")}</h2>
      <p>${t("path-none-note")}</p>
      <a class="button primary" href=${linkTo("/")}>${t("history-play")}</a>
    </div>`}
  <//>`;
}

/** @param {{player: string, results: Result[], children: unknown}} props */
function Learner({ player, results, children }) {
  const { shown, field } = useRuleSet(results);
  const placings = shown.flatMap((result) => placingOf(result, player) ?? []);
  const games = placings.flatMap(({ lessons }) => lessons ?? []);
  const { answer, fresh, ...asking } = useAnswer(
    gamePath(shown[0].game, "standards", shown[0].rules),
    api,
  );
  /** @type {Standards | undefined} */
  const standards = fresh ? answer : undefined;
  return html`<div class="pile">
      <section class="paper stack skills">
        ${children} ${field}
        ${standards
          ? games.length > 0 && html`<${Level} games=${games} levels=${standards.levels} />`
          : html`<${Waiting} ...${asking} />`}
        <p class="note">${t("path-hints-note")}</p>
      </section>
      <${Due} player=${player} results=${results} />
    </div>
    <div class="pile">
      <${Kinds} games=${placings.map(lossesOf)} agreed=${shown[0]} />
      ${standards && html`<${Boxes} games=${games} boxes=${standards.boxes} />`}
    </div>`;
}

/** @param {{player: string, results: Result[]}} props */
function Due({ player, results }) {
  const cards = cardsOf(results, player);
  const count = cards.filter(isDue).length;
  const day =
    cards.length > 0 && spellDate(new Date(cards[0].due), { day: "numeric", month: "long" });
  return html`<section class="paper stack due">
    <h2>${t("path-mistakes")}</h2>
    <p>
      ${count ? t("path-due", { count }) : day ? t("path-none-due", { day }) : t("path-all-done")}
    </p>
    ${count > 0 &&
    html`<a
      class="button primary"
      href=${linkTo(`/coach/mistakes?${new URLSearchParams({ of: player })}`)}
      >${t("path-solve")}</a
    >`}
    <p class="note">${t("path-mistakes-note")}</p>
  </section>`;
}

/**
 * Each kind's loss in a whole game, as if no hint had left a decision out.
 * @type {(placing: Placing) => Record<string, number>}
 */
function lossesOf({ lessons, kinds = {} }) {
  if (!lessons) return kinds;
  const whole = lessons.made / lessons.decisions;
  return Object.fromEntries(
    Object.entries(lessons.kinds).map(([kind, loss]) => [kind, loss * whole]),
  );
}

/** @param {{games: Record<string, number>[], agreed: Result}} props */
function Kinds({ games, agreed }) {
  const [lately, before] = halves(games);
  /** @type {(some: typeof games, kind: string) => number} */
  const lossTo = (some, kind) => Number(mean(some.map((game) => game[kind] ?? 0)));
  const kinds = [...new Set([...lately, ...before].flatMap(Object.keys))];
  if (!kinds.length) return null;
  /** @param {string} kind */
  const row = (kind) =>
    html`<li>
      <p>
        <span>
          ${t(`slip-${kind}`)}:${" "}
          <b
            >${[before, lately]
              .filter((some) => some.length)
              .map((some) => figure(lossTo(some, kind), lossTo(some, kind) < 10 ? 1 : 0))
              .join("\u00a0→\u00a0")}</b
          >
        </span>
        ${kind.startsWith("keep-") && html`<small>${t(`principle-${kind}`)}</small>`}
      </p>
      <${Practise} agreed=${agreed} kind=${kind === "keep" ? "keep-points" : kind} look="button" />
    </li>`;
  return html`<section class="paper stack">
    <h2>${t("path-kinds")}</h2>
    <p class="note">${t(before.length ? "path-kinds-note" : "path-kinds-first")}</p>
    <ul class="played costliest">
      ${kinds.sort((one, other) => lossTo(lately, other) - lossTo(lately, one)).map(row)}
    </ul>
  </section>`;
}

/** @param {{games: Lessons[], boxes: Standards["boxes"]}} props */
function Boxes({ games, boxes }) {
  /** @param {Standards["boxes"][number]} box */
  function row({ name, places, mean: coach }) {
    const own = mean(games.flatMap((game) => places.flatMap((place) => game.boxes[place] ?? [])));
    return html`<tr>
      <th scope="row">${name}</th>
      <td>${own === null ? "–" : figure(own)}</td>
      <td>${figure(coach)}</td>
    </tr>`;
  }
  return html`<section class="paper stack">
    <h2>${t("path-boxes")}</h2>
    <div class="figures">
      <table>
        <thead>
          <tr>
            ${["page-box", "path-mine", "path-coach"].map(
              (head) => html`<th scope="col" class="caption">${t(head)}</th>`,
            )}
          </tr>
        </thead>
        <tbody>
          ${boxes.map(row)}
        </tbody>
      </table>
    </div>
  </section>`;
}
