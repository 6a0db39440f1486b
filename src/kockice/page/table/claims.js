/** A request for a seat, shown to those who can answer it. */

import { Problem } from "../parts/notices.js";
import { nameOf } from "../parts/places.js";
import { useAction } from "../shell/action.js";
import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { change } from "../sitting/sitting.js";

/**
 * @import { Claim } from "../shell/answers.js"
 * @import { Sitting } from "../sitting/sitting.js"
 */

/** @param {{sitting: Sitting, claim: Claim}} props */
export function ClaimNotice({ sitting, claim: { id, seat } }) {
  const { table, keys } = sitting;
  const { run, error } = useAction();
  const key = keys.ofSeat.get(seat) ?? keys.creator ?? keys.any;
  const answer = (/** @type {boolean} */ granted) =>
    run(() => change(sitting, `claims/${id}`, { method: "PUT", key, body: { granted } }));
  return html`<section class="paper stack claim" role="alert">
    <p>${t("game-claim", { name: nameOf(table.players[seat]) })}</p>
    ${keys.ofSeat.has(seat) && html`<b>${t("game-claim-own")}</b>`}
    <${Problem} error=${error} />
    <div class="row even">
      <button type="button" class="button" onClick=${() => answer(false)}>
        ${t("game-claim-no")}
      </button>
      <button
        type="button"
        class=${keys.ofSeat.has(seat) ? "button" : "button primary"}
        onClick=${() => answer(true)}
      >
        ${t("game-claim-yes")}
      </button>
    </div>
  </section>`;
}
