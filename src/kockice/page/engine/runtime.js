/** The files of the runtime, each checked against its digest. */

import { RELEASE } from "./release.js";
import { Trouble } from "./trouble.js";

export const RUNTIME = new URL("../runtime/", import.meta.url);
const plainFetch = fetch;

/** @param {string} name */
export async function download(name) {
  const integrity = RELEASE.files[`runtime/${name}`];
  const answer = await plainFetch(new URL(name, RUNTIME), { integrity }).catch(() => null);
  if (!answer?.ok) throw new Trouble("broken");
  return answer;
}

/** Python as WebAssembly, which all workers share. Not all hosts send the type that streaming needs. */
export async function compilePython() {
  if (!("WebAssembly" in self)) throw new Trouble("unsupported");
  const bytes = await (await download("pyodide.asm.wasm")).arrayBuffer();
  try {
    return await WebAssembly.compile(bytes);
  } catch {
    throw new Trouble("unsupported");
  } finally {
    release(bytes);
  }
}

/** Frees megabytes at once, which a quiet thread would not collect. @param {ArrayBuffer} buffer */
export function release(buffer) {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(null, [buffer]);
  port1.close();
  port2.close();
}
