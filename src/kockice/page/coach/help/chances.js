/** The chance of winning: a bar shared out among the players, and a press for the figures. */

import { Dialog } from "../../parts/dialog.js";
import { nameOf } from "../../parts/places.js";
import { api } from "../../shell/api.js";
import { useLoaded } from "../../shell/loaded.js";
import { html, useState } from "../../shell/preact.js";
import { t } from "../../shell/words.js";
import { crayon } from "../parts/crayons.js";
import { percent } from "../parts/percent.js";

/**
 * @import { Wins, Table } from "../../shell/answers.js"
 * @typedef {{name: string, chance: string, style: object}} Share
 */

/** With more players the shares are too narrow for names, so the favourite's stands beside them. */
const MOST_NAMED = 3;

/** @param {{table: Table}} props */
export function Chances({ table: { id, version, players } }) {
  /** @type {{value?: Wins, error?: Error}} */
  const { value: odds, error } = useLoaded(
    (signal) => api(`/tables/${id}/chances`, { signal }),
    [version],
  );
  const [open, setOpen] = useState(false);
  if (!odds || error || odds.wins.length !== players.length) return null;

  const title = t(odds.exact ? "chances-title" : "chances-title-estimate");
  const shares = odds.wins.map((win, seat) => ({
    name: nameOf(players[seat]),
    chance: percent(win),
    style: { ...crayon(seat), "--share": win },
  }));
  const favourite = shares[odds.wins.indexOf(Math.max(...odds.wins))];
  const spoken = shares.map(({ name, chance }) => `${name} ${chance}`).join(", ");
  return html`
    <button
      type="button"
      class="chances"
      aria-label="${title}: ${spoken}"
      title=${title}
      onClick=${() => setOpen(true)}
    >
      <span>${t(odds.exact ? "chances-short" : "chances-short-estimate")}</span>
      ${shares.length > MOST_NAMED && html`<span class="favourite">${label(favourite)}</span>`}
      <span class="shares">
        ${shares.map((share) => html`<span style=${share.style}>${label(share)}</span>`)}
      </span>
    </button>
    ${open &&
    html`<${Dialog} title=${title} onClose=${() => setOpen(false)}>
      <${Shares} shares=${shares} />
      <p class="note">${t(odds.exact ? "chances-note" : "chances-note-estimate")}</p>
    <//>`}
  `;
}

/** @param {Share} share */
function label({ name, chance }) {
  return html`<bdi class="clipped">${name}</bdi><b>${chance}</b>`;
}

/** @param {{shares: Share[]}} props */
function Shares({ shares }) {
  return html`<dl class="chance-list">
    ${shares.map(
      ({ name, chance, style }) =>
        html`<div style=${style}>
          <dt class="clipped"><bdi>${name}</bdi></dt>
          <dd>${chance}</dd>
        </div>`,
    )}
  </dl>`;
}
