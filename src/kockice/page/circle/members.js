import { Confirm } from "../parts/confirm.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { NameForm } from "../parts/name-form.js";
import { Problem } from "../parts/notices.js";
import { Select } from "../parts/select.js";
import { useAction } from "../shell/action.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";

/**
 * @import { Member } from "../shell/answers.js"
 * @import { Visit } from "./visit.js"
 */

/** @param {{visit: Visit, onClose: () => void}} props */
export function Members({ visit, onClose }) {
  const [changing, change] = useState("");
  const { run, error } = useAction();
  const member = visit.members.find(({ name }) => name === changing);
  const add = (/** @type {string} */ name) =>
    run(() => visit.ask("/members", { body: { name } }).then(visit.refresh));
  return html`<${Dialog} title=${t("company-members")} onClose=${onClose}>
    <ul class="roster">
      ${visit.members.map(
        ({ name, retired }) =>
          html`<li key=${name}>
            <bdi class="written">${name}</bdi>
            ${retired && html`<small>${t("company-retired")}</small>`}
            <button
              type="button"
              class="round"
              aria-label=${t("company-change", { name })}
              onClick=${() => change(name)}
            >
              <${Icon} name="pencil" />
            </button>
          </li>`,
      )}
    </ul>
    <${NameForm}
      key=${visit.members.length}
      label=${t("company-new-member")}
      button=${t("company-add")}
      onName=${add}
    />
    <${Problem} error=${error} />
    <small>${t("company-new-member-note")}</small>
    ${member && html`<${Changing} visit=${visit} member=${member} onClose=${() => change("")} />`}
  <//>`;
}

/** @param {{visit: Visit, member: Member, onClose: () => void}} props */
function Changing({ visit, member: { name, retired }, onClose }) {
  const [into, setInto] = useState("");
  const { run, error } = useAction();
  const others = visit.members
    .filter((other) => other.name !== name)
    .map((it) => [it.name, it.name]);

  /** @param {object} how */
  async function change(how) {
    await visit.ask("/members", { method: "PATCH", body: { name, ...how } });
    visit.refresh();
    onClose();
  }

  return html`<${Dialog} title=${name} onClose=${onClose}>
    <${NameForm}
      first=${name}
      label=${t("company-new-name")}
      button=${t("company-rename")}
      onName=${(/** @type {string} */ to) => run(() => change({ to }))}
    />
    <${Problem} error=${error} />
    ${others.length > 0 &&
    html`<${Select}
      label=${t("company-same-as")}
      options=${[["", "–"], ...others]}
      value=${into}
      onChange=${setInto}
    />`}
    <button type="button" class="button" onClick=${() => run(() => change({ retired: !retired }))}>
      ${t(retired ? "company-return" : "company-retire")}
    </button>
    <small>${t("company-retire-note")}</small>
    ${into &&
    html`<${Confirm}
      title=${t("company-merge")}
      yes=${t("company-merge")}
      onYes=${() => change({ into })}
      onClose=${() => setInto("")}
    >
      <p>${t("company-merge-note", { name, into })}</p>
    <//>`}
  <//>`;
}
