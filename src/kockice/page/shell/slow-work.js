/** Answers that come as lines: what the server is doing meanwhile, its status, and then itself. */

import { Store } from "./store.js";

/** @typedef {{doing: string, share: number}} Work */

export const LINES = "application/x-ndjson";

/** What the page has waited for longest, if anything is slow. */
export const slowWork = new Store(/** @type {Work | undefined} */ (undefined));

/** @type {Map<object, Work>} */
const awaited = new Map();

/**
 * @param {object} request
 * @param {Work} [work] None once it is over.
 */
export function noteWork(request, work) {
  if (work) awaited.set(request, work);
  else awaited.delete(request);
  slowWork.set([...awaited.values()][0]);
}

/**
 * @param {Response} answer
 * @param {() => void} onNews
 */
export async function followSlowAnswer(answer, onNews) {
  const reader = /** @type {ReadableStream} */ (answer.body)
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let [status, text] = [0, ""];
  try {
    for (let piece; !(piece = await reader.read()).done; onNews()) {
      text += piece.value;
      for (let end; !status && (end = text.indexOf("\n")) >= 0; text = text.slice(end + 1)) {
        const told = JSON.parse(text.slice(0, end));
        status = told.status;
        if (!status) noteWork(answer, told);
      }
    }
  } finally {
    noteWork(answer);
  }
  if (!status) throw new Error("The answer broke off");
  return { status, text };
}
