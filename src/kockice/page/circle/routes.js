import { assets, GRAPH } from "../coach/routes.js";
import { lazyScreen } from "../parts/lazy.js";

const ASSETS = assets(
  ["company", "history", "menu", "study"],
  [
    ...GRAPH,
    "look/roster.css",
    "coach/parts/record-field.css",
    "coach/history/history.css",
    "menu/menu.css",
    "circle/circle.css",
  ],
);

/** @type {import("../routes.js").Route[]} */
export const circleRoutes = [
  [
    /^\/c\/(?<id>[\w-]+)(\/(?<screen>contests|tournament|records)(\/(?<contest>[\w-]+))?)?\/?$/,
    lazyScreen(async () => (await import("./circle.js")).Circle, ASSETS),
  ],
];
