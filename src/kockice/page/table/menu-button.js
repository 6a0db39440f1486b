import { Icon } from "../parts/icon.js";
import { lazyDialog } from "../parts/lazy.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";

export const Menu = lazyDialog(async () => (await import("../menu/menu.js")).Menu);

/** @param {{sitting: import("../sitting/sitting.js").Sitting}} props */
export function MenuButton({ sitting }) {
  const [open, setOpen] = useState(false);
  return html`
    <button type="button" class="round" aria-label=${t("game-menu")} onClick=${() => setOpen(true)}>
      <${Icon} name="more" />
    </button>
    ${open && html`<${Menu} sitting=${sitting} onClose=${() => setOpen(false)} />`}
  `;
}
