/** Totals compare only under the same rules, so results are shown for one set at a time. */

import { isOwn, nameIn } from "../../parts/games.js";
import { Select } from "../../parts/select.js";
import { api, gamePath } from "../../shell/api.js";
import { html, useState } from "../../shell/preact.js";
import { t } from "../../shell/words.js";
import { useAnswer } from "../parts/asking.js";
import { ruleSetOf } from "./tally.js";

/** @typedef {{game: string, rules: Record<string, string>}} Agreed */

/**
 * Gives the function that puts any of these rules into words.
 * @param {Agreed[]} all
 */
export function useTitles(all) {
  const pathOf = (/** @type {Agreed} */ { game, rules }) => gamePath(game, "rules", rules);
  const { answer: titles } = useAnswer(
    [...new Set(all.filter(({ game }) => nameIn(game) === game).map(pathOf))].sort(),
    titlesOf,
  );
  /** The game and house rules as they are written, for when the server no longer has the game. @param {Agreed} agreed */
  const written = ({ game, rules }) => [
    isOwn(game) ? "…" : nameIn(game),
    ...Object.entries(rules).map((it) => it.join("=")),
  ];
  return (/** @type {Agreed} */ agreed) =>
    (titles?.get(pathOf(agreed)) ?? written(agreed)).join(" · ");
}

/**
 * @param {string[]} paths
 * @returns {Promise<Map<string, string[]>>}
 */
async function titlesOf(paths) {
  const titles = new Map();
  for (const path of paths) {
    const rules = await api(path).catch(() => null);
    if (rules) titles.set(path, [rules.name, ...rules.agreed]);
  }
  return titles;
}

/**
 * @param {object} props
 * @param {(Agreed & {id: string, games: number})[]} props.sets
 * @param {string} props.value
 * @param {(id: string) => void} props.onChange
 */
export function RuleSets({ sets, value, onChange }) {
  const titleOf = useTitles(sets);
  return html`<${Select}
    label=${t("history-game")}
    options=${sets.map((set) => [
      set.id,
      t("history-set", { title: titleOf(set), count: set.games }),
    ])}
    value=${value}
    onChange=${onChange}
  />`;
}

/** The results under one set of rules, at first the latest, and the field that chooses it. @param {import("./results.js").Result[]} results */
export function useRuleSet(results) {
  const [chosen, choose] = useState("");
  const ids = [...new Set(results.map(ruleSetOf))];
  const set = ids.includes(chosen) ? chosen : ids[0];
  const under = (/** @type {string} */ id) => results.filter((each) => ruleSetOf(each) === id);
  const sets = ids.map((id) => ({ ...under(id)[0], id, games: under(id).length }));
  return {
    set,
    shown: under(set),
    field: html`<${RuleSets} sets=${sets} value=${set} onChange=${choose} />`,
  };
}
