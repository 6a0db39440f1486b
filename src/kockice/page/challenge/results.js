/** How the games with the same dice ended, and where they parted. */

import { Ranking } from "../parts/ranking.js";
import { useLoaded } from "../shell/loaded.js";
import { html } from "../shell/preact.js";
import { useStore } from "../shell/store.js";
import { language, t } from "../shell/words.js";
import { Partings } from "./partings.js";
import { challengeOf } from "./played.js";

/** @import { Challenge, Table } from "../shell/answers.js" */

/** A game that was ended early is in no challenge. @param {{table: Table}} props */
export function ResultsAt({ table: { id, ended } }) {
  const load = async () => (ended ? null : challengeOf({ table: id, seat: 0 }));
  const { value: challenge } = useLoaded(load, [useStore(language)]);
  return challenge && challenge.results.length > 1 && html`<${Results} ...${challenge} />`;
}

/** @param {Challenge} challenge */
export function Results({ results, partings }) {
  const places = results.map(({ hinted, big_general: isOutright, ...placing }) => {
    const notes = [isOutright && t("game-big-general"), hinted && t("challenge-hinted")];
    return { ...placing, note: notes.filter(Boolean).join(" ") };
  });
  return html`<${Ranking} places=${places} isWon=${places.length > 1} /> ${partings.length > 0 &&
    html`<details class="partings" open>
      <summary>${t("company-partings")}</summary>
      <div class="stack"><${Partings} partings=${partings} /></div>
    </details>`}`;
}
