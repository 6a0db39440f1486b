import { noteResult } from "../coach/history/results.js";
import { Confirm } from "../parts/confirm.js";
import { nameIn } from "../parts/games.js";
import { Icon } from "../parts/icon.js";
import { api, Refusal, refusedWith } from "../shell/api.js";
import { knownTable, knownTables, noteTable } from "../shell/device.js";
import { useLoaded, useTick } from "../shell/loaded.js";
import { html, useState } from "../shell/preact.js";
import { IS_APP, linkTo } from "../shell/site.js";
import { t } from "../shell/words.js";
import { carryKeys, findNewSeats, sortKeys } from "../sitting/keys.js";
import { GameLine } from "./game-line.js";

/**
 * @import { Game, Table } from "../shell/answers.js"
 * @typedef {{table: Table, mark?: "your-turn" | "resigned" | "seat-moved"}} Looked
 */

const AT_FIRST = 3;

/** This device's games that can be gone on with. @param {{games: Game[]}} props */
export function Unfinished({ games }) {
  const [most, setMost] = useState(AT_FIRST);
  const [removing, remove] = useState("");
  const [tick] = useTick();
  useLoaded(findNewSeats, [tick]);
  const known = knownTables().filter((table) => !table.finished);
  const ids = known.slice(0, most).map((table) => table.id);
  const { value: looked = [] } = useLoaded(() => Promise.all(ids.map(look)), [ids.join(), tick]);
  if (!known.length) return null;

  /** @param {string} id */
  function row(id) {
    const found = looked.find((each) => each?.table.id === id);
    return html`<div key=${id}>
      <a id="table-${id}" href=${linkTo(`/t/${id}`)}>
        ${found ? html`<${Standing} ...${found} games=${games} />` : t("start-go-on")}
      </a>
      <button
        type="button"
        class="round"
        aria-label=${t(IS_APP ? "menu-delete" : "start-forget")}
        aria-describedby="table-${id}"
        onClick=${() => remove(id)}
      >
        <${Icon} name="close" />
      </button>
    </div>`;
  }

  /** Nothing but this list leads to a game of the app, so it is deleted. */
  async function onRemove() {
    if (IS_APP) await api(`/tables/${removing}`, { method: "DELETE" });
    leaveList(removing);
    remove("");
  }

  return html`<section class="paper unfinished">
    <h2>${t("start-unfinished")}</h2>
    <div class="menu">
      ${ids.map(row)}
      ${known.length > most &&
      html`<button type="button" onClick=${() => setMost(most + 10)}>${t("start-older")}</button>`}
    </div>
    ${removing &&
    html`<${Confirm}
      title=${t(IS_APP ? "menu-delete" : "start-forget")}
      yes=${t(IS_APP ? "menu-delete" : "start-forget-yes")}
      onYes=${onRemove}
      onClose=${() => remove("")}
    >
      <p>${t(IS_APP ? "offline-delete-note" : "start-forget-note")}</p>
    <//>`}
  </section>`;
}

/** @param {Looked & {games: Game[]}} props */
function Standing({ table, mark, games }) {
  const name = games.find((game) => game.id === table.game)?.name ?? nameIn(table.game);
  return html`<${GameLine} name=${name} table=${table}>
    ${mark === "your-turn"
      ? html`<mark>${t("page-your-turn")}</mark>`
      : mark && html`<b>${t(`start-${mark}`)}</b>`}
  <//>`;
}

/** @param {string} id */
function leaveList(id) {
  noteTable(id, { finished: true, seen: knownTable(id).seen });
}

/**
 * A table that is gone from the server leaves the list. So does one that has ended meanwhile, and
 * its rematch takes its place.
 * @param {string} id
 * @returns {Promise<Looked | undefined>}
 */
async function look(id) {
  try {
    const [table, keys] = await Promise.all([api(`/tables/${id}`), sortKeys(id)]);
    if (table.finished) await noteResult(id, false).then(() => leaveList(id));
    if (table.rematch) carryKeys(id, table.rematch);
    return { table, mark: markOf(table, [...keys.ofSeat.keys()]) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error; // The list stays as it was last seen.
    if (refusedWith(error, 403, 404)) leaveList(id);
  }
}

/**
 * @param {Table} table
 * @param {number[]} seats This device's.
 * @returns {Looked["mark"]}
 */
function markOf({ begun, players, turn }, seats) {
  if (!seats.length) return players.some(({ rekeyed }) => rekeyed) ? "seat-moved" : undefined;
  if (seats.every((seat) => players[seat]?.resigned)) return "resigned";
  const isDue = begun && seats.length === 1 && seats[0] === turn.seat && !players[turn.seat].bot;
  return isDue ? "your-turn" : undefined;
}
