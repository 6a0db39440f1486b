/** Components that arrive when first drawn, with their words and their styles. */

import { useLoaded } from "../shell/loaded.js";
import { html } from "../shell/preact.js";
import { loadStyle, Styles } from "../shell/styles.js";
import { loadWords, t } from "../shell/words.js";
import { Dialog } from "./dialog.js";
import { Frame } from "./frame.js";
import { Loading, Problem } from "./notices.js";

/**
 * @typedef {{words?: string[], styles?: string[]}} Assets Catalogue topics and style sheets.
 * @typedef {((props: object) => unknown) & {preload: () => void}} Lazy
 */

/**
 * @param {() => Promise<Function>} load
 * @param {Assets} [assets]
 * @param {(error: Error | undefined, props: object) => unknown} [meanwhile]
 * @returns {Lazy}
 */
export function lazy(load, { words = [], styles = [] } = {}, meanwhile = () => null) {
  /** @type {Function | undefined} */
  let Loaded;
  async function fetchAll() {
    [Loaded] = await Promise.all([load(), ...words.map(loadWords), ...styles.map(loadStyle)]);
  }
  /** @param {object} props */
  function Arriving(props) {
    const { error } = useLoaded(fetchAll, []);
    if (!Loaded) return meanwhile(error, props);
    return html`<${Styles} paths=${styles} /><${Loaded} ...${props} />`;
  }
  // A failure shows when the component is drawn, which tries again.
  return Object.assign(Arriving, { preload: () => void fetchAll().catch(() => {}) });
}

/**
 * @param {() => Promise<Function>} load
 * @param {Assets} [assets]
 */
export function lazyScreen(load, assets) {
  const meanwhile = (/** @type {Error | undefined} */ error) =>
    html`<${Frame} title=${t("page-name")} back=${null}>${waiting(error)}<//>`;
  return lazy(load, assets, meanwhile);
}

/**
 * For a slip, which has an `onClose` among its props.
 * @param {() => Promise<Function>} load
 * @param {Assets} [assets]
 */
export function lazySlip(load, assets) {
  /** @type {(error: Error | undefined, props: any) => unknown} */
  const meanwhile = (error, { onClose }) =>
    error &&
    html`<${Dialog} title=${t("page-no-connection")} onClose=${onClose}>${waiting(error)}<//>`;
  return lazy(load, assets, meanwhile);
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
  const answer = await fetch("/healthz").catch(() => null);
  if (answer) location.reload();
}
