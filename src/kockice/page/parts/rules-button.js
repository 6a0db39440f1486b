import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { Icon } from "./icon.js";
import { lazy } from "./lazy.js";

const Rulebook = lazy(async () => (await import("./rulebook.js")).Rulebook, {
  styles: ["look/rulebook.css"],
});

/** @param {{pathOf: (part: "rules" | "sheet") => string, labelled?: boolean}} props */
export function RulesButton({ pathOf, labelled }) {
  const [open, setOpen] = useState(false);
  return html`
    <button type="button" class=${labelled ? "button" : "round"} onClick=${() => setOpen(true)}>
      <${Icon} name="book" /><span class=${labelled ? "" : "unseen"}>${t("page-rules")}</span>
    </button>
    ${open && html`<${Rulebook} pathOf=${pathOf} onClose=${() => setOpen(false)} />`}
  `;
}
