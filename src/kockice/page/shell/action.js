import { useRef, useState } from "./preact.js";

/** Runs one request at a time, so that a double tap sends one, and holds its error. */
export function useAction() {
  const running = useRef(/** @type {number | null} */ (null));
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState(/** @type {Error | null} */ (null));

  /**
   * Runs the work, and says whether it was done.
   * @param {() => Promise<unknown>} work
   * @param {number} [version] A request for a later one need not wait for an answer that is late.
   */
  async function run(work, version = 0) {
    if (running.current === version) return false;
    running.current = version;
    setBusy(true);
    setError(null);
    try {
      await work();
      return true;
    } catch (failure) {
      setError(/** @type {Error} */ (failure));
      return false;
    } finally {
      if (running.current === version) running.current = null;
      setBusy(false);
    }
  }
  return { run, busy, error, clear: () => setError(null) };
}
