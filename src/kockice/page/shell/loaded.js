import { useEffect, useState } from "./preact.js";

/**
 * What `load` gives, asked again whenever `inputs` change. The last value stays until the next.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs
 * @returns {{value?: T, error?: Error, retry: () => void}}
 */
export function useLoaded(load, inputs) {
  const [outcome, setOutcome] = useState(/** @type {{value?: T, error?: Error}} */ ({}));
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setOutcome({ value }),
      (error) => wanted && setOutcome(({ value }) => ({ value, error })),
    );
    return () => (wanted = false);
  }, [...inputs, tries]);
  return { ...outcome, retry: () => setTries(tries + 1) };
}
