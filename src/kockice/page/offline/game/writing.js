/** What a writer may do to the paper. Each gives a new one. */

import { readPlayers, refusal } from "./names.js";
import { broughtExtra, impliesExtra, refitted } from "./paper.js";

/**
 * @import { Write } from "../../shell/answers.js"
 * @import { Layout } from "./layout.js"
 * @import { Entry, Paper } from "./paper.js"
 * @typedef {{seat: number, box: string}} Cell
 */

/** @type {(entry: Write) => Write} */
const bare = ({ box, points, extra }) => ({ box, points, extra });

/** @type {(paper: Paper, cell: Cell) => number} */
const numberOf = ({ entries }, { seat, box }) =>
  entries.findIndex((entry) => entry.seat === seat && entry.box === box);

/** @type {(layout: Layout, paper: Paper, number: number, entry: Entry) => Paper} */
const replaced = (layout, paper, number, entry) =>
  refitted(layout, { ...paper, entries: paper.entries.with(number, entry) });

/** @type {(layout: Layout, paper: Paper, number: number) => Paper} */
const withoutExtra = (layout, paper, number) =>
  replaced(layout, paper, number, { ...paper.entries[number], extra: 0, due: false });

/** An entry on its way to another box, where its extra is earned anew. @param {Entry} entry */
const lifted = (entry) => ({ ...entry, extra: 0, due: entry.extra > 0 || entry.due });

/** @type {(layout: Layout, paper: Paper, told: Entry) => Paper} */
export function write(layout, paper, told) {
  const entry = { seat: told.seat, ...bare(told) };
  const isWaived = !entry.extra && impliesExtra(layout, paper.entries, entry);
  const entries = [...paper.entries, isWaived ? { ...entry, due: false } : entry];
  return refitted(layout, { ...paper, entries });
}

/** @type {(layout: Layout, paper: Paper, cell: Cell) => Paper} */
export function erase(layout, paper, cell) {
  const [number, { seat }] = [numberOf(paper, cell), cell];
  const made = { seat, was: bare(paper.entries[number]), to: seat, now: null };
  const entries = paper.entries.toSpliced(number, 1);
  return refitted(layout, { ...paper, entries, corrections: [...paper.corrections, made] });
}

/**
 * With no points told, the entry keeps its own, and changes places with one that is there.
 * @param {Layout} layout
 * @param {Paper} paper
 * @param {Cell & {to: string, to_seat: number, points?: number, extra?: number}} told
 */
export function mend(layout, paper, { seat, box, to, to_seat: receiver, points, extra = 0 }) {
  const number = numberOf(paper, { seat, box });
  const old = paper.entries[number];
  const isMoved = points === undefined;
  const other = numberOf(paper, { seat: receiver, box: to });
  if (isMoved && other >= 0 && other !== number) return swap(layout, paper, other, number);
  const entry = isMoved ? lifted(old) : { points, extra };
  const fitted = replaced(layout, paper, number, { ...entry, seat: receiver, box: to });
  const earned = fitted.entries[number].extra;
  if (extra && !earned) throw refusal("core-impossible-extra", { extra: String(extra) });
  const mended = earned && !extra && !isMoved ? withoutExtra(layout, fitted, number) : fitted;
  const [was, now] = [bare(old), bare(mended.entries[number])];
  if (seat === receiver && JSON.stringify(was) === JSON.stringify(now)) {
    throw refusal("server-same-entry");
  }
  return { ...mended, corrections: [...paper.corrections, { seat, was, to: receiver, now }] };
}

/** @type {(layout: Layout, paper: Paper, one: number, other: number) => Paper} */
function swap(layout, paper, one, other) {
  const old = paper.entries;
  /** @type {(from: number, to: number) => Entry} */
  const moved = (from, to) => ({ ...lifted(old[from]), seat: old[to].seat, box: old[to].box });
  const entries = old.with(one, moved(one, other)).with(other, moved(other, one));
  const swapped = refitted(layout, { ...paper, entries });
  const made = [one, other].map((number) => {
    const [was, now] = [old[number], swapped.entries[number]];
    return { seat: was.seat, was: bare(was), to: now.seat, now: bare(now) };
  });
  return { ...swapped, corrections: [...paper.corrections, ...made] };
}

/**
 * A row set lower than its entries have brought takes the extra from the latest of them.
 * @type {(layout: Layout, paper: Paper, row: Paper["byHand"][number]) => Paper}
 */
export function setExtra(layout, paper, { seat, column, points }) {
  let [lowered, left] = [paper, points];
  for (const [number, entry] of paper.entries.entries()) {
    if (!entry.extra || entry.seat !== seat || layout.byId[entry.box].column !== column) continue;
    left -= entry.extra;
    if (left < 0) lowered = withoutExtra(layout, lowered, number);
  }
  const row = {
    seat,
    column,
    points: points - broughtExtra(layout, lowered.entries, seat, column),
  };
  const others = lowered.byHand.filter((other) => other.seat !== seat || other.column !== column);
  return refitted(layout, { ...lowered, byHand: [...others, row] });
}

/**
 * The paper with its players in a new order. Any who are left out are gone.
 * @param {Layout} layout
 * @param {Paper} paper
 * @param {number[]} order Each new seat's old one.
 * @param {string[]} [names] By their old seats.
 */
export function reseat(layout, paper, order, names = paper.players) {
  const seatOf = (/** @type {number} */ old) => order.indexOf(old);
  /** @type {<T extends {seat: number}>(some: T[]) => T[]} */
  const moved = (some) =>
    some.map((each) => ({ ...each, seat: seatOf(each.seat) })).filter(({ seat }) => seat >= 0);
  const corrections = moved(paper.corrections).map((made) => ({ ...made, to: seatOf(made.to) }));
  return refitted(layout, {
    players: readPlayers(order.map((old) => names[old])),
    entries: moved(paper.entries),
    byHand: moved(paper.byHand),
    resigned: paper.resigned.map(seatOf).filter((seat) => seat >= 0),
    ended: paper.ended,
    outright: moved(paper.outright ? [paper.outright] : [])[0] ?? null,
    corrections: corrections.filter(({ to }) => to >= 0),
  });
}
