import { useEffect, useState } from "./preact.js";

const REFRESH_MS = 8000;

/**
 * What `load` gives, asked again whenever `inputs` change. The last value stays until the next.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} load The signal tells when it is no longer wanted.
 * @param {unknown[]} inputs
 * @returns {{value?: T, error?: Error, retry: () => void}}
 */
export function useLoaded(load, inputs) {
  const [outcome, setOutcome] = useState(/** @type {{value?: T, error?: Error}} */ ({}));
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const wanted = new AbortController();
    const { signal } = wanted;
    load(signal).then(
      (value) => signal.aborted || setOutcome({ value }),
      (error) => signal.aborted || setOutcome(({ value }) => ({ value, error })),
    );
    return () => wanted.abort();
  }, [...inputs, tries]);

  function retry() {
    setOutcome(({ value }) => ({ value }));
    setTries(tries + 1);
  }

  return { ...outcome, retry };
}

/**
 * A number that rises now and then while the page is seen, and a way to raise it at once.
 * @returns {[number, () => void]}
 */
export function useTick() {
  const [tick, setTick] = useState(0);
  const refresh = () => setTick((/** @type {number} */ last) => last + 1);
  useEffect(() => {
    const whenSeen = () => document.hidden || refresh();
    const timer = setInterval(whenSeen, REFRESH_MS);
    document.addEventListener("visibilitychange", whenSeen);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", whenSeen);
    };
  }, []);
  return [tick, refresh];
}
