/** Which screen each address shows. A pattern's named groups become the screen's props. */

import { circleRoutes } from "./circle/routes.js";
import { coachRoutes } from "./coach/routes.js";
import { lazyScreen } from "./parts/lazy.js";

/** @typedef {[RegExp, import("./parts/lazy.js").Lazy]} Route */

const Start = lazyScreen(async () => (await import("./start/start.js")).Start, {
  words: ["start"],
  styles: ["start/start.css"],
});

const Table = lazyScreen(async () => (await import("./table/table.js")).Table, {
  words: ["game"],
  styles: ["table/table.css"],
});

/** @type {Route[]} */
const ROUTES = [
  [/^\/$/, Start],
  [/^\/t\/(?<id>[\w-]+)\/?$/, Table],
  ...coachRoutes,
  ...circleRoutes,
];

/** @param {string} path */
export function findScreen(path) {
  const route = ROUTES.find(([pattern]) => pattern.test(path));
  return route && { Screen: route[1], parts: route[0].exec(path)?.groups };
}
