/**
 * The paper: a row for each box, and a column or several for each player.
 * A screen that draws it needs look/sheet.css and look/pencil.css.
 */

import { html, useEffect, useRef, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { lazyDialog } from "./lazy.js";
import { Cell } from "./sheet-cell.js";
import { Head, longestWord, RowName } from "./sheet-head.js";
import { SumRow } from "./sheet-sums.js";

/**
 * @import { Box, Correction, Option, Player, Row, Rules } from "../shell/answers.js"
 *
 * @typedef {Pick<Player, "name" | "boxes" | "columns" | "total"> & Partial<Player>} Writer
 *
 * @typedef {object} SheetProps
 * @property {Rules} rules
 * @property {Writer[]} players
 * @property {number} [only] The one seat to show. Its sheet is folded in two if it has one column.
 * @property {number} [turn] The seat that `options` and `marked` belong to.
 * @property {Option[]} [options]
 * @property {string[]} [announcements] The places that a tap announces.
 * @property {string | null} [announced] The place to which the turn is bound, and so is the next.
 * @property {string | null} [called]
 * @property {string} [marked] A place to point out.
 * @property {Correction[]} [corrections]
 * @property {(seat: number, place: string) => boolean} [canPick]
 * @property {(seat: number, place: string) => void} [onPick]
 * @property {(seat: number) => boolean} [canSetExtra]
 * @property {(seat: number, column: number) => void} [onSetExtra]
 */

const Reasons = lazyDialog(async () => (await import("./sheet-reasons.js")).Reasons);

/** @param {SheetProps} props */
export function Sheet(props) {
  const { rules, players, only, turn, options = [] } = props;
  const seats = only === undefined ? [...players.keys()] : [only];
  const shown = seats.map((seat) => players[seat]);
  const sections = sectionsOf(rules);
  const folded =
    only !== undefined && rules.columns === 1 && !rules.heads.length && sections.length === 2;
  // WebKit gives all of a table's spare height to its first body, so a flat sheet has only one.
  const bodies = folded ? evened(sections) : [sections.flat()];
  const foremost = players[only ?? turn ?? -1];
  const offers = bestOffers(rules, seats.includes(turn ?? -1) ? options : []);
  /** @param {Row} row */
  function draw({ kind, box: id }) {
    const box = rules.boxes.find((each) => each.id === id);
    return box
      ? html`<${BoxRow} box=${box} best=${offers.get(box)} seats=${seats} sheet=${props} />`
      : html`<${SumRow}
          kind=${kind}
          rules=${rules}
          players=${shown}
          sheet=${props}
          foremost=${foremost}
        />`;
  }
  const paper = useRef(/** @type {HTMLElement | null} */ (null));
  /** A shadow over the total tells that rows lie under it. */
  function shade() {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = paper.current ?? {};
    paper.current?.toggleAttribute("data-more", scrollHeight - scrollTop - clientHeight > 4);
  }
  useEffect(shade);
  const [explaining, explain] = useState(false);
  if (explaining && !offers.size) explain(false);
  return html`<div
      class="paper sheet"
      ref=${paper}
      onScroll=${shade}
      tabindex="0"
      role="region"
      aria-label=${t("page-sheet")}
    >
      <table
        class=${folded
          ? `folded ${bodies[0].length > 9 ? "long" : ""}`
          : flatLook(seats.length, rules.columns)}
        style=${{
          "--seats": seats.length,
          "--columns": rules.columns,
          "--longest": Math.max(...shown.map(({ name }) => longestWord(name))),
        }}
      >
        <${Head}
          sheet=${props}
          seats=${seats}
          onExplain=${offers.size ? () => explain(true) : null}
        />
        ${bodies.map(
          (rows) =>
            html`<tbody>
              ${rows.map(draw)}
            </tbody>`,
        )}
        <tfoot>
          ${rules.rows.filter(isAtFoot).map(draw)}
        </tfoot>
      </table>
    </div>
    ${explaining && html`<${Reasons} offers=${offers} onClose=${() => explain(false)} />`}`;
}

/** A long lower section begins under the upper one. @param {Row[][]} sections */
function evened(sections) {
  const rows = sections.flat();
  const half = Math.ceil(rows.length / 2);
  return sections[1].length > 10 ? [rows.slice(0, half), rows.slice(half)] : sections;
}

/** A phone gives the rows' names less room as the columns get more. @type {(seats: number, columns: number) => string} */
function flatLook(seats, columns) {
  const cells = seats * columns;
  return cells > 5 || (seats > 3 && cells > 4)
    ? "flat crowded tight"
    : seats > 3 || cells > 4
      ? "flat crowded"
      : "flat";
}

/**
 * For each box on offer, the column in which the dice would bring most.
 * @param {Rules} rules
 * @param {Option[]} options
 * @returns {Map<Box, Option>}
 */
function bestOffers(rules, options) {
  const ranked = options.toSorted(
    (one, other) => other.points + other.extra - one.points - one.extra,
  );
  return new Map(
    rules.boxes.flatMap((box) => {
      const best = ranked.find((option) => box.places.includes(option.box));
      return best ? [[box, best]] : [];
    }),
  );
}

/** @param {{box: Box, best?: Option, seats: number[], sheet: SheetProps}} props */
function BoxRow({ box, best, seats, sheet }) {
  return html`<tr class=${best?.served ? "served" : ""}>
    <th scope="row">
      <${RowName} name=${box.name} short=${box.short} />
      ${best &&
      html`<small class=${best.points || best.extra ? "why" : "why idly"} title=${best.why}
        >${best.why}</small
      >`}
    </th>
    ${seats.map((seat) =>
      box.places.map(
        (place, column) =>
          html`<${Cell} seat=${seat} place=${place} first=${column === 0} sheet=${sheet} />`,
      ),
    )}
  </tr>`;
}

/** @param {Row} row */
function isAtFoot({ kind }) {
  return kind === "column" || kind === "total";
}

/** @param {Rules} rules */
function sectionsOf({ rows }) {
  const above = rows.filter((row) => !isAtFoot(row));
  const sections = [...new Set(above.map((row) => row.section))];
  return sections.map((section) => above.filter((row) => row.section === section));
}
