import { noteCircle } from "../shell/device.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";

/** Whose device this is. @param {{visit: import("./visit.js").Visit}} props */
export function Who({ visit: { id, me, members, active, refresh } }) {
  const [changing, setChanging] = useState(false);
  /** @param {string} name */
  function pick(name) {
    noteCircle(id, { me: name, member: members.find((each) => each.name === name)?.id });
    setChanging(false);
    refresh();
  }
  if (me && !changing) {
    return html`<div class="heading">
      <h2><bdi>${me}</bdi></h2>
      <button type="button" class="button" onClick=${() => setChanging(true)}>
        ${t("company-not-me")}
      </button>
    </div>`;
  }
  return html`
    <h2>${t("company-who")}</h2>
    <div class="row names" role="group" aria-label=${t("company-who")}>
      ${active.map(
        (name) =>
          html`<button type="button" class="button" onClick=${() => pick(name)}>
            <bdi>${name}</bdi>
          </button>`,
      )}
    </div>
    <small>${t("company-who-note")}</small>
  `;
}
