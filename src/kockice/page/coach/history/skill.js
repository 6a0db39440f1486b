/** Skill game by game, or luck: what each player's decisions gave away, and the dice added. */

import { Choice } from "../../parts/choice.js";
import { html, useState } from "../../shell/preact.js";
import { spellDate, t } from "../../shell/words.js";
import { signed } from "../parts/figures.js";
import { Graph, levelsAround } from "../parts/graph.js";
import { Legend } from "../parts/legend.js";
import { placingOf } from "./tally.js";

/**
 * @import { Named } from "./history.js"
 * @import { Result } from "./results.js"
 * @typedef {"skill" | "luck"} Part
 */

const MOST_LINES = 12;
const MOST_GAMES = 100;

/** @param {{players: Named[], results: Result[]}} props */
export function SkillOverTime({ players, results }) {
  const [followed, follow] = useState(/** @type {number | null} */ (null));
  const [part, setPart] = useState(/** @type {Part} */ ("skill"));
  const title = t(`history-${part}-title`);
  const judged = results
    .filter((result) => !result.cutShort && result.players.some(({ skill }) => skill !== null))
    .slice(0, MOST_GAMES)
    .reverse();
  const lines = players
    .map(({ who, name }) => ({ name, points: pointsOf(judged, who, part) }))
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
    <h2 id="skills">${title}</h2>
    ${lines.length > 0 &&
    html`<${Choice}
      legend=${t("history-shown")}
      options=${["skill", "luck"].map((value) => ({ value, label: t(`history-${value}`) }))}
      value=${part}
      onChange=${setPart}
    />`}
    <p class="note">${t(lines.length ? `history-${part}-note` : "history-no-skill")}</p>
    ${lines.length > 0 &&
    html`<${Graph}
        label="${title}. ${told.join(". ")}"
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
        norm=${{ value: 0, text: t(`history-${part}-norm`) }}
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
 * @param {Part} part
 * @returns {[step: number, value: number][]}
 */
function pointsOf(results, player, part) {
  return results.flatMap((result, step) => {
    const value = placingOf(result, player)?.[part] ?? null;
    return value === null ? [] : [[step, value]];
  });
}
