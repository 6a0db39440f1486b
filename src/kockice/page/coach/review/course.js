/** The graph of a game: where each total was heading, or each chance of winning. */

import { Choice } from "../../parts/choice.js";
import { html } from "../../shell/preact.js";
import { t } from "../../shell/words.js";
import { figure } from "../parts/figures.js";
import { Graph, levelsAround, roundGap } from "../parts/graph.js";
import { Legend } from "../parts/legend.js";
import { percent } from "../parts/percent.js";
import { byLoss, mistakes } from "./reading.js";

/**
 * @import { Review } from "../../shell/answers.js"
 * @import { Stepping } from "./stepping.js"
 */

const MOST_CAPTIONS = 10;
/** More rings than this would hide the lines. */
const MOST_RINGS = 10;
/** Points shown on either side of par at the least, lest a trifle look like a plunge. */
const LEAST_REACH = 10;
/** With more lines than this, that of the player on turn stands out. */
const MOST_EQUAL_LINES = 4;

/** @param {{review: Review, stepping: Stepping}} props */
export function Course({ review, stepping: { at, stops, goTo, followed, follow, kind, setKind } }) {
  const { players, turns, graph } = review;
  const { rows, estimated, ...scale } =
    kind === "wins" && graph.wins ? ofWins(review, graph.wins) : ofTotals(review);
  const bold = followed ?? (players.length > MOST_EQUAL_LINES ? turns[at].seat : null);
  const isBold = (/** @type {number} */ seat) => bold === null || seat === bold;

  /** A turn ends at the step after its own number. @type {(turn: number, seat: number) => object} */
  const dot = (turn, seat) => ({ step: turn + 1, value: rows[turn + 1][seat], seat });
  const rings = mistakes(review)
    .filter(({ turn }) => isBold(turns[turn].seat))
    .sort(byLoss)
    .slice(0, MOST_RINGS)
    .map(({ turn, played }) => ({ ...dot(turn, turns[turn].seat), grade: played.grade }));
  const lines = players.map((_, seat) => ({
    seat,
    points: rows.map((row, step) => [step, row[seat]]),
    faint: !isBold(seat),
  }));
  const standing = (/** @type {number[]} */ row) =>
    players.map(({ name }, seat) => ({ seat, name, value: scale.spell(row[seat]) }));
  const ends = standing(rows[turns.length]).map(({ name, value }) => `${name} ${value}`);

  return html`<section class="paper stack course" aria-labelledby="course">
    <h2 id="course">${t("study-course")}</h2>
    ${graph.wins &&
    html`<${Choice}
      legend=${t("study-graph-shows")}
      options=${["expected", "wins"].map((value) => ({ value, label: t(`study-${value}`) }))}
      value=${kind}
      onChange=${setKind}
    />`}
    <p class="note">
      ${[
        t(`study-${kind}-note`),
        rings.length > 0 && t("study-rings"),
        estimated && t("study-graph-estimate"),
      ]
        .filter(Boolean)
        .join(" ")}
    </p>
    <div>
      <${Graph}
        ...${scale}
        label=${t("study-graph", { what: t(`study-${kind}`), ends: ends.join(", ") })}
        lines=${lines}
        dots=${[...rings, dot(at, turns[at].seat)]}
        steps=${turns.length}
        captions=${roundCaptions(review)}
        cursor=${at + 1}
        onPoint=${(/** @type {number} */ step) => goTo(step - 1)}
      />
      <input
        type="range"
        class="unseen"
        aria-label=${t("study-turn")}
        aria-valuetext=${t("study-whose", {
          round: turns[at].round,
          name: players[turns[at].seat].name,
        })}
        max=${stops.length - 1}
        value=${stops.indexOf(at)}
        onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) =>
          goTo(stops[target.valueAsNumber])}
      />
    </div>
    ${players.length > 1 &&
    html`<${Legend}
      label=${t("study-follow")}
      entries=${standing(rows[at + 1])}
      followed=${followed}
      onFollow=${follow}
    />`}
  </section>`;
}

/** @param {Review} review */
function ofTotals({ graph: { expected }, exact, labels }) {
  const [[par]] = expected;
  return {
    rows: expected,
    estimated: !exact,
    levels: levelsAround([par - LEAST_REACH, par + LEAST_REACH, ...expected.flat()]),
    spell: (/** @type {number} */ total) => figure(total, 0),
    norm: exact && { value: par, text: labels.par },
  };
}

/**
 * @param {Review} review
 * @param {number[][]} wins
 */
function ofWins({ win_exact: exact }, wins) {
  return { rows: wins, estimated: !exact, levels: [0, 0.25, 0.5, 0.75, 1], spell: percent };
}

/** Some of the rounds' numbers, each where that round ends. @param {Review} review */
function roundCaptions({ turns }) {
  const ends = new Map(turns.map(({ round }, at) => [round, at + 1]));
  const gap = roundGap(ends.size / MOST_CAPTIONS);
  return [...ends].flatMap(([round, step]) => (round % gap ? [] : [[step, String(round)]]));
}
