/** How the games with the same dice ended, and where they parted. */

import { Ranking } from "../parts/ranking.js";
import { useLoaded } from "../shell/loaded.js";
import { html } from "../shell/preact.js";
import { useStore } from "../shell/store.js";
import { language, listed, t } from "../shell/words.js";
import { Partings } from "./partings.js";
import { challengeAt, challengeOf } from "./played.js";

/** @import { Challenge } from "../shell/answers.js" */

/**
 * At an ending, around its `children`. A game that was ended early is in no challenge.
 * @param {{sitting: import("../sitting/sitting.js").Sitting, children: unknown}} props
 */
export function ResultsAt({ sitting: { table, keys }, children }) {
  const games = [...keys.ofSeat.keys()].map((seat) => ({ table: table.id, seat }));
  const game = !table.ended && (table.challenge ? games[0] : games.find(challengeAt));
  const { value: challenge } = useLoaded(
    async () => (game ? challengeOf(game) : null),
    [useStore(language)],
  );
  const met = challenge && challenge.results.length > 1 ? challenge : { results: [], partings: [] };
  return html`<${Results} ...${met}>${children}<//>`;
}

/** @param {Challenge & {children?: unknown}} challenge */
export function Results({ results, partings, children }) {
  const winners = results.filter(({ rank }) => rank === 1).map(({ name }) => name);
  const places = results.map(({ hinted, big_general: isOutright, ...placing }) => {
    const notes = [isOutright && t("game-big-general"), hinted && t("challenge-hinted")];
    return { ...placing, note: notes.filter(Boolean).join(" ") };
  });
  return html`${places.length > 1 &&
  html`<p class="challenge-won">
    ${t("game-won", { count: winners.length, names: listed(winners) })}
  </p>`}
  ${places.length > 0 && html`<${Ranking} places=${places} isWon=${places.length > 1} />`}
  ${children}
  ${partings.length > 0 &&
  html`<details class="partings" open>
    <summary>${t("company-partings")}</summary>
    <div class="stack"><${Partings} partings=${partings} /></div>
  </details>`}`;
}
