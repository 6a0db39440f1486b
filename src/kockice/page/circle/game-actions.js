import { inZone } from "../coach/history/periods.js";
import { Confirm } from "../parts/confirm.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { remember } from "../shell/device.js";
import { html, useState } from "../shell/preact.js";
import { go } from "../shell/router.js";
import { saveFile } from "../shell/save.js";
import { t } from "../shell/words.js";
import { goToTable } from "./visit.js";

/**
 * What can be done with one of the circle's finished games.
 * @param {object} props
 * @param {import("./visit.js").Visit} props.visit
 * @param {import("../coach/history/results.js").Result} props.result
 * @param {string} props.when
 */
export function GameActions({ visit, result: { id, game, imported, contest }, when }) {
  const [opened, open] = useState("");
  const { run, error } = useAction();
  const close = () => open("");
  /** @returns {Promise<Blob>} */
  const record = () => visit.ask(`/games/${id}/record?${inZone()}`, { asFile: true });

  async function review() {
    if (!imported) return go(`/t/${id}/review`);
    remember("record", await (await record()).text(), "sessionStorage");
    go("/coach/review?shown");
  }

  async function remove() {
    await visit.ask(`/games/${id}`, { method: "DELETE" });
    visit.refresh();
  }

  /** @type {(icon: string, label: string, work: () => unknown) => unknown} */
  const action = (icon, label, work) =>
    html`<button type="button" onClick=${() => run(async () => work())}>
      <${Icon} name=${icon} />${t(label)}
    </button>`;

  return html`
    <button
      type="button"
      class="round"
      aria-label=${t("company-game-of", { when })}
      onClick=${() => open("menu")}
    >
      <${Icon} name="more" />
    </button>
    ${opened === "menu" &&
    html`<${Dialog} title=${when} onClose=${close}>
      <div class="menu">
        ${!imported && action("pencil", "company-open-sheet", () => goToTable(visit, id))}
        ${action("chart", "menu-review", review)}
        ${action("download", "menu-record", async () =>
          saveFile(await record(), `kockice-${game}.txt`),
        )}
        ${action("bin", "company-remove-game", () => open("remove"))}
      </div>
      <${Problem} error=${error} />
    <//>`}
    ${opened === "remove" &&
    html`<${Confirm}
      title=${t("company-remove-game")}
      yes=${t("company-remove")}
      onYes=${remove}
      onClose=${close}
    >
      <p>${t(imported ? "company-remove-record-note" : "company-remove-table-note")}</p>
      ${contest && html`<p class="problem">${t("company-remove-entry-note")}</p>`}
    <//>`}
  `;
}
