/** Looking after a circle: its link, its members, and games on their way in and out. */

import { CsvButton } from "../coach/history/csv.js";
import { inZone } from "../coach/history/periods.js";
import { Invitation } from "../menu/invitation.js";
import { Confirm } from "../parts/confirm.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { NameForm } from "../parts/name-form.js";
import { Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { noteCircle, randomHex } from "../shell/device.js";
import { html, useState } from "../shell/preact.js";
import { go } from "../shell/router.js";
import { saveFile } from "../shell/save.js";
import { t } from "../shell/words.js";
import { Members } from "./members.js";
import { loadAll } from "./results.js";

/**
 * @import { Visit } from "./visit.js"
 * @typedef {{visit: Visit, onClose: () => void}} Props
 */

const ITEMS = [
  { name: "link", icon: "link", Opens: Link },
  { name: "members", icon: "people", Opens: Members },
  { name: "export", icon: "download", Opens: Export },
  { name: "settings", icon: "pencil", Opens: Naming },
];

/** @param {{visit: Visit}} props */
export function Keeping({ visit }) {
  const [opened, open] = useState("");
  const Opens = ITEMS.find(({ name }) => name === opened)?.Opens;
  const [link, members, ...others] = ITEMS.map(
    ({ name, icon }) =>
      html`<button type="button" onClick=${() => open(name)}>
        <${Icon} name=${icon} />${t(`company-${name}`)}
      </button>`,
  );
  return html`<section class="paper keeping" aria-labelledby="keeping">
    <h2 id="keeping">${t("company-keeping")}</h2>
    <div class="menu">
      ${link} ${members}
      <a href="/c/${visit.id}/records"><${Icon} name="book" />${t("company-import")}</a>
      ${others}
    </div>
    ${Opens && html`<${Opens} visit=${visit} onClose=${() => open("")} />`}
  </section>`;
}

/** @param {Props} props */
function Link({ visit, onClose }) {
  const [replacing, setReplacing] = useState(false);
  /** The new key is noted first, so that a lost answer locks nobody out. */
  async function replace() {
    const key = randomHex();
    noteCircle(visit.id, { next: key });
    await visit.ask("/key", { body: { key } }).finally(visit.refresh);
    noteCircle(visit.id, { key });
    setReplacing(false);
  }
  return html`<${Dialog} title=${t("company-link")} onClose=${onClose}>
    <${Invitation} to="/circles/${visit.id}" secret=${visit.key} note=${t("company-link-note")} />
    <button type="button" class="button" onClick=${() => setReplacing(true)}>
      ${t("company-replace")}
    </button>
    ${replacing &&
    html`<${Confirm}
      title=${t("company-replace")}
      yes=${t("company-replace-yes")}
      onYes=${replace}
      onClose=${() => setReplacing(false)}
    >
      <p>${t("company-replace-note")}</p>
    <//>`}
  <//>`;
}

/** @param {Props} props */
function Export({ visit, onClose }) {
  const { run, busy, error } = useAction();
  const save = async () =>
    saveFile(await visit.ask(`/records?${inZone()}`, { asFile: true }), "kockice.zip");
  return html`<${Dialog} title=${t("company-export")} onClose=${onClose}>
    <button type="button" class="button" aria-disabled=${String(busy)} onClick=${() => run(save)}>
      <${Icon} name="download" />${t("company-zip")}
    </button>
    <${Problem} error=${error} />
    <${CsvButton} load=${() => loadAll(visit)} />
  <//>`;
}

/** @param {Props} props */
function Naming({ visit, onClose }) {
  const [deleting, setDeleting] = useState(false);
  const { run, error } = useAction();

  /** @param {string} name */
  async function rename(name) {
    await visit.ask("", { method: "PATCH", body: { name } });
    visit.refresh();
    onClose();
  }

  function forget() {
    noteCircle(visit.id, null);
    go("/");
  }

  return html`<${Dialog} title=${t("company-settings")} onClose=${onClose}>
    <${NameForm}
      first=${visit.name}
      label=${t("company-name")}
      button=${t("company-save")}
      onName=${(/** @type {string} */ name) => run(() => rename(name))}
    />
    <${Problem} error=${error} />
    <div class="menu">
      <button type="button" onClick=${forget}>
        <${Icon} name="close" /><span
          >${t("company-forget")}<small>${t("company-forget-note")}</small></span
        >
      </button>
      <button type="button" onClick=${() => setDeleting(true)}>
        <${Icon} name="bin" />${t("company-delete")}
      </button>
    </div>
    ${deleting &&
    html`<${Confirm}
      title=${t("company-delete")}
      yes=${t("company-delete")}
      onYes=${() => visit.ask("", { method: "DELETE" }).then(forget)}
      onClose=${() => setDeleting(false)}
    >
      <p>${t("company-delete-note")}</p>
    <//>`}
  <//>`;
}
