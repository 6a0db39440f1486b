/** All results as a file for a spreadsheet: a row for each player of each game. */

import { Icon } from "../../parts/icon.js";
import { Problem } from "../../parts/notices.js";
import { useAction } from "../../shell/action.js";
import { html } from "../../shell/preact.js";
import { saveFile } from "../../shell/save.js";
import { t } from "../../shell/words.js";
import { localTime } from "./periods.js";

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
  "stand_in",
  "contest",
];
const BYTE_ORDER_MARK = "\uFEFF";
const MONTH = [
  "jan(uary?)?|feb(ruary?)?|mar(ch|t)?|apr(il)?|ma[yj]|jun[ei]?|jul[yi]?|a[uv]g(ust)?",
  "sep(t|temb[ae]r)?|o[ck]t(ob[ae]r)?|nov(emb[ae]r)?|dec(emb[ae]r)?",
].join("|");
/** What a spreadsheet may take for a formula, a number, a truth or a date. */
const NOT_PLAIN = new RegExp(`^(\\P{L}|(true|false)$|(${MONTH})\\P{L}*\\d\\P{L}*$)`, "iu");

/** A spreadsheet follows the device's region: with decimal commas, it splits at semicolons. @param {Result[]} results */
function csvOf(results) {
  const hasCommas = (0.5).toLocaleString().includes(",");
  const decimal = (/** @type {number | null} */ number) =>
    String(number ?? "").replace(".", hasCommas ? "," : ".");
  const rows = results.flatMap((result) => {
    const rules = Object.entries(result.rules).map(([rule, value]) => `${rule}=${value}`);
    return result.players.map(({ name, level, rank, total, luck, skill, resigned, stoodIn }) => [
      text(name),
      level,
      localTime(result.created),
      text(result.name ?? result.game),
      text(rules.join(" ")),
      result.dice,
      rank,
      total,
      decimal(luck),
      decimal(skill),
      Number(result.estimated),
      Number(result.cutShort || Boolean(resigned)),
      text(result.id),
      Number(Boolean(stoodIn)),
      result.contestName ? text(result.contestName) : "",
    ]);
  });
  const lines = [HEAD, ...rows].map((row) => `${row.join(hasCommas ? ";" : ",")}\r\n`);
  return BYTE_ORDER_MARK + lines.join("");
}

/** @param {string} words */
function text(words) {
  return `"${NOT_PLAIN.test(words) ? "'" : ""}${words.replaceAll('"', '""')}"`;
}

/** @param {{load: () => Promise<Result[]>}} props */
export function CsvButton({ load }) {
  const { run, busy, error } = useAction();
  const save = async () =>
    saveFile(new Blob([csvOf(await load())], { type: "text/csv" }), "kockice.csv");
  return html`
    <button type="button" class="button" aria-disabled=${String(busy)} onClick=${() => run(save)}>
      <${Icon} name="download" />${t("history-csv")}
    </button>
    <${Problem} error=${error} />
  `;
}
