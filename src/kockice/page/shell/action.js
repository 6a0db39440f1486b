import { useRef, useState } from "./preact.js";

/** Runs one request at a time, so that a double tap sends one, and holds its error. */
export function useAction() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState(/** @type {Error | null} */ (null));

  /** Says whether the work was done. @param {() => Promise<unknown>} work */
  async function run(work) {
    if (running.current) return false;
    running.current = true;
    setBusy(true);
    setError(null);
    try {
      await work();
      return true;
    } catch (failure) {
      setError(/** @type {Error} */ (failure));
      return false;
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { run, busy, error, clear: () => setError(null) };
}
