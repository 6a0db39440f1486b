import { Icon } from "../parts/icon.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";

/** @param {{Menu: Function}} props The others are the menu's. */
export function MenuButton({ Menu, ...props }) {
  const [open, setOpen] = useState(false);
  return html`
    <button type="button" class="round" aria-label=${t("game-menu")} onClick=${() => setOpen(true)}>
      <${Icon} name="more" />
    </button>
    ${open && html`<${Menu} ...${props} onClose=${() => setOpen(false)} />`}
  `;
}
