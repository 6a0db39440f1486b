/** What a table can't know of real dice: which throw they are, the counters, and what was announced aloud. */

import { Dialog } from "../../parts/dialog.js";
import { boxOf } from "../../parts/places.js";
import { Select } from "../../parts/select.js";
import { html, useState } from "../../shell/preact.js";
import { t } from "../../shell/words.js";
import { Saved } from "../parts/saved.js";

/** @import { Sitting } from "../../sitting/sitting.js" */

/** @param {{sitting: Sitting, onTold: (told: object) => void, onClose: () => void}} props */
export function WhichThrow({ sitting: { table, rules }, onTold, onClose }) {
  const { throws, only_last: onlyLast, announcements, most_saved: most } = table.turn;
  const [saved, setSaved] = useState(0);
  const [announced, setAnnounced] = useState("");
  const boxes = announcements.map((place) => [place, boxOf(rules, place)?.name]);
  const numbers = Array.from({ length: onlyLast ? throws + saved : 1 }, (_, before) => before + 1);
  return html`<${Dialog} title=${t("moves-which-throw")} onClose=${onClose}>
    ${boxes.length > 0 &&
    html`<${Select}
      label=${t("moves-what-announced")}
      options=${[["", t("moves-nothing-announced")], ...boxes]}
      value=${announced}
      onChange=${setAnnounced}
    />`}
    ${most > 0 && html`<${Saved} most=${most} value=${saved} onChange=${setSaved} />`}
    <p class="caption">${t("moves-these-dice")}</p>
    <div class=${saved ? "row" : "row even"}>
      ${numbers.map(
        (number) =>
          html`<button
            type="button"
            class="button"
            aria-label=${t("moves-throw", { throw: number })}
            onClick=${() => onTold({ throw: `${number}`, announced, saved: `${saved}` })}
          >
            ${number}
          </button>`,
      )}
    </div>
  <//>`;
}
