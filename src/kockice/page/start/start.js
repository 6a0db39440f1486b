/** The first page. */

import { storedResults } from "../coach/history/results.js";
import { cardsOf, isDue } from "../coach/path/schedule.js";
import { Die } from "../parts/dice.js";
import { Frame } from "../parts/frame.js";
import { useGames } from "../parts/games.js";
import { Icon } from "../parts/icon.js";
import { lazy } from "../parts/lazy.js";
import { Loading, Problem } from "../parts/notices.js";
import { knownCircles, recall, tablesArrived } from "../shell/device.js";
import { html } from "../shell/preact.js";
import { IS_APP, linkTo } from "../shell/site.js";
import { useStore } from "../shell/store.js";
import { t } from "../shell/words.js";
import { Again } from "./again.js";
import { remembered } from "./choices.js";
import { formOf } from "./sheet-choice.js";
import { Unfinished } from "./unfinished.js";

const MyCircles = lazy(async () => (await import("../circle/my-circles.js")).MyCircles);
const AppNotices = lazy(async () => (await import("../offline/on-this-device.js")).AppNotices);
const OnThisDevice = lazy(async () => (await import("../offline/on-this-device.js")).OnThisDevice);

/** Under gzip. A test holds it to the site. */
const APPS_MEGABYTES = 11;
const COACH_LINKS = [
  { name: "path", icon: "up" },
  { name: "puzzle", icon: "bulb" },
  { name: "guide", icon: "flag" },
  { name: "analysis", icon: "pencil" },
  { name: "review", icon: "chart" },
  { name: "games", icon: "book" },
];

export function Start() {
  const { value: offer, error, retry } = useGames();
  const arrivals = useStore(tablesArrived);
  const isAppUsed = recall("pad-used", false);
  return html`<${Frame} title=${t("page-name")} back=${null} look="start wide">
    <div class="welcome">
      <p>${t("start-welcome")}</p>
      <div class="spilled">${[5, 1, 6, 3, 4].map((face) => html`<${Die} face=${face} />`)}</div>
    </div>
    <${Problem} error=${error} retry=${retry} />
    ${IS_APP && html`<${AppNotices} />`} ${!IS_APP && offer && isAppUsed && html`<${ToApp} />`}
    ${!offer && !error && html`<${Loading} />`}
    ${offer &&
    html`${!IS_APP && Object.keys(knownCircles()).length > 0 && html`<${MyCircles} />`}
      <${Unfinished} games=${offer.games} />
      <div class="stack to-play">
        <${Again} key=${arrivals} offer=${offer} /><${Tiles} ...${offer} />
      </div>
      <${CoachLinks} />
      ${IS_APP ? html`<${OnThisDevice} />` : !isAppUsed && html`<${ToApp} />`}`}
  <//>`;
}

/** A tile leads to the sheet of its game that was played last. @param {import("../shell/answers.js").Games} props */
function Tiles({ games, faults }) {
  const last = games.find(({ id }) => id === remembered().game);
  return html`<nav class="paper stack games" aria-labelledby="games">
    <h2 id="games">${t("start-new")}</h2>
    <div class="tiles">
      ${games
        .filter(({ base }) => !base)
        .map(
          ({ id, name, known_as: known, rounds }) =>
            html`<a href=${linkTo(formOf(last?.base === id ? last.id : id))}>
              <span><bdi class="written">${name}</bdi>${known && html`<b> · ${known}</b>`}</span>
              <small>${t("start-rounds", { rounds })}</small>
            </a>`,
        )}
    </div>
    ${faults.map((fault) => html`<p class="problem note">${fault}</p>`)}
  </nav>`;
}

function ToApp() {
  return html`<div class="paper menu">
    <a href="/pad/">
      <${Icon} name="download" />
      <span
        >${t("page-to-pad")}<small
          >${t("start-app-note", { megabytes: APPS_MEGABYTES })}</small
        ></span
      >
    </a>
  </div>`;
}

function CoachLinks() {
  const due = cardsOf(storedResults()).filter(isDue).length;
  return html`<nav class="paper coach-links" aria-labelledby="coach-links">
    <h2 id="coach-links">${t("start-coach")}</h2>
    <div class="menu">
      ${COACH_LINKS.map(
        ({ name, icon }) =>
          html`<a href=${linkTo(`/coach/${name}`)}>
            <${Icon} name=${icon} />
            <span>${t(`start-link-${name}`)}<small>${t(`start-link-${name}-note`)}</small></span>
            ${name === "path" && due > 0 && html`<mark>${due}</mark>`}
          </a>`,
      )}
    </div>
  </nav>`;
}
