/** Who leads, under one set of rules and within one period. */

import { Played } from "../coach/history/played.js";
import { HeadToHead, Players } from "../coach/history/players.js";
import { RuleSets } from "../coach/history/rule-sets.js";
import { SkillOverTime } from "../coach/history/skill.js";
import { who } from "../coach/history/tally.js";
import { signed } from "../coach/parts/figures.js";
import { Problem } from "../parts/notices.js";
import { recall, remember } from "../shell/device.js";
import { useLoaded } from "../shell/loaded.js";
import { html, useState } from "../shell/preact.js";
import { spellDate, t } from "../shell/words.js";
import { GameActions } from "./game-actions.js";
import { boundsOf, Period } from "./period.js";
import { loadResults } from "./results.js";
import { usePart } from "./visit.js";

/**
 * @import { DuelOf } from "../coach/history/players.js"
 * @import { Feat, Standings as Told } from "../shell/answers.js"
 * @import { Visit } from "./visit.js"
 */

const PLOTTED = 100;

/** @param {{visit: Visit, overall: Told}} props */
export function Standings({ visit, overall: { rule_sets: sets } }) {
  const name = `standings:${visit.id}`;
  const [chosen, setChosen] = useState(recall(name, { set: "", period: "ever" }, "sessionStorage"));
  /** @param {object} change */
  function choose(change) {
    remember(name, { ...chosen, ...change }, "sessionStorage");
    setChosen({ ...chosen, ...change });
  }
  if (!sets.length) {
    return html`<section class="paper stack">
      <h2>${t("company-standings")}</h2>
      <p>${t("company-no-games")}</p>
    </section>`;
  }
  const set = sets.find(({ id }) => id === chosen.set) ?? sets[0];
  return html`<${Within} visit=${visit} within=${{ rule_set: set.id, ...boundsOf(chosen.period) }}>
    <${Period}
      value=${chosen.period}
      earliest=${set.earliest}
      onChange=${(/** @type {string} */ period) => choose({ period })}
    />
    <${RuleSets}
      sets=${sets}
      value=${set.id}
      onChange=${(/** @type {string} */ id) => choose({ set: id })}
    />
  <//>`;
}

/** @param {{visit: Visit, within: Record<string, string>, children: unknown}} props */
function Within({ visit, within, children }) {
  const path = `/standings?${new URLSearchParams(within)}`;
  /** @type {{value?: Told, error?: Error, retry: () => void}} */
  const { value: told, error, retry } = usePart(visit, path);
  const [shown, setShown] = useState(0);
  const most = Math.max(PLOTTED, shown + 1);
  const { value: results = [] } = useLoaded(
    () => loadResults(visit, within, most),
    [path, most, visit.tick],
  );
  const players = (told?.standings ?? []).map(({ mean, ...own }) => ({
    ...own,
    average: mean,
    who: who({ ...own, level: null }),
  }));

  /** @type {DuelOf} */
  function duelOf(one, other) {
    const find = (/** @type {string[]} */ [first, second]) =>
      told?.duels.find((duel) => duel.name === first && duel.other === second);
    const own = find([one.name, other.name]);
    const { ahead = 0, level = 0, behind = 0 } = own ?? find([other.name, one.name]) ?? {};
    return own ? { ahead, level, behind } : { ahead: behind, level, behind: ahead };
  }

  return html`
    <section class="paper stack" aria-labelledby="standings">
      <h2 id="standings">${t("company-standings")}</h2>
      ${children}
      <${Problem} error=${error} retry=${retry} />
      ${players.length > 0
        ? html`<${Players} players=${players} results=${results} />`
        : told && html`<p>${t("company-none-in-period")}</p>`}
      ${Boolean(told?.unjudged) && html`<small role="status">${t("company-judging")}</small>`}
    </section>
    ${players.length > 1 && html`<${HeadToHead} players=${players} duelOf=${duelOf} />`}
    ${players.some((own) => own.five_alike !== null) && html`<${Counts} players=${players} />`}
    ${Boolean(told?.feats.length) && html`<${Feats} feats=${told?.feats} />`}
    ${players.some(({ skill }) => skill !== null) &&
    html`<${SkillOverTime} key=${path} players=${players} results=${results} />`}
    ${results.length > 0 &&
    html`<${Played}
      key=${path}
      results=${results}
      onOlder=${setShown}
      actions=${(/** @type {object} */ game) => html`<${GameActions} visit=${visit} ...${game} />`}
    />`}
  `;
}

/** @param {{players: Pick<Told["standings"][number], "name" | "five_alike" | "bonuses">[]}} props */
function Counts({ players }) {
  const hasBonus = players.some(({ bonuses }) => bonuses !== null);
  const heads = ["history-player", "company-five-alike", ...(hasBonus ? ["company-bonuses"] : [])];
  return html`<section class="paper stack counts">
    <div class="figures">
      <table>
        <thead>
          <tr>
            ${heads.map((head) => html`<th scope="col" class="caption">${t(head)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${players.map(
            ({ name, five_alike: fiveAlike, bonuses }) =>
              html`<tr>
                <th scope="row"><bdi>${name}</bdi></th>
                <td>${fiveAlike ?? "–"}</td>
                ${hasBonus && html`<td>${bonuses ?? "–"}</td>`}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
    <p class="note">${t("company-counts-note")}</p>
  </section>`;
}

/** @param {{feats: Feat[]}} props */
function Feats({ feats }) {
  return html`<section class="paper stack" aria-labelledby="feats">
    <h2 id="feats">${t("company-feats")}</h2>
    <ul class="roster feats">
      ${feats.map(({ kind, name, value, played }) => {
        const day = spellDate(new Date(1000 * played), { dateStyle: "medium" });
        return html`<li>
          <span class="lines"
            >${t(`company-feat-${kind}`)}<small class="clipped">${name} · ${day}</small></span
          >
          <span class="written numeral"
            >${["highest", "lowest"].includes(kind) ? value : signed(value)}</span
          >
        </li>`;
      })}
    </ul>
  </section>`;
}
