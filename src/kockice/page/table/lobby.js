/** Before the game: who is seated, the way in for a friend, and the link to send. */

import { Invitation } from "../menu/invitation.js";
import { Seating } from "../menu/seating.js";
import { Agreed } from "../menu/agreed.js";
import { Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { api } from "../shell/api.js";
import { recall, remember } from "../shell/device.js";
import { html, useState } from "../shell/preact.js";
import { freshSalt, noteSalt } from "../shell/witness.js";
import { t } from "../shell/words.js";

/** @import { Sitting } from "./sitting.js" */

/** @param {{sitting: Sitting, onKey: (key: string) => void}} props */
export function Lobby({ sitting, onKey }) {
  const { table, keys, offline } = sitting;
  const count = table.players.filter((player) => player.open).length;
  return html`
    ${offline && html`<p class="problem" role="alert">${t("game-offline")}</p>`}
    ${!keys.ofSeat.size && html`<${Join} id=${table.id} onKey=${onKey} />`}
    ${keys.any &&
    html`<section class="paper stack">
      <h2>${t("menu-call-friends")}</h2>
      <${Invitation} id=${table.id} note=${t("menu-invite-to-seat")} />
    </section>`}
    <section class="paper stack">
      <h2>${t("menu-waiting", { count })}</h2>
      <${Seating} sitting=${sitting} />
      <${Agreed} sitting=${sitting} />
    </section>
  `;
}

/** @param {{id: string, onKey: (key: string) => void}} props */
function Join({ id, onKey }) {
  const [name, setName] = useState(recall("name", ""));
  const { run, busy, error } = useAction();

  /** @param {Event} submit */
  function join(submit) {
    submit.preventDefault();
    run(async () => {
      const salt = freshSalt();
      const { key } = await api(`/tables/${id}/seats`, { body: { name, salt } });
      remember("name", name);
      noteSalt(id, salt);
      onKey(key);
    });
  }

  return html`<form class="paper stack" onSubmit=${join}>
    <h2>${t("menu-seat-waits")}</h2>
    <label class="field">
      <span class="caption">${t("menu-your-name")}</span>
      <input
        class="written"
        maxlength="40"
        autocomplete="given-name"
        autocapitalize="words"
        value=${name}
        onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) => setName(target.value)}
      />
    </label>
    <${Problem} error=${error} />
    <button class="button primary" aria-disabled=${String(busy)}>${t("menu-sit")}</button>
  </form>`;
}
