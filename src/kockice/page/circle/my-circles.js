import { Icon } from "../parts/icon.js";
import { knownCircles } from "../shell/device.js";
import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";

/** The first page's list of the circles that this device has opened. */
export function MyCircles() {
  return html`<nav class="paper my-circles" aria-labelledby="my-circles">
    <h2 id="my-circles">${t("start-circles")}</h2>
    <div class="menu">
      ${Object.values(knownCircles()).map(
        ({ id, name }) =>
          html`<a href="/c/${id}"><${Icon} name="people" /><bdi class="clipped">${name}</bdi></a>`,
      )}
    </div>
  </nav>`;
}
