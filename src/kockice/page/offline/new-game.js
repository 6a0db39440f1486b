/** The form that begins a game on this device. It opens as it was left. */

import { HouseRules } from "../parts/house-rules.js";
import { Problem } from "../parts/notices.js";
import { RulesButton } from "../parts/rules-button.js";
import { useAction } from "../shell/action.js";
import { recall, remember } from "../shell/device.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { GameChoice } from "../start/game-choice.js";
import { named, Seats } from "../start/seats.js";
import { newGame } from "./game/game.js";
import { agree, rulesOf } from "./game/rules.js";
import { goToGame } from "./site.js";
import { addGame } from "./storage.js";

/** @import { Layout, Variant } from "./game/layout.js" */

const AT_FIRST = {
  game: "",
  house: /** @type {Record<string, Record<string, string>>} */ ({}),
  seats: [{ name: "" }, { name: "" }],
};

/** @type {(layout: Layout, players: string[]) => Promise<void>} */
export async function begin(layout, players) {
  const game = newGame(layout, players);
  await addGame({ game, variant: layout.variant });
  remember("pad-used", true);
  goToGame(game.id);
}

/** @param {{offer: Variant[][]}} props */
export function NewGame({ offer }) {
  const [choices, setChoices] = useState({ ...AT_FIRST, ...recall("pad-choices", {}) });
  const { run, busy, error, clear } = useAction();
  const games = offer.map((variants) => rulesOf(agree(variants, {})));
  const at = Math.max(
    games.findIndex(({ id }) => id === choices.game),
    0,
  );
  const [variants, game] = [offer[at], games[at].id];
  const house = choices.house[game] ?? {};
  const rules = async () => rulesOf(agree(variants, house));

  /** @param {Partial<typeof AT_FIRST>} change */
  function choose(change) {
    remember("pad-choices", { ...choices, ...change });
    setChoices({ ...choices, ...change });
    clear();
  }

  /** @param {Event} submit */
  function onSubmit(submit) {
    submit.preventDefault();
    const players = named(choices.seats).map(({ name }) => String(name));
    run(async () => begin(agree(variants, house), players));
  }

  return html`<form class="paper stack new-table" novalidate onSubmit=${onSubmit}>
    <div class="heading">
      <h2>${t("start-new")}</h2>
      <${RulesButton} labelled load=${rules} />
    </div>
    <${GameChoice}
      games=${games}
      game=${game}
      house=${house}
      onChange=${(/** @type {string} */ id) => choose({ game: id })}
    />
    <${Seats}
      kinds=${["person"]}
      seats=${choices.seats}
      onChange=${(/** @type {{name: string}[]} */ seats) => choose({ seats })}
    />
    <div>
      <${HouseRules}
        key=${game}
        game=${game}
        house=${house}
        load=${rules}
        usual=${games[at]}
        onChange=${(/** @type {Record<string, string>} */ asked) =>
          choose({ house: { ...choices.house, [game]: asked } })}
      />
    </div>
    <div class="stack begin">
      <${Problem} error=${error} />
      <button class="button primary" aria-disabled=${String(busy)}>${t("start-play")}</button>
    </div>
  </form>`;
}
