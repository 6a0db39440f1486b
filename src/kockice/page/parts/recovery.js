/** A fault in the page never leaves a stale screen: it is told, and the screen is made anew. */

import { isForgetful } from "../shell/device.js";
import { html, render, useErrorBoundary, useState } from "../shell/preact.js";
import { FOLDER, IS_APP } from "../shell/site.js";
import { Store, useStore } from "../shell/store.js";
import { t } from "../shell/words.js";
import { Icon } from "./icon.js";

/** So many faults within so long show that making the screen anew doesn't help. */
const [MOST_FAULTS, LATELY_MS] = [3, 10_000];

/** A sentence on something that went wrong while nobody waited for it. */
export const alarm = new Store("");
/** When each came. @type {number[]} */
const faults = [];

/** @param {Function} Page */
export function show(Page) {
  let root = /** @type {HTMLElement} */ (document.getElementById("page"));
  let recovering = 0;

  /** A drawing that broke off leaves parts that Preact knows nothing of, so the root goes too. */
  function drawAnew() {
    faults.push(Date.now());
    render(null, root);
    root.replaceWith((root = /** @type {HTMLElement} */ (root.cloneNode(false))));
    draw();
  }

  function onFault() {
    clearTimeout(recovering);
    recovering = setTimeout(drawAnew);
  }

  const draw = () => render(html`<${Watched} Page=${Page} onFault=${onFault} />`, root);
  // A browser's extensions have faults too.
  const ifOurs = (/** @type {Error} */ fault) =>
    fault?.stack?.includes(location.origin) && onFault();
  addEventListener("error", ({ error }) => ifOurs(error));
  addEventListener("unhandledrejection", ({ reason }) => ifOurs(reason));
  root.replaceChildren();
  draw();
}

/** @param {{Page: Function, onFault: () => void}} props */
function Watched({ Page, onFault }) {
  const [fault] = useErrorBoundary((/** @type {Error} */ error) => {
    console.error(error);
    onFault();
  });
  const isForgetting = useStore(isForgetful);
  const alarming = useStore(alarm);
  if (fault) return null;
  if (Number(faults.at(-1)) - Number(faults.at(-MOST_FAULTS)) < LATELY_MS) {
    return html`<div class="screen">
      <main>
        <div class="problem" role="alert">
          <p>${t("page-broken")}</p>
          <button type="button" class="button" onClick=${() => location.reload()}>
            ${t("page-retry")}
          </button>
          <a class="button" href=${FOLDER} target="_self">${t("page-home")}</a>
        </div>
      </main>
    </div>`;
  }
  return html`<${Page} /> ${faults.length > 0 && html`<${Alarm} text=${t("page-redrawn")} />`}
    ${alarming && html`<${Alarm} key=${alarming} text=${alarming} />`}
    ${isForgetting && html`<${Alarm} text=${t(IS_APP ? "offline-forgetful" : "page-forgetful")} />`}`;
}

/** @param {{text: string}} props */
function Alarm({ text }) {
  const [isRead, setRead] = useState(false);
  if (isRead) return null;
  return html`<div class="problem alarm" role="alert">
    <p>${text}</p>
    <button
      type="button"
      class="round"
      aria-label=${t("page-close")}
      onClick=${() => setRead(true)}
    >
      <${Icon} name="close" />
    </button>
  </div>`;
}
