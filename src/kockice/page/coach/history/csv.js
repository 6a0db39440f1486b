/** All results as a file for a spreadsheet: a row for each player of each game. */

/** @import { Result } from "./results.js" */

/**
 * The name comes first. A spreadsheet that splits at semicolons honours quotes only at the start
 * of a line, and would otherwise find a formula in the middle of a name.
 */
const HEAD = [
  "player",
  "opponent",
  "date",
  "game",
  "rules",
  "dice",
  "place",
  "total",
  "luck",
  "skill",
  "estimated",
  "cut_short",
  "table",
];
const BYTE_ORDER_MARK = "\uFEFF";
const MONTH = "(jan|feb|mar|apr|ma[yj]|jun|jul|a[uv]g|sep|o[ck]t|nov|dec)";
/** What a spreadsheet may take for a formula, a number, a truth or a date. */
const NOT_PLAIN = new RegExp(`^(\\P{L}|(true|false)$|${MONTH}.*\\d)`, "iu");

/** @param {Result[]} results */
export function csvOf(results) {
  const rows = results.flatMap((result) => {
    const rules = Object.entries(result.rules).map(([rule, value]) => `${rule}=${value}`);
    return result.players.map(({ name, level, rank, total, luck, skill }) => [
      text(name),
      level,
      new Date(1000 * result.created).toISOString(),
      text(result.game),
      text(rules.join(" ")),
      result.dice,
      rank,
      total,
      luck,
      skill,
      Number(result.estimated),
      Number(result.cutShort),
      text(result.id),
    ]);
  });
  return BYTE_ORDER_MARK + [HEAD, ...rows].map((row) => `${row.join()}\r\n`).join("");
}

/** @param {string} words */
function text(words) {
  return `"${NOT_PLAIN.test(words) ? "'" : ""}${words.replaceAll('"', '""')}"`;
}

/** @param {Result[]} results */
export function downloadCsv(results) {
  const href = URL.createObjectURL(new Blob([csvOf(results)], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: "kockice.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
