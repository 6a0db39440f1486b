/** My games: what was played on this device, under one set of rules at a time. */

import { Frame } from "../../parts/frame.js";
import { Icon } from "../../parts/icon.js";
import { Loading, Problem } from "../../parts/notices.js";
import { api, gamePath, useApi } from "../../shell/api.js";
import { html, useState } from "../../shell/preact.js";
import { language, t } from "../../shell/words.js";
import { useAnswer } from "../parts/asking.js";
import { downloadCsv } from "./csv.js";
import { Played } from "./played.js";
import { HeadToHead, Players } from "./players.js";
import { useResults } from "./results.js";
import { SkillOverTime } from "./skill.js";
import { careers, ruleSetOf, unnamedNumber } from "./tally.js";

/**
 * @import { Games } from "../../shell/answers.js"
 * @import { Placing, Result } from "./results.js"
 * @import { Career } from "./tally.js"
 * @typedef {Career & {name: string}} Named
 */

export function History() {
  const { results, busy, error, retry } = useResults();
  return html`<${Frame} title=${t("history-title")} look=${results.length ? "desk" : ""}>
    <${Problem} error=${error} retry=${retry} />
    ${results.length > 0 && html`<${Summed} results=${results} />`}
    ${busy && html`<${Loading}>${t("history-working")}<//>`}
    ${!results.length &&
    !busy &&
    !error &&
    html`<div class="paper stack">
      <h2>${t("history-none")}</h2>
      <p>${t("history-none-note")}</p>
      <a class="button primary" href="/">${t("history-play")}</a>
    </div>`}
  <//>`;
}

/** @param {{results: Result[]}} props */
function Summed({ results }) {
  /** @type {{value?: Games}} */
  const { value: offer } = useApi("/games");
  const sets = [...new Set(results.map(ruleSetOf))];
  const { answer: titles } = useAnswer(sets.toSorted(), () => titlesOf(results));
  const [chosen, choose] = useState("");
  const [serbian, setSerbian] = useState(language.value !== "en");
  const set = sets.includes(chosen) ? chosen : sets[0];
  const under = (/** @type {string} */ each) => results.filter((it) => ruleSetOf(it) === each);
  const shown = under(set);

  /** An opponent or a player without a name is called so in today's language, whichever its game was played in. @param {Placing} placing */
  function nameOf({ name, level }) {
    const number = unnamedNumber(name);
    const named = offer?.levels.find(({ id }) => id === level)?.name ?? name;
    return number && !level ? t("page-player", { number }) : named;
  }
  const players = careers(shown).map((career) => ({ ...career, name: nameOf(career.placing) }));

  return html`
    <div class="pile">
      <section class="paper stack" aria-labelledby="players">
        <h2 id="players">${t("history-players")}</h2>
        <label class="field">
          <span class="caption">${t("history-game")}</span>
          <select
            onChange=${(/** @type {{target: HTMLSelectElement}} */ { target }) =>
              choose(target.value)}
          >
            ${sets.map(
              (each) =>
                html`<option value=${each} selected=${each === set}>
                  ${t("history-set", {
                    title: titles?.get(each) ?? under(each)[0].game,
                    count: under(each).length,
                  })}
                </option>`,
            )}
          </select>
        </label>
        <${Players} players=${players} results=${shown} />
      </section>
      ${players.length > 1 &&
      html`<${HeadToHead} key=${set} players=${players} results=${shown} />`}
    </div>
    <div class="pile">
      <${SkillOverTime} key=${set} players=${players} results=${shown} />
      <${Played} results=${shown}>
        <button type="button" class="button" onClick=${() => downloadCsv(results, serbian)}>
          <${Icon} name="download" />${t("history-csv")}
        </button>
        <label class="row">
          <input type="checkbox" checked=${serbian} onChange=${() => setSerbian(!serbian)} />
          <small>${t("history-csv-serbian")}</small>
        </label>
      <//>
    </div>
  `;
}

/** Each set of rules in words, or as it is written if the server no longer has the game. @param {Result[]} results */
async function titlesOf(results) {
  const sets = new Map(results.map((result) => [ruleSetOf(result), result]));
  const titles = new Map();
  for (const [set, { game, rules }] of sets) {
    const written = { name: game, agreed: Object.entries(rules).map((rule) => rule.join("=")) };
    const { name, agreed } = await api(gamePath(game, "rules", rules)).catch(() => written);
    titles.set(set, [name, ...agreed].join(" · "));
  }
  return titles;
}
