/** The form that begins a game on this device. It opens as it was left. */

import { HouseRules } from "../parts/house-rules.js";
import { useAction } from "../shell/action.js";
import { recall, remember } from "../shell/device.js";
import { html, useState } from "../shell/preact.js";
import { GameForm } from "../start/game-form.js";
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
  const action = useAction();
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
    action.clear();
  }

  const players = named(choices.seats).map(({ name }) => String(name));
  return html`<${GameForm}
    games=${games}
    game=${game}
    house=${house}
    rulebook=${{ load: rules }}
    action=${action}
    onGame=${(/** @type {string} */ id) => choose({ game: id })}
    onPlay=${async () => begin(agree(variants, house), players)}
  >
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
  <//>`;
}
