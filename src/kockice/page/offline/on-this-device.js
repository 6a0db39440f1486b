/** The app's own parts of the first page. */

import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { inWords } from "../shell/api.js";
import { html, useRef, useState } from "../shell/preact.js";
import { HAS_SERVER } from "../shell/site.js";
import { useStore } from "../shell/store.js";
import { t } from "../shell/words.js";
import { bringIn, saveDevice } from "./device-file.js";
import { installation, isLasting, trouble } from "./settling.js";

export function AppNotices() {
  /** The server's page that could not be opened. */
  const from = new URLSearchParams(location.search).get("from");
  return html`<${Problem} error=${useStore(trouble)} retry=${() => location.reload()} />
    ${HAS_SERVER &&
    from &&
    html`<div class="problem" role="alert">
      <p>${t("offline-no-server")}</p>
      <a class="button" href="${location.origin}/${from.replace(/^\//, "")}">${t("page-retry")}</a>
    </div>`}`;
}

export function OnThisDevice() {
  const state = useStore(installation);
  const { run, error } = useAction();
  const [count, setCount] = useState(/** @type {number | null} */ (null));
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));

  /** @param {{target: HTMLInputElement}} change */
  async function onFile({ target }) {
    const [file] = target.files ?? [];
    setCount(null);
    if (file) await run(async () => setCount(await bringIn(file)));
    target.value = "";
  }

  return html`<section class="paper stack on-device" aria-labelledby="on-device">
    <h2 id="on-device">${t("offline-device")}</h2>
    <p role="status" class=${state.startsWith("install") ? "" : "problem"}>
      ${t(`offline-${state}`)}
    </p>
    ${!useStore(isLasting) && html`<p class="note">${t("offline-not-lasting")}</p>`}
    <div class="menu">
      <button type="button" onClick=${() => run(saveDevice)}>
        <${Icon} name="download" />${t("offline-save")}
      </button>
      <button type="button" onClick=${() => picker.current?.click()}>
        <${Icon} name="plus" />${t("offline-bring-in")}
      </button>
      ${HAS_SERVER && html`<a href="/"><${Icon} name="people" />${t("offline-to-server")}</a>`}
    </div>
    <input ref=${picker} type="file" hidden onChange=${onFile} />
    <${Problem} error=${error && inWords(error)} />
    ${count !== null && html`<p role="status">${t("offline-brought-in", { count })}</p>`}
  </section>`;
}
