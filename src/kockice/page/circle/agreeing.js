/** The choice of a game and its house rules, which begins at the circle's usual ones. */

import { HouseRules } from "../parts/house-rules.js";
import { Select } from "../parts/select.js";
import { useApi } from "../shell/api.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";

/** @import { Games, RuleSet } from "../shell/answers.js" */

/** @param {RuleSet[]} sets The latest first. */
export function useAgreement(sets) {
  /** @type {Games["games"]} */
  const games = useApi("/games").value?.games ?? [];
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
