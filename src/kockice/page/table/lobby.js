/** Before the game: who is seated, the way in for a friend, and the link to send. */

import { Agreed } from "../menu/agreed.js";
import { Invitation } from "../menu/invitation.js";
import { Seating } from "../menu/seating.js";
import { Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { api, Refusal } from "../shell/api.js";
import { addKey, drawnFor, recall, remember } from "../shell/device.js";
import { html, useState } from "../shell/preact.js";
import { noteSalt } from "../shell/witness.js";
import { t } from "../shell/words.js";
import { isPerson } from "../sitting/sitting.js";

/** @import { Sitting } from "../sitting/sitting.js" */

/** @param {{sitting: Sitting}} props */
export function Lobby({ sitting }) {
  const { table, keys, offline } = sitting;
  const count = table.players.filter((player) => player.open).length;
  return html`
    ${offline && html`<p class="problem" role="alert">${t("game-offline")}</p>`}
    ${!keys.ofSeat.size && html`<${Join} sitting=${sitting} />`}
    ${keys.any &&
    html`<section class="paper stack">
      <h2>${t("menu-call-friends")}</h2>
      <${Invitation} to="/tables/${table.id}" note=${t("menu-invite-to-seat")} />
    </section>`}
    <section class="paper stack">
      <h2>${t("menu-waiting", { count })}</h2>
      <${Seating} sitting=${sitting} />
      <${Agreed} sitting=${sitting} />
    </section>
  `;
}

/** The table tells when the seat is taken, even if the answer is lost. @param {{sitting: Sitting}} props */
function Join({
  sitting: {
    table: { id, players },
    accept,
  },
}) {
  const [name, setName] = useState(recall("name", ""));
  const { run, busy, error } = useAction();

  /** @param {Event} submit */
  function join(submit) {
    submit.preventDefault();
    run(async () => {
      const same = players.find((each) => each.name?.toLowerCase() === name.trim().toLowerCase());
      if (same && isPerson(same)) throw new Refusal(422, t("menu-name-seated", { name }));
      const { key, salt, forget } = drawnFor(id);
      remember("name", name);
      await api(`/tables/${id}/seats`, { body: { name, key, salt }, seconds: 15 });
      addKey(id, key);
      noteSalt(id, salt);
      forget();
      accept(await api(`/tables/${id}`));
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
