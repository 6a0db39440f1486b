/** Short cuts: a digit keeps a die, Enter throws, and the arrows go through the open boxes. */

import { useLayoutEffect } from "../shell/preact.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** @param {(position: number) => void} [onToggle] */
export function useKeyboard(onToggle) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} press */
    function onKey(press) {
      if (press.ctrlKey || press.metaKey || press.altKey || document.querySelector("dialog"))
        return;
      const position = Number(press.key) - 1;
      if (position in document.querySelectorAll(".die-place") && !press.repeat)
        onToggle?.(position);
      if (press.key === "Enter" && !document.activeElement?.closest("a, button, summary")) {
        press.preventDefault();
        const button = /** @type {HTMLElement | null} */ (document.querySelector("button.throw"));
        button?.focus();
        button?.click();
      }
      if (press.key in STEPS) {
        press.preventDefault();
        moveFocus(STEPS[press.key]);
      }
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [onToggle]);
}

/** @param {number} step */
function moveFocus(step) {
  const stops = /** @type {HTMLElement[]} */ ([
    ...document.querySelectorAll("button.open, .throw"),
  ]);
  const from = stops.findIndex((stop) => stop === document.activeElement);
  stops.at((from + step) % stops.length)?.focus();
}
