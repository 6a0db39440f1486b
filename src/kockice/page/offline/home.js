/** The pad's first page: the device's games, tonight's tally, and a new game. */

import { PERIODS } from "../coach/history/periods.js";
import { Frame } from "../parts/frame.js";
import { Loading, Problem } from "../parts/notices.js";
import { useLoaded } from "../shell/loaded.js";
import { html, useState } from "../shell/preact.js";
import { useStore } from "../shell/store.js";
import { language, t } from "../shell/words.js";
import { outcome } from "../sitting/sentences.js";
import { GameLine } from "../start/game-line.js";
import { layoutOf } from "./game/layout.js";
import { tableOf } from "./game/table.js";
import { NewGame } from "./new-game.js";
import { loadOffer } from "./offer.js";
import { gameAddress, installation, ON_SERVER } from "./site.js";
import { changes, isLasting, latestGames } from "./storage.js";
import { Tally } from "./tally.js";

const AT_FIRST = 3;

/** @param {{query: URLSearchParams}} props */
export function Home({ query }) {
  const { value: offer, error, retry } = useLoaded(loadOffer, []);
  const state = useStore(installation);
  return html`<${Frame} title=${t("page-name")} back=${ON_SERVER ? "/" : null} look="start wide">
    <div class="welcome"><p role="status">${t("offline-welcome", { state })}</p></div>
    ${ON_SERVER && query.has("from") && html`<${NoServer} from=${query.get("from")} />`}
    <${Games} />
    <${Problem} error=${error} retry=${retry} />
    ${offer ? html`<${NewGame} offer=${offer} />` : !error && html`<${Loading} />`}
    <${OnThisDevice} state=${state} />
  <//>`;
}

/** @param {{from: string}} props The page that could not be opened. */
function NoServer({ from }) {
  const path = `${location.origin}/${from.replace(/^\//, "")}`;
  return html`<div class="problem" role="alert">
    <p>${t("offline-no-server")}</p>
    <a class="button" href=${path}>${t("page-retry")}</a>
  </div>`;
}

function Games() {
  const [most, setMost] = useState(AT_FIRST);
  const evening = PERIODS.tonight(new Date()).getTime() / 1000;
  const { value: stored = [], error } = useLoaded(
    () => latestGames(most + 1, evening),
    [most, useStore(changes)],
  );
  const games = stored.map(({ game, variant }) => {
    const layout = layoutOf(variant, game.house, language.value);
    return { name: layout.rules.name, table: tableOf(layout, game) };
  });
  if (!games.length) return html`<${Problem} error=${error} />`;
  const tonight = games.map(({ table }) => table).filter(({ created }) => created >= evening);
  return html`<section class="paper unfinished">
      <h2>${t("offline-games")}</h2>
      <div class="menu">
        ${games.slice(0, most).map(
          ({ name, table }) =>
            html`<a key=${table.id} href=${gameAddress(table.id)}>
              <${GameLine} name=${name} table=${table}>${table.finished && outcome({ table })}<//>
            </a>`,
        )}
        ${games.length > most &&
        html`<button type="button" onClick=${() => setMost(most + 10)}>
          ${t("start-older")}
        </button>`}
      </div>
    </section>
    <${Tally} tables=${tonight} />`;
}

/** @param {{state: string}} props */
function OnThisDevice({ state }) {
  return html`<section class="paper stack on-device" aria-labelledby="on-device">
    <h2 id="on-device">${t("offline-device")}</h2>
    <p class=${state.startsWith("install") ? "" : "problem"}>${t(`offline-${state}`)}</p>
    ${!useStore(isLasting) && html`<p class="problem">${t("offline-not-lasting")}</p>`}
  </section>`;
}
