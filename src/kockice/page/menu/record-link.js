import { Icon } from "../parts/icon.js";
import { apiUrl } from "../shell/api.js";
import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";

/** @param {{table: import("../shell/answers.js").Table}} props */
export function RecordLink({ table: { id, game, sealed } }) {
  if (sealed) return null;
  return html`<a href=${apiUrl(`/tables/${id}/record`)} download="kockice-${game}.txt">
    <${Icon} name="download" />${t("menu-record")}
  </a>`;
}
