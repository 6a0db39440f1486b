/** A stored game in the shape in which a server sends a table, for the same screen to draw. */

import { callFor, extraRow, filledBy, isCalled } from "./paper.js";
import { columnSums, inReach, openPlaces, sum } from "./sheet.js";

/**
 * @import { Player, Table } from "../../shell/answers.js"
 * @import { Game } from "./game.js"
 * @import { Layout } from "./layout.js"
 * @import { Entry, Paper } from "./paper.js"
 */

/** @type {(layout: Layout, game: Game) => Table} */
export function tableOf(layout, game) {
  const { id, version, created, moved, seating, last, paper, earlier } = game;
  const { entries, ended, outright, corrections } = paper;
  const rounds = layout.places.length;
  const placed = ranked(
    paper,
    paper.players.map((_, seat) => playerOf(layout, paper, seat)),
  );
  const counts = placed.map(({ boxes }) => Object.keys(boxes).length);
  const playing = [...placed.keys()].filter((each) => !placed[each].resigned);
  const [due = 0] = playing.toSorted((one, other) => counts[one] - counts[other]);
  const seat = outright?.seat ?? due;
  const isLeftAlone = paper.resigned.length > 0 && playing.length < 2;
  const finished = Boolean(outright) || ended || isLeftAlone || counts[due] === rounds;
  const winners = paper.players.filter((_, each) => finished && placed[each].rank === 1);
  const share = finished && !ended && placed.length > 1 ? 1 / winners.length : 0;
  const players = placed.map((player) => ({ ...player, win: player.rank === 1 ? share : 0 }));
  return {
    ...{ id, version, created, moved, seating, last, finished, winners, players, ended, rounds },
    ...{ begun: true, hints: false, tutor: null, rematch: null, contest: false, sealed: false },
    ...{ patience: 0, key_count: 1, claims: [], options: [], fairness: null },
    game: layout.rules.id,
    dice: "real",
    round: Math.min(counts[seat] + 1, rounds),
    big_general: outright?.seat ?? null,
    undo: earlier.length ? (earlier[earlier.length - 1].seat ?? 0) : null,
    last_writer: entries.at(-1)?.seat ?? null,
    turn: {
      ...{
        kept: [],
        joker: null,
        announced: null,
        only_last: false,
        must_announce: false,
        announcements: [],
      },
      ...{ number: entries.length, seat, throw: outright ? 1 : 0, throws: layout.rules.throws },
      ...{ served: Boolean(outright), can_throw: false, barred: [] },
      dice: outright ? Array(layout.rules.dice).fill(outright.face) : [],
      called: finished ? null : (callFor(layout, paper, seat)?.id ?? null),
    },
    corrections: corrections.flatMap(({ seat: from, was, to, now }) =>
      now ? [{ seat: from, was, now, ...(to !== from && { to_seat: to }) }] : [],
    ),
    erasures: corrections.flatMap(({ seat: from, was, now }) => (now ? [] : [{ seat: from, was }])),
  };
}

/** @type {(layout: Layout, paper: Paper, seat: number) => Omit<Player, "rank" | "behind" | "win">} */
function playerOf(layout, paper, seat) {
  const own = paper.entries.filter((entry) => entry.seat === seat);
  const boxes = filledBy(own, seat);
  const columns = layout.kinds.map((_, column) =>
    columnSums(layout, boxes, column, extraRow(layout, paper, seat, column)),
  );
  const open = openPlaces(layout, boxes);
  const due = inReach(open);
  const early = open.filter((place) => !due.includes(place) && !isCalled(layout, place.kind));
  const [last = null] = own.slice(-1).map((entry) => {
    const { box, points, extra } = entry;
    return { box, points, extra, dice: [], served: isServed(layout, entry) };
  });
  return {
    ...{ name: paper.players[seat], boxes, columns, last },
    ...{ open: false, bot: null, away: false, stand_in_turns: 0, rekeyed: false },
    bonus: sum(columns.map(({ bonus, extra }) => bonus + extra)),
    total: sum(columns.map(({ total }) => total)),
    early: early.map(({ id }) => id),
    extras: Object.fromEntries(own.flatMap(({ box, extra }) => (extra ? [[box, extra]] : []))),
    resigned: paper.resigned.includes(seat),
    served: own.filter((entry) => isServed(layout, entry)).map(({ box }) => box),
  };
}

/** @type {(layout: Layout, entry: Entry) => boolean} */
function isServed({ byId }, { box: place, points }) {
  const { served_name: name, values } = byId[place].box;
  return name !== null && values.some((value) => value.served && value.points === points);
}

/**
 * The players with their ranks, and the boxes that they lack to keep pace.
 * @type {(paper: Paper, players: Omit<Player, "rank" | "behind" | "win">[]) => Omit<Player, "win">[]}
 */
function ranked({ outright }, players) {
  /** @type {(one: number, other: number) => number} */
  const lead = (one, other) =>
    Number(one === outright?.seat) - Number(other === outright?.seat) ||
    Number(players[other].resigned) - Number(players[one].resigned) ||
    players[one].total - players[other].total;
  const counts = players.map(({ boxes }) => Object.keys(boxes).length);
  const most = Math.max(...counts);
  return players.map((player, seat) => ({
    ...player,
    rank: 1 + players.filter((_, other) => lead(other, seat) > 0).length,
    behind: player.resigned ? 0 : most - Number(seat > counts.lastIndexOf(most)) - counts[seat],
  }));
}
