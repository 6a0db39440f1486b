/** The API with no server: Python answers in workers, and what it changes is stored here. */

import { Lane } from "./lane.js";
import { RELEASE } from "./release.js";
import { keep, shelved, takeOff } from "./shelf.js";
import { rowOf, saveRows } from "./tables.js";

/**
 * @import { Answer, Job } from "./lane.js"
 * @import { Row } from "./tables.js"
 * @typedef {{method?: string, body?: Blob | string} & Pick<Job, "signal" | "onWork" | "unawaited">} Request
 */

/** By the ends of their paths. All others are a table's, and quick. */
const OF_THE_COACH = /\/(advice|tutor|chances|sheets|opponent)\?/;
const OF_THE_STUDY = /\/(review|odds|par|standards|guide|guide\.pdf|puzzle|practice|sheet)\?/;
const PRINTED = /\/(guide\.pdf|sheet)\?/;
const LEARNING = "learning/";
const AFTER_LAUNCH_MS = 3000;

const table = new Lane("table", learnLater);
const coach = new Lane("coach", learnLater);
const study = new Lane("study", learnLater);

/** It is kept once the first worker answers, and broken by a `Trouble` if none can. */
export const started = ask("/api/games?lang=en", {}, {});
started.then(
  () => setTimeout(goOnLearning, AFTER_LAUNCH_MS),
  () => {},
);

/**
 * As `fetch` does. What the first page and a table draw is at hand before Python has started.
 * @param {string} url
 * @param {Request} request
 * @returns {Promise<Response>}
 */
export async function answer(url, request) {
  const language = url.split("lang=").at(-1);
  if (url.startsWith("/api/games?"))
    return fetch(new URL(`../games/${language}.json`, import.meta.url));
  if (!url.includes("/rules?")) return responseOf(await askAndSave(url, request));
  const name = `answers/${RELEASE.version}${url}`;
  const kept = await (
    await shelved(name)
  )
    .get(name)
    ?.text()
    .catch(() => "");
  if (kept) return new Response(kept);
  const answered = await askAndSave(url, request);
  if (answered.told.status === 200) keep(name, new Blob([answered.content]));
  return responseOf(answered);
}

/** @type {(url: string, request: Request) => Promise<Answer>} */
async function askAndSave(url, request) {
  const [, id, next] = /^\/api\/tables\/([\w-]+)(.)/.exec(url) ?? [];
  const isState = next === "?" && request.method === "GET";
  const stateFor = `${RELEASE.version} ${url.split("lang=").at(-1)}`;
  for (let ids = id ? [id] : []; ; ) {
    const rows = (await Promise.all(ids.map(rowOf))).flatMap((row) => row ?? []);
    if (isState && rows[0]?.stateFor === stateFor) {
      return { told: { status: 200 }, content: String(rows[0].state) };
    }
    const logs = Object.fromEntries(rows.map((row) => [row.id, row.log]));
    const answered = await ask(url, request, logs);
    if (isState && answered.told.status === 200) {
      const state = await new Response(answered.content).text();
      await saveRows([{ ...rows[0], state, stateFor }], logs).catch(() => {});
    }
    /** @type {Row[]} */
    const changed = answered.told.changed ?? [];
    const dated = changed.map((row) => (row.state ? { ...row, stateFor, moved: Date.now() } : row));
    if (!changed.length || (await saveRows(dated, logs))) return answered;
    // Another request came first, so this one is put to the tables as they are now.
    ids = [...new Set([...ids, ...changed.map((row) => row.id)])];
  }
}

/** @type {(url: string, request: Request, logs: Record<string, string>) => Promise<Answer>} */
async function ask(url, { method = "GET", body = "", ...how }, logs) {
  const lane = OF_THE_COACH.test(url) ? coach : OF_THE_STUDY.test(url) ? study : table;
  const bundles = lane === table ? [] : PRINTED.test(url) ? ["coach", "paper"] : ["coach"];
  if (lane !== table) await started.catch(() => {}); // The first start leaves a snapshot.
  const asked = JSON.stringify([method, url, logs]);
  return lane.run({ ...how, asked, bundles, body: await new Response(body).arrayBuffer() });
}

/** @param {Answer} answered */
function responseOf({ told: { status, type }, content }) {
  const headers = { "Content-Type": type ?? "application/json" };
  return new Response(status === 204 ? null : content, { status, headers });
}

/** A sheet is learned behind the game, and after the next launch if need be. @param {string} odds */
async function learnLater(odds) {
  await keep(LEARNING + odds, new Blob([odds]));
  await goOnLearning();
}

/** @type {AbortController | undefined} */
let learning;

/** The latest sheet comes first. */
async function goOnLearning() {
  learning?.abort();
  const { signal } = (learning = new AbortController());
  for (const [name, body] of [...(await shelved(LEARNING))].reverse()) {
    await ask("/api/odds?lang=en", { method: "POST", body, unawaited: true, signal }, {}).then(
      () => takeOff(name),
      () => {},
    );
  }
}
