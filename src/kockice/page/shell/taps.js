/** Presses that nobody meant: the second half of a double tap, and the repeats of a held key. */

const DOUBLE_TAP_MS = 400;
/** How far apart the halves may land, in pixels. A finger is less steady than a mouse. */
const REACH = { mouse: 1, finger: 36 };

/**
 * A double tap's first half may open a slip, close one or change the screen, so that its second
 * lands on something else. It is told by time and place, since iOS counts no clicks.
 */
export function ignoreEchoes() {
  /** @type {{pressed: Element, click: MouseEvent} | undefined} */
  let first;
  let reach = REACH.finger;

  /** @param {MouseEvent} click */
  function isEcho(click) {
    const byKeyboard = click.detail === 0;
    if (!first || byKeyboard) return false;
    const { pressed, click: earlier } = first;
    const distance = Math.hypot(click.clientX - earlier.clientX, click.clientY - earlier.clientY);
    const quick = click.timeStamp - earlier.timeStamp < DOUBLE_TAP_MS && distance <= reach;
    const slip = /** @type {Element} */ (click.target).closest("dialog");
    const changed = !pressed.isConnected || pressed.closest("dialog") !== slip;
    return changed && (quick || click.detail > 1);
  }

  /** @param {MouseEvent} click */
  function onClick(click) {
    const target = /** @type {Element} */ (click.target);
    if (isEcho(click)) drop(click);
    else first = { pressed: target.closest("button, a") ?? target, click };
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
