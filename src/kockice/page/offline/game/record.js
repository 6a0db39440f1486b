import { extraRow } from "./paper.js";

/**
 * @import { Write } from "../../shell/answers.js"
 * @import { Game } from "./game.js"
 * @import { Layout } from "./layout.js"
 */

/** @type {(name: string, value: string) => string} */
const tag = (name, value) => `[${name} "${value.replace(/["\\]/g, "\\$&")}"]`;

/** @type {(entry: Write) => string} */
const spelled = ({ box, points, extra }) => `${box} ${points}${extra ? ` +${extra}` : ""}`;

/** @type {(layout: Layout, game: Game) => string} */
export function recordOf(layout, { paper, created }) {
  const { players, entries, byHand, resigned, ended, outright, corrections } = paper;
  // A reader finds out by itself that points are out of order, unless they could be read otherwise.
  const anyOrder = outright || entries.some(({ due }) => due === false);
  const date = new Date(1000 * created);
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) =>
    String(part).padStart(2, "0"),
  );
  return [
    ...layout.variant.heading,
    ...Object.entries(layout.house).map((rule) => tag("Rule", rule.join("="))),
    ...players.map((name) => tag("Player", name)),
    ...(anyOrder ? [tag("Order", "any")] : []),
    ...resigned.map((seat) => tag("Resigned", players[seat])),
    ...(ended ? [tag("Ended", "early")] : []),
    tag("Date", day.join("-")),
    ...corrections.map(({ seat, was, to, now }) => {
      const after = `${to === seat ? "" : `${players[to]}: `}${now ? spelled(now) : "erased"}`;
      return tag("Correction", `${players[seat]}: ${spelled(was)} -> ${after}`);
    }),
    "",
    ...entries.map((entry) => `${players[entry.seat]}: ${spelled(entry)}`),
    ...(outright
      ? [`${players[outright.seat]}: ${String(outright.face).repeat(layout.rules.dice)}`]
      : []),
    ...byHand.map(
      ({ seat, column }) =>
        `${players[seat]}: extra${layout.endings[column]} ${extraRow(layout, paper, seat, column)}`,
    ),
    "",
  ].join("\n");
}
