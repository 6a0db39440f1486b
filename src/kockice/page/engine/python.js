/** Starts Pyodide with our package, from a snapshot of its memory if an earlier start left one. */

import { RELEASE } from "./release.js";
import { download, release, RUNTIME } from "./runtime.js";
import { Trouble } from "./trouble.js";

export const MODULE = "kockice.offline.engine.browser";
const SETTINGS = { KOCKICE_BACKGROUND: "off", KOCKICE_ROOM: "32", KOCKICE_HOME: "/tmp" };
const PAGE_BYTES = 65_536;

/**
 * @param {WebAssembly.Module} compiled
 * @param {ArrayBuffer | undefined} snapshot
 * @param {(snapshot: Blob) => void} onSnapshot
 */
export async function startPython(compiled, snapshot, onSnapshot) {
  const [pyodide, archives] = await Promise.all([
    loadPyodide(compiled, snapshot),
    archivesOf("table"),
  ]);
  /** @param {ArrayBuffer} zip */
  function unpack(zip) {
    pyodide.unpackArchive(zip, "zip");
    release(zip);
  }
  archives.forEach(unpack);
  if (!snapshot) {
    pyodide.runPython(`import ${MODULE}; ${MODULE}.warm_up()`);
    const made = pyodide.makeMemorySnapshot();
    onSnapshot(new Blob([made]));
    release(made.buffer);
  }
  const unpacked = new Set();
  /** @param {string} bundle */
  async function add(bundle) {
    if (!unpacked.has(bundle)) (await archivesOf(bundle)).forEach(unpack);
    unpacked.add(bundle);
  }
  return { pyodide, add };
}

/** A bundle is some libraries, and our files that go with them. @param {string} bundle */
function archivesOf(bundle) {
  const names = [`${bundle}.zip`, `kockice-${bundle}.zip`];
  return Promise.all(names.map(async (name) => (await download(name)).arrayBuffer()));
}

/** @param {string} name */
function script(name) {
  return import(new URL(name, RUNTIME).href).catch(async () => {
    await download(name);
    throw new Trouble("unsupported");
  });
}

/**
 * Pyodide has no option for a compiled module, and waits for ever if a file fails. So this worker's
 * `fetch` and `instantiateStreaming` become ours.
 * @param {WebAssembly.Module} module
 * @param {ArrayBuffer | undefined} snapshot
 * @returns {Promise<any>}
 */
async function loadPyodide(module, snapshot) {
  const [[loader, emscripten], library] = await Promise.all([
    Promise.all(["pyodide.js", "pyodide.asm.js"].map(script)),
    download("python.zip"),
  ]);
  self.fetch = async (url) => (String(url).endsWith(".zip") ? library : new Response());
  /** @type {WebAssembly.Memory} */
  let memory;
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const making = WebAssembly.instantiate(module, imports);
      making.catch(reject);
      const instance = await making;
      memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
      const lacking = (snapshot?.byteLength ?? 0) - memory.buffer.byteLength;
      memory.grow(Math.max(Math.ceil(lacking / PAGE_BYTES), 0));
      return { module, instance };
    };
    const heading = snapshot?.slice(0, new Uint32Array(snapshot, 0, 2)[1]);
    const loading = loader.loadPyodide({
      indexURL: RUNTIME.href,
      lockFileContents: { info: { abi_version: "2026_0", python: "3.14.2" }, packages: {} },
      env: { ...SETTINGS, ...RELEASE.settings },
      ...(heading ? { _loadSnapshot: heading } : { _makeSnapshot: true }),
      async createPyodideModule(/** @type {object} */ settings) {
        const made = await emscripten.default(settings);
        if (snapshot && heading) restore(memory, snapshot, heading.byteLength);
        return made;
      },
    });
    loading.then(resolve, reject);
  });
}

/**
 * Pyodide would write all of a snapshot. Half is zeros, which take no room while they are not written.
 * @type {(memory: WebAssembly.Memory, snapshot: ArrayBuffer, start: number) => void}
 */
function restore(memory, snapshot, start) {
  const [saved, words] = [new Int32Array(snapshot, start), new Int32Array(memory.buffer)];
  for (let at = 0; at < saved.length; at++) if (words[at] !== saved[at]) words[at] = saved[at];
  release(snapshot);
}
