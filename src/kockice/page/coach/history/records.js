/** What a game means among a player's others: records, and the run of days. */

import { isWhole, ruleSetOf, who } from "./tally.js";

/** @import { Result } from "./results.js" */

/** In seconds since 1970. @param {Result} result */
export const endOf = ({ finishedAt, created }) => finishedAt ?? created;

/**
 * A person's totals that count for records, the highest first.
 * @param {Result[]} results
 * @param {string} ruleSet
 * @param {string} name
 */
export function unaidedTotals(results, ruleSet, name) {
  const player = who({ name, level: null });
  return results
    .filter((result) => ruleSetOf(result) === ruleSet)
    .flatMap((result) => result.players.filter((placing) => isWhole(result, placing)))
    .filter((placing) => who(placing) === player && !placing.hinted)
    .map(({ total }) => total)
    .sort((one, other) => other - one);
}

/** The days in a row with a game played out. Today need not have had one yet. @param {Result[]} results */
export function runOfDays(results) {
  const played = results.filter(({ ended }) => !ended);
  const days = new Set(played.map((result) => new Date(1000 * endOf(result)).toDateString()));
  const day = new Date();
  let run = Number(days.has(day.toDateString()));
  while (days.has(new Date(day.setDate(day.getDate() - 1)).toDateString())) run += 1;
  return run;
}
