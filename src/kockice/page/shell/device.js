/** What this browser remembers: its choices, its tables and the keys to its seats. */

import { IS_APP } from "./site.js";
import { Store } from "./store.js";

/**
 * @typedef {object} KnownTable
 * @property {string} id
 * @property {string[]} keys
 * @property {number} seen When it was last opened, in milliseconds since 1970.
 * @property {boolean} finished Or gone from the server, or taken off the list by hand.
 * @property {string} [circle]
 * @property {string} [contest]
 * @property {string} [after] The table whose rematch it is.
 * @property {Record<string, string>} [sent] In the app, the game's id in each circle that has it.
 * @property {number[][]} [hints] The seat, turn and throw of each that was taken on this device.
 * @property {number} [claim] The id of this device's last request for a seat.
 *
 * @typedef {object} KnownCircle
 * @property {string} id
 * @property {string} key
 * @property {string} name
 * @property {string} [next] Drawn to replace the key, in a request whose answer has not come.
 * @property {string} [me] The name of the member whose device this is.
 * @property {number} [member] Their id, which outlasts the name.
 *
 * @typedef {"localStorage" | "sessionStorage"} Storing For the whole browser, or for this tab.
 */

const PREFIX = "kockice:";
/** The app may share its storage with a server's page. Only these mean the same to both. */
const SHARED = /^(language|theme|type|lively|circles|pad-used)$/;
const OWN = IS_APP ? `${PREFIX}pad-` : PREFIX;
const stored = (/** @type {string} */ name) => (SHARED.test(name) ? PREFIX : OWN) + name;
const TABLE = "table:";
export const DICE = "dice:";
/** The names under which keys and results are stored, as against choices and drafts. */
const VITAL = /^(table:|result:|sheet:|circles|drawn)/;

/** Has the browser refused to store something vital? */
export const isForgetful = new Store(false);

/** Rises when the app has taken in tables from elsewhere. */
export const tablesArrived = new Store(0);

/**
 * Holds what the browser refused to store, until the page is closed.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @param {Storing} [where]
 * @returns {T}
 */
export function recall(name, otherwise, where = "localStorage") {
  try {
    const text = unsaved.get(name) ?? window[where].getItem(stored(name));
    return JSON.parse(text ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Storing} [where]
 */
export function remember(name, value, where = "localStorage") {
  unsaved.set(name, JSON.stringify(value));
  if (save(name, where)) return;
  forgetDice(0);
  if (!save(name, where) && VITAL.test(name)) isForgetful.set(true);
}

/**
 * What was seen of old games' dice serves only to check them, so just the latest few are kept.
 * @param {number} kept
 */
export function forgetDice(kept) {
  const isPlayed = (/** @type {KnownTable} */ { keys, finished }) => keys.length && !finished;
  const seenAt = (/** @type {string} */ name) => recall(name, { at: 0 }).at ?? 0;
  const old = storedNames()
    .filter((name) => name.startsWith(DICE) && !unsaved.has(name))
    .filter((name) => !isPlayed(knownTable(name.slice(DICE.length))))
    .sort((one, other) => seenAt(other) - seenAt(one));
  for (const name of old.slice(kept)) localStorage.removeItem(stored(name));
}

/**
 * Stores a value, and says whether the browser took it.
 * @param {string} name
 * @param {Storing} where
 */
function save(name, where) {
  try {
    if (unsaved.get(name) === "null") window[where].removeItem(stored(name));
    else window[where].setItem(stored(name), String(unsaved.get(name)));
    return unsaved.delete(name);
  } catch {
    return false;
  }
}

/**
 * @param {string} id
 * @returns {KnownTable}
 */
export function knownTable(id) {
  return recall(TABLE + id, { id, keys: [], seen: 0, finished: false });
}

/** The tables at which this device has sat, the latest first. */
export function knownTables() {
  const ids = storedNames().flatMap((name) =>
    name.startsWith(TABLE) ? [name.slice(TABLE.length)] : [],
  );
  return ids
    .map(knownTable)
    .filter((table) => table.keys.length)
    .sort((one, other) => other.seen - one.seen);
}

/**
 * @param {string} id
 * @param {Partial<KnownTable>} changes
 */
export function noteTable(id, changes) {
  remember(TABLE + id, { ...knownTable(id), seen: Date.now(), ...changes });
}

/**
 * @param {string} id
 * @param {string} key
 */
export function addKey(id, key) {
  noteTable(id, { keys: [...new Set([...knownTable(id).keys, key])] });
}

/** The coach has helped with the dice on the table. @param {import("./answers.js").Table} table */
export function noteHint({ id, turn }) {
  noteTable(id, { hints: [...(knownTable(id).hints ?? []), [turn.seat, turn.number, turn.throw]] });
}

/**
 * The turn and throw of each hint that a seat took on this device.
 * @type {(id: string, seat: number) => number[][]}
 */
export function hintsAt(id, seat) {
  return (knownTable(id).hints ?? []).flatMap(([whose, ...at]) => (whose === seat ? [at] : []));
}

/** A move tells this to the table, for the player's other devices. @param {import("./answers.js").Table} table */
export function isTurnHinted({ id, turn }) {
  return hintsAt(id, turn.seat).some(([number]) => number === turn.number);
}

/** The circles that this device knows, by their ids. @returns {Record<string, KnownCircle>} */
export function knownCircles() {
  return recall("circles", {});
}

/**
 * @param {string} id
 * @param {Partial<KnownCircle> | null} changes Null forgets it.
 */
export function noteCircle(id, changes) {
  const { [id]: known, ...others } = knownCircles();
  remember("circles", changes ? { [id]: { ...known, id, ...changes }, ...others } : others);
}

/** The page of the circle or contest that a table belongs to, if known here. @param {string} id */
export function circlePage(id) {
  const { circle = "", contest } = knownTable(id);
  return knownCircles()[circle] && `/c/${circle}${contest ? `/contests/${contest}` : ""}`;
}

/**
 * A key and a salt for a request that gains a seat. They stay the same until `forget` is called,
 * even through a reload, so that sending the request again after a lost answer is safe.
 * @param {string} purpose
 */
export function drawnFor(purpose) {
  const all = recall("drawn", /** @type {Record<string, {key: string, salt: string}>} */ ({}));
  all[purpose] ??= { key: randomHex(), salt: randomHex() };
  remember("drawn", all);
  const forget = () => remember("drawn", { ...recall("drawn", {}), [purpose]: undefined });
  return { ...all[purpose], forget };
}

/** The keys that may hold a seat at some table: drawn for a request, or known to have held one. */
export function allKeys() {
  const drawn = Object.values(recall("drawn", {})).map(({ key }) => key);
  return [...new Set([...drawn, ...knownTables().flatMap(({ keys }) => keys)])];
}

export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function storedNames() {
  try {
    const ours = Object.keys(localStorage).filter((name) => name.startsWith(OWN));
    return [...new Set([...ours.map((name) => name.slice(OWN.length)), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}
