/** The players of a score pad, who may come, go, change places and be renamed at any time. */

import { Confirm } from "../parts/confirm.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { NameForm } from "../parts/name-form.js";
import { Problem } from "../parts/notices.js";
import { nameOf } from "../parts/places.js";
import { useAction } from "../shell/action.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { send } from "../sitting/sitting.js";

/** @import { Sitting } from "../sitting/sitting.js" */

/** @param {{sitting: Sitting, onClose: () => void}} props */
export function Roster({ sitting, onClose }) {
  const { table, keys } = sitting;
  const names = table.players.map(nameOf);
  const { run, error } = useAction();
  const [removing, remove] = useState("");
  const [renaming, rename] = useState("");
  /** @type {(method: string, what: string, body?: object) => Promise<void>} */
  const ask = (method, what, body) => send(sitting, `players${what}`, keys.creator, body, method);

  /** @param {number} seat */
  function moveUp(seat) {
    const order = [...names.keys()].with(seat - 1, seat).with(seat, seat - 1);
    run(() => ask("PUT", "", { order }));
  }

  /** @type {(label: string, icon: "up" | "pencil" | "bin", allowed: boolean, onClick: () => void) => unknown} */
  const tool = (label, icon, allowed, onClick) =>
    html`<button
      type="button"
      class="round"
      aria-label=${label}
      disabled=${!allowed}
      onClick=${onClick}
    >
      <${Icon} name=${icon} />
    </button>`;

  /** @type {(name: string, seat: number) => unknown} */
  const row = (name, seat) =>
    name === renaming
      ? html`<${NameForm}
          first=${name}
          label=${t("pad-new-name", { name })}
          button=${t("pad-save")}
          onName=${(/** @type {string} */ typed) =>
            run(() => ask("PUT", `/${seat}`, { name: typed })).then((done) => done && rename(""))}
        />`
      : html`<bdi class="written">${name}</bdi> ${tool(
            t("pad-move-up", { name }),
            "up",
            seat > 0,
            () => moveUp(seat),
          )}
          ${tool(t("pad-rename", { name }), "pencil", true, () => rename(name))}
          ${tool(t("pad-remove", { name }), "bin", names.length > 1, () => remove(name))}`;

  return html`<${Dialog} title=${t("game-players")} onClose=${onClose}>
    <ul class="roster">
      ${names.map((name, seat) => html`<li key=${name}>${row(name, seat)}</li>`)}
    </ul>
    <${NameForm}
      key=${names.length}
      label=${t("pad-latecomer")}
      button=${t("pad-add")}
      onName=${(/** @type {string} */ name) => run(() => ask("POST", "", { name }))}
    />
    <${Problem} error=${error} />
    <small>${t("pad-latecomer-note")}</small>
    ${names.includes(removing) &&
    html`<${Confirm}
      title=${t("pad-remove", { name: removing })}
      yes=${t("pad-remove-yes")}
      onYes=${() => ask("DELETE", `/${names.indexOf(removing)}`).then(() => remove(""))}
      onClose=${() => remove("")}
    >
      <p>${t("pad-remove-note")}</p>
    <//>`}
  <//>`;
}
