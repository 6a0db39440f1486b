import { Refusal } from "../shell/api.js";
import { hasApp } from "../shell/installing.js";
import { html } from "../shell/preact.js";
import { HAS_SERVER } from "../shell/site.js";
import { slowWork } from "../shell/slow-work.js";
import { useStore } from "../shell/store.js";
import { t } from "../shell/words.js";
import { Die } from "./dice.js";

/** @param {{children?: unknown}} props What is being waited for, if more than the page. */
export function Loading({ children }) {
  const slow = useStore(slowWork);
  return html`<p class="loading" role="status">
    <${Die} face=${5} />
    ${slow ? html`<${Progress} ...${slow} />` : (children ?? t("page-loading"))}
  </p>`;
}

/** @param {import("../shell/slow-work.js").Work} props */
export function Progress({ doing, share }) {
  return html`<span class="working">
    ${doing}… ${share > 0 && html`<progress value=${share} aria-label=${doing} />`}
  </span>`;
}

/** @param {{error?: Error | null, retry?: () => void}} props Nothing is drawn without an error. */
export function Problem({ error, retry }) {
  if (!error) return null;
  return html`<div class="problem" role="alert">
    <p>${explain(error)}</p>
    ${retry &&
    html`<button type="button" class="button" onClick=${retry}>${t("page-retry")}</button>`}
    ${hasApp.value &&
    !(error instanceof Refusal) &&
    html`<a class="button" href="/pad/">${t("page-to-pad")}</a>`}
  </div>`;
}

/** @param {Error} error */
export function explain(error) {
  return error instanceof Refusal
    ? error.message
    : t(HAS_SERVER ? "page-unreachable" : "offline-broken");
}
