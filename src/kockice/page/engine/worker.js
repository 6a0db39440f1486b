/** A worker in which Python answers one request after another. It stores nothing itself. */

import { MODULE, startPython } from "./python.js";
import { Trouble } from "./trouble.js";

/** @import { News, Question } from "./lane.js" */

const worker = /** @type {any} */ (self);
/** @type {(news: News) => void} */
const tell = (news) => worker.postMessage(news);
/** @type {ReturnType<typeof startPython> | undefined} */
let starting;

// The page learns of this worker's end by asking for the same lock.
navigator.locks?.request(worker.name, () => new Promise(() => tell({ isAlive: true })));

worker.onmessage = (/** @type {{data: Question}} */ { data }) =>
  respond(data).then(tell, (error) => {
    if (!(error instanceof Trouble)) console.error(error);
    tell({ trouble: error instanceof Trouble ? error.kind : "failed" });
  });

/**
 * @param {Question} question
 * @returns {Promise<News>}
 */
async function respond({ lane, compiled, bundles, shelf, snapshot, asked, body }) {
  const host = hostWith(shelf);
  const keepSnapshot = (/** @type {Blob} */ content) => tell({ keep: snapshot, content });
  const python = await (starting ??= startPython(compiled, host.read(snapshot), keepSnapshot));
  for (const bundle of bundles) await python.add(bundle);
  const answer = python.pyodide.pyimport(MODULE).respond(lane, host, asked, body);
  const [told, content] = answer.toJs();
  answer.destroy();
  return { told: JSON.parse(told), content };
}

/** What Python may call meanwhile: see `Host` in offline/engine/browser.py. @param {Map<string, Blob>} shelf */
function hostWith(shelf) {
  return {
    /** @type {(name: string) => ArrayBuffer | undefined} */
    read(name) {
      if (!shelf.has(name)) return undefined;
      tell({ used: name });
      try {
        return new worker.FileReaderSync().readAsArrayBuffer(shelf.get(name));
      } catch {
        return undefined;
      }
    },
    /** @type {(name: string, bytes: any) => void} */
    keep(name, bytes) {
      const content = bytes.toJs();
      shelf.set(name, new Blob([content]));
      tell({ keep: name, content });
    },
    /** @type {(doing: string, share: number) => void} */
    tell: (doing, share) => tell({ work: { doing, share } }),
    later: (/** @type {string} */ odds) => tell({ later: odds }),
  };
}
