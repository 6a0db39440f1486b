/** The choice of a game and its house rules, which begins at the circle's usual ones. */

import { useTitles } from "../coach/history/rule-sets.js";
import { isOwn, useGames } from "../parts/games.js";
import { HouseRules } from "../parts/house-rules.js";
import { Select } from "../parts/select.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";

/** @import { RuleSet } from "../shell/answers.js" */

/** @param {RuleSet[]} sets The latest first. */
export function useAgreement(sets) {
  const offered = useGames().value?.games ?? [];
  const ofCircle = sets.filter(({ game }) => isOwn(game) && offered.every(({ id }) => id !== game));
  const titleOf = useTitles(ofCircle.map(({ game }) => ({ game, rules: {} })));
  const theirs = new Map(ofCircle.map((set) => [set.game, titleOf({ game: set.game, rules: {} })]));
  const games = offered.length
    ? [...offered, ...[...theirs].map(([id, name]) => ({ id, name }))]
    : [];
  const byUse = sets.toSorted((one, other) => other.games - one.games);
  const usual = byUse.find((set) => !games.length || games.some(({ id }) => id === set.game));
  const [chosen, choose] = useState("");
  const [changed, change] = useState(/** @type {Record<string, Record<string, string>>} */ ({}));
  const game = chosen || (usual?.game ?? games[0]?.id);
  const rules = changed[game] ?? byUse.find((set) => set.game === game)?.rules ?? {};
  const fields =
    game &&
    html`<div>
      <${Select}
        label=${t("company-game")}
        options=${games.map(({ id, name }) => [id, name])}
        value=${game}
        onChange=${choose}
      />
      <${HouseRules}
        key=${game}
        folded
        game=${game}
        house=${rules}
        onChange=${(/** @type {Record<string, string>} */ house) =>
          change({ ...changed, [game]: house })}
      />
    </div>`;
  return { game, rules, fields };
}
