/** Components that arrive when first drawn, with their words and their styles. */

import { useLoaded } from "../shell/loaded.js";
import { html } from "../shell/preact.js";
import { loadStyle, Styles } from "../shell/styles.js";
import { loadWords, t } from "../shell/words.js";
import { Frame } from "./frame.js";
import { Loading, Problem } from "./notices.js";

/**
 * @typedef {{words?: string[], styles?: string[]}} Assets Catalogue topics and style sheets.
 * @typedef {((props: object) => unknown) & {preload: () => void}} Lazy
 */

/**
 * @param {() => Promise<Function>} load
 * @param {Assets} [assets]
 * @param {(error?: Error) => unknown} [meanwhile]
 * @returns {Lazy}
 */
export function lazy(load, { words = [], styles = [] } = {}, meanwhile = failure) {
  /** @type {Function | undefined} */
  let Loaded;
  async function fetchAll() {
    [Loaded] = await Promise.all([load(), ...words.map(loadWords), ...styles.map(loadStyle)]);
  }
  /** @param {object} props */
  function Arriving(props) {
    const { error } = useLoaded(fetchAll, []);
    if (!Loaded) return meanwhile(error);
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

/** What fills a screen until its content is there. @param {Error} [error] */
export function waiting(error) {
  return failure(error) ?? html`<${Loading} />`;
}

/** A browser never asks again for a module that failed, until a reload. @param {Error} [error] */
function failure(error) {
  return error && html`<${Problem} error=${error} retry=${() => location.reload()} />`;
}
