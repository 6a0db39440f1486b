/** The first page. */

import { Die } from "../parts/dice.js";
import { Frame } from "../parts/frame.js";
import { Icon } from "../parts/icon.js";
import { lazy } from "../parts/lazy.js";
import { Loading, Problem } from "../parts/notices.js";
import { useApi } from "../shell/api.js";
import { knownCircles, recall } from "../shell/device.js";
import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { NewTable } from "./new-table.js";
import { Unfinished } from "./unfinished.js";

const MyCircles = lazy(async () => (await import("../circle/my-circles.js")).MyCircles);

const COACH_LINKS = [
  { name: "puzzle", icon: "bulb" },
  { name: "guide", icon: "flag" },
  { name: "analysis", icon: "pencil" },
  { name: "review", icon: "chart" },
  { name: "games", icon: "book" },
];

export function Start() {
  const { value: offer, error, retry } = useApi("/games");
  return html`<${Frame} title=${t("page-name")} back=${null} look="start wide">
    <div class="welcome">
      <p>${t("start-welcome")}</p>
      <div class="spilled">${[5, 1, 6, 3, 4].map((face) => html`<${Die} face=${face} />`)}</div>
    </div>
    <${Problem} error=${error} retry=${retry} />
    ${offer &&
    recall("pad-used", false) &&
    html`<div class="paper menu">
      <a href="/pad/"><${Icon} name="pencil" />${t("start-pad-games")}</a>
    </div>`}
    ${offer
      ? html`${Object.keys(knownCircles()).length > 0 && html`<${MyCircles} />`}<${Unfinished}
            games=${offer.games}
          /><${NewTable} offer=${offer} /><${CoachLinks} />`
      : !error && html`<${Loading} />`}
  <//>`;
}

function CoachLinks() {
  return html`<nav class="paper coach-links" aria-labelledby="coach-links">
    <h2 id="coach-links">${t("start-coach")}</h2>
    <div class="menu">
      ${COACH_LINKS.map(
        ({ name, icon }) =>
          html`<a href="/coach/${name}">
            <${Icon} name=${icon} />
            <span>${t(`start-link-${name}`)}<small>${t(`start-link-${name}-note`)}</small></span>
          </a>`,
      )}
    </div>
  </nav>`;
}
