/** The app's IndexedDB. A change to a table is on the disk before its promise is kept. */

import { Trouble } from "./trouble.js";

const NAME = "kockice";

/**
 * A transaction opens the database anew, since Safari drops the connection of a page that sleeps.
 * @type {<T>(name: "tables" | "shelf", mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<T>) => Promise<T>}
 */
export async function transact(name, mode, work) {
  let database;
  try {
    database = await open();
    const durability = name === "tables" ? "strict" : "relaxed";
    const all = database.transaction(name, mode, { durability });
    const ended = new Promise((resolve, reject) => {
      all.oncomplete = resolve;
      all.onabort = () => reject(all.error);
    });
    return (await Promise.all([work(all.objectStore(name)), ended]))[0];
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new Trouble(isFull ? "full" : "refused");
  } finally {
    database?.close();
  }
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function open() {
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("tables", { keyPath: "id" }).createIndex("moved", "moved");
    opening.result.createObjectStore("shelf", { keyPath: "name" });
  };
  return result(opening);
}
