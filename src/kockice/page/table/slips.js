/** The parts of a table's screen that arrive after the table itself. */

import { Icon } from "../parts/icon.js";
import { lazy, lazyDialog, waiting } from "../parts/lazy.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";

export const Playing = lazy(async () => (await import("./playing.js")).Playing, waiting);
export const Menu = lazyDialog(async () => (await import("../menu/menu.js")).Menu);
export const Seats = lazyDialog(async () => (await import("../menu/seating.js")).Seats);
export const HandOver = lazyDialog(async () => (await import("../menu/hand-over.js")).HandOver);

/** @param {{Slip: Function}} props The others are the slip's. */
export function MenuButton({ Slip, ...props }) {
  const [open, setOpen] = useState(false);
  return html`
    <button type="button" class="round" aria-label=${t("game-menu")} onClick=${() => setOpen(true)}>
      <${Icon} name="more" />
    </button>
    ${open && html`<${Slip} ...${props} onClose=${() => setOpen(false)} />`}
  `;
}
