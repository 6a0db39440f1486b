import { useAction } from "../shell/action.js";
import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { Dialog } from "./dialog.js";
import { Problem } from "./notices.js";

/**
 * The question before something that lasts. It stays open, with the cause, if that can't be done.
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.yes
 * @param {() => unknown} props.onYes
 * @param {() => void} props.onClose
 * @param {boolean} [props.expected] Enter says yes, as it otherwise doesn't.
 * @param {unknown} [props.children]
 */
export function Confirm({ title, yes, onYes, onClose, expected = false, children }) {
  const { run, busy, error } = useAction();
  return html`<${Dialog} title=${title} onClose=${onClose}>
    ${children}
    <${Problem} error=${error} />
    <div class="row even">
      <button type="button" class="button" onClick=${onClose}>${t("page-no")}</button>
      <button
        type="button"
        class="button primary"
        autofocus=${expected}
        aria-disabled=${String(busy)}
        onClick=${() => run(async () => onYes())}
      >
        ${yes}
      </button>
    </div>
  <//>`;
}
