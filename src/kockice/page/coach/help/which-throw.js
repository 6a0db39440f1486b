/** What a table can't know of real dice: which throw they are, and what was announced aloud. */

import { Dialog } from "../../parts/dialog.js";
import { boxOf } from "../../parts/places.js";
import { Select } from "../../parts/select.js";
import { html, useState } from "../../shell/preact.js";
import { t } from "../../shell/words.js";

/** @import { Sitting } from "../../sitting/sitting.js" */

/** @param {{sitting: Sitting, onTold: (told: object) => void, onClose: () => void}} props */
export function WhichThrow({ sitting: { table, rules }, onTold, onClose }) {
  const { throws, only_last: onlyLast, announcements } = table.turn;
  const [announced, setAnnounced] = useState("");
  const boxes = announcements.map((place) => [place, boxOf(rules, place)?.name]);
  const numbers = Array.from({ length: onlyLast ? throws : 1 }, (_, before) => before + 1);
  return html`<${Dialog} title=${t("moves-which-throw")} onClose=${onClose}>
    ${boxes.length > 0 &&
    html`<${Select}
      label=${t("moves-what-announced")}
      options=${[["", t("moves-nothing-announced")], ...boxes]}
      value=${announced}
      onChange=${setAnnounced}
    />`}
    <p class="caption">${t("moves-these-dice")}</p>
    <div class="row even">
      ${numbers.map(
        (number) =>
          html`<button
            type="button"
            class="button"
            aria-label=${t("moves-throw", { throw: number })}
            onClick=${() => onTold({ throw: `${number}`, announced })}
          >
            ${number}
          </button>`,
      )}
    </div>
  <//>`;
}
