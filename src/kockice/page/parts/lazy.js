/** Components that arrive when first drawn. */

import { useLoaded } from "../shell/loaded.js";
import { html } from "../shell/preact.js";
import { FOLDER, IS_APP } from "../shell/site.js";
import { loadWords, t } from "../shell/words.js";
import { Dialog } from "./dialog.js";
import { Frame } from "./frame.js";
import { Loading, Problem } from "./notices.js";

/** @typedef {((props: object) => unknown) & {preload: () => void}} Lazy */

/**
 * @param {() => Promise<Function>} load
 * @param {(error: Error | undefined, props: object) => unknown} [meanwhile]
 * @returns {Lazy}
 */
export function lazy(load, meanwhile = () => null) {
  /** @type {Function | undefined} */
  let Loaded;
  const arrive = async () => void (Loaded = await load());
  /** @param {object} props */
  function Arriving(props) {
    const { error } = useLoaded(arrive, []);
    return Loaded ? html`<${Loaded} ...${props} />` : meanwhile(error, props);
  }
  // A failure shows when the component is drawn, which tries again.
  return Object.assign(Arriving, { preload: () => void arrive().catch(() => {}) });
}

/**
 * @param {() => Promise<Function>} load
 * @param {string[]} subjects The catalogues that the screen needs beside the page's own.
 */
export function lazyScreen(load, ...subjects) {
  const meanwhile = (/** @type {Error | undefined} */ error) =>
    html`<${Frame} title=${t("page-name")} back=${null}>${waiting(error)}<//>`;
  const worded = withWords(load, ...subjects);
  const isLater = subjects.some((subject) => ["study", "editor"].includes(subject));
  return lazy(async () => (await Promise.all([worded(), isLater && laterStyles()]))[0], meanwhile);
}

/** @type {Promise<unknown> | undefined} */
let styled;

/** Those of the coach's screens, the circles and the editor. */
function laterStyles() {
  return (styled ??= new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: `${FOLDER}look/later.css`, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  }));
}

/** @type {(load: () => Promise<Function>, ...subjects: string[]) => () => Promise<Function>} */
export function withWords(load, ...subjects) {
  return async () => (await Promise.all([load(), ...subjects.map(loadWords)]))[0];
}

/** A dialog has an `onClose` among its props. @param {() => Promise<Function>} load */
export function lazyDialog(load) {
  /** @type {(error: Error | undefined, props: any) => unknown} */
  const meanwhile = (error, { onClose }) =>
    error &&
    html`<${Dialog} title=${t("page-no-connection")} onClose=${onClose}>${waiting(error)}<//>`;
  return lazy(load, meanwhile);
}

/** What fills a screen until its content is there. @param {Error} [error] */
export function waiting(error) {
  return error ? html`<${Problem} error=${error} retry=${reload} />` : html`<${Loading} />`;
}

/**
 * A browser never asks again for a module that failed, until a reload. Without a connection that
 * would put its own error page in place of ours.
 */
async function reload() {
  const answer = await fetch(IS_APP ? FOLDER : "/healthz").catch(() => null);
  if (answer) location.reload();
}
