import { html, useLayoutEffect, useRef } from "../shell/preact.js";
import { closeOnBack } from "../shell/router.js";
import { t } from "../shell/words.js";
import { Icon } from "./icon.js";

/**
 * A piece of paper over the screen, open for as long as it is drawn.
 * @param {{title: string, onClose: () => void, children?: unknown}} props
 */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack(() => close.current()), []);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => setTimeout(() => returnFocus(opener));
  }, []);
  return html`<dialog
    ref=${dialog}
    aria-label=${title}
    onclose=${onClose}
    onClick=${(/** @type {MouseEvent} */ click) => click.target === dialog.current && onClose()}
  >
    <div class="paper stack">
      <div class="dialog-head">
        <h2>${title}</h2>
        <button type="button" class="round" aria-label=${t("page-close")} onClick=${onClose}>
          <${Icon} name="close" />
        </button>
      </div>
      ${children}
    </div>
  </dialog>`;
}

/** @param {Element | null} opener */
function returnFocus(opener) {
  if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
}
