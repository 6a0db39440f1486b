import { FileLink } from "../parts/file-link.js";
import { Icon } from "../parts/icon.js";
import { api } from "../shell/api.js";
import { useLoaded } from "../shell/loaded.js";
import { html, useState } from "../shell/preact.js";
import { IS_APP } from "../shell/site.js";
import { t } from "../shell/words.js";

/** @typedef {{table: import("../shell/answers.js").Table}} Props */

/** @param {Props} props */
export function RecordLink({ table }) {
  if (table.sealed) return null;
  return html`${IS_APP && html`<${Sharing} table=${table} />`}
    <${FileLink} path="/tables/${table.id}/record" name="kockice-${table.game}.txt">
      <${Icon} name="download" />${t("menu-record")}
    <//>`;
}

/** The app's game has no link, so its record is what one sends. A browser shares only at the tap. @param {Props} props */
function Sharing({ table: { id, version, game } }) {
  const load = async () => (await api(`/tables/${id}/record`, { asFile: true })).text();
  const { value: text = "" } = useLoaded(load, [version]);
  const [copied, setCopied] = useState(/** @type {string | null} */ (null));
  const files = [new File([text], `kockice-${game}.txt`, { type: "text/plain" })];
  const share = () => navigator.share(navigator.canShare?.({ files }) ? { files } : { text });
  const copy = () => navigator.clipboard.writeText(text).then(() => setCopied(text));

  /** Either is rejected when the person thinks better of it. @type {(icon: string, label: string, work: () => Promise<void>) => unknown} */
  const way = (icon, label, work) =>
    html`<button
      type="button"
      aria-live="polite"
      disabled=${!text}
      onClick=${() => work().catch(() => {})}
    >
      <${Icon} name=${icon} />${t(label)}
    </button>`;
  return html`
    ${"share" in navigator && way("link", "offline-share", share)}
    ${"clipboard" in navigator &&
    way("copy", copied === text ? "menu-copied" : "offline-copy", copy)}
  `;
}
