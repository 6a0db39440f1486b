/** The sheet's rows that nobody writes: the sums, the bonus, the extra and the totals. */

import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { Written } from "./sheet-cell.js";
import { RowName } from "./sheet-head.js";

/**
 * @import { Column, Player, Row, Rules } from "../shell/answers.js"
 * @typedef {{rules: Rules, players: Player[]}} Props
 */

/**
 * The number boxes' subtotal gets no row of its own: the bonus's shows it.
 * @param {Props & {kind: Row["kind"], foremost?: Player}} props
 */
export function SumRow({ kind, ...props }) {
  const rows = {
    bonus: BonusRow,
    numbers: NumbersRow,
    difference: DifferenceRow,
    figures: FiguresRow,
    extra: ExtraRow,
    column: ColumnTotals,
    total: Totals,
  };
  return kind !== "box" && kind !== "subtotal" && html`<${rows[kind]} ...${props} />`;
}

/**
 * The way to the bonus is spelled out for `foremost`.
 * @param {Props & {foremost?: Player}} props
 */
function BonusRow({ rules: { bonus, columns }, players, foremost }) {
  if (!bonus) return null;
  const spelled = columns === 1 && foremost?.columns[0];
  const draw = (/** @type {Column} */ column) =>
    column.bonus || !column.rising
      ? html`<${Written} points=${column.bonus} />`
      : html`<${Progress} column=${column} />`;
  return html`<${ByColumn}
    name=${t("page-bonus", { points: spanOf(bonus, 1) })}
    short=${t("page-bonus-short")}
    note=${spelled ? wayToBonus(spelled) : t("page-bonus-at", { at: spanOf(bonus, 0) })}
    players=${players}
    draw=${draw}
  />`;
}

/** The number boxes and their bonus in one row. @param {Props} props */
function NumbersRow({ rules: { bonus }, players }) {
  const draw = (/** @type {Column} */ column) =>
    column.rising && !column.bonus
      ? html`<${Progress} column=${column} />`
      : html`<span class="written numeral ${column.bonus ? "earned" : ""}"
          >${column.upper + column.bonus}</span
        >`;
  const note = bonus && t("page-numbers-note", { at: spanOf(bonus, 0), points: spanOf(bonus, 1) });
  return html`<${ByColumn}
    name=${t("page-numbers")}
    short="Σ"
    note=${note}
    players=${players}
    draw=${draw}
  />`;
}

/** @param {Props} props */
function DifferenceRow({ players }) {
  const draw = (/** @type {Column} */ { difference }) =>
    difference !== null && html`<${Written} points=${difference} />`;
  return html`<${ByColumn}
    name=${t("page-difference")}
    short=${t("page-difference-short")}
    players=${players}
    draw=${draw}
  />`;
}

/** @param {Props} props */
function FiguresRow({ players }) {
  const draw = (/** @type {Column} */ { figures }) =>
    figures > 0 && html`<${Written} points=${figures} />`;
  return html`<${ByColumn}
    spare
    name=${t("page-figures")}
    short="Σ"
    players=${players}
    draw=${draw}
  />`;
}

/** The sums of a bonus's steps, or their points. @type {(bonus: {steps: unknown[][]}, which: number) => string} */
function spanOf({ steps }, which) {
  return steps.map((step) => step[which]).join("/");
}

/** @param {{column: Column}} props */
function Progress({ column }) {
  const at = column.upper + column.missing;
  return html`<span class="progress" title=${wayToBonus(column)}>
    ${column.upper}<span class="target">/${at}</span>
    <i style=${{ "--share": column.upper / at }}></i>
  </span>`;
}

/** @param {Column} column */
function wayToBonus({ bonus, rising, missing, ahead }) {
  if (!rising) return t(bonus ? "page-bonus-earned" : "page-bonus-lost");
  const pace = t(ahead > 0 ? "page-bonus-ahead" : "page-bonus-behind", { by: Math.abs(ahead) });
  return t("page-bonus-missing", { missing }) + (ahead ? `, ${pace}` : "");
}

/** @param {Props & {sheet: import("./sheet.js").SheetProps}} props */
function ExtraRow({ rules, players, sheet }) {
  /** @type {(column: Column, at: number, player: Player) => unknown} */
  function draw({ extra }, at, player) {
    const seat = sheet.players.indexOf(player);
    const written = extra > 0 && html`<${Written} points=${extra} />`;
    if (!sheet.canSetExtra?.(seat)) return written;
    const label = t("page-cell", { name: String(player.name), box: t("page-extra"), score: extra });
    return html`<button
      type="button"
      aria-label=${label}
      onClick=${() => sheet.onSetExtra?.(seat, at)}
    >
      ${written}
    </button>`;
  }
  return html`<${ByColumn}
    name=${t("page-extra")}
    note=${t("page-extra-each", { points: Number(rules.extra) })}
    players=${players}
    draw=${draw}
  />`;
}

/** @param {Props} props */
function ColumnTotals({ players }) {
  const draw = (/** @type {Column} */ { total }) =>
    html`<span class="written numeral">${total}</span>`;
  return html`<${ByColumn}
    spare
    name=${t("page-column-total")}
    short=${t("page-column")}
    players=${players}
    draw=${draw}
  />`;
}

/** @param {Props} props */
function Totals({ rules, players }) {
  return html`<tr class="total">
    <th scope="row"><${RowName} name=${t("page-total")} /></th>
    ${players.map(
      ({ total }) =>
        html`<td class="first" colspan=${rules.columns}>
          <div><span class="written numeral">${total}</span></div>
        </td>`,
    )}
  </tr>`;
}

/**
 * A low screen does without a `spare` row during the game.
 * @param {{spare?: boolean, name: string, short?: string, note?: string, players: Player[], draw: (column: Column, at: number, player: Player) => unknown}} props
 */
function ByColumn({ spare, name, short, note, players, draw }) {
  return html`<tr class=${spare ? "sum spare" : "sum"}>
    <th scope="row">
      <${RowName} name=${name} short=${short} />
      ${note && html`<small class="why">${note}</small>`}
    </th>
    ${players.map((player) =>
      player.columns.map(
        (column, at) =>
          html`<td class=${at ? "" : "first"}><div>${draw(column, at, player)}</div></td>`,
      ),
    )}
  </tr>`;
}
