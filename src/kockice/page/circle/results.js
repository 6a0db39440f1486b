/** A circle's games, in the form of those of My games. */

import { localDay } from "../coach/history/periods.js";

/**
 * @import { Result } from "../coach/history/results.js"
 * @import { Result as Told } from "../shell/answers.js"
 * @import { Visit } from "./visit.js"
 */

const PAGE = 1000;

/**
 * The latest first.
 * @param {Visit} visit
 * @param {Record<string, string>} [within] A rule set and a time, as the API takes them.
 * @param {number} [most]
 */
export async function loadResults(visit, within = {}, most = Infinity) {
  /** @type {Told[]} */
  const found = [];
  for (let full = true; full && found.length < most; ) {
    const wanted = Math.min(PAGE, most - found.length);
    const query = new URLSearchParams({ ...within, most: String(wanted) });
    if (found.length) query.set("before", found[found.length - 1].id);
    const { results } = await visit.ask(`/games?${query}`);
    found.push(...results);
    full = results.length === wanted;
  }
  return found.map(resultOf);
}

/**
 * @param {Told} told
 * @returns {Result}
 */
function resultOf({ played, cut_short: cutShort, estimated = false, players, ...same }) {
  const placings = players.map(
    ({ stood_in: stoodIn, level = null, luck = null, skill = null, ...rest }) => ({
      ...rest,
      level,
      stoodIn,
      luck,
      skill,
    }),
  );
  return { ...same, version: 0, created: played, cutShort, estimated, players: placings };
}

/** All of them, each contest's entries with its name and their places in it. @param {Visit} visit */
export async function loadAll(visit) {
  const results = await loadResults(visit);
  /** @type {import("../shell/answers.js").Contests} */
  const { contests } = await visit.ask("/contests");
  const entries = new Map(
    contests.flatMap((contest) =>
      contest.results.map((entry) => [entry.table, { contest, entry }]),
    ),
  );
  return results.map((result) => {
    const { contest, entry } = entries.get(result.id) ?? {};
    if (!contest) return result;
    const name = contest.name || localDay(contest.created);
    const players = result.players.map((own) => ({ ...own, rank: entry?.rank ?? own.rank }));
    return {
      ...result,
      players,
      contestName: [contest.tournament, name].filter(Boolean).join(" · "),
    };
  });
}
