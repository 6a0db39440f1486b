/** Which screen each address shows. A pattern's named groups become the screen's props. */

import { lazyScreen } from "./parts/lazy.js";

/** @param {() => Promise<Function>} load */
const ofCoach = (load) => lazyScreen(load, "study");

/** @type {[RegExp, import("./parts/lazy.js").Lazy][]} */
const ROUTES = [
  [/^\/$/, lazyScreen(async () => (await import("./start/start.js")).Start, "start")],
  [/^\/new\/?$/, lazyScreen(async () => (await import("./start/new-table.js")).NewTable, "start")],
  [
    /^\/challenge\/?$/,
    lazyScreen(async () => (await import("./challenge/challenge.js")).Challenge, "ending"),
  ],
  [
    /^\/today\/?$/,
    lazyScreen(async () => (await import("./challenge/challenge.js")).Today, "ending"),
  ],
  [/^\/t\/(?<id>[\w-]+)\/?$/, lazyScreen(async () => (await import("./table/table.js")).Table)],
  [
    /^\/t\/(?<id>[\w-]+)\/review\/?$/,
    ofCoach(async () => (await import("./coach/review/of-table.js")).TableReview),
  ],
  [
    /^\/sheet\/?$/,
    lazyScreen(async () => (await import("./sheets/saved.js")).SavedSheet, "editor"),
  ],
  [
    /^\/sheet\/edit\/?$/,
    lazyScreen(async () => (await import("./sheets/editor.js")).Editor, "editor"),
  ],
  [
    /^\/coach\/review\/?$/,
    ofCoach(async () => (await import("./coach/review/of-record.js")).RecordReview),
  ],
  [
    /^\/coach\/analysis\/?$/,
    ofCoach(async () => (await import("./coach/analysis/analysis.js")).Analysis),
  ],
  [
    /^\/coach\/puzzle\/?$/,
    ofCoach(async () => (await import("./coach/puzzle/daily.js")).DailyPuzzle),
  ],
  [
    /^\/coach\/practice\/?$/,
    ofCoach(async () => (await import("./coach/puzzle/practice.js")).Practice),
  ],
  [/^\/coach\/path\/?$/, ofCoach(async () => (await import("./coach/path/path.js")).Path)],
  [
    /^\/coach\/mistakes\/?$/,
    ofCoach(async () => (await import("./coach/path/mistakes.js")).Mistakes),
  ],
  [/^\/coach\/guide\/?$/, ofCoach(async () => (await import("./coach/guide/guide.js")).Guide)],
  [
    /^\/coach\/games\/?$/,
    ofCoach(async () => (await import("./coach/history/history.js")).History),
  ],
  [
    /^\/c\/(?<id>[\w-]+)\/tournament\/?$/,
    lazyScreen(async () => (await import("./circle/tournament.js")).Tournament, "study", "circle"),
  ],
  [
    /^\/c\/(?<id>[\w-]+)(\/(?<screen>contests|records)(\/(?<contest>[\w-]+))?)?\/?$/,
    lazyScreen(
      async () => (await import("./circle/circle.js")).Circle,
      "study",
      "ending",
      "circle",
    ),
  ],
];

/** @param {string} path */
export function findScreen(path) {
  const route = ROUTES.find(([pattern]) => pattern.test(path));
  return route && { Screen: route[1], parts: route[0].exec(path)?.groups };
}
