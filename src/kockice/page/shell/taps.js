/** Presses that nobody meant: the second half of a double tap, and the repeats of a held key. */

const DOUBLE_TAP_MS = 500; // As Windows has it.
/** How far apart the halves may land, in pixels. A finger is less steady than a mouse. */
const REACH = { mouse: 1, finger: 36 };
/** Controls that are meant to be pressed in quick succession, such as dice, or what holds them. */
const QUICK = "[data-quick]";

/**
 * A double tap counts once, whatever its second half lands on: the same control, or one that the
 * first has put there. It is told by time and place, since iOS counts no clicks.
 */
export function ignoreEchoes() {
  /** @type {{click: MouseEvent, target: Element, quick: Element | null} | undefined} */
  let first;
  let reach = REACH.finger;

  /** @type {(click: MouseEvent, target: Element) => boolean} */
  function isEcho(click, target) {
    if (!first || click.timeStamp - first.click.timeStamp >= DOUBLE_TAP_MS) return false;
    const { click: earlier, quick } = first;
    const isFromLabel =
      target !== first.target && target === first.target.closest("label")?.control;
    if (isFromLabel || quick?.contains(target)) return false;
    const byKeyboard = click.detail === 0;
    const distance = Math.hypot(click.clientX - earlier.clientX, click.clientY - earlier.clientY);
    return byKeyboard ? target === first.target : distance <= reach;
  }

  /** @param {MouseEvent} click */
  function onClick(click) {
    const target = /** @type {Element} */ (click.target);
    if (isEcho(click, target)) drop(click);
    else first = { click, target, quick: target.closest(QUICK) };
  }

  /** @param {KeyboardEvent} press */
  function onKey(press) {
    const typing = press.target instanceof HTMLTextAreaElement;
    if (press.repeat && press.key === "Enter" && !typing) drop(press);
  }

  addEventListener("pointerdown", ({ pointerType }) => {
    reach = pointerType === "mouse" ? REACH.mouse : REACH.finger;
  });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
