/** All that is written in a game, and what follows from the order in which it was written. */

import { earnsExtra, inReach, nextPlaces, openPlaces, sum } from "./sheet.js";

/**
 * @import { Write } from "../../shell/answers.js"
 * @import { Layout } from "./layout.js"
 * @import { Filled } from "./sheet.js"
 *
 * @typedef {Write & {seat: number, due?: boolean}} Entry With `due` the writer has said whether
 *   five alike made it. So its extra comes back when a mended column earns extras again.
 *
 * @typedef {object} Paper
 * @property {string[]} players
 * @property {Entry[]} entries
 * @property {{seat: number, column: number, points: number}[]} byHand Added to a row of extras.
 * @property {number[]} resigned
 * @property {boolean} ended
 * @property {{seat: number, face: number} | null} outright A Big General.
 * @property {{seat: number, was: Write, to: number, now: Write | null}[]} corrections
 */

/** @type {(players: string[]) => Paper} */
export const blankPaper = (players) => ({
  players,
  entries: [],
  byHand: [],
  resigned: [],
  ended: false,
  outright: null,
  corrections: [],
});

/** @type {(entries: Entry[], seat: number) => Filled} */
export const filledBy = (entries, seat) =>
  Object.fromEntries(entries.filter((each) => each.seat === seat).map((it) => [it.box, it.points]));

/** The extras that a column's entries have brought. @type {(layout: Layout, entries: Entry[], seat: number, column: number) => number} */
export const broughtExtra = ({ byId }, entries, seat, column) =>
  sum(entries.map((it) => (it.seat === seat && byId[it.box].column === column ? it.extra : 0)));

/** @type {(layout: Layout, paper: Paper, seat: number, column: number) => number} */
export const extraRow = (layout, { entries, byHand }, seat, column) =>
  broughtExtra(layout, entries, seat, column) +
  (byHand.find((row) => row.seat === seat && row.column === column)?.points ?? 0);

/**
 * The box to which the last of these entries binds a player's turn, if it does.
 * @param {Layout} layout
 * @param {Paper} paper
 * @param {number} seat
 */
export function callFor(layout, { players, entries }, seat) {
  const last = entries.at(-1);
  if (!last || (last.seat === seat && players.length > 1)) return undefined;
  const { box, plan } = layout.byId[last.box];
  const open = openPlaces(layout, filledBy(entries, seat));
  return open.find((place) => place.kind === plan.calls && place.box === box);
}

/**
 * Do only five alike bring these points here, so that an extra comes with them unasked?
 * @param {Layout} layout
 * @param {Entry[]} before
 * @param {Entry} entry
 */
export function impliesExtra(layout, before, { seat, box: id, points }) {
  const { variant, byId, raise } = layout;
  const { box, column, kind, plan } = byId[id];
  const faces = variant.joker?.alone[box.id][points - raise(box.id)];
  if (!faces || !earnsExtra(layout, filledBy(before, seat), column)) return false;
  const open = openPlaces(layout, filledBy(before, seat)).filter((each) => each.column === column);
  const isBound = plan.calls || isCalled(layout, kind);
  const among = [box.id, ...(isBound ? [] : nextPlaces(open).map((each) => each.box.id))];
  const isOpen = (/** @type {string[]} */ group) => group.some((other) => among.includes(other));
  return faces.some((face) => variant.joker?.placing[face].find(isOpen)?.includes(box.id));
}

/** Is it a kind of column that waits for a call? @type {(layout: Layout, kind: string) => boolean} */
export const isCalled = ({ variant }, kind) =>
  Object.values(variant.kinds).some(({ calls }) => calls === kind);

/**
 * The paper with the extras that are due after a change. A row set by hand stays as far ahead.
 * @param {Layout} layout
 * @param {Paper} paper
 * @returns {Paper}
 */
export function refitted(layout, paper) {
  /** @type {Entry[]} */
  const entries = [];
  for (const entry of paper.entries) {
    const due = entry.extra > 0 || entry.due;
    const earns = due !== false && earnsIt(layout, paper, entries, { ...entry, due });
    const extra = earns ? Number(layout.rules.extra) : 0;
    entries.push(extra === entry.extra ? entry : { ...entry, extra, due });
  }
  const most = Number(layout.rules.extra) * (layout.boxes.length - 1);
  const byHand = paper.byHand.map((row) => {
    const brought = broughtExtra(layout, entries, row.seat, row.column);
    return { ...row, points: Math.min(Math.max(row.points, -brought), most - brought) };
  });
  const stands = entries.length < paper.players.length * layout.places.length;
  const set = byHand.filter(({ points }) => points);
  return { ...paper, entries, byHand: set, outright: stands ? paper.outright : null };
}

/** @type {(layout: Layout, paper: Paper, before: Entry[], entry: Entry) => boolean} */
function earnsIt(layout, paper, before, entry) {
  const { seat, points, due } = entry;
  const place = layout.byId[entry.box];
  const byJoker = place.box.values.some((value) => value.joker && value.points === points);
  if (due && byJoker && earnsExtra(layout, filledBy(paper.entries, seat), place.column))
    return true;
  if (!impliesExtra(layout, before, entry)) return false;
  const called = callFor(layout, { ...paper, entries: before }, seat);
  return (called ? [called] : inReach(openPlaces(layout, filledBy(before, seat)))).includes(place);
}
