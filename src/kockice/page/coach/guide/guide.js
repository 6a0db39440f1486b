/** One sheet of strategy. The game and its house rules are the address. */

import { Hand } from "../../parts/dice.js";
import { FileLink } from "../../parts/file-link.js";
import { Frame } from "../../parts/frame.js";
import { useGames } from "../../parts/games.js";
import { HouseRules } from "../../parts/house-rules.js";
import { Icon } from "../../parts/icon.js";
import { Select } from "../../parts/select.js";
import { api, gamePath } from "../../shell/api.js";
import { recall } from "../../shell/device.js";
import { html, useEffect, useState } from "../../shell/preact.js";
import { address, go } from "../../shell/router.js";
import { useStore } from "../../shell/store.js";
import { t } from "../../shell/words.js";
import { useAnswer, usualGame } from "../parts/asking.js";
import { Odds } from "../parts/odds.js";
import { positionAt, queryOf } from "../parts/position.js";
import { Practise } from "../parts/practise.js";
import { Waiting } from "../parts/waiting.js";

/**
 * @import { Chapter, Game, Handout } from "../../shell/answers.js"
 * @typedef {{game: string, rules: Record<string, string>}} Agreed
 */

/** A guide takes seconds to work out, so none is asked for while the rules still change. */
const SETTLING_MS = 800;

export function Guide() {
  const { value: offer, ...loading } = useGames();
  return html`<${Frame} title=${t("guide-title")} look="desk guide">
    ${offer ? html`<${Chosen} games=${offer.games} />` : html`<${Waiting} ...${loading} />`}
  <//>`;
}

/** @param {{games: Game[]}} props */
function Chosen({ games }) {
  const here = useStore(address);
  const { game, rules: asked } = positionAt(here, usualGame(games));
  const rules = here.searchParams.has("game") ? asked : ownRules(game);
  const show = (/** @type {Agreed} */ agreed) => go(`?${queryOf(agreed)}`, { replace: true });
  const path = gamePath(game, "guide", rules);
  const [settled, settle] = useState(path);
  useEffect(() => {
    const timer = setTimeout(() => settle(path), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [path]);
  return html`
    <div class="paper choosing">
      <${Select}
        label=${t("guide-game")}
        options=${games.map(({ id, name }) => [id, name])}
        value=${game}
        onChange=${(/** @type {string} */ other) => show({ game: other, rules: ownRules(other) })}
      />
      <${HouseRules}
        key=${game}
        folded
        game=${game}
        house=${rules}
        onChange=${(/** @type {Agreed["rules"]} */ house) => show({ game, rules: house })}
      />
    </div>
    ${settled === path
      ? html`<${Worked} key=${path} game=${game} rules=${rules} />`
      : html`<${Waiting}>${t("guide-working")}…<//>`}
  `;
}

/** The house rules last chosen on the first page. @param {string} game */
function ownRules(game) {
  const { house = {} } = recall(
    "choices",
    /** @type {{house?: Record<string, Agreed["rules"]>}} */ ({}),
  );
  return house[game] ?? {};
}

/** @param {Agreed} props */
function Worked({ game, rules }) {
  const { answer, ...asking } = useAnswer(gamePath(game, "guide", rules), api);
  if (!answer) return html`<${Waiting} ...${asking}>${t("guide-working")}…<//>`;
  /** @type {Handout} */
  const { title, agreed, method, chapters } = answer;
  return html`<article class="paper stack handout">
    <h2>${title}</h2>
    <p class="note">${[...agreed, method].join(" · ")}</p>
    <${FileLink}
      class="button"
      shown
      path=${gamePath(game, "guide.pdf", rules)}
      name="${title}.pdf"
    >
      <${Icon} name="print" />${t("guide-print")}
    <//>
    <div class="chapters">
      ${chapters.map((chapter) => html`<${Advice} ...${chapter} agreed=${{ game, rules }} />`)}
      <section class="stack" data-chapter="odds">
        <h3>${t("odds-title")}</h3>
        <${Odds} setup=${{ game, rules }} />
      </section>
    </div>
  </article>`;
}

/** @param {Chapter & {agreed: Agreed}} props */
function Advice({ id, heading, text, table: [heads, ...rows], throws, principles, agreed }) {
  return html`<section class="stack" data-chapter=${id}>
    <h3>${heading}</h3>
    <p>${text}</p>
    ${principles.map(
      (principle) =>
        html`<p>${principle.text} <${Practise} agreed=${agreed} kind=${principle.kind} /></p>`,
    )}
    ${heads &&
    html`<div class="figures" role="group" aria-label=${heading} tabindex="0">
      <table>
        <thead>
          <tr>
            ${heads.map((head) => html`<th scope="col" class="caption">${head}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            ([name, ...figures]) =>
              html`<tr>
                <th scope="row">${name}</th>
                ${figures.map((figure) => html`<td>${figure}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>`}
    ${throws.length > 0 &&
    html`<ul>
      ${throws.map(
        (shown) => html`<li><${Hand} dice=${shown.dice} /><span>${shown.text}</span></li>`,
      )}
    </ul>`}
  </section>`;
}
