import { Icon } from "../parts/icon.js";
import { api, refusedWith } from "../shell/api.js";
import { knownTable, knownTables, noteTable } from "../shell/device.js";
import { useLoaded } from "../shell/loaded.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";

/** @import { Game, Table } from "../shell/answers.js" */

const AT_FIRST = 3;

/** This device's games that can be gone on with. @param {{games: Game[]}} props */
export function Unfinished({ games }) {
  const [most, setMost] = useState(AT_FIRST);
  const known = knownTables().filter((table) => !table.finished);
  const ids = known.slice(0, most).map((table) => table.id);
  const { value: tables = [] } = useLoaded(() => Promise.all(ids.map(look)), [ids.join()]);
  if (!known.length) return null;
  return html`<section class="paper unfinished">
    <h2>${t("start-unfinished")}</h2>
    <div class="menu">
      ${ids.map((id) => {
        const table = tables.find((found) => found?.id === id);
        return html`<a href="/t/${id}">
          <span class="clipped">
            ${table ? html`<${Standing} table=${table} games=${games} />` : t("start-go-on")}
          </span>
          <${Icon} name="next" />
        </a>`;
      })}
      ${known.length > most &&
      html`<button type="button" onClick=${() => setMost(most + 10)}>${t("start-older")}</button>`}
    </div>
  </section>`;
}

/** @param {{table: Table, games: Game[]}} props */
function Standing({ table, games }) {
  const { round, rounds, begun } = table;
  const seated = table.players.filter((player) => !player.open);
  return html`<b>${games.find((game) => game.id === table.game)?.name ?? table.game}</b>
    ${` · ${begun ? t("page-round", { round, rounds }) : t("start-waiting")}`}
    <small class="clipped"
      >${seated.map(({ name, total }) => `${name} ${total}`).join(" · ")}</small
    >`;
}

/**
 * A table's state. One that has ended meanwhile, or is gone from the server, leaves the list.
 * @param {string} id
 * @returns {Promise<Table | undefined>}
 */
async function look(id) {
  const leaveList = () => noteTable(id, { finished: true, seen: knownTable(id).seen });
  try {
    const table = await api(`/tables/${id}`);
    if (table.finished) leaveList();
    return table;
  } catch (error) {
    if (refusedWith(error, 404)) leaveList();
  }
}
