/** A level from the loss for each decision, and where it is heading. */

import { html } from "../../shell/preact.js";
import { t } from "../../shell/words.js";
import { figure } from "../parts/figures.js";
import { Graph, levelsAround } from "../parts/graph.js";

/**
 * @import { Level as Standard } from "../../shell/answers.js"
 * @import { Lessons } from "../history/lessons.js"
 */

const LATELY = 5;
const MOST_DRAWN = 30;
/** The coach's own place on the scale, as a share of the best level's loss. */
const FLAWLESS = 1 / 5;

/** The latest games, and as many before them. @template T @param {T[]} games The latest first. */
export function halves(games) {
  const count = Math.max(1, Math.min(LATELY, Math.floor(games.length / 2)));
  return [games.slice(0, count), games.slice(count, 2 * count)];
}

/** @param {number} loss */
const rough = (loss) => figure(loss, loss < 1 ? 2 : 1);

/** @param {Lessons[]} games */
function lossOf(games) {
  const sum = (/** @type {"lost" | "decisions"} */ part) =>
    games.reduce((all, game) => all + game[part], 0);
  return sum("lost") / sum("decisions");
}

/** @param {{games: Lessons[], levels: Standard[]}} props */
export function Level({ games, levels }) {
  const [lately, before] = halves(games);
  const loss = lossOf(lately);
  const scale = [...levels, { name: "", loss: FLAWLESS * levels[levels.length - 1].loss }];
  // Levels lie a factor apart, so two of them meet at their geometric mean.
  const like = scale.find((level, at) => loss ** 2 > level.loss * scale[at + 1]?.loss);
  const points = games
    .slice(0, MOST_DRAWN)
    .reverse()
    .map((game, step) => [step, -lossOf([game])]);
  const trend =
    before.length > 0 &&
    t(loss < lossOf(before) ? "path-better" : "path-worse", { before: rough(lossOf(before)) });
  return html`<h2>${like ? t("path-level", { level: like.name }) : t("path-flawless")}</h2>
    <p>${t("path-loss", { games: lately.length, loss: rough(loss) })} ${trend}</p>
    <dl class="by-column">
      ${levels.map(
        (level) =>
          html`<div aria-current=${level === like || null}>
            <dt>${level.name}</dt>
            <dd>${rough(level.loss)}</dd>
          </div>`,
      )}
    </dl>
    ${points.length > 1 &&
    html`<p class="caption">${t("path-graph")}</p>
      <${Graph}
        label="${t("path-graph")}: ${points.map(([, each]) => rough(-each)).join("; ")}"
        lines=${[{ seat: 0, points }]}
        dots=${points.map(([step, value]) => ({ step, value, seat: 0 }))}
        steps=${points.length - 1}
        captions=${[]}
        levels=${levelsAround([
          0,
          -100 * levels[0].loss,
          ...points.map(([, each]) => 100 * each),
        ]).map((level) => level / 100)}
        spell=${(/** @type {number} */ level) => figure(-level, 2)}
      />`}`;
}
