/** The results of this device's games. Each is reviewed once, and then remembered here. */

import { isOwn } from "../../parts/games.js";
import { nameOf } from "../../parts/places.js";
import { api, refusedWith } from "../../shell/api.js";
import { hintsAt, knownTables, recall, remember } from "../../shell/device.js";
import { useEffect, useState } from "../../shell/preact.js";
import { carryKeys, findNewSeats, sortKeys } from "../../sitting/keys.js";
import { cardId } from "../path/schedule.js";
import { lessonsOf } from "./lessons.js";

/**
 * @import { Review, Table } from "../../shell/answers.js"
 *
 * @typedef {object} Placing
 * @property {string} name
 * @property {string | null} level Of a computer opponent.
 * @property {number} total
 * @property {number} rank
 * @property {number} win The share of the win that counts.
 * @property {number | null} luck Null, like skill, unless all of the player's turns are known and their own.
 * @property {number | null} skill
 * @property {import("./lessons.js").Lessons} [lessons] Of a person at this device, if any decision counts.
 * @property {Record<string, number>} [kinds] Before format 5, the loss to each kind of slip, with all keeps as one.
 * @property {boolean} [stoodIn] The computer played some of this person's turns.
 * @property {boolean} [resigned]
 * @property {boolean} [hinted] The player took a hint, or heard the tutor.
 *
 * @typedef {object} Result
 * @property {string} id
 * @property {number} version
 * @property {number} [format] 2 marks stand-ins, 4 has the shares of the win, and 5 the lessons.
 * @property {number} created In seconds since 1970.
 * @property {number} [finishedAt] Likewise.
 * @property {string} game
 * @property {string} [name] Of an own sheet, whose code is the game.
 * @property {string} [sheet] Its digest, which no renaming changes.
 * @property {Record<string, string>} rules
 * @property {"virtual" | "real"} dice
 * @property {boolean} cutShort Before the sheets were full, so its totals compare with no others.
 * @property {boolean} [ended] By its creator, so nobody won it.
 * @property {boolean} estimated
 * @property {Placing[]} players
 * @property {boolean} [imported] It came to a circle as a record, and has no table.
 * @property {string | null} [contest] The id of the circle's contest in which it is an entry.
 * @property {string} [contestName]
 * @property {boolean} [unreviewed] Its luck and skill are yet to come.
 * @property {boolean} [gone] The server no longer has it.
 */

const FORMAT = 5;
/** Only so many of the latest results keep their mistakes, which are most of their size. */
const WITH_MISTAKES = 100;

/** A result from before format 4 gets its shares of the win from the ranks. @param {string} id */
function stored(id) {
  const result = recall(`result:${id}`, /** @type {Result | null} */ (null));
  if (!result || Number(result.format) >= 4) return result;
  const first = result.players.filter(({ rank }) => rank === 1);
  const share = result.players.length > 1 && !result.ended ? 1 / first.length : 0;
  for (const each of result.players) each.win = each.rank === 1 && !each.stoodIn ? share : 0;
  return result;
}

/** This device's results. The remembered ones come at once and the others one by one, the latest first. */
export function useResults() {
  const [progress, setProgress] = useState(
    /** @type {{busy: boolean, error?: Error}} */ ({ busy: true }),
  );
  const [tries, setTries] = useState(0);

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    /** @type {Error | undefined} */
    let error;
    /** @param {boolean} reviewed */
    async function catchUp(reviewed) {
      const seen = new Set();
      // Looking at a table may bring up its rematch.
      const next = () =>
        knownTables().find(({ id }) => !seen.has(id) && mayHaveChanged(stored(id)))?.id;
      for (let id = next(); id; id = next()) {
        if (signal.aborted) return;
        seen.add(id);
        try {
          await noteResult(id, reviewed, signal);
        } catch (failure) {
          error = /** @type {Error} */ (failure);
        }
        setProgress({ busy: true });
      }
    }
    // A review may have to wait for its sheet to be learned, so the totals come first.
    findNewSeats()
      .then(() => catchUp(false))
      .then(() => catchUp(true))
      .then(() => setProgress({ busy: false, error }));
    return () => leaving.abort();
  }, [tries]);

  return { results: storedResults(), ...progress, retry: () => setTries(tries + 1) };
}

/** The latest first. */
export function storedResults() {
  return knownTables()
    .flatMap(({ id }) => stored(id) ?? [])
    .sort((one, other) => other.created - one.created);
}

/** An entry on the score pad can be corrected after the end. @param {Result | null} result */
function mayHaveChanged(result) {
  return !result || (!result.gone && (result.dice === "real" || !isWhole(result)));
}

/** @param {Result} result */
function isWhole({ format, unreviewed }) {
  return format === FORMAT && !unreviewed;
}

/**
 * @param {string} id
 * @param {boolean} reviewed
 * @param {AbortSignal} [signal]
 */
export async function noteResult(id, reviewed, signal) {
  const known = stored(id);
  try {
    /** @type {Table} */
    const table = await api(`/tables/${id}`);
    if (table.rematch) carryKeys(id, table.rematch);
    if (table.version === known?.version && (isWhole(known) || !reviewed)) return;
    if (!table.finished || table.sealed) return remember(`result:${id}`, null);
    const review = reviewed ? await reviewOf(id, signal) : null;
    remember(`result:${id}`, { ...(await resultOf(table, review)), unreviewed: !reviewed });
    if (reviewed) storedResults().slice(WITH_MISTAKES).forEach(forgetMistakes);
  } catch (error) {
    if (!refusedWith(error, 403, 404, 410)) throw error;
    if (known) remember(`result:${id}`, { ...known, gone: true });
  }
}

/**
 * @param {Table} table
 * @param {Review | null} review
 * @returns {Promise<Result>}
 */
async function resultOf({ id, version, created, moved, dice, players, ended, rounds }, review) {
  const sheet = sheetOf(await api(`/tables/${id}/rules`));
  const own = review && (await sortKeys(id)).ofSeat;
  const placings = players.map((player, seat) => {
    const { bot, away, total, rank, win, resigned } = player;
    const hints = [...player.hinted, ...hintsAt(id, seat)];
    const account = review?.players[seat];
    const parts = account?.unjudged_turns === 0 && !resigned ? account.rounded : null;
    return {
      name: nameOf(player),
      level: away ? null : bot,
      total,
      rank,
      win,
      luck: parts?.luck ?? null,
      skill: parts?.skill ?? null,
      lessons: review && own?.has(seat) ? lessonsOf(review, seat, hints) : undefined,
      stoodIn: player.stand_in_turns > 0,
      resigned,
      hinted: hints.length > 0,
    };
  });
  const cutShort = players.some(
    ({ boxes, resigned }) => !resigned && Object.keys(boxes).length < rounds,
  );
  const marks = { format: FORMAT, cutShort, ended, estimated: review?.exact === false };
  return {
    id,
    version,
    created,
    finishedAt: stored(id)?.finishedAt ?? moved,
    ...sheet,
    dice,
    ...marks,
    players: placings,
  };
}

/** @param {Result} result */
function forgetMistakes(result) {
  const held = result.players.flatMap(({ lessons }) => lessons?.mistakes.splice(0) ?? []);
  for (const mistake of held) remember(cardId(result, mistake), null);
  if (held.length) remember(`result:${result.id}`, result);
}

/** What a result keeps of its rules. @param {import("../../shell/answers.js").Rules} rules */
export function sheetOf({ id, reference: game, house_rules: rules, name }) {
  return { game, rules, ...(isOwn(game) && { name, sheet: id.split("~").at(-1) }) };
}

/**
 * A table's review, or null for rules that are too large for the server to solve.
 * @param {string} id
 * @param {AbortSignal} [signal]
 * @returns {Promise<Review | null>}
 */
async function reviewOf(id, signal) {
  try {
    return await api(`/tables/${id}/review`, { signal });
  } catch (error) {
    if (refusedWith(error, 422)) return null;
    throw error;
  }
}
