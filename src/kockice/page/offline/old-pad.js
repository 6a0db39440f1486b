/** The games of format 2 become tables. Their own database stays as it is. */

import { result } from "../engine/database.js";
import { rowOf, saveRows } from "../engine/tables.js";
import { api } from "../shell/api.js";
import { noteTable, recall, remember } from "../shell/device.js";

export async function takeOverOldPad() {
  const opening = indexedDB.open("kockice-pad");
  opening.onupgradeneeded = () => opening.transaction?.abort(); // There is none, and none is made.
  const old = await result(opening).catch(() => null);
  if (!old) return;
  /** @type {(store: string, id: IDBValidKey) => Promise<any>} */
  const read = (store, id) => result(old.transaction(store).objectStore(store).get(id));
  const ids = await result(old.transaction("games").objectStore("games").getAllKeys());

  /** @param {string} id */
  async function takeOver(id) {
    if (await rowOf(id)) return;
    const game = await read("games", id);
    const { heading } = await read("variants", game.variant);
    const { log } = await api("/device/pads", { body: [game, heading] });
    const moved = 1000 * game.moved;
    noteTable(id, { seen: moved, sent: game.sent });
    remember("choices", { ...recall("choices", {}), dice: "real" });
    await saveRows([{ id, log, moved }], {});
  }

  /** One game's fault keeps no other away. @type {unknown[]} */
  const faults = [];
  for (const id of ids) await takeOver(String(id)).catch((fault) => faults.push(fault));
  old.close();
  if (faults.length) throw faults[0];
}
