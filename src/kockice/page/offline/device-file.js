/** All that is on the device as one file, to keep or to bring to another. */

import { allRows, rowOf, saveRows } from "../engine/tables.js";
import { api } from "../shell/api.js";
import { randomHex, recall, remember, storedNames } from "../shell/device.js";
import { saveFile } from "../shell/save.js";
import { listTables } from "./settling.js";

/** @import { Row } from "../engine/tables.js" */

const FORMAT = 3;
const SETTINGS = ["language", "theme", "type", "lively"];
/** These are keys, and what only checks a server's dice. */
const LEFT_OUT = /^(dice:|drawn$|circles$)/;

export async function saveDevice() {
  const tables = (await allRows()).map(({ id, log }) => ({ id, log }));
  const names = [...SETTINGS, ...storedNames()].filter((name) => !LEFT_OUT.test(name));
  const remembered = Object.fromEntries(names.map((name) => [name, recall(name, undefined)]));
  const content = new Blob([JSON.stringify({ kockice: FORMAT, tables, remembered })]);
  saveFile(content, `kockice-${new Date().toLocaleDateString("sv")}.json`);
}

/**
 * Adds a file's games to the device's own, and says how many were new or had gone further.
 * @param {File} file
 */
export async function bringIn(file) {
  /** @type {{tables: {id: string, log: string}[], remembered: Record<string, unknown>}} */
  const { tables, remembered } = await api("/device/files", { body: file });
  const own = await allRows();
  const news = tables.filter(({ log }) => !own.some((row) => row.log.startsWith(log)));
  for (const [at, { id, log }] of news.entries()) {
    const added = { id, log, moved: Date.now() - news.length + at };
    const behind = own.find((row) => log.startsWith(row.log));
    const namesake = await rowOf(id);
    const replaced = behind ?? (namesake?.moved ? undefined : namesake);
    const isStored = replaced ? await replace(replaced, added) : await saveRows([added], {});
    if (!isStored) await saveRows([{ ...added, id: randomHex() }], {});
  }
  for (const [name, value] of Object.entries(remembered)) {
    if (!LEFT_OUT.test(name) && recall(name, null) === null) remember(name, value);
  }
  await listTables(true);
  return news.length;
}

/** A game gives way only to a copy that plays through. @type {(own: Row, copy: Row) => Promise<boolean>} */
async function replace({ id, log }, copy) {
  const isWhole = await api("/device/logs", { body: { id, log: copy.log } });
  if (!isWhole || !(await saveRows([{ ...copy, id }], { [id]: log }))) return false;
  [`table:${id}`, `result:${id}`].forEach((name) => remember(name, null));
  return true;
}
