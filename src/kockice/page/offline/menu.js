import { Menu, itemsOf } from "../menu/menu.js";
import { Confirm } from "../parts/confirm.js";
import { html } from "../shell/preact.js";
import { go } from "../shell/router.js";
import { t } from "../shell/words.js";
import { RecordWays } from "./record-ways.js";
import { FOLDER } from "./site.js";
import { deleteGame } from "./storage.js";

/** @import { Kept } from "./sheets.js" */

const WITH_NO_SERVER = ["roster", "corrections", "resign", "end"];

/** @param {Kept & {onClose: () => void}} props */
export function PadMenu({ onClose, ...kept }) {
  const items = [
    ...itemsOf(kept.sitting).filter(({ name }) => WITH_NO_SERVER.includes(name)),
    { name: "forget", icon: "bin", offered: true, Opens: Delete },
  ];
  return html`<${Menu} sitting=${kept.sitting} items=${items} onClose=${onClose}>
    <${RecordWays} ...${kept} />
  <//>`;
}

/** @param {Pick<Kept, "sitting"> & {onClose: () => void}} props */
function Delete({ sitting, onClose }) {
  const title = t("menu-forget");
  const remove = () => deleteGame(sitting.table.id).then(() => go(FOLDER));
  return html`<${Confirm} title=${title} yes=${title} onYes=${remove} onClose=${onClose}>
    <p>${t("offline-forget-note")}</p>
  <//>`;
}
