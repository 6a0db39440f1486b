/** The kind of slip that costs each person most, and the way to practise it. */

import { html } from "../../shell/preact.js";
import { linkTo } from "../../shell/site.js";
import { t } from "../../shell/words.js";
import { signed } from "../parts/figures.js";
import { queryOf } from "../parts/position.js";
import { placingOf } from "./tally.js";

/**
 * @import { Named } from "./history.js"
 * @import { Result } from "./results.js"
 */

/** @param {{players: Named[], results: Result[]}} props The results are all under the same rules. */
export function Costliest({ players, results }) {
  const slipping = players.flatMap(({ who, name }) => {
    const worst = costliestKind(results, who);
    return worst ? [{ name, ...worst }] : [];
  });
  if (!slipping.length) return null;
  return html`<section class="paper stack" aria-labelledby="costliest">
    <h2 id="costliest">${t("slip-costliest")}</h2>
    <ul class="costliest">
      ${slipping.map(
        ({ name, kind, loss }) =>
          html`<li>
            <p>
              <bdi class="written clipped">${name}</bdi>
              <span>${t(`slip-${kind}`)} <b class="loss">${signed(-loss)}</b></span>
            </p>
            <a
              class="button"
              href=${linkTo(`/coach/practice?${queryOf(results[0])}&kind=${kind}`)}
              aria-label="${t("slip-practise")}: ${name}"
              >${t("slip-practise")}</a
            >
          </li>`,
      )}
    </ul>
    <p class="note">${t("slip-costliest-note")}</p>
  </section>`;
}

/**
 * A person's costliest kind of slip and its loss in a game, over the games in which that person's decisions are known.
 * @param {Result[]} results
 * @param {string} who
 */
function costliestKind(results, who) {
  const placings = results.flatMap((result) => placingOf(result, who) ?? []);
  const games = placings.flatMap(({ kinds, level }) => (kinds && !level ? [kinds] : []));
  return [...new Set(games.flatMap(Object.keys))]
    .map((kind) => {
      const lost = games.reduce((sum, kinds) => sum + (kinds[kind] ?? 0), 0);
      return { kind, loss: lost / games.length };
    })
    .sort((one, other) => other.loss - one.loss)
    .at(0);
}
