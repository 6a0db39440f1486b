import { useEffect } from "../shell/preact.js";

/**
 * Keeps the screen on where the browser allows, which it doesn't over plain http. Hiding the page
 * ends a lock, and WebKit grants one only on a tap, so it is asked for until it is held.
 * @param {boolean} wanted
 */
export function useWakeLock(wanted) {
  useEffect(() => {
    if (!wanted) return;
    const listening = new AbortController();
    const { signal } = listening;
    /** @type {WakeLockSentinel | null | undefined} */
    let lock;
    const isHeld = () => lock?.released === false;
    async function ask() {
      if (document.hidden || isHeld()) return;
      const granted = await navigator.wakeLock?.request("screen").catch(() => null);
      if (signal.aborted || isHeld()) granted?.release();
      else lock = granted;
    }
    ask();
    for (const when of ["visibilitychange", "click"]) {
      document.addEventListener(when, ask, { signal });
    }
    return () => {
      listening.abort();
      lock?.release();
    };
  }, [wanted]);
}
