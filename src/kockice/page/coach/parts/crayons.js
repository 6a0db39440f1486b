/** Each seat's colour. From the seventh on the colours repeat, and the lines are dashed. */

import { html } from "../../shell/preact.js";

const CRAYONS = 6;

/** A style for whatever is drawn for this seat. @param {number} seat */
export function crayon(seat) {
  return {
    "--crayon": `var(--crayon-${seat % CRAYONS})`,
    "--dashes": Math.floor(seat / CRAYONS) % 2 ? "4 5" : "none",
  };
}

/** A bit of this seat's line, to stand beside its name. @param {{seat: number}} props */
export function Swatch({ seat }) {
  return html`<svg class="swatch" viewBox="0 0 16 6" style=${crayon(seat)} aria-hidden="true">
    <path d="M1.5 3h13" />
  </svg>`;
}
