import { Loading, Problem } from "../parts/notices.js";
import { useApi } from "../shell/api.js";
import { html, useRef, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";

/**
 * The link to a table or a circle, and its QR code. With a key it is the private link.
 * @param {{to: string, note: string, secret?: string}} props
 */
export function Invitation({ to, note, secret }) {
  const path = `${to}/invitation?private=${Boolean(secret)}`;
  const { value: invitation, error, retry } = useApi(path, secret);
  if (invitation) return html`<${SharedLink} ...${invitation} note=${note} />`;
  return error ? html`<${Problem} error=${error} retry=${retry} />` : html`<${Loading} />`;
}

/** @param {{url: string, qr?: string, reachable: boolean, note: string}} props */
export function SharedLink({ url, qr, reachable, note }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);

  /** Plain http has no `navigator.clipboard`; this older way works there too. */
  function copy() {
    field.current?.select();
    setCopied(document.execCommand("copy"));
  }

  /** Sharing is rejected when the person thinks better of it, which needs no message. */
  const share = () => navigator.share({ url }).catch(() => {});

  return html`<div class="stack invitation">
    <p>${note}</p>
    ${reachable
      ? qr && html`<img src=${qr} alt=${t("menu-qr")} width="200" height="200" />`
      : html`<p class="problem">
          <span>${t("menu-loopback")} <code>kockice serve --lan</code></span>
        </p>`}
    <div class="row">
      <input ref=${field} readonly aria-label=${t("menu-link")} value=${url} />
      <button type="button" class="button" aria-live="polite" onClick=${copy}>
        ${t(copied ? "menu-copied" : "menu-copy")}
      </button>
      ${"share" in navigator &&
      html`<button type="button" class="button" onClick=${share}>${t("menu-share")}</button>`}
    </div>
  </div>`;
}
