/** The API, of a server or of the app's own engine. Every text in an answer comes in the page's language. */

import { knownTable } from "./device.js";
import { useLoaded } from "./loaded.js";
import { IS_APP } from "./site.js";
import { followSlowAnswer, LINES, noteWork } from "./slow-work.js";
import { useStore } from "./store.js";
import { language, t } from "./words.js";

/** @typedef {{keep: number[]} | {announce: string} | {box: string}} Move */

/** The server said no, and the message says why. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} sentence
   */
  constructor(status, sentence) {
    super(sentence);
    this.status = status;
  }
}

/**
 * @param {unknown} error
 * @param {...number} statuses
 */
export function refusedWith(error, ...statuses) {
  return error instanceof Refusal && statuses.includes(error.status);
}

/** How many seconds a request waits for a sign of life. */
const LONGEST_SILENCE = 60;
let clockLag = 0;

/** The time by the server's clock, in seconds since 1970: a phone's own may be minutes off. */
export function serverTime() {
  return (Date.now() + clockLag) / 1000;
}

/** @param {string} path From /api on, such as "/games". */
export function apiUrl(path) {
  return `/api${path}${path.includes("?") ? "&" : "?"}lang=${language.value}`;
}

/**
 * @param {string} path
 * @param {object} [request]
 * @param {object | string} [request.body] Text and files go as they are, all else as JSON.
 * @param {string} [request.key]
 * @param {string} [request.method]
 * @param {number} [request.seconds] How long to wait for a server. Unless told, for as long as work goes on.
 * @param {boolean} [request.asFile]
 * @param {AbortSignal} [request.signal]
 * @returns {Promise<any>}
 */
export async function api(path, { body, key, method, seconds, asFile, signal } = {}) {
  // A table in a contest shows only to its key.
  key ??= knownTable(/^\/tables\/([\w-]+)/.exec(path)?.[1] ?? "").keys.at(-1);
  const isJson = typeof body === "object" && !(body instanceof Blob);
  const request = {
    method: method ?? (body === undefined ? "GET" : "POST"),
    body: isJson ? JSON.stringify(body) : /** @type {Blob | string | undefined} */ (body),
  };
  const headers = {
    ...(!seconds && !asFile && { Accept: LINES }),
    ...(isJson && { "Content-Type": "application/json" }),
    ...(key && { Authorization: `Bearer ${key}` }),
  };
  const waiting = patience(seconds ?? LONGEST_SILENCE, signal);
  const answer = await (IS_APP && !path.startsWith("/circles")
    ? askEngine(apiUrl(path), { ...request, signal })
    : fetch(apiUrl(path), { ...request, headers, signal: waiting.signal }));
  clockLag = Date.parse(answer.headers.get("Date") ?? "") - Date.now() || 0;
  if (asFile && answer.ok) {
    waiting.end();
    return answer.blob();
  }
  const isSlow = answer.headers.get("Content-Type") === LINES;
  const { status, text } = isSlow
    ? await followSlowAnswer(answer, waiting.renew)
    : { status: answer.status, text: await answer.text() };
  waiting.end();
  const content = text ? JSON.parse(text) : null;
  if (status >= 400) throw content ? new Refusal(status, content.detail) : new Error(`${status}`);
  return content;
}

/** @type {(url: string, request: import("../engine/engine.js").Request) => Promise<Response>} */
async function askEngine(url, request) {
  const { answer } = await import("../engine/engine.js");
  try {
    return await answer(url, { ...request, onWork: (work) => noteWork(request, work) });
  } catch (error) {
    throw inWords(error);
  } finally {
    noteWork(request);
  }
}

/** The engine's `Trouble` as a refusal, and any other error as it is. @param {any} error */
export function inWords(error) {
  return error?.kind ? new Refusal(507, t(`offline-${error.kind}`)) : error;
}

/**
 * A signal that gives up after so many seconds, unless they are renewed.
 * @param {number} seconds
 * @param {AbortSignal} [unwanted]
 */
function patience(seconds, unwanted) {
  const waiting = new AbortController();
  let timer = 0;
  const end = () => clearTimeout(timer);
  function renew() {
    end();
    timer = setTimeout(() => waiting.abort(), seconds * 1000);
  }
  unwanted?.addEventListener("abort", () => waiting.abort());
  renew();
  return { signal: waiting.signal, renew, end };
}

/**
 * A GET that is repeated when the path or the language changes.
 * @param {string} path
 * @param {string} [key]
 * @returns {{value?: any, error?: Error, retry: () => void}}
 */
export function useApi(path, key) {
  return useLoaded((signal) => api(path, { key, signal }), [path, key, useStore(language)]);
}

/**
 * Where a game's rules, sheet or puzzle is, under some house rules.
 * @param {string} game
 * @param {string} part
 * @param {Record<string, string>} house
 */
export function gamePath(game, part, house) {
  const rules = Object.entries(house).map(([rule, value]) => ["rule", `${rule}=${value}`]);
  const query = rules.length ? `?${new URLSearchParams(rules)}` : "";
  return `/games/${encodeURIComponent(game)}/${part}${query}`;
}
