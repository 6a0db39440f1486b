/** Following a table of the app, whose opponents move while it is open. */

import { followers, rowOf } from "../engine/tables.js";
import { explain } from "../parts/notices.js";
import { alarm } from "../parts/recovery.js";
import { api, Refusal, refusedWith } from "../shell/api.js";
import { REFUSALS } from "./live.js";

/**
 * @import { Table } from "../shell/answers.js"
 * @import { Line } from "./live.js"
 */

const AFTER_TROUBLE_MS = 5000;

/**
 * Gives the function that stops listening.
 * @param {string} id
 * @param {(state: Table) => void} onState
 * @param {(line: Line) => void} onLine
 */
export function listen(id, onState, onLine) {
  const listening = new AbortController();
  const { signal } = listening;
  let timer = 0;

  /** @type {(work: () => unknown, ms: number) => void} */
  function next(work, ms) {
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || work(), ms);
  }

  /** @param {Error} error */
  function onError(error) {
    if (signal.aborted) return;
    if (error instanceof Refusal && REFUSALS[error.status]) return onLine(REFUSALS[error.status]);
    if (!refusedWith(error, 409)) alarm.set(explain(error));
    next(look, refusedWith(error, 409) ? 0 : AFTER_TROUBLE_MS);
  }

  async function look() {
    try {
      /** @type {Table} */
      const table = await api(`/tables/${id}`, { signal });
      const { finished, players, turn, version } = table;
      onState(table);
      if (finished || !players[turn.seat].bot) return (clearTimeout(timer), table);
      const move = () =>
        api(`/tables/${id}/opponent`, { body: { version }, signal }).catch(onError);
      next(move, 1000 * ((await rowOf(id))?.pause ?? 1));
      return table;
    } catch (error) {
      onError(/** @type {Error} */ (error));
    }
  }

  /** Any question wakes the coach, while the people take their first turn. @param {Table} [table] */
  function wakeCoach(table) {
    const isNeeded = table?.hints || table?.tutor || table?.players.some(({ bot }) => bot);
    if (isNeeded && !table?.finished) api(`/tables/${id}/chances`, { signal }).catch(() => {});
  }

  const follower = (/** @type {string} */ changed) => changed === id && look();
  followers.add(follower);
  // A hidden tab may have slept through some changes.
  document.addEventListener("visibilitychange", look, { signal });
  look().then(wakeCoach);
  return () => (listening.abort(), followers.delete(follower));
}
