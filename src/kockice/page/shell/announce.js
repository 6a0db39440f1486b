/** Sentences for a screen reader. */

const KEPT_LINES = 5;

/** @param {string} sentence */
export function announce(sentence) {
  const log = document.getElementById("announcements");
  log?.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  if (log && log.childElementCount > KEPT_LINES) log.firstElementChild?.remove();
}
