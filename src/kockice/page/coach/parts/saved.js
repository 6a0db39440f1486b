import { Select } from "../../parts/select.js";
import { html } from "../../shell/preact.js";
import { t } from "../../shell/words.js";

/** How many throws a turn began with. @param {{most: number, value: number, onChange: (saved: number) => void}} props */
export function Saved({ most, value, onChange }) {
  return html`<${Select}
    label=${t("moves-saved")}
    options=${Array.from({ length: most + 1 }, (_, count) => [count, count])}
    value=${value}
    onChange=${(/** @type {string} */ count) => onChange(Number(count))}
  />`;
}
