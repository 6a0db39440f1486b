import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { Dialog } from "./dialog.js";
import { spellOffer } from "./places.js";

/** @import { Box, Option } from "../shell/answers.js" */

/**
 * The reasons in full: a small screen cuts them short, and a finger has no tooltips.
 * @param {{offers: Map<Box, Option>, onClose: () => void}} props
 */
export function Reasons({ offers, onClose }) {
  return html`<${Dialog} title=${t("page-reasons")} onClose=${onClose}>
    <ul class="offers" tabindex="0">
      ${[...offers].map(
        ([box, option]) =>
          html`<li class=${option.points || option.extra ? "" : "note"}>
            <span><b>${box.name}</b>: ${option.why}</span>
            <b>${spellOffer(option)}</b>
          </li>`,
      )}
    </ul>
  <//>`;
}
