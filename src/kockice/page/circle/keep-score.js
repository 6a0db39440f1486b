/** From the end of a game to a circle: the one that it belongs to, another, or a new one. */

import { inZone, localDay } from "../coach/history/periods.js";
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
import { useLoaded } from "../shell/loaded.js";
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
  const { error: asked } = useLoaded(() => inItsCircle(table), [table.id]);
  if (page && !refusedWith(asked, 404)) {
    const label = t(table.contest ? "menu-to-contest" : "menu-to-circle");
    return html`<a href=${page}><${Icon} name="people" />${label}</a>`;
  }
  const people = table.players.filter(isPerson).map(({ name }) => String(name));
  if (!keys.any || table.contest || !people.length) return null;
  const own = [...keys.ofSeat.keys()].map((seat) => String(table.players[seat].name));

  /** @param {KnownCircle} circle */
  async function add({ id, key, me }) {
    await forTheEvening(table.id, id, async (each) => {
      await api(`/circles/${id}/games`, { key, body: { table: each, key: keys.creator } });
      noteTable(each, { circle: id, seen: knownTable(each).seen });
    });
    if (!me && own.length === 1) noteCircle(id, { me: own[0] });
    go(`/c/${id}`);
  }

  /** @param {KnownCircle} circle */
  async function send(circle) {
    await forTheEvening(table.id, circle.id, (each) => sendTo(circle, each));
    location.assign(`/c/${circle.id}`);
  }
  return html`<${ToCircle} people=${people} onCircle=${IS_APP ? send : add} />`;
}

/** It is not if it was taken out, or is a rematch from before the link was replaced. @param {Sitting["table"]} table */
async function inItsCircle({ id, contest }) {
  const circle = knownCircles()[knownTable(id).circle ?? ""];
  if (!circle || contest) return;
  await api(`/circles/${circle.id}/games/${id}/record`, { key: circle.key, asFile: true });
}

/**
 * A table, and those before it in a line of rematches that the circle has not had.
 * @type {(id: string, circle: string, work: (id: string) => Promise<void>) => Promise<void>}
 */
async function forTheEvening(id, circle, work) {
  const before = knownTable(knownTable(id).after ?? "");
  if (before.id && before.circle !== circle && !before.sent?.[circle]) {
    await forTheEvening(before.id, circle, work).catch((error) => {
      if (!refusedWith(error, 404, 422)) throw error; // It was deleted, or taken up again.
    });
  }
  await work(id);
}

/**
 * The app's game goes as a record. Sent again after a correction, it replaces the first.
 * @type {(circle: KnownCircle, tableId: string) => Promise<void>}
 */
async function sendTo({ id: circle, key }, tableId) {
  const table = await api(`/tables/${tableId}`);
  const record = await api(`/tables/${table.id}/record`, { asFile: true });
  const body = new Blob([`[Date "${localDay(table.created)}"]\n`, record]);
  const { id } = await api(`/circles/${circle}/records?${inZone()}`, { key, body, seconds: 15 });
  const { sent = {} } = knownTable(table.id);
  if (sent[circle] && sent[circle] !== id) {
    await api(`/circles/${circle}/games/${sent[circle]}`, { key, method: "DELETE" }).catch(
      (error) => {
        if (!refusedWith(error, 404)) throw error;
      },
    );
  }
  noteTable(table.id, { sent: { ...sent, [circle]: id } });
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
