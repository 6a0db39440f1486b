/** A game on this device, on the screen that a server's score pad has. */

import { DeadEnd, Frame } from "../parts/frame.js";
import { lazy, lazyDialog, waiting } from "../parts/lazy.js";
import { RulesButton } from "../parts/rules-button.js";
import { useLoaded } from "../shell/loaded.js";
import { html, useMemo, useState } from "../shell/preact.js";
import { useStore } from "../shell/store.js";
import { language, t } from "../shell/words.js";
import { useAnnouncements } from "../sitting/sentences.js";
import { MenuButton } from "../table/menu-button.js";
import { Playing } from "../table/playing.js";
import { after } from "./game/game.js";
import { layoutOf } from "./game/layout.js";
import { rulesOf } from "./game/rules.js";
import { tableOf } from "./game/table.js";
import { FOLDER } from "./site.js";
import { changeGame, changes, storedGame } from "./storage.js";

/**
 * @import { Sitting } from "../sitting/sitting.js"
 * @import { Game } from "./game/game.js"
 * @import { Layout } from "./game/layout.js"
 * @typedef {{sitting: Sitting, layout: Layout, game: Game}} Kept
 */

const Menu = lazyDialog(async () => (await import("./menu.js")).PadMenu);
const Ending = lazy(async () => (await import("./ending.js")).PadEnding, waiting);

/** The device writes for everybody, so any key will do. */
const KEY = "device";

/** @param {{id: string}} props */
export function Sheets({ id }) {
  const { value: stored, error } = useLoaded(() => storedGame(id), [useStore(changes)]);
  if (stored) return html`<${Opened} stored=${stored} />`;
  if (stored === null) return html`<${DeadEnd} heading=${t("offline-no-game")} home=${FOLDER} />`;
  return html`<${Frame} title=${t("page-name")} back=${FOLDER}>${waiting(error)}<//>`;
}

/** @param {{stored: import("./storage.js").Stored}} props */
function Opened({ stored }) {
  const [changed, setChanged] = useState(stored.game);
  const game = changed.version > stored.game.version ? changed : stored.game;
  const { layout, rules } = useMemo(() => {
    const laid = layoutOf(stored.variant, game.house, language.value);
    return { layout: laid, rules: rulesOf(laid) };
  }, [language.value]);
  const table = useMemo(() => tableOf(layout, game), [game.version]);

  /** @type {Sitting["ask"]} */
  async function ask(path, request) {
    const next = (/** @type {Game} */ old) => (request ? after(layout, old, path, request) : old);
    const now = await changeGame(game.id, next);
    setChanged(now);
    return tableOf(layout, now);
  }

  const ofSeat = new Map(table.players.map((_, seat) => [seat, KEY]));
  const keys = { ofSeat, creator: KEY, any: KEY };
  const sitting = { table, rules, keys, ask, accept: () => {}, offline: false };
  const kept = { sitting, layout, game };
  const { finished, round, rounds } = table;
  useAnnouncements(sitting);
  return html`<${Frame}
    title=${rules.name}
    subtitle=${!finished && t("game-round", { round, rounds })}
    back=${FOLDER}
    tools=${html`<${RulesButton} known=${rules} /><${MenuButton} Menu=${Menu} ...${kept} />`}
    look=${finished ? "ended" : "at-table real"}
  >
    ${finished
      ? html`<${Ending} ...${kept} />`
      : html`<${Playing} key=${table.seating} sitting=${sitting} pointsOnly />`}
  <//>`;
}
