import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { Icon } from "./icon.js";
import { lazyDialog } from "./lazy.js";

export const Rulebook = lazyDialog(async () => (await import("./rulebook.js")).Rulebook);

/** @param {{labelled?: boolean}} props The others are the rulebook's. */
export function RulesButton({ labelled, ...props }) {
  const [open, setOpen] = useState(false);
  return html`
    <button type="button" class=${labelled ? "button" : "round"} onClick=${() => setOpen(true)}>
      <${Icon} name="book" /><span class=${labelled ? "" : "unseen"}>${t("page-rules")}</span>
    </button>
    ${open && html`<${Rulebook} ...${props} onClose=${() => setOpen(false)} />`}
  `;
}
