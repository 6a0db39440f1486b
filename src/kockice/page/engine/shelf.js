/** All that can be worked out again, such as solved tables. The longest unused make room. */

import { result, transact } from "./database.js";
import { RELEASE } from "./release.js";

/** @typedef {{name: string, content: Blob, used: number}} Kept */

const [MOST_BYTES, MOST_OF_A_KIND] = [128 << 20, 100];
/** What one version has made of these is of no use to another. */
const OF_A_VERSION = /^(snapshots|answers)\/(\w+)/;

/** It works from memory alone where the browser stores nothing. @type {Promise<Map<string, Kept>>} */
const shelf = transact("shelf", "readonly", (store) => result(store.getAll()))
  .catch(() => [])
  .then((all) => new Map(all.map((kept) => [kept.name, kept])));

/** By their names, those that begin so. @param {string} beginning */
export async function shelved(beginning) {
  const some = [...(await shelf).values()].filter(({ name }) => name.startsWith(beginning));
  return new Map(some.map(({ name, content }) => [name, content]));
}

/** @type {(name: string, content: Blob) => Promise<void>} */
export async function keep(name, content) {
  const kept = { name, content, used: Date.now() };
  const newestFirst = [...(await shelf).set(name, kept).values()].sort(
    (one, other) => other.used - one.used,
  );
  let bytes = 0;
  /** By the first parts of the names. @type {Record<string, number>} */
  const counts = {};
  for (const each of newestFirst) {
    const [kind] = each.name.split("/");
    counts[kind] = (counts[kind] ?? 0) + 1;
    const isOld = (OF_A_VERSION.exec(each.name)?.[2] ?? RELEASE.version) !== RELEASE.version;
    if (isOld || counts[kind] > MOST_OF_A_KIND || (bytes += each.content.size) > MOST_BYTES)
      await takeOff(each.name);
  }
  await write((store) => store.put(kept));
}

/** Writing it again may copy it, so the disk is told at most once a day. @param {string} name */
export async function noteUse(name) {
  const kept = (await shelf).get(name);
  if (kept && Date.now() - kept.used > 86_400_000) await keep(name, kept.content);
}

/** @param {string} name */
export async function takeOff(name) {
  (await shelf).delete(name);
  await write((store) => store.delete(name));
}

export async function clearShelf() {
  (await shelf).clear();
  await write((store) => store.clear());
}

/** @param {(store: IDBObjectStore) => IDBRequest} change */
function write(change) {
  return transact("shelf", "readwrite", (store) => result(change(store))).catch(() => {});
}
