/** The device's games, in IndexedDB. A change is on the disk before its promise is kept. */

import { Refusal } from "../shell/api.js";
import { Store } from "../shell/store.js";
import { t } from "../shell/words.js";

/**
 * @import { Game } from "./game/game.js"
 * @import { Variant } from "./game/layout.js"
 * @typedef {{game: Game, variant: Variant}} Stored A game keeps its variant through new versions.
 * @typedef {{games: IDBObjectStore, variants: IDBObjectStore}} Stores
 */

const NAME = "kockice-pad";

/** Counts the changes that any tab has made. A hidden tab may have slept through some. */
export const changes = new Store(0);
const noteChange = () => changes.set(changes.value + 1);
const tabs = Object.assign(new BroadcastChannel(NAME), { onmessage: noteChange });
document.addEventListener("visibilitychange", noteChange);

/** Has the browser promised not to clear the games when it runs short of room? */
export const isLasting = new Store(true);

export async function askToLast() {
  isLasting.set(Boolean(await navigator.storage?.persist?.().catch(() => false)));
}

/** @param {Stored} stored */
export function addGame({ game, variant }) {
  return change(async ({ games, variants }) => void (variants.put(variant), games.add(game)));
}

/** @type {(id: string, next: (game: Game) => Game) => Promise<Game>} */
export function changeGame(id, next) {
  return change(async ({ games }) => {
    const stored = await result(games.get(id));
    if (!stored) throw new Refusal(404, t("offline-no-game"));
    const game = next(stored);
    games.put(game);
    return game;
  });
}

/** @param {string} id */
export function deleteGame(id) {
  return change(({ games }) => result(games.delete(id)));
}

/** @type {(id: string) => Promise<Stored | null>} */
export function storedGame(id) {
  return transact("readonly", async ({ games, variants }) => {
    const game = await result(games.get(id));
    return game ? { game, variant: await result(variants.get(game.variant)) } : null;
  });
}

/**
 * The latest first: so many, and any more that were played since then.
 * @type {(most: number, since: number) => Promise<Stored[]>}
 */
export function latestGames(most, since) {
  return transact("readonly", async ({ games, variants }) => {
    const byTime = games.index("moved");
    const recent = await result(byTime.count(IDBKeyRange.lowerBound(since)));
    const ids = (await result(byTime.getAllKeys())).slice(-Math.max(most, recent)).reverse();
    const read = async (/** @type {IDBValidKey} */ id) => {
      const game = await result(games.get(id));
      return { game, variant: await result(variants.get(game.variant)) };
    };
    return Promise.all(ids.map(read));
  });
}

/** @type {<T>(work: (stores: Stores) => Promise<T>) => Promise<T>} */
async function change(work) {
  const done = await transact("readwrite", work);
  tabs.postMessage(null);
  noteChange();
  return done;
}

/**
 * A transaction opens the database anew, since Safari drops the connection of a page that sleeps.
 * @type {<T>(mode: IDBTransactionMode, work: (stores: Stores) => Promise<T>) => Promise<T>}
 */
async function transact(mode, work) {
  let database;
  try {
    database = await open();
    const all = database.transaction(["games", "variants"], mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      all.oncomplete = resolve;
      all.onabort = () => reject(all.error ?? new DOMException());
    });
    const stores = { games: all.objectStore("games"), variants: all.objectStore("variants") };
    return (await Promise.all([work(stores), ended]))[0];
  } catch (error) {
    if (database && !(error instanceof DOMException)) throw error;
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new Refusal(507, t(isFull ? "offline-full" : "offline-refused"));
  } finally {
    database?.close();
  }
}

function open() {
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("games", { keyPath: "id" }).createIndex("moved", "moved");
    opening.result.createObjectStore("variants", { keyPath: "id" });
  };
  return result(opening);
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
