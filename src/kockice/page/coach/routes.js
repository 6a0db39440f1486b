/** The coach's screens. This list is in the first load, and nothing else of the coach is. */

import { lazyScreen } from "../parts/lazy.js";

/**
 * @param {string[]} topics
 * @param {string[]} styles
 */
export const assets = (topics, styles) => ({
  words: ["coach", "moves", ...topics],
  styles: [
    "look/sheet.css",
    "look/pencil.css",
    "coach/parts/moves.css",
    "coach/parts/desk.css",
    ...styles,
  ],
});

export const GRAPH = ["coach/parts/graph.css", "coach/parts/crayons.css"];
const QUESTION = "coach/puzzle/question.css";
const REVIEW = assets(
  ["study", "puzzle", "slip"],
  [
    ...GRAPH,
    QUESTION,
    "coach/parts/record-field.css",
    "coach/review/accounts.css",
    "coach/review/review.css",
  ],
);
const ODDS = "coach/parts/odds.css";
const ANALYSIS = assets(
  ["analysis", "odds"],
  [ODDS, "look/keys.css", "coach/analysis/analysis.css"],
);
const GUIDE = assets(["guide", "odds"], [ODDS, "coach/guide/guide.css"]);
const PUZZLE = assets(["puzzle", "slip"], [QUESTION]);
const HISTORY = assets(["history", "slip"], [...GRAPH, "coach/history/history.css"]);

/** @type {import("../routes.js").Route[]} */
export const coachRoutes = [
  [
    /^\/t\/(?<id>[\w-]+)\/review\/?$/,
    lazyScreen(async () => (await import("./review/of-table.js")).TableReview, REVIEW),
  ],
  [
    /^\/coach\/review\/?$/,
    lazyScreen(async () => (await import("./review/of-record.js")).RecordReview, REVIEW),
  ],
  [
    /^\/coach\/analysis\/?$/,
    lazyScreen(async () => (await import("./analysis/analysis.js")).Analysis, ANALYSIS),
  ],
  [
    /^\/coach\/puzzle\/?$/,
    lazyScreen(async () => (await import("./puzzle/daily.js")).DailyPuzzle, PUZZLE),
  ],
  [
    /^\/coach\/practice\/?$/,
    lazyScreen(async () => (await import("./puzzle/practice.js")).Practice, PUZZLE),
  ],
  [/^\/coach\/guide\/?$/, lazyScreen(async () => (await import("./guide/guide.js")).Guide, GUIDE)],
  [
    /^\/coach\/games\/?$/,
    lazyScreen(async () => (await import("./history/history.js")).History, HISTORY),
  ],
];
