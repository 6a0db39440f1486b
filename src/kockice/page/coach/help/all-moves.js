import { Dialog } from "../../parts/dialog.js";
import { useApi } from "../../shell/api.js";
import { html } from "../../shell/preact.js";
import { t } from "../../shell/words.js";
import { MoveList } from "../parts/moves.js";
import { Waiting } from "../parts/waiting.js";

/** @param {{path: string, onClose: () => void}} props */
export function AllMoves({ path, onClose }) {
  const { value: advice, ...loading } = useApi(path);
  return html`<${Dialog} title=${t("moves-title")} onClose=${onClose}>
    ${advice ? html`<${MoveList} advice=${advice} />` : html`<${Waiting} ...${loading} />`}
  <//>`;
}
