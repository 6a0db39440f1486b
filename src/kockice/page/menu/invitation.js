/** Links to pass on, with their QR codes. */

import { Dialog } from "../parts/dialog.js";
import { Loading, Problem } from "../parts/notices.js";
import { nameOf } from "../parts/places.js";
import { useAction } from "../shell/action.js";
import { api, useApi } from "../shell/api.js";
import { useLoaded } from "../shell/loaded.js";
import { html, useRef, useState } from "../shell/preact.js";
import { IS_APP, linkTo } from "../shell/site.js";
import { t } from "../shell/words.js";

/**
 * @import { Address } from "../shell/answers.js"
 * @import { Sitting } from "../sitting/sitting.js"
 * @typedef {{note: string, message?: string, nearOnly?: string}} Told
 *   A `message` is for a chat, and has no QR code. `nearOnly` is said of a link without HTTPS, as at home.
 */

/**
 * The link to a table or a circle. With a key it is the private link.
 * @param {Told & {to: string, secret?: string}} props
 */
export function Invitation({ to, secret, ...told }) {
  const loaded = useApi(`${to}/invitation?private=${Boolean(secret)}`, secret);
  return html`<${SharedLink} ...${loaded} ...${told} />`;
}

/** The link to a screen that needs nothing stored. @param {Told & {path: string}} props */
export function ScreenLink({ path, ...told }) {
  const loaded = useLoaded(async () => {
    const home = await homeAddress();
    const url = home.url + linkTo(path);
    return { ...home, url, qr: told.message ? "" : await api("/qr-codes", { body: { url } }) };
  }, [path]);
  return html`<${SharedLink} ...${loaded} ...${told} />`;
}

/** @returns {Promise<Address>} */
export async function homeAddress() {
  return IS_APP ? { url: location.origin, reachable: true, can_open: false } : api("/address");
}

/** @param {{sitting: Sitting, onClose: () => void}} props */
export function Nudge({ sitting: { table, rules }, onClose }) {
  const [name] = useState(nameOf(table.players[table.turn.seat]));
  return html`<${Dialog} title=${t("game-nudge", { name })} onClose=${onClose}>
    <${Invitation}
      to="/tables/${table.id}"
      note=${t("menu-nudge-note")}
      message=${t("menu-nudge-message", { name, game: rules.name })}
    />
  <//>`;
}

/** @param {Told & {value?: Address & {qr: string}, error?: Error, retry: () => void}} props */
function SharedLink({ value: link, error, retry, note, message, nearOnly }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState("");
  if (error) return html`<${Problem} error=${error} retry=${retry} />`;
  if (!link) return html`<${Loading} />`;
  const { url, qr, reachable } = link;
  const whole = message ? `${message} ${url}` : url;

  /** Plain http has no `navigator.clipboard`; this older way works there too. */
  function copy() {
    field.current?.select();
    setCopied(document.execCommand("copy") ? whole : "");
  }

  /** Sharing is rejected when the person thinks better of it, which needs no message. */
  const share = () => navigator.share(message ? { text: whole } : { url }).catch(() => {});

  return html`<div class="stack invitation">
    <p>${note}</p>
    ${nearOnly && !url.startsWith("https:") && html`<p class="problem">${nearOnly}</p>`}
    ${!reachable && html`<${OnlyHere} canOpen=${link.can_open} onOpen=${retry} />`}
    ${reachable &&
    qr &&
    !message &&
    html`<img src=${qr} alt=${t("menu-qr")} width="200" height="200" />`}
    ${message && html`<blockquote>${message}</blockquote>`}
    <div class="row">
      <input ref=${field} readonly aria-label=${t("menu-link")} value=${whole} />
      <button type="button" class="button" aria-live="polite" onClick=${copy}>
        ${t(copied === whole ? "menu-copied" : "menu-copy")}
      </button>
      ${"share" in navigator &&
      html`<button type="button" class="button" onClick=${share}>${t("menu-share")}</button>`}
    </div>
  </div>`;
}

/** @param {{canOpen: boolean, onOpen: () => void}} props */
function OnlyHere({ canOpen, onOpen }) {
  const { run, error } = useAction();
  const open = () => run(() => api("/address/home-network", { method: "POST" }).then(onOpen));
  if (!canOpen) {
    return html`<p class="problem">
      <span>${t("menu-loopback")} ${t("menu-loopback-flag")} <code>--lan</code></span>
    </p>`;
  }
  return html`<p><b>${t("menu-loopback")}</b></p>
    <button type="button" class="button primary" onClick=${open}>${t("menu-let-in")}</button>
    <small>${t("menu-let-in-note")}</small><${Problem} error=${error} />`;
}
