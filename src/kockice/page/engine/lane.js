/** A worker, and the jobs that wait for it. It is started when needed, and again if it dies. */

import { RELEASE } from "./release.js";
import { compilePython } from "./runtime.js";
import { keep, noteUse, shelved, takeOff } from "./shelf.js";
import { Trouble } from "./trouble.js";

/**
 * @typedef {{doing: string, share: number}} Work
 * @typedef {{told: any, content: Blob | Uint8Array<ArrayBuffer> | string}} Answer
 *
 * @typedef {object} Job
 * @property {string} asked The method, the address and the tables' logs, as JSON.
 * @property {ArrayBuffer} body
 * @property {string[]} bundles Those of the runtime that it needs.
 * @property {AbortSignal} [signal]
 * @property {(work: Work) => void} [onWork]
 * @property {boolean} [unawaited] It gives way to any other.
 *
 * @typedef {Job & {resolve: (answer: Answer) => void, reject: (why: unknown) => void, tries: number}} Waiting
 * @typedef {Pick<Job, "asked" | "body" | "bundles"> & {lane: string, compiled: WebAssembly.Module, shelf: Map<string, Blob>, snapshot: string}} Question
 * @typedef {Partial<Answer & {isAlive: true, work: Work, keep: string, used: string, later: string, trouble: Trouble["kind"]}>} News
 */

const SNAPSHOT = `snapshots/${RELEASE.version}`;
/** Work that nobody awaits begins after this, for one request often follows another. */
const REST_MS = 1500;
const IDLE_MS = 15_000;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

export class Lane {
  /** @type {Waiting[]} */
  #waiting = [];
  /** @type {Waiting | undefined} */
  #running;
  /** @type {Worker | undefined} */
  #worker;
  #idle = 0;

  /**
   * @param {"table" | "coach" | "study"} name The study's work is long, and takes much memory. So
   *   its worker is ended when it is idle, or busy with what nobody waits for while somebody waits.
   * @param {(odds: string) => void} onLater
   */
  constructor(name, onLater) {
    this.name = name;
    this.onLater = onLater;
  }

  /** @type {(job: Job) => Promise<Answer>} */
  run(job) {
    return new Promise((resolve, reject) => {
      job.signal?.throwIfAborted();
      job.signal?.addEventListener("abort", () => (reject(job.signal?.reason), this.#next()));
      this.#waiting.push({ ...job, resolve, reject, tries: 0 });
      this.#next();
    });
  }

  async #next(isRested = false) {
    this.#waiting = this.#waiting.filter(({ signal }) => !signal?.aborted);
    const job = this.#waiting.find(({ unawaited }) => !unawaited) ?? this.#waiting[0];
    const givesWay =
      this.#running?.signal?.aborted || (this.#running?.unawaited && !job?.unawaited);
    if (this.name === "study" && job && givesWay) return this.#restart();
    if (this.#running) return;
    clearTimeout(this.#idle);
    if (!job) {
      if (this.name === "study") this.#idle = setTimeout(() => this.#end(), IDLE_MS);
      return;
    }
    if (job.unawaited && !isRested) {
      this.#idle = setTimeout(() => this.#next(true), REST_MS);
      return;
    }
    this.#waiting.splice(this.#waiting.indexOf(job), 1);
    this.#running = job;
    const worker = (this.#worker ??= this.#start());
    const shelf = await shelved(this.name === "table" ? SNAPSHOT : "");
    const { asked, body, bundles } = job;
    const question = { lane: this.name, snapshot: SNAPSHOT, shelf, asked, body, bundles };
    (compiling ??= compilePython()).then(
      (compiled) => worker.postMessage({ ...question, compiled }),
      (/** @type {Trouble} */ { kind }) => ((compiling = undefined), this.#fail(kind ?? "broken")),
    );
  }

  #start() {
    const name = `kockice ${this.name} ${Math.random()}`;
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
    /** @param {Trouble["kind"]} kind */
    const onEnd = (kind) => void (worker === this.#worker && this.#fail(kind));
    worker.onerror = () => onEnd("broken");
    worker.onmessage = (/** @type {{data: News}} */ { data }) => {
      if (data.isAlive) navigator.locks.request(name, () => onEnd("failed"));
      else if (data.trouble) onEnd(data.trouble);
      else if (worker === this.#worker) this.#hear(data);
    };
    return worker;
  }

  /** @param {News} news */
  #hear({ told, content = "", work, used, later, keep: name }) {
    const awaited = this.#running?.signal?.aborted ? undefined : this.#running;
    if (work) awaited?.onWork?.(work);
    else if (used) noteUse(used);
    else if (later) this.onLater(later);
    else if (name) keep(name, new Blob([content]));
    else {
      this.#running?.resolve({ told, content });
      this.#running = undefined;
      this.#next();
    }
  }

  /** A job is tried twice, since a worker stores nothing. @param {Trouble["kind"]} kind */
  #fail(kind) {
    const job = this.#running;
    if (job && (job.tries += 1) > 1) {
      job.reject(new Trouble(kind));
      this.#running = undefined;
      if (kind === "failed") takeOff(SNAPSHOT); // It may be to blame.
    }
    this.#restart();
  }

  #restart() {
    if (this.#running) this.#waiting.unshift(this.#running);
    this.#end();
    this.#next();
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
  }
}
