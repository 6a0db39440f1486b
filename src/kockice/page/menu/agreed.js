import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";

/**
 * What everybody at the table should know: the house rules, the dice and the coach's help.
 * @param {{sitting: import("../sitting/sitting.js").Sitting}} props
 */
export function Agreed({ sitting: { table, rules } }) {
  const terms = [
    ...rules.agreed,
    table.dice === "real" && t("menu-real-dice"),
    t(table.hints ? "menu-hints-on" : "menu-hints-off"),
    table.tutor !== null && t("menu-tutor-on", { points: table.tutor }),
  ];
  return html`<ul class="agreed" aria-label=${t("menu-agreed")}>
    ${terms.map((term) => term && html`<li>${term}</li>`)}
  </ul>`;
}
