import { Refusal } from "../shell/api.js";
import { hasSparePad } from "../shell/installing.js";
import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { Die } from "./dice.js";

/** @param {{children?: unknown}} props What is being waited for, if more than the page. */
export function Loading({ children }) {
  return html`<p class="loading" role="status">
    <${Die} face=${5} /> ${children ?? t("page-loading")}
  </p>`;
}

/** @param {{error?: Error | null, retry?: () => void}} props Nothing is drawn without an error. */
export function Problem({ error, retry }) {
  if (!error) return null;
  return html`<div class="problem" role="alert">
    <p>${explain(error)}</p>
    ${retry &&
    html`<button type="button" class="button" onClick=${retry}>${t("page-retry")}</button>`}
    ${hasSparePad.value &&
    !(error instanceof Refusal) &&
    html`<a class="button" href="/pad/">${t("page-to-pad")}</a>`}
  </div>`;
}

/** @param {Error} error */
export function explain(error) {
  return error instanceof Refusal ? error.message : t("page-unreachable");
}
