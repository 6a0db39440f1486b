import { useEffect } from "../shell/preact.js";

/** Keeps the screen on where the browser allows, which it doesn't over plain http. */
export function useWakeLock() {
  useEffect(() => {
    /** @type {Promise<WakeLockSentinel | null> | undefined} */
    let lock;
    // Hiding the page ends a lock, and a low battery may refuse one.
    function ask() {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    }
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      lock?.then((held) => held?.release());
    };
  }, []);
}
