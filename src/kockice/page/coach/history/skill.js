/** Skill game by game: the points that each player's decisions gave away, whatever the dice did. */

import { html, useState } from "../../shell/preact.js";
import { spellDate, t } from "../../shell/words.js";
import { signed } from "../parts/figures.js";
import { Graph, levelsAround } from "../parts/graph.js";
import { Legend } from "../parts/legend.js";
import { placingOf } from "./tally.js";

/**
 * @import { Named } from "./history.js"
 * @import { Result } from "./results.js"
 */

const MOST_LINES = 12;
const MOST_GAMES = 100;

/** @param {{players: Named[], results: Result[]}} props */
export function SkillOverTime({ players, results }) {
  const [followed, follow] = useState(/** @type {number | null} */ (null));
  const judged = results
    .filter((result) => !result.cutShort && result.players.some(({ skill }) => skill !== null))
    .slice(0, MOST_GAMES)
    .reverse();
  const lines = players
    .map(({ who, name }) => ({ name, points: skillsOf(judged, who) }))
    .filter(({ points }) => points.length)
    .slice(0, MOST_LINES)
    .map((line, seat) => ({ ...line, seat, faint: followed !== null && seat !== followed }));
  const bold = lines.filter(({ faint }) => !faint);
  const told = bold.map(
    ({ name, points }) => `${name}: ${points.map(([, skill]) => signed(skill)).join("; ")}`,
  );
  const ends = [...new Set([0, judged.length - 1])];
  const day = (/** @type {number} */ step) =>
    spellDate(new Date(1000 * judged[step].created), { day: "numeric", month: "short" });

  return html`<section class="paper stack skills" aria-labelledby="skills">
    <h2 id="skills">${t("history-skill-title")}</h2>
    <p class="note">${t(lines.length ? "history-skill-note" : "history-no-skill")}</p>
    ${lines.length > 0 &&
    html`<${Graph}
        label="${t("history-skill-title")}. ${told.join(". ")}"
        lines=${lines}
        dots=${bold.flatMap(({ seat, points }) =>
          points.map(([step, value]) => ({ step, value, seat })),
        )}
        steps=${judged.length - 1}
        captions=${ends.map((step) => [step, day(step)])}
        levels=${levelsAround([
          0,
          -1,
          ...lines.flatMap(({ points }) => points.map(([, skill]) => skill)),
        ])}
        spell=${(/** @type {number} */ level) => signed(level, 0)}
        norm=${{ value: 0, text: t("history-perfect") }}
      />
      <${Legend}
        label=${t("history-latest")}
        entries=${lines.map(({ seat, name, points }) => ({
          seat,
          name,
          value: signed(points[points.length - 1][1]),
        }))}
        followed=${followed}
        onFollow=${follow}
      />`}
  </section>`;
}

/**
 * @param {Result[]} results
 * @param {string} player
 * @returns {[step: number, skill: number][]}
 */
function skillsOf(results, player) {
  return results.flatMap((result, step) => {
    const skill = placingOf(result, player)?.skill ?? null;
    return skill === null ? [] : [[step, skill]];
  });
}
