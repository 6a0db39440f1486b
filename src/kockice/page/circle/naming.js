/** A contest's name and tournament, and the way to be rid of it. */

import { Confirm } from "../parts/confirm.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { html, useState } from "../shell/preact.js";
import { go } from "../shell/router.js";
import { t } from "../shell/words.js";

/** @typedef {{name: string, tournament: string}} Names */

/** @param {{names: Names, onChange: (names: Names) => void}} props */
export function ContestFields({ names, onChange }) {
  /** @type {(part: keyof Names, label: string, note?: string) => unknown} */
  const field = (part, label, note) =>
    html`<label class="field">
      <span class="caption">${label}</span>
      <input
        maxlength="40"
        autocomplete="off"
        value=${names[part]}
        onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) =>
          onChange({ ...names, [part]: target.value })}
      />
      ${note && html`<small>${note}</small>`}
    </label>`;
  return [
    field("name", t("company-contest-name")),
    field("tournament", t("company-tournament"), t("company-tournament-note")),
  ];
}

/** @param {{visit: import("./visit.js").Visit, contest: import("../shell/answers.js").Contest}} props */
export function ChangeContest({ visit, contest: { id, name, tournament, results } }) {
  const [opened, open] = useState("");
  const [names, setNames] = useState({ name, tournament });
  const { run, error } = useAction();
  const close = () => open("");

  async function save() {
    await visit.ask(`/contests/${id}`, { method: "PATCH", body: names });
    visit.refresh();
    close();
  }

  async function remove() {
    await visit.ask(`/contests/${id}`, { method: "DELETE" });
    go(`/c/${visit.id}`, { replace: true });
  }

  function begin() {
    setNames({ name, tournament });
    open("names");
  }

  return html`<button type="button" class="button" onClick=${begin}>
      <${Icon} name="pencil" />${t("company-change-contest")}
    </button>
    ${opened === "names" &&
    html`<${Dialog} title=${t("company-change-contest")} onClose=${close}>
      <${ContestFields} names=${names} onChange=${setNames} />
      <${Problem} error=${error} />
      <button type="button" class="button primary" onClick=${() => run(save)}>
        ${t("company-save")}
      </button>
      <button type="button" class="button" onClick=${() => open("delete")}>
        <${Icon} name="bin" />${t("company-delete-contest")}
      </button>
    <//>`}
    ${opened === "delete" &&
    html`<${Confirm}
      title=${t("company-delete-contest")}
      yes=${t("company-delete-contest")}
      onYes=${remove}
      onClose=${close}
    >
      <p>${t("company-delete-contest-note", { count: results.length })}</p>
    <//>`}`;
}
