/** A table's state, kept fresh through lost connections, locked phones and restarted servers. */

import { api, apiUrl, refusedWith } from "../shell/api.js";
import { useEffect, useState } from "../shell/preact.js";
import { useStore } from "../shell/store.js";
import { language } from "../shell/words.js";

/**
 * @import { Table } from "../shell/answers.js"
 * @typedef {"live" | "offline" | "missing"} Line
 */

const NO_SUCH_TABLE = 4404;
const FIRST_WAIT_MS = 300;
const LONGEST_WAIT_MS = 5000;

/** @param {string} id */
export function useLive(id) {
  const [table, setTable] = useState(/** @type {Table | null} */ (null));
  const [line, setLine] = useState(/** @type {Line} */ ("live"));
  /** Answers and broadcasts race, so an older state may come late. @param {Table} state */
  const accept = (state) => setTable((old) => (old && old.version > state.version ? old : state));
  useEffect(() => listen(id, accept, setLine), [id, useStore(language)]);
  return { table, line, accept };
}

/**
 * Gives the function that stops listening.
 * @param {string} id
 * @param {(state: Table) => void} onState
 * @param {(line: Line) => void} onLine
 */
function listen(id, onState, onLine) {
  /** @type {WebSocket | undefined} */
  let socket;
  let [wait, timer] = [FIRST_WAIT_MS, 0];

  function connect() {
    hangUp();
    socket = new WebSocket(location.origin.replace("http", "ws") + apiUrl(`/tables/${id}/live`));
    socket.onmessage = (message) => {
      wait = FIRST_WAIT_MS;
      onState(JSON.parse(message.data));
      onLine("live");
    };
    socket.onclose = ({ code }) => (code === NO_SUCH_TABLE ? onLine("missing") : tryLater());
  }

  /** Asking meanwhile keeps the game going behind a proxy that lets no socket through. */
  function tryLater() {
    const closed = socket;
    timer = setTimeout(connect, wait * (0.5 + Math.random()));
    wait = Math.min(wait * 2, LONGEST_WAIT_MS);
    const report = (/** @type {Line} */ line) => socket === closed && onLine(line);
    api(`/tables/${id}`).then(
      (state) => {
        onState(state);
        report("live");
      },
      (error) => report(refusedWith(error, 404) ? "missing" : "offline"),
    );
  }

  function hangUp() {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
    socket = undefined;
  }

  // A socket that slept with the phone may be dead and never say so.
  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("visibilitychange", () => document.hidden || connect(), { signal });
  addEventListener("online", connect, { signal });
  addEventListener("offline", connect, { signal });
  connect();
  return () => {
    listening.abort();
    hangUp();
  };
}
