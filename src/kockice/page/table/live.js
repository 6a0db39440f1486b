/** A table's state, kept fresh through lost connections, locked phones and restarted servers. */

import { api, apiUrl, Refusal } from "../shell/api.js";
import { useEffect, useState } from "../shell/preact.js";
import { IS_APP } from "../shell/site.js";
import { useStore } from "../shell/store.js";
import { language } from "../shell/words.js";

/**
 * @import { Table } from "../shell/answers.js"
 * @typedef {"live" | "offline" | "sealed" | "missing" | "damaged"} Line
 */

/** What the socket closes with when asking again won't help. @type {Record<number, Line>} */
const FOR_GOOD = { 4404: "missing", 4410: "damaged" };
/** A socket has no key, so the player of a sealed table polls. @type {Record<number, Line>} */
export const REFUSALS = { 403: "sealed", 404: "missing", 410: "damaged" };
const FIRST_WAIT_MS = 300;
const LONGEST_WAIT_MS = 5000;
/** The server says something every four seconds. */
const LONGEST_SILENCE_MS = 10_000;
const POLL_MS = 3000;

/** @param {string} id */
export function useLive(id) {
  const [table, setTable] = useState(/** @type {Table | null} */ (null));
  const [line, setLine] = useState(/** @type {Line} */ ("live"));
  /** Answers and broadcasts race, so an older state may come late. @param {Table} state */
  const accept = (state) => setTable((old) => (old && old.version > state.version ? old : state));
  useEffect(() => {
    if (!IS_APP) return listen(id, accept, setLine);
    const listening = import("./live-in-app.js").then((app) => app.listen(id, accept, setLine));
    return () => listening.then((stop) => stop());
  }, [id, useStore(language)]);
  return { table, line, accept };
}

/**
 * Listens to a table, and gives the function that stops listening.
 * @param {string} id
 * @param {(state: Table) => void} onState
 * @param {(line: Line) => void} onLine
 */
function listen(id, onState, onLine) {
  /** @type {WebSocket | undefined} */
  let socket;
  let [wait, timer] = [FIRST_WAIT_MS, 0];
  let [heard, polling] = [0, 0];

  function connect() {
    hangUp();
    const path = apiUrl(`/tables/${id}/live?heartbeat`);
    socket = new WebSocket(location.origin.replace("http", "ws") + path);
    socket.onmessage = ({ data }) => {
      [wait, heard] = [FIRST_WAIT_MS, heard + 1];
      stopPolling();
      expectMore();
      if (data) onState(JSON.parse(data));
      onLine("live");
    };
    socket.onclose = ({ code }) => (FOR_GOOD[code] ? giveUp(FOR_GOOD[code]) : tryLater());
    expectMore();
  }

  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (!polling) onLine("offline");
      tryLater();
    }, LONGEST_SILENCE_MS);
  }

  /** Firefox may hold the next socket back for a minute, and some proxies let none through. */
  function tryLater() {
    hangUp();
    timer = setTimeout(connect, wait * (0.5 + Math.random()));
    wait = Math.min(wait * 2, LONGEST_WAIT_MS);
    if (polling) return;
    polling = setInterval(poll, POLL_MS);
    poll();
  }

  async function poll() {
    const before = heard;
    try {
      onState(await api(`/tables/${id}`, { seconds: 8 }));
      heard += 1;
      onLine("live");
    } catch (error) {
      if (error instanceof Refusal && REFUSALS[error.status]) giveUp(REFUSALS[error.status]);
      else if (heard === before) onLine("offline");
    }
  }

  function stopPolling() {
    clearInterval(polling);
    polling = 0;
  }

  /** @param {Line} line */
  function giveUp(line) {
    stop();
    onLine(line);
  }

  function stop() {
    listening.abort();
    stopPolling();
    hangUp();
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
  return stop;
}
