import { Icon } from "../parts/icon.js";
import { html, useState } from "../shell/preact.js";
import { saveFile } from "../shell/save.js";
import { t } from "../shell/words.js";
import { recordOf } from "./game/record.js";

/** A menu's items by which a game leaves the device. @param {import("./sheets.js").Kept} props */
export function RecordWays({ layout, game }) {
  const text = recordOf(layout, game);
  const file = new File([text], `kockice-${layout.rules.id}.txt`, { type: "text/plain" });
  const [copied, setCopied] = useState("");
  const shared = navigator.canShare?.({ files: [file] }) ? { files: [file] } : { text };
  /** Sharing is rejected when the person thinks better of it, which needs no message. */
  const share = () => navigator.share(shared).catch(() => {});
  const save = () => saveFile(file, file.name);
  const copy = () => navigator.clipboard.writeText(text).then(() => setCopied(text), save);

  /** @type {(icon: string, label: string, onClick: () => unknown) => unknown} */
  const way = (icon, label, onClick) =>
    html`<button type="button" aria-live="polite" onClick=${onClick}>
      <${Icon} name=${icon} />${t(label)}
    </button>`;
  return html`
    ${"share" in navigator && way("link", "offline-share", share)}
    ${"clipboard" in navigator &&
    way("copy", copied === text ? "menu-copied" : "offline-copy", copy)}
    ${way("download", "menu-record", save)}
  `;
}
