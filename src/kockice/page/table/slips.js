/** The parts of a table's screen that arrive after the table itself. */

import { Icon } from "../parts/icon.js";
import { lazy, lazySlip, waiting } from "../parts/lazy.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";

const SHEET = ["look/sheet.css", "look/pencil.css"];
export const MENU = { words: ["menu"], styles: ["menu/menu.css"] };
export const ENDING = { ...MENU, styles: [...MENU.styles, ...SHEET, "table/ending.css"] };

export const Playing = lazy(
  async () => (await import("./playing.js")).Playing,
  { styles: [...SHEET, "table/tray.css"] },
  waiting,
);
export const Menu = lazySlip(async () => (await import("../menu/menu.js")).Menu, MENU);
export const Seats = lazySlip(async () => (await import("../menu/seating.js")).Seats, MENU);
export const HandOver = lazySlip(async () => (await import("../menu/hand-over.js")).HandOver, MENU);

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
