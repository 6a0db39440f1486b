/**
 * The score pad's part of the tray: the dice, for those who would rather tap them in than count.
 */

import { Dialog } from "../parts/dialog.js";
import { Dice, Hand } from "../parts/dice.js";
import { Faces, FACES } from "../parts/faces.js";
import { Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { send } from "../sitting/sitting.js";

/** @import { Sitting } from "../sitting/sitting.js" */

/** @param {{sitting: Sitting}} props */
export function PadButton({ sitting }) {
  const { turn } = sitting.table;
  const [open, setOpen] = useState(false);
  return html`
    <button type="button" class="button throw" onClick=${() => setOpen(true)}>
      ${turn.dice.length
        ? html`<${Hand} dice=${turn.dice} /> <span class="unseen">${t("pad-change-dice")}</span>`
        : t("pad-tap-dice")}
    </button>
    ${open && html`<${TapDice} sitting=${sitting} onClose=${() => setOpen(false)} />`}
  `;
}

/**
 * The last tap lays the dice on the table.
 * @param {{sitting: Sitting, onClose: () => void}} props
 */
function TapDice({ sitting, onClose }) {
  const { turn, players } = sitting.table;
  const [dice, setDice] = useState(Array(sitting.rules.dice).fill(0));
  const [served, setServed] = useState(false);
  const { run, error } = useAction();
  const lay = async (/** @type {object} */ body) =>
    (await run(() => send(sitting, "moves", sitting.keys.ofSeat.get(turn.seat), body))) &&
    onClose();

  /** @param {number} face */
  function tap(face) {
    const tapped = dice.with(dice.indexOf(0), face);
    setDice(tapped);
    if (!tapped.includes(0)) lay({ dice: tapped, served });
  }

  /** @param {KeyboardEvent} press */
  const onKeyDown = ({ key }) => FACES.includes(Number(key)) && tap(Number(key));

  return html`<div class="tap-dice" onKeyDown=${onKeyDown}>
    <${Dialog} title=${players[turn.seat].name} onClose=${onClose}>
      ${sitting.rules.serving &&
      html`<label class="served-switch">
        <input type="checkbox" checked=${served} onChange=${() => setServed(!served)} />
        ${t("pad-served")}
      </label>`}
      <${Dice} dice=${dice} onToggle=${(/** @type {number} */ at) => setDice(dice.with(at, 0))} />
      <small>${t("pad-tap-note")}</small>
      <${Faces} onTap=${tap} />
      <${Problem} error=${error} />
      ${turn.dice.length > 0 &&
      html`<button type="button" class="button" onClick=${() => lay({ dice: [] })}>
        ${t("pad-clear-dice")}
      </button>`}
    <//>
  </div>`;
}
