/** A game as a device stores it. It takes the requests that a server's score pad takes. */

import { Refusal } from "../../shell/api.js";
import { randomHex } from "../../shell/device.js";
import { readPlayers } from "./names.js";
import { blankPaper } from "./paper.js";
import { erase, mend, reseat, setExtra, write } from "./writing.js";

/**
 * @import { Layout } from "./layout.js"
 * @import { Paper } from "./paper.js"
 *
 * @typedef {object} Game A released format: whatever was stored must go on being read.
 * @property {2} format
 * @property {string} id
 * @property {string} variant
 * @property {Record<string, string>} house
 * @property {number} created In seconds since 1970, like the next.
 * @property {number} moved
 * @property {number} version
 * @property {number} seating The last version in which the players changed.
 * @property {{kind: string, seat: number | null}} last
 * @property {Paper} paper
 * @property {{paper: Paper, seat: number | null}[]} earlier What undo brings back, the latest last.
 * @property {Record<string, string>} sent Its id in each circle that has it.
 *
 * @typedef {{method?: string, body?: any}} Request
 */

const MOST_UNDONE = 100;

/** @type {(layout: Layout, players: string[]) => Game} */
export function newGame({ variant, house }, players) {
  const now = Date.now() / 1000;
  return {
    format: 2,
    id: randomHex(),
    variant: variant.id,
    house,
    created: now,
    moved: now,
    version: 0,
    seating: 0,
    last: { kind: "begin", seat: null },
    paper: blankPaper(readPlayers(players)),
    earlier: [],
    sent: {},
  };
}

/**
 * The screen offers only what may be done to the version that it shows.
 * @param {Layout} layout
 * @param {Game} game
 * @param {string} path After the table's own, such as "/corrections".
 * @param {Request} request
 * @returns {Game}
 */
export function after(layout, game, path, request) {
  const { pathname, searchParams } = new URL(path, "https://pad.invalid");
  const seen = Number(searchParams.get("version") ?? request.body.version);
  if (seen !== game.version) throw new Refusal(409, "");
  const changed = pathname === "/undo" ? undone(game) : entered(layout, game, pathname, request);
  const version = game.version + 1;
  const isReseated = changed.paper.players.join("\n") !== game.paper.players.join("\n");
  const seating = isReseated ? version : game.seating;
  return { ...game, ...changed, version, seating, moved: Date.now() / 1000 };
}

/** @param {Game} game */
function undone({ earlier }) {
  const [{ paper, seat }] = earlier.slice(-1);
  return { paper, earlier: earlier.slice(0, -1), last: { kind: "undo", seat } };
}

/** @type {(layout: Layout, game: Game, path: string, request: Request) => Pick<Game, "paper" | "earlier" | "last">} */
function entered(layout, { paper: before, earlier }, path, request) {
  const [, what, about] = path.split("/");
  const seat = request.body?.seat ?? null;
  const [kind, paper, mover = seat] =
    what === "players"
      ? reseated(layout, before, Number(about), request)
      : played(layout, before, what, request.body);
  const step = { paper: before, seat };
  return { paper, earlier: [...earlier, step].slice(-MOST_UNDONE), last: { kind, seat: mover } };
}

/** @type {(layout: Layout, paper: Paper, what: string, body: any) => [kind: string, Paper]} */
function played(layout, paper, what, body) {
  const { seat, dice, points } = body;
  if (what === "end") return ["end", { ...paper, ended: true }];
  if (what === "resign") return ["resign", { ...paper, resigned: [...paper.resigned, seat] }];
  if (what === "extras") return ["extra", setExtra(layout, paper, body)];
  if (what === "corrections" && points === null) return ["erase", erase(layout, paper, body)];
  if (what === "corrections") return ["correction", mend(layout, paper, body)];
  if (dice) return ["dice", { ...paper, outright: { seat, face: dice[0] } }];
  return ["write", write(layout, paper, body)];
}

/** @type {(layout: Layout, paper: Paper, seat: number, request: Request) => [kind: string, Paper, seat?: number]} */
function reseated(layout, paper, seat, { method, body }) {
  const { players } = paper;
  const seats = [...players.keys()];
  if (method === "DELETE") return ["remove", reseat(layout, paper, seats.toSpliced(seat, 1))];
  if (body.order) return ["reorder", reseat(layout, paper, body.order)];
  if (method === "PUT") {
    return ["rename", reseat(layout, paper, seats, players.with(seat, body.name)), seat];
  }
  const last = seats.length;
  return ["add", reseat(layout, paper, [...seats, last], [...players, body.name]), last];
}
