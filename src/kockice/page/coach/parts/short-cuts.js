import { useLayoutEffect } from "../../shell/preact.js";

/**
 * Short cuts for a whole screen.
 * @param {Record<string, () => void>} actions By the key's name.
 * @param {string} elsewhere A selector of the controls that need these keys themselves.
 */
export function useShortCuts(actions, elsewhere) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} press */
    function onKey({ key, target, altKey, ctrlKey, metaKey }) {
      const taken = target instanceof Element && target.closest(`dialog, ${elsewhere}`);
      if (!taken && !altKey && !ctrlKey && !metaKey) actions[key]?.();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
