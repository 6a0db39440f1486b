import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { chooseWay, chosenWays, WAYS } from "../sitting/attention.js";

/** How this device tells its player that they are wanted. */
export function Calling() {
  const [{ refused }, setOutcome] = useState({ refused: false });
  const chosen = chosenWays();
  return html`
    <p>${t("menu-calling-note")}</p>
    <div class="choice list">
      ${WAYS.map(
        (way) =>
          html`<label>
            <input
              type="checkbox"
              checked=${chosen.includes(way)}
              onChange=${async () =>
                setOutcome({ refused: !(await chooseWay(way, !chosen.includes(way))) })}
            />
            ${t(`menu-calling-${way}`)}
          </label>`,
      )}
    </div>
    ${refused && html`<p class="problem" role="alert">${t("menu-calling-refused")}</p>`}
    <small>${t("menu-calling-limit")}</small>
  `;
}
