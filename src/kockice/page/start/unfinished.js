import { Confirm } from "../parts/confirm.js";
import { Icon } from "../parts/icon.js";
import { api, refusedWith } from "../shell/api.js";
import { knownTable, knownTables, noteTable } from "../shell/device.js";
import { useLoaded } from "../shell/loaded.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { carryKeys, findNewSeats, sortKeys } from "../table/keys.js";
import { GameLine } from "./game-line.js";

/**
 * @import { Game, Table } from "../shell/answers.js"
 * @typedef {{table: Table, myTurn: boolean}} Looked
 */

const AT_FIRST = 3;

/** This device's games that can be gone on with. @param {{games: Game[]}} props */
export function Unfinished({ games }) {
  const [most, setMost] = useState(AT_FIRST);
  const [removing, remove] = useState("");
  useLoaded(findNewSeats, []);
  const known = knownTables().filter((table) => !table.finished);
  const ids = known.slice(0, most).map((table) => table.id);
  const { value: looked = [] } = useLoaded(() => Promise.all(ids.map(look)), [ids.join()]);
  if (!known.length) return null;

  /** @param {string} id */
  function row(id) {
    const found = looked.find((each) => each?.table.id === id);
    return html`<div key=${id}>
      <a id="table-${id}" href="/t/${id}">
        ${found ? html`<${Standing} ...${found} games=${games} />` : t("start-go-on")}
      </a>
      <button
        type="button"
        class="round"
        aria-label=${t("start-forget")}
        aria-describedby="table-${id}"
        onClick=${() => remove(id)}
      >
        <${Icon} name="close" />
      </button>
    </div>`;
  }

  function onRemove() {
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
      title=${t("start-forget")}
      yes=${t("start-forget-yes")}
      onYes=${onRemove}
      onClose=${() => remove("")}
    >
      <p>${t("start-forget-note")}</p>
    <//>`}
  </section>`;
}

/** @param {Looked & {games: Game[]}} props */
function Standing({ table, myTurn, games }) {
  const name = games.find((game) => game.id === table.game)?.name ?? table.game;
  return html`<${GameLine} name=${name} table=${table}>
    ${myTurn && html`<mark>${t("page-your-turn")}</mark>`}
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
    if (table.finished) leaveList(id);
    if (table.rematch) carryKeys(id, table.rematch);
    const { seat } = table.turn;
    const myTurn = table.begun && keys.ofSeat.size === 1 && keys.ofSeat.has(seat);
    return { table, myTurn: myTurn && !table.players[seat].bot };
  } catch (error) {
    if (refusedWith(error, 403, 404)) leaveList(id);
  }
}
