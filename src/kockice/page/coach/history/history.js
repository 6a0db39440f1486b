/** My games: what was played on this device, under one set of rules at a time. */

import { Frame } from "../../parts/frame.js";
import { Loading, Problem } from "../../parts/notices.js";
import { useApi } from "../../shell/api.js";
import { html } from "../../shell/preact.js";
import { linkTo } from "../../shell/site.js";
import { t } from "../../shell/words.js";
import { CsvButton } from "./csv.js";
import { Played } from "./played.js";
import { HeadToHead, Players } from "./players.js";
import { useResults } from "./results.js";
import { useRuleSet } from "./rule-sets.js";
import { SkillOverTime } from "./skill.js";
import { careers, headToHead, unnamedNumber } from "./tally.js";

/**
 * @import { Games } from "../../shell/answers.js"
 * @import { Placing, Result } from "./results.js"
 * @import { Career } from "./tally.js"
 * @typedef {Omit<Career, "placing"> & {name: string}} Named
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
      <a class="button primary" href=${linkTo("/")}>${t("history-play")}</a>
    </div>`}
  <//>`;
}

/** @param {{results: Result[]}} props */
function Summed({ results }) {
  /** @type {{value?: Games}} */
  const { value: offer } = useApi("/games");
  const { set, shown, field } = useRuleSet(results);
  /** @type {import("./players.js").DuelOf} */
  const duelOf = (one, other) => headToHead(shown, one.who, other.who);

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
        ${field}
        <${Players} players=${players} results=${shown} />
        <a class="button" href=${linkTo("/coach/path")}>${t("path-title")}</a>
      </section>
      ${players.length > 1 &&
      html`<${HeadToHead} key=${set} players=${players} duelOf=${duelOf} />`}
    </div>
    <div class="pile">
      <${SkillOverTime} key=${set} players=${players} results=${shown} />
      <${Played} results=${shown}><${CsvButton} load=${async () => results} /><//>
    </div>
  `;
}
