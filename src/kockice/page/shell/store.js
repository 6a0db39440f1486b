/** A value that lives outside the components, and redraws those that use it. */

import { useLayoutEffect, useState } from "./preact.js";

/** @template T */
export class Store {
  /** @param {T} value */
  constructor(value) {
    this.value = value;
    /** @type {Set<(value: T) => void>} */
    this.listeners = new Set();
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    this.listeners.forEach((listener) => listener(value));
  }
}

/**
 * @template T
 * @param {Store<T>} store
 */
export function useStore(store) {
  const [, redraw] = useState(store.value);
  useLayoutEffect(() => {
    store.listeners.add(redraw);
    redraw(store.value);
    return () => store.listeners.delete(redraw);
  }, [store]);
  return store.value;
}

/** @param {string} query */
export function mediaStore(query) {
  const media = matchMedia(query);
  const store = new Store(media.matches);
  media.addEventListener("change", () => store.set(media.matches));
  return store;
}
