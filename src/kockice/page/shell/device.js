/** What this browser remembers: its choices, its tables and the keys to its seats. */

/**
 * @typedef {object} KnownTable
 * @property {string} id
 * @property {string[]} keys
 * @property {number} seen When it was last opened, in milliseconds since 1970.
 * @property {boolean} finished
 */

const PREFIX = "kockice:";
const TABLE = "table:";

/**
 * Holds what the browser refused to store, until the page is closed.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(name, otherwise) {
  try {
    const text = unsaved.get(name) ?? localStorage.getItem(PREFIX + name);
    return JSON.parse(text ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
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
  const ids = storedNames().flatMap((name) => name.split(TABLE).slice(1));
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

function storedNames() {
  try {
    const ours = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return [...new Set([...ours.map((name) => name.slice(PREFIX.length)), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}
