/** The ways on from a game that is over. */

import { ToCircle } from "../circle/keep-score.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { api, refusedWith } from "../shell/api.js";
import { remember } from "../shell/device.js";
import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { send } from "../sitting/sitting.js";
import { Ending } from "../table/ending.js";
import { recordOf } from "./game/record.js";
import { begin } from "./new-game.js";
import { RecordWays } from "./record-ways.js";
import { ON_SERVER } from "./site.js";
import { changeGame } from "./storage.js";

/**
 * @import { KnownCircle } from "../shell/device.js"
 * @import { Kept } from "./sheets.js"
 */

/** @param {Kept} kept */
export function PadEnding(kept) {
  const { sitting, layout, game } = kept;
  const { players } = game.paper;
  const { run, error } = useAction();
  const next = () => begin(layout, [...players.slice(1), players[0]]);

  async function review() {
    await api("/games", { seconds: 10 }); // With no connection, it is better to stay here.
    remember("record", recordOf(layout, game), "sessionStorage");
    location.assign("/coach/review?shown");
  }

  return html`<${Ending} sitting=${sitting}>
    <${Problem} error=${error} />
    <button type="button" class="button primary" onClick=${() => run(next)}>
      ${t("menu-next-game")}
    </button>
    <div class="menu">
      ${ON_SERVER &&
      html`<button type="button" onClick=${() => run(review)}>
          <${Icon} name="chart" />${t("menu-review")}
        </button>
        <${ToCircle}
          people=${players}
          onCircle=${(/** @type {KnownCircle} */ circle) => sendTo(circle, kept)}
        />`}
      ${sitting.table.undo !== null &&
      html`<button type="button" onClick=${() => run(() => send(sitting, "undo", undefined))}>
        <${Icon} name="undo" />${t("game-undo")}
      </button>`}
      <${RecordWays} ...${kept} />
    </div>
  <//>`;
}

/** A game that is sent again after a correction takes the place of what was sent. @type {(circle: KnownCircle, kept: Kept) => Promise<void>} */
async function sendTo({ id: circle, key }, { layout, game }) {
  const body = recordOf(layout, game);
  const { id } = await api(`/circles/${circle}/records`, { key, body, seconds: 15 });
  const old = game.sent[circle];
  if (old && old !== id) {
    await api(`/circles/${circle}/games/${old}`, { key, method: "DELETE" }).catch((error) => {
      if (!refusedWith(error, 404)) throw error;
    });
  }
  await changeGame(game.id, (now) => ({ ...now, sent: { ...now.sent, [circle]: id } }));
  location.assign(`/c/${circle}`);
}
