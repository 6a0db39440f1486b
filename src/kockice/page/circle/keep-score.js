/** From the end of a game to a circle: the one that it belongs to, another, or a new one. */

import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { api, refusedWith } from "../shell/api.js";
import {
  circlePage,
  drawnFor,
  knownCircles,
  knownTable,
  noteCircle,
  noteTable,
} from "../shell/device.js";
import { html, useState } from "../shell/preact.js";
import { go } from "../shell/router.js";
import { IS_APP } from "../shell/site.js";
import { listed, t } from "../shell/words.js";
import { isPerson } from "../sitting/sitting.js";

/**
 * @import { KnownCircle } from "../shell/device.js"
 * @import { Sitting } from "../sitting/sitting.js"
 */

const LONGEST_NAME = 40;

/** @param {{sitting: Sitting}} props */
export function KeepScore({ sitting: { table, keys } }) {
  const page = circlePage(table.id);
  if (page) {
    const label = t(table.contest ? "menu-to-contest" : "menu-to-circle");
    return html`<a href=${page}><${Icon} name="people" />${label}</a>`;
  }
  const people = table.players.filter(isPerson).map(({ name }) => String(name));
  if (!keys.any || table.contest || !people.length) return null;
  const own = [...keys.ofSeat.keys()].map((seat) => String(table.players[seat].name));

  /** @param {KnownCircle} circle */
  async function add({ id, key, me }) {
    await api(`/circles/${id}/games`, { key, body: { table: table.id, key: keys.creator } });
    noteTable(table.id, { circle: id });
    if (!me && own.length === 1) noteCircle(id, { me: own[0] });
    go(`/c/${id}`);
  }
  return html`<${ToCircle}
    people=${people}
    onCircle=${IS_APP ? (/** @type {KnownCircle} */ circle) => sendTo(circle, table) : add}
  />`;
}

/**
 * The app's game goes as a record. Sent again after a correction, it replaces the first.
 * @type {(circle: KnownCircle, table: Sitting["table"]) => Promise<void>}
 */
async function sendTo({ id: circle, key }, table) {
  const day = new Date(1000 * table.created).toLocaleDateString("sv"); // As 2026-01-31.
  const record = await api(`/tables/${table.id}/record`, { asFile: true });
  const body = new Blob([`[Date "${day}"]\n`, record]);
  const { id } = await api(`/circles/${circle}/records`, { key, body, seconds: 15 });
  const { sent = {} } = knownTable(table.id);
  if (sent[circle] && sent[circle] !== id) {
    await api(`/circles/${circle}/games/${sent[circle]}`, { key, method: "DELETE" }).catch(
      (error) => {
        if (!refusedWith(error, 404)) throw error;
      },
    );
  }
  noteTable(table.id, { sent: { ...sent, [circle]: id } });
  location.assign(`/c/${circle}`);
}

/**
 * One tap makes a circle of these people, unless the device knows circles to choose from.
 * @param {{people: string[], onCircle: (circle: KnownCircle) => Promise<void>}} props
 */
function ToCircle({ people, onCircle }) {
  const [choosing, setChoosing] = useState(false);
  const { run, error } = useAction();
  const circles = Object.values(knownCircles());
  const found = () => run(async () => onCircle(await foundCircle(people)));
  const title = t("menu-keep-score");
  return html`
    <button type="button" onClick=${() => (circles.length ? setChoosing(true) : found())}>
      <${Icon} name="people" /><span>${title}<small>${t("menu-keep-score-note")}</small></span>
    </button>
    ${choosing
      ? html`<${Dialog} title=${title} onClose=${() => setChoosing(false)}>
          <div class="menu">
            ${circles.map(
              (circle) =>
                html`<button type="button" onClick=${() => run(() => onCircle(circle))}>
                  <${Icon} name="people" /><bdi class="clipped">${circle.name}</bdi>
                </button>`,
            )}
            <button type="button" onClick=${found}>
              <${Icon} name="plus" />${t("menu-new-circle")}
            </button>
          </div>
          <${Problem} error=${error} />
        <//>`
      : html`<${Problem} error=${error} />`}
  `;
}

/** A new circle, named after its members until somebody thinks of better. @param {string[]} members */
async function foundCircle(members) {
  const letters = [...listed(members)];
  const name =
    letters.length > LONGEST_NAME
      ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…`
      : letters.join("");
  const { key, forget } = drawnFor(JSON.stringify(members));
  const { id } = await api("/circles", { body: { name, members, key }, seconds: 15 });
  noteCircle(id, { key, name });
  forget();
  return { id, key, name };
}
