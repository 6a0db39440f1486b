/**
 * A double tap's first half may open a slip, close one or change the screen. Its second half then
 * lands on something that nobody meant to press, and is dropped.
 */
export function ignoreEchoes() {
  /** @type {Element | undefined} */
  let pressed;
  /** @param {MouseEvent} click */
  function onClick(click) {
    const target = /** @type {Element} */ (click.target);
    const moved = !pressed?.isConnected || pressed.closest("dialog") !== target.closest("dialog");
    if (click.detail > 1 && moved) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else {
      pressed = target.closest("button, a") ?? target;
    }
  }
  addEventListener("click", onClick, { capture: true });
}
