/** The device's tables, which all its tabs share. */

import { result, transact } from "./database.js";
import { clearShelf } from "./shelf.js";
import { Trouble } from "./trouble.js";

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {string} log A released format: a line for each change. The rest follows from it.
 * @property {number} [moved] In milliseconds since 1970. A deleted table has none.
 * @property {string} [state] As the API gives it.
 * @property {string} [stateFor] The version of the app, and the language.
 * @property {number} [pause] Seconds until an opponent moves.
 */

/** Each is told the id of a table that any tab has changed. @type {Set<(id: string) => void>} */
export const followers = new Set();
const tellFollowers = (/** @type {string} */ id) => followers.forEach((follower) => follower(id));
const tabs = new BroadcastChannel("kockice");
tabs.onmessage = ({ data }) => tellFollowers(data);

/** @type {(id: string) => Promise<Row | undefined>} */
export function rowOf(id) {
  return transact("tables", "readonly", (store) => result(store.get(id)));
}

/** Those that are not deleted, the oldest first. @returns {Promise<Row[]>} */
export function allRows() {
  return transact("tables", "readonly", (store) => result(store.index("moved").getAll()));
}

/** Their ids alone. @returns {Promise<string[]>} */
export async function allIds() {
  const ids = transact("tables", "readonly", (store) => result(store.index("moved").getAllKeys()));
  return (await ids).map(String);
}

/**
 * Stores all of the rows, or none if a table's log is no longer the one that it was made from.
 * @param {Row[]} rows
 * @param {Record<string, string>} from
 */
export async function saveRows(rows, from) {
  const save = () =>
    transact("tables", "readwrite", async (store) => {
      const stored = await Promise.all(rows.map(({ id }) => result(store.get(id))));
      const isFirst = rows.every(({ id }, at) => (stored[at]?.log ?? "") === (from[id] ?? ""));
      if (isFirst) rows.forEach((row) => store.put(row));
      return isFirst;
    });
  const isSaved = await save().catch((error) => {
    if (!(error instanceof Trouble && error.kind === "full")) throw error;
    return clearShelf().then(save);
  });
  for (const { id, log } of isSaved ? rows : []) {
    if (log === from[id]) continue;
    tabs.postMessage(id);
    tellFollowers(id);
  }
  return isSaved;
}
